"""How the facts of maps read in the log."""

from drifting.table.core.wording import Wording, Wordings

WORDINGS: Wordings = {
    "map_added": Wording("A new map: {text}.", tone="quiet"),
    "map_edit": Wording("Settings changed on {text}.", tone="quiet"),
    "map_scale": Wording("A new scale for {text}.", tone="quiet"),
    "map_remove": Wording("Map removed: {text}.", tone="quiet"),
    "map_draw": Wording("Something drawn on {text}.", tone="quiet"),
    "map_erase": Wording("Something erased from {text}.", tone="quiet"),
    "map_fog": Wording("The fog changes on {text}.", tone="quiet"),
    "map_room": Wording("A room is renamed on {text}.", tone="quiet"),
    "pin_note": Wording("A note is pinned to {text}.", tone="quiet"),
    "pin_page": Wording("A page is pinned to {text}.", tone="quiet"),
    "show_pin": Wording("A pin is shown on {text}.", tone="quiet"),
    "hide_pin": Wording("A pin is hidden on {text}.", tone="quiet"),
    "remove_pin": Wording("A pin is removed from {text}.", tone="quiet"),
    "go_to_room": Wording("The crew go to: {text}.", bare="The crew move on."),
    "placed": Wording("{who} is placed on the map.", tone="quiet"),
    "lifted": Wording("{who} is taken off the map.", tone="quiet"),
    "left_unseen": Wording("{who} was out of the crew's sight, and is hidden.", tone="quiet"),
    "joins_on_map": Wording("{who} turns up on the map, beside {target}."),
    "on_no_map": Wording("{who} is on no map, and waits for the Space Man to place them."),
    "comes_into_view": Wording("{who} comes into view."),
}
