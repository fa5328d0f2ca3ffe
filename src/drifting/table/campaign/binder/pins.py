"""Pinning a page to a map."""

from typing import Literal

from drifting.table.campaign.binder.folders import page_called
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map
from drifting.table.maps.commands import MapCommand, Spot, add_pin


class PinPage(MapCommand):
    """The pin is the Space Man's alone."""

    do: Literal["pin_page"]
    at: Spot
    page: Id

    def change(self, draft: Draft, chart: Map) -> None:
        add_pin(draft, chart, self.at, page=page_called(draft.state, self.page).id)
