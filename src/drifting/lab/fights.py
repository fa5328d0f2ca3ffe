"""Turning a scene, a pick of a table's cast, or a Dramatic Situation into a fight for the simulator."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from drifting.errors import BadInput
from drifting.odds.fight import MOST_FIGHTERS, Fight, Fighter, check_head_count
from drifting.rules.character import Character
from drifting.rules.sides import FIGHTS_AS
from drifting.table.campaign.cast import Add
from drifting.table.combat.actions.first_aid import carries_kit, has_kit
from drifting.table.combat.situation import Start
from drifting.table.combat.turns import can_fight
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, system_die
from drifting.table.scenes.replay import Scene


def unhurt(character: Character) -> Fighter:
    return Fighter(character, character.attributes.skin, kit=has_kit(character))


def fight_of(scene: Scene, source: str = "scene") -> Fight:
    """The scene's cast, unhurt and without its bystanders, under its house rules."""
    kinds = [FIGHTS_AS[scene.side_of(each)] for each in scene.cast]
    cast = [
        each.model_copy(update={"kind": kind}) for each, kind in zip(scene.cast, kinds, strict=True) if kind
    ]
    try:
        return Fight.starting([unhurt(each) for each in cast], scene.house_rules)
    except BadInput as error:
        raise BadInput(f"{source}: cast: {error}") from None


def planned_fight(state: State, who: Collection[str], extras: Sequence[Character] = ()) -> Fight:
    """The fight that starts if `extras` are added, and a Dramatic Situation is called for them and `who`.

    The table's own commands set it up, on a draft that is thrown away, so it can't differ from the real one.
    """
    picked = [each for each in state.cast.keys() & who if takes_part(state, state.cast[each])]
    check_head_count(len(picked) + len(extras))
    rehearsal = Draft(state, AUTOMATIC, system_die, now=0)
    for extra in extras:
        character = extra.model_copy(update={"id": None}) if extra.id in rehearsal.state.cast else extra
        Add(do="add", character=character, join=False).carry_out(rehearsal)
    added = rehearsal.state.cast.keys() - state.cast.keys()
    Start(do="start", who=(*picked, *added)).carry_out(rehearsal)
    return fight_in_progress(rehearsal.state)


def fight_in_progress(state: State) -> Fight:
    """The Dramatic Situation as it stands, from the next action on."""
    situation = state.situation
    if situation is None:
        raise BadInput("There is no Dramatic Situation just now. Start one, and ask again.")
    # Those who fell in this fight stay in it, as baddies run when they see half their side go.
    order = [
        who
        for who in situation.order
        if takes_part(state, state.cast[who])
        or (who not in situation.already_out and state.side(state.cast[who]) != "bystander")
    ]

    def place_of(who: str | None) -> int:
        """Their place, or the next one if they are left out."""
        onwards = situation.order[situation.order.index(who) :] if who in situation.order else ()
        return next((order.index(each) for each in onwards if each in order), 0)

    actors = [actor for actor in state.actors() if actor.id in order]
    cast = tuple(_as_they_are(state, each, due=place_of(each.dies_at or situation.turn)) for each in actors)
    ids = [actor.id for actor in actors]
    turn, begun = place_of(situation.turn), not situation.acted
    if situation.turn not in order:
        # The turn's holder is left out, so deaths due at their place move to the next one.
        # Marking that turn as begun keeps those deaths a whole round away.
        begun = any(each.dies_at == situation.turn for each in actors)
    elif situation.acted:
        turn = (turn + 1) % len(order)
    return Fight(cast, state.settings.house, tuple(map(ids.index, order)), turn, begun)


def takes_part(state: State, actor: Actor) -> bool:
    """A dying friend can't fight, but takes up the crew's turns, and may be saved. Bystanders stay out."""
    fights_as = FIGHTS_AS[state.side(actor)]
    if actor.status == "dying":
        return fights_as == "crew"
    return fights_as is not None and can_fight(actor)


def _as_they_are(state: State, actor: Actor, due: int) -> Fighter:
    kind = FIGHTS_AS[state.side(actor)]
    return replace(
        unhurt(state.sheet(actor.id).model_copy(update={"id": actor.id, "kind": kind})),
        kit=carries_kit(state, actor.id),
        health=actor.health,
        state="knocked_out" if actor.bound and not actor.down else actor.status,
        on_floor=actor.on_floor,
        pile=min(actor.pile_on, MOST_FIGHTERS),
        due=due,
    )
