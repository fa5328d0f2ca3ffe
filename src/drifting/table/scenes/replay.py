"""A scene: a cast and a list of the table's own commands, sent as the Space Man."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from drifting.errors import BadInput
from drifting.files import read_data, validated
from drifting.files.kinds import refuse_other_kind
from drifting.rules.character import Character, Name, Prose, Side
from drifting.rules.house import HouseRules
from drifting.rules.input_model import AnyCase, InputModel
from drifting.rules.sides import USUAL_SIDE
from drifting.table.campaign import seating
from drifting.table.campaign.cast import MOST_CHARACTERS, Add
from drifting.table.campaign.settings import Configure
from drifting.table.catalogue import parse_command
from drifting.table.core.command import Command
from drifting.table.core.events import Event, Rolled, still_standing
from drifting.table.core.records import Actor, Outcome, Seat
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State, apply_all
from drifting.table.engine import Dice, decide, system_die

MOST_STEPS = 20_000
SPACE_MAN = Seat(id="space-man", name="The Space Man", role="space_man", owner=True, automatic=True)
_TOLD_BY_LEVEL = ("task", "team", "first_aid", "fall")


class Scene(InputModel):
    format: Annotated[Literal["drift-scene/1"], AnyCase] = "drift-scene/1"
    about: Prose = ""
    house_rules: HouseRules = Field(default_factory=HouseRules)
    cast: tuple[Character, ...] = Field(max_length=MOST_CHARACTERS)
    steps: tuple[Any, ...] = Field(default=(), max_length=MOST_STEPS)
    sides: dict[Name, Annotated[Side, AnyCase]] = Field(default={}, description="By the cast's ids.")

    @model_validator(mode="after")
    def _sides_are_of_the_cast(self) -> Self:
        if strangers := self.sides.keys() - {each.id for each in self.cast}:
            raise ValueError(f"sides: nobody in the cast has the id {min(strangers)!r}; use one of theirs")
        return self

    def side_of(self, character: Character) -> Side:
        return self.sides.get(character.id or "", USUAL_SIDE[character.kind])


@dataclass
class Replay:
    state: State
    events: list[Event] = field(default_factory=list)  # of the steps
    warnings: list[str] = field(default_factory=list)

    def result(self) -> dict[str, Any]:
        """What `drift replay --json` prints."""
        situation, standing = self.state.situation, still_standing(self.events)
        outcomes = (change.record for event in standing for change in event.changes)
        return {
            "round": situation.round if situation else 0,
            "turn": situation.turn if situation else None,
            "order": list(situation.order) if situation else [],
            "cast": {actor.id: condition(actor) for actor in self.state.actors()},
            "rolls": [
                {"who": fact.who.id, "die": fact.die, "total": fact.total, "level": fact.level}
                for event in standing
                for fact in event.facts
                if isinstance(fact, Rolled)
            ],
            "outcomes": [
                each.level if each.kind in _TOLD_BY_LEVEL else each.winner
                for each in outcomes
                if isinstance(each, Outcome)
            ],
        }


def condition(actor: Actor) -> dict[str, Any]:
    condition = {"health": actor.health, "state": actor.status, "on_floor": actor.on_floor}
    return {**condition, "out_minutes": actor.out_minutes} if actor.status == "knocked_out" else condition


def read_scene(path: Path | str) -> Scene:
    data = read_data(path)
    refuse_other_kind(data, "a scene", str(path))
    return validated(Scene, data, str(path))


def replay(scene: Scene, source: str = "scene", dice: Dice = system_die) -> Replay:
    """`dice` throws for the steps that bring none. `source` names the scene in errors and warnings."""
    run = Replay(apply_all(State(), seating.open_table("Scene", "scene", SPACE_MAN, 0)))

    def send(place: str, step: object) -> tuple[Event, ...]:
        try:
            command = step if isinstance(step, Command) else parse_command(step)
            events, warnings = decide(run.state, SPACE_MAN, command, dice, 0)
        except Refused as refusal:
            raise BadInput(f"{source}: {place}: {refusal}") from None
        if command.dice and any(event.play and event.play.thrown for event in events):
            warnings = (*warnings, "It brought too few dice, so the rest were thrown for it.")
        run.state = apply_all(run.state, events)
        run.warnings += [f"{source}: {place}: {warning}" for warning in warnings]
        return events

    send("house_rules", Configure(do="configure", house_rules=scene.house_rules))
    for number, character in enumerate(scene.cast, 1):
        send(
            f"cast member {number}",
            Add(do="add", character=character, side=scene.sides.get(character.id or "")),
        )
    run.state = State(run.state.parts, run.state.seq)  # an `undo` step can't take the cast away
    for number, step in enumerate(scene.steps, 1):
        run.events += send(f"step {number}", step)
    return run
