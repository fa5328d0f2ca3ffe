"""What the autopilot does with a turn. It keeps its place, spends nothing, and starts no melee."""

from typing import Any

from drifting.rules import combat
from drifting.table.combat.menu import Choice
from drifting.table.core import secrecy
from drifting.table.core.records import Actor, Seat
from drifting.table.core.state import State
from drifting.table.post.orders import full_menu


def cautious_step(state: State, seat: Seat, actor: Actor) -> dict[str, Any] | None:
    """Get free, get up, save a friend, or fight back. It knows only what the seat does."""
    choices: dict[str, list[Choice]] = {
        offer["action"]: [each for each in offer["choices"] if not each["why_not"]]
        for offer in full_menu(state, seat, actor)
    }

    def target(choice: Choice) -> Actor:
        return secrecy.find(state, seat, choice["target"] or "")

    def is_a_dying_friend(patient: Actor) -> bool:
        return patient.status == "dying" and secrecy.side_for(state, seat, patient) == state.side(actor)

    def is_safe_to_hit(foe: Actor, in_melee: bool) -> bool:
        """A miss into somebody else's grapple may hit them."""
        clear = foe.grappling_with in (None, actor.id)
        return foe.defends and clear and (foe.id in actor.melee or not in_melee)

    attacks = [
        ((choice["total"] or 0) * strike.damage, choice)
        for strike in combat.strikes(state.sheet(actor.id))
        for choice in choices.get(f"attack:{strike.name}", ())
        if choice["at_foe"] and is_safe_to_hit(target(choice), strike.melee)
    ]
    best_first = [
        *choices.get("break_free", ()),
        *choices.get("stand", ()),
        *(each for each in choices.get("first_aid", ()) if is_a_dying_friend(target(each))),
        *(choice for _, choice in sorted(attacks, key=lambda each: -each[0])),
    ]
    return best_first[0]["command"] if best_first else None


def has_company(state: State) -> bool:
    """Whether a person has a turn coming. Without one, autopilots would pass the turn round for ever."""
    fighters = (state.cast[who] for who in state.situation.order) if state.situation else ()
    return any(
        each.status == "ok" and not secrecy.is_on_autopilot(state, each) and not each.hidden
        for each in fighters
    )
