"""The sections that say where everyone is, whose turn it is, and what lies to hand."""

from drifting.rules.custom_actions import CustomAction
from drifting.table.core import secrecy, sight
from drifting.table.core.places import WeaponSpot
from drifting.table.core.records import Actor, DramaticSituation, DroppedWeapon, OfferedAction, Settings
from drifting.table.core.things import Annotation
from drifting.table.maps import records as map_records
from drifting.table.maps.shapes import MapView
from drifting.table.view.maps import maps_view
from drifting.table.view.sections import all_seats, listed, same_sight, whole
from drifting.table.view.shapes import DroppedView, SituationView
from drifting.table.view.touched import SIGHT, fields
from drifting.table.view.viewpoint import SIGHT_SOURCES, Viewpoint


@whole(Settings, SIGHT, *fields(Actor, "zone"), alike=same_sight)
def zones(look: Viewpoint) -> list[str]:
    return secrecy.zones_among(look.state, look.visible)


def _controls_the_turn(look: Viewpoint) -> bool:
    fight = look.state.situation
    holder = look.state.cast.get(fight.turn or "") if fight else None
    return secrecy.controls(look.seat, holder) if holder else look.seat.is_space_man


@whole(
    SIGHT,
    *fields(DramaticSituation, "order", "round", "turn", "turn_token"),
    *fields(Actor, "status", "owner"),
    alike=lambda look: (same_sight(look), _controls_the_turn(look)),
)
def situation(look: Viewpoint) -> SituationView | None:
    fight, seat = look.state.situation, look.seat
    if fight is None:
        return None
    visible = look.visible
    order = [visible[who] for who in fight.order if who in visible]
    holder = visible.get(fight.turn or "")
    if fight.turn and holder is None:
        # An empty marker would give the unseen away, so it moves early to the Space Man's next character.
        later = fight.order[fight.order.index(fight.turn) :]
        following = next(
            (visible[who] for who in later if who in visible and visible[who].status == "ok"), None
        )
        holder = following if following and following.owner is None else None
    return {
        "round": fight.round,
        "order": [secrecy.id_for(seat, actor) for actor in order],
        "turn": secrecy.id_for(seat, holder) if holder else None,
        "stalled": holder is None
        and (seat.is_space_man or all(each.status not in ("ok", "waking") for each in order)),
        "turn_token": fight.turn_token if _controls_the_turn(look) else None,
    }


@listed(DroppedWeapon, *SIGHT_SOURCES, own=[WeaponSpot])
def dropped(look: Viewpoint, item: DroppedWeapon) -> DroppedView | None:
    if not secrecy.within(sight.item_witnesses(look.state, item), look.seat):
        return None
    return DroppedView(id=item.id, weapon=item.weapon, zone=item.zone)


@listed(OfferedAction, alike=all_seats)
def custom_actions(look: Viewpoint, offered: OfferedAction) -> CustomAction:
    return offered.action


@whole(*map_records.RECORDS, *SIGHT_SOURCES, DroppedWeapon, Annotation)
def maps(look: Viewpoint) -> list[MapView]:
    return maps_view(look.state, look.seat)
