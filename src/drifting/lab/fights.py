"""Turning a scene, a pick of a table's cast, or a Dramatic Situation into a fight for the simulator."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from drifting.errors import BadInput
from drifting.odds.fight import MOST_FIGHTERS, Fight, Fighter
from drifting.rules.character import Character
from drifting.table.exchanges import has_kit
from drifting.table.records import Actor
from drifting.table.scene import Scene
from drifting.table.state import State


def unhurt(character: Character) -> Fighter:
    return Fighter(character, character.attributes.skin, kit=has_kit(character))


def fight_of(scene: Scene, source: str = "scene") -> Fight:
    """The scene's cast, unhurt, under its house rules."""
    try:
        return Fight.starting([unhurt(each) for each in scene.cast], scene.house_rules)
    except BadInput as error:
        raise BadInput(f"{source}: cast: {error}") from None


def _as_they_are(state: State, actor: Actor) -> Fighter:
    return replace(
        unhurt(state.sheet(actor.id).model_copy(update={"id": actor.id})),
        health=actor.health,
        state="knocked_out" if actor.bound and not actor.down else actor.status,
        on_floor=actor.on_floor,
    )


def picked(state: State, who: Collection[str]) -> list[Fighter]:
    """Those of `who` that are at the table and able to fight, with the wounds that they have now."""
    fighters = (_as_they_are(state, actor) for actor in state.actors() if actor.id in who)
    return [each for each in fighters if each.up]


def planned_fight(state: State, who: Collection[str], extras: Sequence[Character]) -> Fight:
    return Fight.starting([*picked(state, who), *map(unhurt, extras)], state.settings.house)


def fight_in_progress(state: State) -> Fight:
    """The Dramatic Situation as it stands, from the next action on."""
    situation = state.situation
    if situation is None:
        raise BadInput("There is no Dramatic Situation just now. Start one, and ask again.")
    order = situation.order
    place = order.index(situation.turn) if situation.turn else 0
    actors = [actor for actor in state.actors() if actor.id in order]
    cast = [
        replace(
            _as_they_are(state, actor),
            pile=min(actor.pile_on, MOST_FIGHTERS),
            due=order.index(actor.dies_at) if actor.dies_at in order else place,
        )
        for actor in actors
    ]
    ids = [actor.id for actor in actors]
    turn = (place + 1) % len(order) if situation.acted else place
    return Fight(tuple(cast), state.settings.house, tuple(map(ids.index, order)), turn)
