"""The latest fight, written down as a scene that replays it."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from drifting.errors import BadInput
from drifting.files import validated
from drifting.rules.character import MOST_GEAR
from drifting.rules.rolls import FACES
from drifting.table.campaign import cast
from drifting.table.catalogue import BY_VERB
from drifting.table.combat import overruling, situation
from drifting.table.combat.actions import ACTIONS
from drifting.table.combat.belongings import things_of
from drifting.table.core import secrecy
from drifting.table.core.events import Event, Fact, Play, Rolled, still_standing
from drifting.table.core.records import ONLOOKER, Actor, DroppedWeapon, Roll, Seat, Throw
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State, apply
from drifting.table.scenes.replay import Scene, condition, replay

Step = dict[str, Any]

# The other commands have no bearing on a fight, or mean nothing without the table's seats or its map.
_FIGHT_VERBS = {
    verb
    for verb, model in BY_VERB.items()
    if model in (*ACTIONS, *cast.COMMANDS, *situation.COMMANDS, *overruling.COMMANDS)
} - {"walk", "door", "reroll", "approve", "send_back"} | {"pass_time", "configure"}
_ANSWERS = {"answer", "allow"}
_CARRIED_OVER = (
    "on_floor",
    "bound",
    "biscuits",
    "injuries",
    "manoeuvred",
    "zone",
    "hidden",
    "melee",
    "held_by",
)
_DIFFERS = "This doesn't replay exactly as it went at the table: a scene has no map, and no roll waits."


def fight_as_scene(
    events: Sequence[Event], before: State | None = None, public: bool = False
) -> dict[str, Any]:
    """`events` are the table's, oldest first, from its start or from the state `before`.

    A `public` scene holds nothing that the television may not know.
    """
    fight = _latest_fight(events)
    states: dict[str, tuple[State, State]] = {}
    state = before or State()
    for event in events:
        after = apply(state, event)
        if event.id in fight:
            states[event.id] = (state, after)
        state = after
    (opening, _), *_ = states.values()
    closing = states[next(reversed(fight))][1]
    left_out: set[str] = set()
    if public:
        left_out = _secret_bystanders(fight, states, state)
        fight = {key: event for key, event in fight.items() if not _is_secret(event, left_out)}
    cast = [actor for actor in opening.actors() if actor.id not in left_out]
    sides = {each.id: opening.side(each) for each in cast if each.side}
    scene: dict[str, Any] = {
        "format": "drift-scene/1",
        "house_rules": opening.settings.house.model_dump(exclude_defaults=True),
        "cast": [_sheet(opening, actor.id) for actor in cast],
        **({"sides": sides} if sides else {}),
        "steps": list(_prelude(opening, cast)),
    }
    if opening.settings.round_seconds != State().settings.round_seconds:
        scene["steps"].append({"do": "configure", "round_seconds": opening.settings.round_seconds})
    waiting: dict[str, Step] = {}
    for event in fight.values():
        if event.play and event.play.command["do"] in _FIGHT_VERBS | _ANSWERS:
            scene["steps"] += _steps(event, event.play, *states[event.id], waiting)
        else:
            scene["steps"] += _comings_and_goings(event, *states[event.id], left_out)
    if public:
        _drop_backgrounds(scene)
    if not _ends_like(scene, [actor for actor in closing.actors() if actor.id not in left_out]):
        scene = {"about": _DIFFERS, **scene}
    return scene


def _latest_fight(events: Sequence[Event]) -> dict[str, Event]:
    fight: dict[str, Event] = {}
    over = True
    for event in still_standing(events):
        if _tells(event, "start"):
            fight, over = {}, False
        if not over and event.kind == "play":
            fight[event.id] = event
            over = _tells(event, "end") and not _tells(event, "start")
    if not fight:
        raise Refused("There has been no Dramatic Situation to export yet.")
    return fight


def _secret_bystanders(
    fight: dict[str, Event], states: dict[str, tuple[State, State]], now: State
) -> set[str]:
    """Those with something still to hide. A scene can't do without anyone who took part."""
    around = [state for pair in states.values() for state in pair]
    latest = {who: (state, actor) for state in (*around, now) for who, actor in state.cast.items()}
    secret = {
        who
        for who, (state, actor) in latest.items()
        if actor.alias or actor.secret_numbers or not secrecy.sees(state, ONLOOKER, actor)
    }
    took_part = {who for state in around if state.situation for who in state.situation.order}
    for event in fight.values():
        if len(mentioned := _mentioned(event)) > 1:
            took_part |= mentioned
    if secret & took_part:
        raise Refused(
            "A scene holds every fighter's name and numbers, and some in this fight are secret. "
            "Include secrets, or show them to the players first."
        )
    return secret


def _mentioned(event: Event) -> set[str]:
    targets = [fact.target for fact in event.facts if isinstance(fact, Fact)]
    return {each.id for each in (*(fact.who for fact in event.facts), *targets) if each}


def _is_secret(event: Event, left_out: set[str]) -> bool:
    changed = {change.id for change in event.changes if change.part == Actor.part}
    blind = any(isinstance(fact, Rolled) and fact.audience is not None for fact in event.facts)
    concerned = _mentioned(event) or changed
    return blind or bool(concerned and concerned <= left_out)


def _drop_backgrounds(scene: dict[str, Any]) -> None:
    """Showing a baddie's numbers doesn't tell their story."""
    for sheet in (*scene["cast"], *(step["character"] for step in scene["steps"] if "character" in step)):
        sheet.pop("background", None)


def _ends_like(scene: dict[str, Any], cast: list[Actor]) -> bool:
    # A step that is then amended may need more dice than the table threw.
    spare_dice = partial(Random(0).choice, FACES)
    checked = validated(Scene, scene, "This fight is too large for a scene")
    try:
        result = replay(checked, dice=spare_dice).result()
    except BadInput:
        return False
    return bool(result["cast"] == {actor.id: condition(actor) for actor in cast})


def _sheet(state: State, who: str) -> dict[str, Any]:
    """A scene has no things, so they are written as gear, which can be looted and can hold a kit."""
    sheet = state.sheet(who)
    gear = (*sheet.gear, *(each.name for each in things_of(state, who)))[:MOST_GEAR]
    packed = sheet.model_copy(update={"gear": gear})
    return {"id": who, **packed.model_dump(mode="json", exclude_defaults=True)}


def _prelude(state: State, cast: list[Actor]) -> Iterator[Step]:
    """Whatever was already amiss when the fight began."""
    for actor in cast:
        sheet = state.sheet(actor.id)
        fresh = Actor(id=actor.id, public_id="", joined=0, health=sheet.attributes.skin)
        amiss = {
            name: getattr(actor, name)
            for name in _CARRIED_OVER
            if getattr(actor, name) != getattr(fresh, name)
        }
        if actor.health != fresh.health:
            amiss |= {"health": actor.health, "injuries": actor.injuries}
        if actor.status != "ok":
            amiss["state"] = actor.status
        if actor.status == "knocked_out":
            amiss["out_minutes"] = actor.out_minutes
        if amiss:
            yield {"do": "set", "who": actor.id, **amiss}
        if actor.airless_seconds is not None:
            yield {"do": "vacuum", "who": actor.id, "exposed": True}
        loose = [weapon.name for weapon in sheet.weapons if not weapon.natural]
        if loose and actor.wielding != loose[0] and actor.wielding in (None, *loose):
            yield {"do": "wield", "who": actor.id, "weapon": actor.wielding}


def _comings_and_goings(event: Event, before: State, after: State, left_out: set[str]) -> Iterator[Step]:
    """What a command that no scene can hold, such as bringing on an encounter, did to the cast."""
    present = [actor for actor in after.actors() if actor.id not in left_out]
    for actor in before.actors():
        if actor.id not in after.cast and actor.id not in left_out:
            yield {"do": "remove", "who": actor.id}
    for actor in present:
        who, side, was = actor.id, after.side(actor), before.cast.get(actor.id)
        if was is None:
            yield {"do": "add", "character": _sheet(after, who), "side": side, "zone": "", "join": False}
            yield from _prelude(after, [actor])
            continue
        if _sheet(after, who) != _sheet(before, who):
            yield {"do": "edit", "who": who, "character": _sheet(after, who)}
        if (side, actor.hidden) != (before.side(was), was.hidden):
            yield {"do": "set", "who": who, "side": side, "hidden": actor.hidden}
    if after.situation and _tells(event, "start"):
        yield {"do": "start", "who": list(after.situation.order)}
    else:
        newcomers = [actor.id for actor in present if actor.id not in before.cast]
        yield from ({"do": "join", "who": who} for who in newcomers if after.situation_of(who))


def _tells(event: Event, what: str) -> bool:
    return any(isinstance(fact, Fact) and fact.what == what for fact in event.facts)


def _steps(event: Event, play: Play, before: State, after: State, waiting: dict[str, Step]) -> Iterator[Step]:
    """A roll that waited becomes one step, where it landed."""
    command = play.command
    rolled = [fact for fact in event.facts if isinstance(fact, Rolled)]
    if command["do"] in _ANSWERS:
        step = waiting.get(command["roll"]) if rolled else None
    else:
        step = _as_step(command, play.seat, before, after)
    if step is None:
        return
    if opened := after.of(Roll).keys() - before.of(Roll).keys():
        waiting[opened.pop()] = step
    elif rolled:
        yield from _with_dice(step, event, rolled)
    else:
        yield step


def _as_step(command: Step, seat: Seat, before: State, after: State) -> Step:
    """The same command as the Space Man would send it, with true ids and nothing of the table's."""

    def true_id(called: str) -> str:
        return secrecy.find(before, seat, called).id

    step = {key: value for key, value in command.items() if key not in ("ask", "owner", "dice", "revision")}
    for key in step.keys() & {"who", "target", "targets", "melee", "held_by", "dies_at"}:
        if step[key]:
            step[key] = true_id(step[key]) if isinstance(step[key], str) else list(map(true_id, step[key]))
    match step["do"]:
        case "team":
            step["members"] = [{**member, "who": true_id(member["who"])} for member in step["members"]]
        case "add":
            (who,) = after.cast.keys() - before.cast.keys()
            step |= {"character": _sheet(after, who), "join": after.situation_of(who) is not None}
            step["zone"] = after.cast[who].zone
        case "custom" if isinstance(step["action"], str):
            if offered := before.offered_action(step["action"]):
                step["action"] = offered.action.model_dump(mode="json", exclude_defaults=True)
        case "pick_up":
            (gone,) = before.of(DroppedWeapon).keys() - after.of(DroppedWeapon).keys()
            step["item"] = before.of(DroppedWeapon)[gone].weapon.name
    return step


def _choices(throw: Throw) -> Step:
    chosen = {"specialty": throw.specialty, "flaws": list(throw.flaws), "modifier": throw.modifier}
    return {key: value for key, value in chosen.items() if value}


def _with_dice(step: Step, event: Event, rolled: list[Rolled]) -> Iterator[Step]:
    """What a step can't say, such as one defender's Specialty among several, follows as `amend`."""
    step = {key: value for key, value in step.items() if key not in ("specialty", "flaws", "modifier")}
    step["dice"] = [
        fact.die if isinstance(fact, Rolled) else int(fact.amount or 0)
        for fact in event.facts
        if isinstance(fact, Rolled) or fact.what == "stray_die"
    ]
    throws = {each.index: each.throw for each in rolled}
    amended = {each.index for each in event.play.amendments} if event.play else set()
    if step["do"] == "team":
        step["members"] = [
            {"who": t.who, "attributes": list(t.attributes), **_choices(t)} for t in throws.values()
        ]
        amended = set()
    elif step["do"] == "move":
        amended |= {index for index, throw in throws.items() if _choices(throw)}
    else:
        step |= _choices(throws[0])
        if step["do"] in ("task", "versus"):  # these name their Attributes, so they need no `amend`
            step["attributes"], amended = list(throws[0].attributes), set()
        if step["do"] == "versus":
            step["defence"] = {"attributes": list(throws[1].attributes)}
        defence = {key: value for key, value in step.pop("defence", {}).items() if key == "attributes"}
        if len(throws) == 2 and step["do"] not in ("fall", "first_aid"):
            defence |= _choices(throws[1])
        else:
            amended |= {index for index, throw in throws.items() if index and _choices(throw)}
        if defence:
            step["defence"] = defence
    yield step
    for index in sorted(amended & throws.keys()):
        throw = throws[index]
        yield {"do": "amend", "index": index, "attributes": list(throw.attributes), **_choices(throw)}
