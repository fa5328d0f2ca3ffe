"""Which weapons someone has, which is in hand, and how they change hands."""

from drifting.rules.character import Character, Weapon
from drifting.rules.harm import needs_two_hands
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor
from drifting.table.core.sheets import numbered, revise_sheet
from drifting.table.core.state import State


def droppable(sheet: Character) -> list[Weapon]:
    return [weapon for weapon in sheet.weapons if not weapon.natural]


def weapon_in_hand(state: State, actor: Actor) -> Weapon | None:
    return next((each for each in droppable(state.sheet(actor.id)) if each.name == actor.wielding), None)


def two_handed(sheet: Character, weapon: Weapon | None) -> bool:
    if weapon is None or weapon.natural:
        return False
    return needs_two_hands(weapon.size, sheet.attributes.arms)


def take_weapon_from(draft: Draft, who: str, weapon: Weapon) -> None:
    weapons = list(draft.state.sheet(who).weapons)
    weapons.remove(weapon)
    revise_sheet(draft, who, weapons=tuple(weapons))
    if draft.state.cast[who].wielding == weapon.name:
        draft.alter(who, wielding=None)


def give_weapon(draft: Draft, who: str, weapon: Weapon) -> None:
    weapons = draft.state.sheet(who).weapons
    # Commands name a weapon, so a second "pistol" must be told from the first.
    name = numbered(weapon.name, {each.name for each in weapons})
    revise_sheet(draft, who, weapons=(*weapons, weapon.model_copy(update={"name": name})))
    draft.alter(who, wielding=name)
