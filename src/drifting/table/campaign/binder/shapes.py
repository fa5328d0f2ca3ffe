"""A page as a tree of plain data, which is never HTML. The client's types are generated from these."""

from typing import Any, Literal

from typing_extensions import TypedDict

TextStyle = Literal["bold", "italic", "struck", "code"]
TargetKind = Literal["page", "person", "encounter", "map", "thing"]
HitKind = Literal["page", "person", "encounter", "thing", "evening", "met", "shown"]
CueWord = Literal[
    "here", "place", "backdrop", "encounter", "clock", "time", "handout", "thing", "credits", "next"
]


class LinkTarget(TypedDict):
    kind: TargetKind
    id: str
    name: str


class TextSpan(TypedDict):
    kind: Literal["text"]
    text: str
    """A newline in it is a line break."""
    styles: list[TextStyle]


class CommentSpan(TypedDict):
    """A comment or a footnote, which is the Space Man's alone."""

    kind: Literal["comment"]
    text: str


class UrlSpan(TypedDict):
    kind: Literal["url"]
    text: str
    styles: list[TextStyle]
    url: str
    """Always http, https or mailto."""


class LinkSpan(TypedDict):
    kind: Literal["link"]
    text: str
    styles: list[TextStyle]
    name: str
    """What it links to, as written."""
    heading: str | None
    """The `anchor` of a heading on that page."""
    to: LinkTarget | None
    """Null where nothing has that name."""
    embedded: bool
    """It was written as `![[Name]]`."""


class RollSpan(TypedDict):
    kind: Literal["roll"]
    text: str
    command: dict[str, Any]
    """A `task`, ready to send once it has a `who`."""


class PictureSpan(TypedDict):
    kind: Literal["picture"]
    text: str
    """Its description, if it has one."""
    name: str
    picture: str | None
    """Null where the binder has no picture of that name."""
    width: int | None


Span = TextSpan | CommentSpan | UrlSpan | LinkSpan | RollSpan | PictureSpan


class ParagraphBlock(TypedDict):
    kind: Literal["paragraph"]
    spans: list[Span]


class HeadingBlock(TypedDict):
    kind: Literal["heading"]
    level: int
    anchor: str
    spans: list[Span]


class CodeBlock(TypedDict):
    kind: Literal["code"]
    spans: list[Span]


class RuleBlock(TypedDict):
    kind: Literal["rule"]


class ListBlock(TypedDict):
    kind: Literal["list"]
    start: int | None
    """Null for bullets."""
    items: list[list["Block"]]


class TableBlock(TypedDict):
    kind: Literal["table"]
    rows: list[list[list[Span]]]
    """The first is the header."""
    align: list[Literal["left", "center", "right"]]


class QuoteSpeaker(TypedDict):
    name: str
    person: str | None
    """Null where nobody in the roster has that name."""


class QuoteBlock(TypedDict):
    kind: Literal["quote"]
    index: int | None
    """Among those that can be read aloud, from 0. Null inside another quote or a callout."""
    speaker: QuoteSpeaker | None
    """Their name is not repeated in `blocks`."""
    blocks: list["Block"]


class CalloutBlock(TypedDict):
    kind: Literal["callout"]
    style: str
    """Such as tip, note, secret or warning."""
    title: list[Span]
    blocks: list["Block"]


class CueBlock(TypedDict):
    kind: Literal["cue"]
    cue: CueWord
    spans: list[Span]
    """All that follows the colon."""
    problem: str | None
    """Why it can't be understood, or not all of it."""
    targets: list[LinkTarget]
    """Its people, map, encounter, pages or thing."""
    name: str | None
    """Of the room or place, backdrop, clock or thing, or what the Credits are for."""
    amount: float | None
    """How many things or Credits, or a clock's or a Time's seconds or rounds."""
    command: dict[str, Any] | None
    """Ready to send, for a Place on a map, a Clock, a Time and Credits."""


Block = (
    ParagraphBlock
    | HeadingBlock
    | CodeBlock
    | RuleBlock
    | ListBlock
    | TableBlock
    | QuoteBlock
    | CalloutBlock
    | CueBlock
)


class FolderEntry(TypedDict):
    id: str
    title: str
    folder: str
    """Empty at the top of the binder."""


class PageEntry(FolderEntry):
    scene: bool
    """It seems to have something to read aloud."""


class BinderContents(TypedDict):
    """Each list is in order within its folders. A folder shows its pages before its folders."""

    folders: list[FolderEntry]
    pages: list[PageEntry]


class OpenPage(PageEntry):
    text: str
    revision: str
    blocks: list[Block]
    picture: str | None
    """The one that is staged with it."""
    backlinks: list[LinkTarget]


class SnippetPiece(TypedDict):
    text: str
    match: bool


class SearchHit(TypedDict):
    kind: HitKind
    id: str
    title: str
    snippet: list[SnippetPiece]


class SearchResults(TypedDict):
    hits: list[SearchHit]
    """The best, first."""
    total: int


class ImportedPage(TypedDict):
    id: str
    title: str
    change: Literal["added", "updated", "none"]


class BinderImport(TypedDict):
    pages: list[ImportedPage]
    warnings: list[str]


class AttachedPicture(TypedDict):
    picture: str
    embed: str
    """What to type in a page to have it there."""
