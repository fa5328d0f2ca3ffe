"""The table as one seat may see it. Pieces are shared between views, so nobody may change them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from drifting.rules.attributes import TASKS
from drifting.rules.character import Kind
from drifting.rules.custom_actions import CustomAction
from drifting.rules.short_names import short_names
from drifting.table.combat.totals import DIFFICULTIES
from drifting.table.core import secrecy, sight
from drifting.table.core.memo import remembered
from drifting.table.core.places import Map
from drifting.table.core.records import Actor, Clock, DroppedWeapon, Note, OfferedAction, Roll, Seat, Settings
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State, Step
from drifting.table.maps.shapes import MapView
from drifting.table.story.shapes import StoryView
from drifting.table.view.cards import Cards
from drifting.table.view.log import each_line, headline
from drifting.table.view.maps import maps_view
from drifting.table.view.offers import Pressing
from drifting.table.view.rolls import roll_view
from drifting.table.view.shapes import (
    Card,
    ClockView,
    DroppedView,
    History,
    NoteView,
    Offers,
    RollView,
    SeatView,
    SituationView,
    TableInfo,
)
from drifting.table.view.story import story_view

_NONE: list[Any] = []  # shared, as sections that are one object need no comparing


class TableView(TypedDict):
    table: TableInfo
    me: SeatView
    seats: list[SeatView]
    cast: list[Card]
    short_names: dict[str, str]
    """By card id, for where a whole name has no room."""
    zones: list[str]
    situation: SituationView | None
    rolls: list[RollView]
    offers: list[Offers]
    dropped: list[DroppedView]
    actions: list[CustomAction]
    story_seconds: float
    clocks: list[ClockView]
    notes: list[NoteView]
    history: History | None
    maps: list[MapView]
    story: StoryView | None


class _Onlooker(NamedTuple):
    """What a seat is shown of the characters that it sees."""

    visible: Mapping[str, Actor]
    cards: Cards
    zones: list[str]
    situation: SituationView | None


def view(state: State, seat: Seat) -> TableView:
    return Viewer(state).view(seat)


class Viewer:
    """Views of one state for several seats. Players who see the same characters share most of the work.

    Given the viewer of an `earlier` state of the table, it takes over the cards that still hold.
    """

    def __init__(self, state: State, earlier: "Viewer | None" = None) -> None:
        self._state = state
        self._onlookers: dict[object, _Onlooker] = {}
        self._earlier = earlier._onlookers if earlier else {}
        actors = state.actors()
        self._everyone = {actor.id: actor for actor in actors}
        self._anyone_unseen = secrecy.anyone_unseen(state)
        self._situation = state.situation
        self._pressing = Pressing(state)
        self._table = _table_info(state.settings)
        self._seats, self._seat_list = _seats(state.seats)
        self._actions = [each.action for each in state.of(OfferedAction).values()] or _NONE
        self._story = story_view(state)
        self._story_seconds = state.story_seconds

    def view(self, seat: Seat) -> TableView:
        state, parts = self._state, self._state.parts
        visible, cards, zones, situation = self._onlooker(seat)
        if situation and self._situation:
            holder = self._everyone.get(self._situation.turn or "")
            if secrecy.controls(seat, holder) if holder else seat.is_space_man:
                situation = {**situation, "turn_token": self._situation.turn_token}
        cast = cards.of(seat)
        return {
            "table": self._table,
            "me": self._seats.get(seat.id) or _seat_view(seat),
            "seats": self._seat_list,
            "cast": cast,
            "short_names": _short_names(tuple((card["id"], card["name"], card["kind"]) for card in cast)),
            "zones": zones,
            "situation": situation,
            "rolls": _rolls(state, seat, visible) if Roll.part in parts else _NONE,
            "offers": self._pressing.offers(seat, visible) or _NONE,
            "dropped": _dropped(state, seat) if DroppedWeapon.part in parts else _NONE,
            "actions": self._actions,
            "story_seconds": self._story_seconds,
            "clocks": _clocks(state, seat) if Clock.part in parts else _NONE,
            "notes": _notes(state, seat) if Note.part in parts else _NONE,
            "history": _history(state, seat) if seat.is_space_man else None,
            "maps": maps_view(state, seat) if Map.part in parts else _NONE,
            "story": self._story,
        }

    def _onlooker(self, seat: Seat) -> _Onlooker:
        state = self._state
        visible = secrecy.visible_cast(state, seat) if self._anyone_unseen else self._everyone
        alike = (seat.is_space_man, *visible) if self._anyone_unseen else seat.is_space_man
        onlooker = self._onlookers.get(alike)
        if onlooker is None:
            earlier = self._earlier.get(alike)
            zones = secrecy.zones_among(state, visible)
            onlooker = self._onlookers[alike] = _Onlooker(
                visible,
                Cards(state, visible, earlier.cards if earlier else None),
                earlier.zones if earlier and earlier.zones == zones else zones,
                _situation(state, seat, visible),
            )
        return onlooker


@remembered(1000)
def _table_info(settings: Settings) -> TableInfo:
    return TableInfo(
        name=settings.name,
        house=settings.house,
        real_dice=settings.real_dice,
        round_seconds=settings.round_seconds,
        zones=list(settings.zones),
        tasks=TASKS,
        difficulties=DIFFICULTIES,
    )


@lru_cache(1000)
def _short_names(people: tuple[tuple[str, str, Kind], ...]) -> dict[str, str]:
    return short_names({who: (name, kind) for who, name, kind in people})


def _seat_view(seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        role=seat.role,
        owner=seat.owner,
        automatic=seat.automatic,
        throws_own_defence=seat.throws_own_defence,
    )


@remembered(1000)
def _seats(seats: Mapping[str, Seat]) -> tuple[dict[str, SeatView], list[SeatView]]:
    by_id = {seat.id: _seat_view(seat) for seat in seats.values()}
    return by_id, list(by_id.values())


def _situation(state: State, seat: Seat, visible: Mapping[str, Actor]) -> SituationView | None:
    situation = state.situation
    if situation is None:
        return None
    order = [visible[who] for who in situation.order if who in visible]
    holder = visible.get(situation.turn or "")
    if situation.turn and holder is None:
        # The marker covers for the unseen by resting early on the Space Man's next character.
        later = situation.order[situation.order.index(situation.turn) :]
        following = next(
            (visible[who] for who in later if who in visible and visible[who].status == "ok"), None
        )
        holder = following if following and following.owner is None else None
    return {
        "round": situation.round,
        "order": [secrecy.id_for(seat, actor) for actor in order],
        "turn": secrecy.id_for(seat, holder) if holder else None,
        "stalled": holder is None
        and (seat.is_space_man or all(each.status not in ("ok", "waking") for each in order)),
        "turn_token": None,
    }


def _rolls(state: State, seat: Seat, visible: Mapping[str, Actor]) -> list[RollView]:
    return [shown for roll in state.of(Roll).values() if (shown := roll_view(state, seat, roll, visible))]


def _dropped(state: State, seat: Seat) -> list[DroppedView]:
    return [
        DroppedView(id=item.id, weapon=item.weapon, zone=item.zone)
        for item in state.of(DroppedWeapon).values()
        if secrecy.within(sight.item_witnesses(state, item), seat)
    ]


def _notes(state: State, seat: Seat) -> list[NoteView]:
    return [
        _note(state, seat, note) for note in state.of(Note).values() if note.shared or note.seat == seat.id
    ]


_revision = remembered(4000)(revision_of)


def _note(state: State, seat: Seat, note: Note) -> NoteView:
    author = state.seats.get(note.seat)
    return NoteView(
        id=note.id,
        title=note.title,
        text=note.text,
        shared=note.shared,
        author=author.name if author else "",
        mine=note.seat == seat.id,
        may_remove=secrecy.may_remove(seat, note),
        revision=_revision(note),
    )


def _clocks(state: State, seat: Seat) -> list[ClockView]:
    return [_clock(each) for each in state.of(Clock).values() if seat.is_space_man or not each.secret]


def _clock(clock: Clock) -> ClockView:
    return ClockView(
        id=clock.id,
        name=clock.name,
        kind=clock.kind,
        size=clock.size,
        value=clock.value,
        rate=clock.rate,
        usual_rate=clock.usual_rate,
        since=clock.since,
        secret=clock.secret,
    )


def _history(state: State, seat: Seat) -> History:
    def top(pile: tuple[Step, ...]) -> tuple[str | None, str | None]:
        if not pile:
            return None, None
        return headline(each_line(pile[-1].facts[:3], seat)) or "The last change.", pile[-1].event

    (undo, undo_entry), (redo, redo_entry) = top(state.undo), top(state.redo)
    return History(undo=undo, undo_entry=undo_entry, redo=redo, redo_entry=redo_entry)
