"""Who has hold of whom: melee links (D6) and grapples (A6)."""

from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor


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


def grappling_with_another(target: Actor, attacker: str) -> str | None:
    """A6: whom the target is grappling with, if the attacker is outside that grapple."""
    return None if attacker in (target.holding, target.held_by) else target.grappling_with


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
