"""An encounter's foes going off for a new scene, and coming back when it is taken back."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from drifting.table.campaign import cast
from drifting.table.campaign.people import entrances
from drifting.table.campaign.people.records import Billing, DismissedFoe, Offstage, Person
from drifting.table.campaign.ship import departures
from drifting.table.combat import turns
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor


def dismiss_foes(draft: Draft, here: Collection[str]) -> tuple[DismissedFoe, ...]:
    """All but the people who are `here`, and only outside a fight."""
    state, gone = draft.state, []
    for actor in [] if state.situation else state.actors():
        billing = state.of(Billing).get(actor.id)
        wanted = billing is not None and billing.person in here
        if actor.with_encounter and not wanted and entrances.free_to_go(state, actor):
            gone.append(_dismiss(draft, actor, billing))
    return tuple(gone)


def _dismiss(draft: Draft, actor: Actor, billing: Billing | None) -> DismissedFoe:
    if billing and not billing.extra:
        entrances.send_off(draft, actor.id)
        return DismissedFoe(billing=billing)
    key = draft.new_id()
    if not actor.defends:
        departures.keep_loot_for(draft, actor.id, key)
    departures.keep_things_for(draft, actor.id, key)
    state, actor = draft.state, draft.state.cast[actor.id]
    kept = Offstage(id=key, character=state.sheet(actor.id), side=state.side(actor), actor=actor)
    draft.tell("sent_off", actor.id)
    cast.take_out(draft, actor)
    return DismissedFoe(billing=billing, kept=kept)


def recall_foes(draft: Draft, foes: Iterable[DismissedFoe]) -> None:
    for foe in foes:
        person = draft.state.of(Person).get(foe.billing.person) if foe.billing else None
        if kept := foe.kept:
            who = entrances.arrive(draft, kept.character, kept.side, kept.actor.hidden, kept.actor.alias).id
            if foe.billing and person:
                draft.put(replace(foe.billing, id=who))
            entrances.restore(draft, who, kept.actor)
            departures.return_things(draft, kept.id, who)
            turns.draw_in(draft, who)
        elif person:
            who = entrances.bring_on(draft, person).id
        else:
            continue
        draft.alter(who, with_encounter=True)
