"""What becomes of someone's things when they leave the cast. Their sheet's weapons and gear go with them."""

from dataclasses import replace

from drifting.table.combat import belongings
from drifting.table.core import sight
from drifting.table.core.draft import Draft
from drifting.table.core.things import Thing, annotation_on


def keep_things_for(draft: Draft, who: str, person: str | None) -> None:
    """Sets them aside, until that person in the roster comes on again."""
    name = (draft.state if who in draft.state.cast else draft.before).sheet(who).name
    for thing in belongings.things_of(draft.state, who):
        draft.put(replace(thing, holder=None, aside=True, left_by=name, kept_for=person))


def keep_loot_for(draft: Draft, who: str, key: str) -> None:
    """Sets aside the weapons and gear of a body whose sheet the roster won't keep."""
    name = draft.state.sheet(who).name
    for item in belongings.on_sheet(draft.state, who):
        if item.loose:
            notes = [annotation_on(draft.state, item.key, secret) for secret in (False, True)]
            belongings.take(draft, item, item.quantity)
            thing = Thing(id=draft.new_id(), name=item.name, quantity=item.quantity, weapon=item.weapon)
            belongings.put(draft, replace(thing, aside=True, left_by=name, kept_for=key), *notes)


def return_things(draft: Draft, person: str, who: str) -> None:
    for thing in list(draft.state.of(Thing).values()):
        if thing.kept_for == person and thing.weapon:
            belongings.move(draft, belongings.of_thing(thing), thing.quantity, who)
        elif thing.kept_for == person:
            draft.put(replace(thing, holder=who, aside=False, left_by="", kept_for=None))


def gather_things_of_the_departed(draft: Draft) -> None:
    """A Crew Member's go into the hold, if everyone could know of them. Anyone else's are set aside."""
    state, before = draft.state, draft.before
    if state.cast is before.cast or not state.of(Thing):
        return
    for who in sorted(before.cast.keys() - state.cast.keys()):
        actor = before.cast[who]
        if sight.is_crew_in_view(before, actor) and not actor.secret_numbers:
            for thing in belongings.things_of(state, who):
                belongings.move(draft, belongings.of_thing(thing), thing.quantity, None)
        else:
            keep_things_for(draft, who, None)
