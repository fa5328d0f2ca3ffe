"""The stage as every seat sees it, and what each seat has been shown."""

from operator import attrgetter, itemgetter
from typing import Annotated

from typing_extensions import TypedDict

from drifting.rules.character import FaceKind
from drifting.table.campaign.binder.shapes import Block
from drifting.table.campaign.stage.records import EVERYONE, Passage, Showing, Shown, Stage
from drifting.table.campaign.stage.showing import shown_to
from drifting.table.campaign.stage.speaking import passages_of
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.secrecy import within
from drifting.table.core.state import State
from drifting.table.view.sections import all_but_the_space_man, all_seats, listed, whole
from drifting.table.view.viewpoint import Viewpoint


class StageView(TypedDict):
    title: str
    place: str
    picture: str | None
    backdrop: str | None
    opening: str
    """The words of its first quote, which a drawn backdrop suits."""
    page: str | None
    """For the Space Man alone."""
    read: list[int]
    """For the Space Man alone: the indexes of that page's quotes that have been heard."""
    follows: str | None
    """For the Space Man alone: the title of the scene that `unstage` goes back to."""


class SpeakerView(TypedDict):
    name: str
    portrait: int
    face: FaceKind | None
    picture: str | None


class PassageView(TypedDict):
    id: str
    blocks: list[Block]
    text: str
    """The same, as plain words."""
    speaker: SpeakerView | None


class ExhibitView(TypedDict):
    shown: str
    at: float
    title: str
    picture: str | None
    """Null for a handout."""
    to: list[str] | None
    """Null for everyone. A player learns only of their own seat."""


class ShowingView(TypedDict):
    edition: str
    """It changes whenever `GET ~/shown` does."""
    up: list[ExhibitView]
    """What is being held up, the newest last."""


class ShownEntry(TypedDict):
    id: str
    at: float
    title: str
    picture: str | None
    """Null for a handout."""
    excerpt: str


class OpenShown(ShownEntry):
    blocks: list[Block]


class ShownEntries(TypedDict):
    shown: list[ShownEntry]


@whole(Stage, alike=all_but_the_space_man)
def stage(look: Viewpoint) -> StageView | None:
    staged, his = look.state.the(Stage), look.seat.is_space_man
    if staged is None:
        return None
    return StageView(
        title=staged.title,
        place=staged.place,
        picture=staged.picture,
        backdrop=staged.backdrop,
        opening=staged.opening,
        page=staged.page if his else None,
        read=list(staged.read) if his else [],
        follows=staged.follows if his else None,
    )


@listed(Passage, alike=all_seats, order=passages_of)
def passages(look: Viewpoint, passage: Passage) -> PassageView:
    who = passage.speaker
    return PassageView(
        id=passage.id,
        blocks=passage.blocks,
        text=passage.text,
        speaker=SpeakerView(name=who.name, portrait=who.portrait, face=who.face, picture=who.picture)
        if who
        else None,
    )


@whole(Showing)
def showing(look: Viewpoint) -> ShowingView:
    every = sorted(look.state.of(Showing).values(), key=attrgetter("id"))
    own = [each for each in every if look.seat.is_space_man or each.id in (EVERYONE, look.seat.id)]
    up = {
        held.shown: ExhibitView(
            shown=held.shown,
            at=held.at,
            title=held.title,
            picture=held.picture,
            to=None if each.id == EVERYONE else [other.id for other in own if other.up == held],
        )
        for each in own
        if (held := each.up)
    }
    edition = " ".join(each.edition for each in own)
    return ShowingView(edition=edition, up=sorted(up.values(), key=itemgetter("at")))


class StageSections(TypedDict):
    stage: Annotated[StageView | None, stage]
    passages: Annotated[list[PassageView], passages]
    """What has been read aloud or said since the scene was staged, the newest last."""
    showing: Annotated[ShowingView, showing]


def shown_entries(state: State, seat: Seat) -> ShownEntries:
    return ShownEntries(shown=[_entry(each) for each in shown_to(state, seat)])


def open_shown(state: State, seat: Seat, shown_id: str) -> OpenShown:
    shown = state.of(Shown).get(shown_id)
    if shown is None or not within(shown.seats, seat):
        raise Unknown("You have been shown nothing with that id.")
    return OpenShown(**_entry(shown), blocks=shown.blocks or [])


def _entry(shown: Shown) -> ShownEntry:
    return ShownEntry(
        id=shown.id, at=shown.at, title=shown.title, picture=shown.picture, excerpt=shown.text[:160]
    )
