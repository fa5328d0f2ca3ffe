"""The latest fight, written down as a scene that replays it."""

from collections.abc import Iterator, Sequence
from typing import Any

from drifting.errors import BadInput
from drifting.table import secrecy
from drifting.table.catalogue import BY_VERB
from drifting.table.commands import cast, fighting, gear, moving, overruling, situation, tasks
from drifting.table.events import Event, Fact, Rolled, still_standing
from drifting.table.records import Actor, DroppedWeapon, Roll, Seat, Throw
from drifting.table.refusal import Refused
from drifting.table.scene import Scene, condition, replay
from drifting.table.state import State, apply

Step = dict[str, Any]

# The other commands have no bearing on a fight, or mean nothing without the table's seats or its map.
_FIGHT_VERBS = {
    verb
    for verb, model in BY_VERB.items()
    for module in (cast, tasks, situation, fighting, moving, gear, overruling)
    if model in module.COMMANDS
} - {"cancel", "approve", "send_back"} | {"pass_time", "configure"}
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


def fight_as_scene(events: Sequence[Event], before: State | None = None) -> dict[str, Any]:
    """`events` are the table's, oldest first, from its start or from the state `before`."""
    fight = _latest_fight(events)
    states: dict[str, tuple[State, State]] = {}
    state = before or State()
    for event in events:
        after = apply(state, event)
        if event.id in fight:
            states[event.id] = (state, after)
        state = after
    (opening, _), *_ = states.values()
    scene: dict[str, Any] = {
        "format": "drift-scene/1",
        "house_rules": opening.settings.house.model_dump(exclude_defaults=True),
        "cast": [_sheet(opening, actor.id) for actor in opening.actors()],
        "steps": list(_prelude(opening)),
    }
    waiting: dict[str, Step] = {}
    for event in fight.values():
        scene["steps"] += _steps(event, *states[event.id], waiting)
    if not _ends_like(scene, states[next(reversed(fight))][1]):
        scene = {"about": _DIFFERS, **scene}
    return scene


def _latest_fight(events: Sequence[Event]) -> dict[str, Event]:
    fight: dict[str, Event] = {}
    over = True
    for event in still_standing(events):
        told = {fact.what for fact in event.facts if isinstance(fact, Fact)}
        if "start" in told:
            fight, over = {}, False
        if not over and event.kind == "play":
            fight[event.id] = event
            over = "end" in told and "start" not in told
    if not fight:
        raise Refused("There has been no Dramatic Situation to export yet.")
    return fight


def _ends_like(scene: dict[str, Any], state: State) -> bool:
    try:
        result = replay(Scene.model_validate(scene), dice=lambda: 10).result()
    except BadInput:
        return False
    return bool(result["cast"] == {actor.id: condition(actor) for actor in state.actors()})


def _sheet(state: State, who: str) -> dict[str, Any]:
    return {"id": who, **state.sheet(who).model_dump(mode="json", exclude_defaults=True)}


def _prelude(state: State) -> Iterator[Step]:
    """Whatever was already amiss when the fight began."""
    for actor in state.actors():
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
    if state.settings.round_seconds != State().settings.round_seconds:
        yield {"do": "configure", "round_seconds": state.settings.round_seconds}


def _steps(event: Event, before: State, after: State, waiting: dict[str, Step]) -> Iterator[Step]:
    """A roll that waited becomes one step, where it landed."""
    if event.play is None:
        return
    command = event.play.command
    rolled = [fact for fact in event.facts if isinstance(fact, Rolled)]
    if command["do"] == "answer":
        step = waiting.get(command["roll"]) if rolled else None
    else:
        step = _as_step(command, event.play.seat, before, after) if command["do"] in _FIGHT_VERBS else None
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

    step = {key: value for key, value in command.items() if key not in ("ask", "owner", "dice")}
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
