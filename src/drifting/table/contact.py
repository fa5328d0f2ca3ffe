"""Who has hold of whom: melee links (D6), grapples (A6) and weapons in hand."""

from drifting.errors import BadInput
from drifting.files import validated
from drifting.rules.character import Character, Weapon
from drifting.table.draft import Draft
from drifting.table.records import Sheet
from drifting.table.refusal import Refused


def link(draft: Draft, who: str, other: str) -> None:
    for one, two in ((who, other), (other, who)):
        melee = draft.state.cast[one].melee
        if one != two and two not in melee:
            draft.alter(one, melee=(*melee, two))


def leave_melee(draft: Draft, who: str) -> None:
    """Ends their grapples too."""
    actor = draft.state.cast[who]
    for other in actor.melee:
        draft.alter(other, melee=tuple(each for each in draft.state.cast[other].melee if each != who))
    draft.alter(who, melee=())
    let_go(draft, who)
    if actor.held_by:
        let_go(draft, actor.held_by)


def take_hold(draft: Draft, who: str, target: str) -> None:
    for holder in (who, target, draft.state.cast[target].held_by):
        if holder:
            let_go(draft, holder)
    draft.alter(who, holding=target, fresh_hold=True)
    draft.alter(target, held_by=who)


def let_go(draft: Draft, who: str) -> None:
    if held := draft.state.cast[who].holding:
        draft.alter(held, held_by=None, pinned=False)
        draft.alter(who, holding=None, fresh_hold=False)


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


def revise_sheet(draft: Draft, who: str, **fields: object) -> None:
    """Validated, since a sheet that outgrew its limits could be stored but never read back."""
    try:
        revised = validated(
            Character, dict(draft.state.sheet(who)) | fields, "The sheet has no room for that"
        )
    except BadInput as error:
        raise Refused(str(error)) from None
    draft.put(Sheet(id=who, character=revised))


def numbered(name: str, taken: set[str], separator: str = " ") -> str:
    """`name`, or else the first of "name 2", "name 3" and so on that is free."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name[:110]}{separator}{number}"
    return candidate
