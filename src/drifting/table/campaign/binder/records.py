"""What the binder remembers. A page's text is a record of its own, so undoing a move loses no typing."""

from dataclasses import dataclass

from drifting.table.core.records import Record

TOP = ""  # in place of a folder's id: the binder itself


@dataclass(frozen=True, kw_only=True)
class Filed(Record):
    """Whatever has a place in a folder."""

    bulky = True
    title: str
    folder: str = TOP
    order: int | None = None  # those without one come last, by title
    source: str = ""  # the path that it was imported from, by which the next import knows it


@dataclass(frozen=True, kw_only=True)
class Folder(Filed):
    part = "folders"


@dataclass(frozen=True, kw_only=True)
class Page(Filed):
    part = "pages"
    old_titles: tuple[str, ...] = ()  # links to them still lead here


@dataclass(frozen=True, kw_only=True)
class PageText(Record):
    """Under the page's id."""

    part = "page_texts"
    bulky = True
    text: str = ""
    aliases: tuple[str, ...] = ()  # from its front matter
    imported: str = ""  # a digest of the text that the latest import brought


@dataclass(frozen=True, kw_only=True)
class Attachment(Filed):
    """The file name by which pages know a picture."""

    part = "attachments"
    picture: str


@dataclass(frozen=True, kw_only=True)
class PictureDigest(Record):
    """Under the digest of a file that gave this picture. Like the picture, it outlasts an undo."""

    part = "picture_digests"
    bulky = True
    undoable = False
    picture: str


RECORDS = (Folder, Page, PageText, Attachment, PictureDigest)
