"""The table as one seat may see it: each key of the view, with the section that builds it."""

from typing import Annotated, cast, get_type_hints

from drifting.rules.custom_actions import CustomAction
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.maps.shapes import MapView
from drifting.table.story.shapes import StoryView
from drifting.table.story.voyage_shapes import VoyageView
from drifting.table.view import campaign, cards, combat, offers, rolls
from drifting.table.view.post import PostSections
from drifting.table.view.prompts import PromptsSections
from drifting.table.view.sections import Section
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
from drifting.table.view.ship import ShipSections
from drifting.table.view.stage import StageSections
from drifting.table.view.viewpoint import Viewer, Viewpoint


class TableView(StageSections, ShipSections, PromptsSections, PostSections):
    table: Annotated[TableInfo, campaign.table_info]
    me: Annotated[SeatView, campaign.me]
    seats: Annotated[list[SeatView], campaign.seats]
    cast: Annotated[list[Card], cards.cast]
    short_names: Annotated[dict[str, str], cards.short_names_by_id]
    """By card id, for where a whole name has no room."""
    zones: Annotated[list[str], combat.zones]
    situation: Annotated[SituationView | None, combat.situation]
    rolls: Annotated[list[RollView], rolls.waiting]
    offers: Annotated[list[Offers], offers.pressing]
    dropped: Annotated[list[DroppedView], combat.dropped]
    actions: Annotated[list[CustomAction], combat.custom_actions]
    story_seconds: Annotated[float, campaign.story_seconds]
    clocks: Annotated[list[ClockView], campaign.clocks]
    notes: Annotated[list[NoteView], campaign.notes]
    editions: Annotated[dict[str, str], campaign.editions]
    """By the name of a collection that has a route of its own. It changes whenever the collection does."""
    history: Annotated[History | None, campaign.history]
    maps: Annotated[list[MapView], combat.maps]
    story: Annotated[StoryView | None, campaign.story]
    voyage: Annotated[VoyageView | None, campaign.voyage]


SECTIONS: dict[str, Section] = {
    name: hint.__metadata__[0] for name, hint in get_type_hints(TableView, include_extras=True).items()
}


def view(state: State, seat: Seat) -> TableView:
    """Built afresh. `following.py` keeps one up to date."""
    look = Viewpoint(Viewer(state), seat)
    return cast(TableView, {name: section.shown(section.first(look)) for name, section in SECTIONS.items()})
