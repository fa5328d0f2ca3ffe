"""Keeping seats' views up to date, at a cost that follows what changed."""

from collections.abc import Iterable
from typing import cast

from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.view.patches import Patch
from drifting.table.view.table import SECTIONS, TableView
from drifting.table.view.touched import Touched
from drifting.table.view.viewpoint import Viewer, Viewpoint


class Update:
    """From one state to a later one, for all the seats that follow the table."""

    def __init__(self, before: Viewer, events: Iterable[Event], state: State) -> None:
        touched = Touched(before.state, events, state)
        self.viewer = before.after(state, touched)
        self.refreshers = [
            (name, refresh)
            for name, section in SECTIONS.items()
            if touched.any_of(section.sources) and (refresh := section.refresher(f"/{name}", state, touched))
        ]


class FollowedView:
    """One seat's view. It must be given every update, in order."""

    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        look = Viewpoint(viewer, seat)
        self._seat_id = seat.id
        self._kept = {name: section.first(look) for name, section in SECTIONS.items()}

    def view(self) -> TableView:
        """Later updates leave this copy as it is."""
        return cast(TableView, {name: section.shown(self._kept[name]) for name, section in SECTIONS.items()})

    def follow(self, update: Update) -> Patch:
        """Empty where nothing changed that this seat may know."""
        patch: Patch = []
        if update.refreshers:
            look, kept = Viewpoint(update.viewer, update.viewer.state.seats[self._seat_id]), self._kept
            for name, refresh in update.refreshers:
                kept[name] = refresh(look, kept[name], patch)
        return patch
