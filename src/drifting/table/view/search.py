"""One search over all that a seat may read. A player's is made from their own views, and nothing else."""

from collections.abc import Iterable, Iterator
from itertools import chain

from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.matching import Searchable, best_matches, folded, searchable
from drifting.table.campaign.binder.memo import once_for_each
from drifting.table.campaign.binder.records import Page, PageText
from drifting.table.campaign.binder.shapes import SearchResults
from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.campaign.ship import known_things
from drifting.table.campaign.stage.showing import shown_to
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.view.journal.shapes import EveningView
from drifting.table.view.people import met_by


def search(state: State, seat: Seat, query: str, evenings: Iterable[EveningView] = ()) -> SearchResults:
    """`evenings` is the journal as this seat reads it."""
    own = _prepared(state) if seat.is_space_man else _known_to(state, seat)
    things = (searchable("thing", *each) for each in known_things(state, seat))
    return best_matches(query, chain(own, things, map(_evening, evenings)))


def _evening(evening: EveningView) -> Searchable:
    lines = (line["text"] for line in evening["lines"])
    return searchable("evening", evening["id"], evening["title"], evening["text"], *lines)


def _prepared(state: State) -> Iterator[Searchable]:
    for page in state.of(Page).values():
        written = folders.written(state, page)
        yield Searchable("page", page.id, page.title, written.text, _folded(written))
    for each in state.of(Person).values():
        yield searchable(
            "person", each.id, each.name, each.role, each.want, each.secret, each.voice, each.notes
        )
    for encounter in state.of(Encounter).values():
        yield searchable("encounter", encounter.id, encounter.name, encounter.about)


def _known_to(state: State, seat: Seat) -> Iterator[Searchable]:
    for met in met_by(state, seat):
        yield searchable("met", met["id"], met["name"], met["role"], met["where"], met["note"])
    for shown in shown_to(state, seat):
        yield searchable("shown", shown.id, shown.title, shown.text)


@once_for_each
def _folded(record: PageText) -> str:
    return folded(record.text)
