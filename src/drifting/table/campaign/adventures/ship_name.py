"""An adventure names the crew's ship only once it begins, or players would see that it had loaded."""

from dataclasses import replace

from drifting.table.campaign.adventures.belongings import adventure_in
from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.ship import name_ship
from drifting.table.campaign.ship.records import Ship
from drifting.table.campaign.stage.records import Stage
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map


def name_ship_at_first_scene(draft: Draft) -> None:
    """The ship gets the adventure's deck plan with its first name, whoever gives that."""
    state, stage = draft.state, draft.state.the(Stage)
    if stage is None or draft.before.the(Ship) or (stage is draft.before.the(Stage) and not state.the(Ship)):
        return
    page = state.of(Page).get(stage.page)
    for folder in folders.trail(state, page.folder) if page else ():
        if (adventure := adventure_in(state, folder.id)) and (adventure.ship or adventure.ship_map):
            if adventure.ship and not state.the(Ship):
                name_ship(draft, adventure.ship)
            if (ship := draft.state.the(Ship)) and adventure.ship_map in state.of(Map):
                draft.put(replace(ship, map=adventure.ship_map))
            return
