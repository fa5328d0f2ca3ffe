"""The sections that outlast a fight: settings, seats, time, notes, undo and the story."""

from collections.abc import Sequence

from drifting.phrases import zone_name
from drifting.rules.attributes import TASKS
from drifting.rules.harm import DYING_SECONDS
from drifting.table.combat.totals import DIFFICULTIES
from drifting.table.core import secrecy
from drifting.table.core.editions import Edition
from drifting.table.core.records import Clock, Note, Pace, Seat, Settings, StoryTime
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import Step
from drifting.table.story import records as story_records
from drifting.table.story.shapes import StoryView
from drifting.table.story.voyage_shapes import VoyageView
from drifting.table.view.log import each_line, headline
from drifting.table.view.sections import all_but_the_space_man, all_seats, listed, whole
from drifting.table.view.shapes import ClockView, History, NoteView, SeatView, TableInfo
from drifting.table.view.story import has_secrets, story_view
from drifting.table.view.touched import UNDO
from drifting.table.view.viewpoint import Viewpoint


@whole(Settings, alike=all_seats)
def table_info(look: Viewpoint) -> TableInfo:
    settings = look.state.settings
    return TableInfo(
        name=settings.name,
        house=settings.house,
        real_dice=settings.real_dice,
        round_seconds=settings.round_seconds,
        dying_seconds=DYING_SECONDS,
        zones=list(settings.zones),
        unnamed_zone=zone_name(""),
        tasks=TASKS,
        difficulties=DIFFICULTIES,
    )


@whole()
def me(look: Viewpoint) -> SeatView:
    return _seat_view(look.state.seats.get(look.seat.id, look.seat))


@listed(Seat, alike=all_seats)
def seats(look: Viewpoint, seat: Seat) -> SeatView:
    return _seat_view(seat)


def _seat_view(seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        role=seat.role,
        owner=seat.owner,
        automatic=seat.automatic,
        throws_own_defence=seat.throws_own_defence,
        away=seat.away,
        autopilot=seat.autopilot,
        stands_in_for=list(dict.fromkeys(owner for owner, _ in seat.minds)),
    )


@whole(Edition, alike=all_but_the_space_man)
def editions(look: Viewpoint) -> dict[str, str]:
    every = look.state.of(Edition).values()
    return {each.id: each.event for each in every if each.for_everyone or look.seat.is_space_man}


@whole(StoryTime, alike=all_seats)
def story_seconds(look: Viewpoint) -> float:
    return look.state.story_seconds


@listed(Clock, alike=all_but_the_space_man)
def clocks(look: Viewpoint, clock: Clock) -> ClockView | None:
    if clock.secret and not look.seat.is_space_man:
        return None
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


@listed(Note, alike=lambda look, note: (note.seat == look.seat.id, secrecy.may_remove(look.seat, note)))
def notes(look: Viewpoint, note: Note) -> NoteView | None:
    mine, author = note.seat == look.seat.id, look.state.seats.get(note.seat)
    if not (mine or note.shared):
        return None
    return NoteView(
        id=note.id,
        title=note.title,
        text=note.text,
        shared=note.shared,
        author=author.name if author else "",
        mine=mine,
        may_remove=secrecy.may_remove(look.seat, note),
        revision=revision_of(note),
    )


@whole(UNDO, alike=all_but_the_space_man)
def history(look: Viewpoint) -> History | None:
    if not look.seat.is_space_man:
        return None
    (undo, undo_entry), (redo, redo_entry) = (
        _top(look.state.undo, look.seat),
        _top(look.state.redo, look.seat),
    )
    return History(undo=undo, undo_entry=undo_entry, redo=redo, redo_entry=redo_entry)


def _top(pile: Sequence[Step], seat: Seat) -> tuple[str | None, str | None]:
    """The headline and the log entry of the step on top."""
    if not pile:
        return None, None
    return headline(each_line(pile[-1].facts[:3], seat)) or "The last change.", pile[-1].event


@whole(*story_records.RECORDS, Pace, alike=lambda look: look.seat.id if has_secrets(look.state) else None)
def story(look: Viewpoint) -> StoryView | None:
    return story_view(look.state, look.seat.id)


@whole(story_records.Panel, alike=all_seats)
def voyage(look: Viewpoint) -> VoyageView | None:
    found: VoyageView | None = story_records.panel(look.state, "voyage")
    return found
