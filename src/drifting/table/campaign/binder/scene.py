"""What the stage takes from a page. Every block here is fit for players."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from drifting.table.campaign.binder.markup import blocks_of
from drifting.table.campaign.binder.public import public
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.binder.shapes import Block, CueBlock, QuoteBlock
from drifting.table.campaign.binder.walking import as_text, pictures_in
from drifting.table.core.state import State


class Quote(NamedTuple):
    blocks: list[Block]
    text: str  # the same, as plain words
    pictures: list[str]  # those in it, which whoever hears it must be allowed to see
    speaker: str | None  # as written
    person: str | None  # the speaker's id in the roster


class Place(NamedTuple):
    name: str  # the room's, or else the map's or the place's, as written
    map: str | None
    room: str | None  # its id


class Scene(NamedTuple):
    title: str
    quotes: list[Quote]  # by `index`
    picture: str | None
    here: list[str]  # ids in the roster
    place: Place | None
    backdrop: str | None


class Handout(NamedTuple):
    title: str
    blocks: list[Block]
    text: str
    pictures: list[str]


def scene_of(state: State, page: Page) -> Scene:
    """Only the first cue of each kind counts, as a later one is for later in the scene."""
    blocks = blocks_of(state, page)
    listed = list(_out_of_lists(blocks))
    cues: dict[str, CueBlock] = {each["cue"]: each for each in reversed(listed) if each["kind"] == "cue"}
    return Scene(
        title=page.title,
        quotes=[_quote(each) for each in listed if each["kind"] == "quote" and each["index"] is not None],
        picture=picture_of(blocks),
        here=[each["id"] for each in cues["here"]["targets"]] if "here" in cues else [],
        place=_place(cues["place"]) if "place" in cues else None,
        backdrop=cues["backdrop"]["name"] if "backdrop" in cues else None,
    )


def handout_of(state: State, page: Page) -> Handout:
    shown = public(blocks_of(state, page))
    return Handout(page.title, shown, as_text(shown), pictures_in(shown))


def picture_of(blocks: list[Block]) -> str | None:
    """The first, if it comes before any of his own notes."""
    for index, block in enumerate(_out_of_lists(blocks)):
        is_title = index == 0 and block["kind"] == "heading" and block["level"] == 1
        if is_title or block["kind"] in ("cue", "quote", "rule"):
            continue
        first = block["spans"][0] if block["kind"] == "paragraph" else None
        return first["picture"] if first and first["kind"] == "picture" else None
    return None


def _out_of_lists(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if block["kind"] == "list":
            yield from _out_of_lists(inner for item in block["items"] for inner in item)
        else:
            yield block


def _quote(quote: QuoteBlock) -> Quote:
    shown, speaker = public(quote["blocks"]), quote["speaker"]
    name, person = (speaker["name"], speaker["person"]) if speaker else (None, None)
    return Quote(shown, as_text(shown), pictures_in(shown), name, person)


def _place(cue: CueBlock) -> Place | None:
    chart = cue["targets"][0]["id"] if cue["targets"] else None
    room = cue["command"]["room"] if cue["command"] else None
    return Place(cue["name"], chart, room) if cue["name"] else None
