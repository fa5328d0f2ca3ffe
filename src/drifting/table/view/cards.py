"""A character as one seat sees them."""

from collections.abc import Hashable, Iterator
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from drifting.phrases import counted, signed
from drifting.rules import harm
from drifting.rules.combat import MANOEUVRE_PENALTY, combat_totals, pile_on_penalty
from drifting.rules.experience import experience_due
from drifting.rules.house import HouseRules
from drifting.rules.short_names import short_names
from drifting.table.campaign.people.records import Billing
from drifting.table.combat import positions, weapons
from drifting.table.core import secrecy
from drifting.table.core.records import Actor, DramaticSituation, Settings, Sheet, StoryTime
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State
from drifting.table.view.sections import Some, listed, same_sight, whole
from drifting.table.view.shapes import Backstage, Card, Numbers
from drifting.table.view.touched import SIGHT, Source, fields
from drifting.table.view.viewpoint import Viewer, Viewpoint, piece

_Mark = tuple[str, str, str]  # a badge's kind, text and rule
_ORDER = fields(DramaticSituation, "order")
_NAMES: tuple[Source, ...] = (Sheet, SIGHT, *fields(Actor, "alias", "owner"))


def _own_masks(look: Viewpoint) -> tuple[str, ...]:
    """The characters whose true names this seat knows, and other players don't."""
    return tuple(each.id for each in look.state.cast.values() if each.alias and each.owner == look.seat.id)


@whole(*_NAMES, alike=lambda look: (same_sight(look), _own_masks(look)))
def short_names_by_id(look: Viewpoint) -> dict[str, str]:
    state, seat = look.state, look.seat
    return short_names(
        {
            secrecy.id_for(seat, actor): (secrecy.name_for(state, seat, actor), state.sheet(actor.id).kind)
            for actor in look.visible.values()
        }
    )


def _card_alike(look: Viewpoint, actor: Actor) -> Hashable:
    """The other one in a hold is named, and their owner may know them by another name."""
    apart = actor.owner == look.seat.id or actor.grappling_with or look.seat.minds
    return look.seat.id if apart else same_sight(look)


@listed(
    Actor,
    Settings,
    own=[Sheet, Billing, SIGHT],
    some=[
        Some(attrgetter("melee"), [SIGHT, *_ORDER]),
        Some(lambda actor: actor.downed_by or actor.alias, _ORDER),
        Some(attrgetter("dies_at"), [SIGHT, DramaticSituation, *fields(Actor, "status")]),
        Some(attrgetter("grappling_with"), _NAMES),
        Some(lambda actor: actor.status == "knocked_out", [StoryTime]),
    ],
    alike=_card_alike,
    order=State.actors,
)
def cast(look: Viewpoint, actor: Actor) -> Card | None:
    if actor.id in look.unseen:
        return None
    state, seat = look.state, look.seat
    sheet = state.of(Sheet)[actor.id]
    character, space_man, house = sheet.character, seat.is_space_man, state.settings.house
    controls, knows = secrecy.controls(seat, actor), secrecy.knows_numbers(seat, actor)
    owner = actor.owner if actor.owner in state.seats else None
    marks = (*_passing_marks(look, actor, knows), *_own_marks(actor, sheet, house, knows))
    likeness, billing = secrecy.likeness(state, seat, actor), state.of(Billing).get(actor.id)
    return {
        "id": secrecy.id_for(seat, actor),
        "name": secrecy.name_for(state, seat, actor),
        "kind": character.kind,
        "side": secrecy.side_for(state, seat, actor),
        "portrait": likeness.portrait,
        "face": likeness.face,
        "picture": likeness.picture,
        "role": billing.role if billing and not secrecy.is_masked(seat, actor) else "",
        "owner": owner,
        "mine": secrecy.falls_to_the_space_man(state, actor) if space_man else controls,
        "approval": actor.approval,
        "approval_word": actor.approval_word if controls else "",
        "state": actor.status,
        "on_floor": actor.on_floor,
        "zone": actor.zone,
        "melee": [
            secrecy.id_for(seat, each)
            for each in positions.melee_opponents(state, actor)
            if each.id not in look.unseen
        ],
        "badges": [{"kind": kind, "text": text, "rule": rule} for kind, text, rule in marks],
        "dies_in": _turns_to_live(look, actor),
        "may_be_spared": bool(controls and actor.status == "dead" and actor.downed_by and state.situation),
        "revision": _from_sheet(look.viewer, actor.id).revision if controls else None,
        "numbers": _numbers(look, actor, controls) if knows else None,
        "backstage": _backstage(actor, billing) if space_man else None,
    }


def _turns_to_live(look: Viewpoint, actor: Actor) -> int | None:
    """How many turns begin before the deadline, this one included."""
    situation = look.state.situation if actor.dies_at else None
    if situation is None or actor.dies_at not in situation.order:
        return None
    after = situation.order.index(situation.turn) + 1 if situation.turn else 0
    coming = (*situation.order[after:], *situation.order[:after])
    before_deadline = coming[: coming.index(actor.dies_at)]
    return 1 + sum(each.status == "ok" for each in look.seen(before_deadline))


def _passing_marks(look: Viewpoint, actor: Actor, knows: bool) -> Iterator[_Mark]:
    """The badges that depend on more than the character's own records."""
    state = look.state

    def name(who: str) -> str:
        return "something" if who in look.unseen else secrecy.name_for(state, look.seat, state.cast[who])

    if actor.status == "knocked_out":
        minutes = ceil((actor.wakes_at - state.story_seconds) / 60)
        yield "knocked_out", f"Knocked out, {minutes} min" if knows else "Knocked out", "H4"
    if actor.holding:
        yield "holding", f"Holding {name(actor.holding)}", "A6"
    if actor.held_by:
        yield "held", f"{'Pinned' if actor.pinned else 'Held'} by {name(actor.held_by)}", "A6"


def _own_marks(actor: Actor, sheet: Sheet, house: HouseRules, knows: bool) -> Iterator[_Mark]:
    values = sheet.character.attributes
    if actor.status == "dead":
        yield "dead", "Dead", "H2"
        return
    if actor.status in ("dying", "waking"):
        yield actor.status, actor.status.title(), "H2"
    if actor.on_floor:
        yield "on_floor", "On The Floor", "A4"
    if actor.bound:
        yield "bound", "Bound", "A2"
    if actor.airless_seconds is not None:
        left = harm.vacuum_turns(values.skin) - int(actor.airless_seconds // harm.VACUUM_TURN_SECONDS)
        yield "vacuum", f"No air, {counted(max(0, left), 'turn')} left" if knows else "No air", "H7"
    if actor.pile_on and actor.defends:
        yield "pile_on", f"Pile-on, next {signed(pile_on_penalty(actor.pile_on + 1))}", "A3"
    if actor.manoeuvred:
        yield "manoeuvred", f"{signed(MANOEUVRE_PENALTY)} for {counted(actor.manoeuvred, 'roll')}", "A8"
    if knows and not actor.down and (penalty := harm.wound_penalty(values.skin, actor.health, house)):
        yield "wounds", f"Wounds {signed(penalty)}", "H3"
    if knows and actor.injuries:
        yield "injuries", counted(actor.injuries, "injury", "injuries"), "A11"
    for weapon in sheet.character.weapons:
        if weapon.name == actor.wielding:
            both = knows and weapons.two_handed(sheet.character, weapon)
            yield "wielding", f"{weapon.name}, two hands" if both else weapon.name, "H1"
            break


def _numbers(look: Viewpoint, actor: Actor, controls: bool) -> Numbers:
    character, house = look.state.sheet(actor.id), look.state.settings.house
    if not controls and (actor.alias or character.kind != "crew"):
        # Showing a baddie's numbers doesn't show their true name, face or background.
        shown = {"name": actor.alias or character.name, "background": ""}
        character = character.model_copy(
            update=shown | secrecy.likeness(look.state, look.seat, actor)._asdict()
        )
    _, wounds_at, totals = _from_sheet(look.viewer, actor.id)
    return {
        "sheet": character,
        "health": actor.health,
        "wound_penalty": harm.wound_penalty(character.attributes.skin, actor.health, house),
        "wounds_at": wounds_at,
        "biscuits": actor.biscuits,
        "injuries": actor.injuries,
        "totals": totals,
        "counters": [{"name": each.name, "value": each.value, "most": each.most} for each in actor.counters],
    }


class _FromSheet(NamedTuple):
    revision: str
    wounds_at: list[int]
    totals: dict[str, int]


@piece(Sheet, Settings)
def _from_sheet(viewer: Viewer, who: str) -> _FromSheet:
    sheet, house = viewer.state.of(Sheet)[who], viewer.state.settings.house
    values = sheet.character.attributes
    wounds_at = [harm.wound_penalty(values.skin, health, house) for health in range(1, values.skin + 1)]
    return _FromSheet(revision_of(sheet), wounds_at, combat_totals(values))


def _backstage(actor: Actor, billing: Billing | None) -> Backstage:
    return {
        "person": billing.person if billing else None,
        "hidden": actor.hidden,
        "alias": actor.alias,
        "secret_numbers": actor.secret_numbers,
        "bound": actor.bound,
        "pile_on": actor.pile_on,
        "manoeuvred": actor.manoeuvred,
        "in_vacuum": actor.airless_seconds is not None,
        "held_by": actor.held_by,
        "dies_at": actor.dies_at,
        "successes": actor.successes,
        "experience_due": experience_due(actor.successes),
    }
