"""Showing pictures and handouts, which players then keep."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.adjustable import adjustable, variable
from drifting.rules.character import Name
from drifting.table.campaign.binder.folders import page_called
from drifting.table.campaign.binder.scene import handout_of
from drifting.table.campaign.pictures.uploads import NoPicture, may_use
from drifting.table.campaign.stage.records import EVERYONE, Exhibit, Showing, Shown
from drifting.table.core.command import Id, SpaceManCommand, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.records import SPACE_MAN_ONLY, Audience, Seat
from drifting.table.core.refusal import Malformed, Refused
from drifting.table.core.secrecy import within
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_SHOWN = adjustable("shown", 10_000)


def shown_to(state: State, seat: Seat) -> list[Shown]:
    """The newest first, and each thing once."""
    kept: dict[object, Shown] = {}
    for each in sorted(state.of(Shown).values(), key=lambda each: each.at):
        if within(each.seats, seat):
            kept.setdefault(_content(each), each)
    return list(reversed(kept.values()))


def _content(shown: Shown) -> object:
    return shown.picture or (shown.title, shown.text, shown.pictures)


def give(draft: Draft, shown: Shown, hold_up: bool = False) -> None:
    if len(draft.state.of(Shown)) >= MOST_SHOWN:
        raise Refused(f"A table keeps {MOST_SHOWN:,} things shown. The host can raise {variable('shown')}.")
    draft.put(shown)
    exhibit = Exhibit(shown=shown.id, at=draft.now, title=shown.title, picture=shown.picture)
    if hold_up and shown.seats is None:
        put_away(draft)
    for seat in shown.seats or (EVERYONE,):
        earlier = draft.state.of(Showing).get(seat)
        up = exhibit if hold_up else earlier.up if earlier else None
        draft.put(Showing(id=seat, edition=draft.event_id, up=up))


def give_to_everyone(draft: Draft, picture: str, title: str = "") -> None:
    """For a picture that is on the stage, and so needs no holding up."""
    give(draft, Shown(id=draft.new_id(), seats=None, at=draft.now, title=title, pictures=(picture,)))


def put_away(draft: Draft, shown: str | None = None) -> None:
    for each in list(draft.state.of(Showing).values()):
        if each.up and shown in (None, each.up.shown):
            draft.put(replace(each, up=None))


def put_away_for_a_fight(draft: Draft) -> None:
    if draft.state.situation and not draft.before.situation:
        put_away(draft)


class Show(SpaceManCommand):
    """A picture, or a page as a handout, without its callouts and comments."""

    kept = False  # so that amending an earlier roll shows nothing that was written since
    do: Literal["show"]
    picture: Id | None = None
    page: Id | None = None
    title: Name | None = Field(default=None, description="A caption. A handout has its page's title.")
    to: Annotated[tuple[Id, ...], Field(min_length=1, max_length=1000)] | None = Field(
        default=None, description="Seats' ids. By default, everyone, and whoever joins later."
    )

    def carry_out(self, draft: Draft) -> None:
        seats = self._audience(draft)
        shown = self._filled(draft, Shown(id=draft.new_id(), seats=seats, at=draft.now))
        give(draft, shown, hold_up=True)
        draft.tell("shown", text=shown.title, values={"shown": shown.id}, audience=seats)
        if seats:
            names = ", ".join(draft.state.seats[seat].name for seat in seats)
            draft.tell("shown_only_to", text=names, audience=SPACE_MAN_ONLY)

    def _audience(self, draft: Draft) -> Audience:
        if self.to is None:
            return None
        named = [draft.state.seats[seat_called(draft, seat)] for seat in dict.fromkeys(self.to)]
        seats = tuple(seat.id for seat in named if seat.role != "watcher")
        if len(seats) < len(named):
            objection = "A television shows only what everyone may see."
            if not seats:
                raise Refused(f"{objection} Choose a player, or show it to everyone.")
            draft.warnings.append(objection)
        return seats

    def _filled(self, draft: Draft, shown: Shown) -> Shown:
        if self.picture and not self.page:
            if not may_use(draft.state, draft.seat, self.picture):
                raise NoPicture
            return replace(shown, title=self.title or "", pictures=(self.picture,))
        if self.page and not self.picture:
            title, blocks, text, pictures = handout_of(draft.state, page_called(draft.state, self.page))
            return replace(
                shown, title=self.title or title, blocks=blocks, text=text, pictures=tuple(pictures)
            )
        raise Malformed("Give either `picture` or `page`.")


class PutAway(SpaceManCommand):
    """Takes what is being shown off the screens. Players still keep it."""

    undoable = False
    do: Literal["put_away"]
    shown: Id | None = Field(default=None, description="By default, all of it.")

    def carry_out(self, draft: Draft) -> None:
        put_away(draft, self.shown)


WORDINGS: Wordings = {
    "shown": Wording("The Space Man shows “{text}”.", bare="The Space Man shows a picture."),
    "shown_only_to": Wording("Only to {text}.", tone="quiet"),
}

COMMANDS = (Show, PutAway)
