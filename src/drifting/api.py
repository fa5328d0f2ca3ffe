"""The public Python API, which `drifting` exports. A character or a scene is a file's path, or its data."""

import random
from collections.abc import Mapping
from fractions import Fraction
from os import PathLike, fspath
from typing import Any, NamedTuple

from drifting.errors import BadInput
from drifting.files import read_character, validated
from drifting.lab.fights import fight_of
from drifting.odds import simulate as simulator
from drifting.odds.duel import DuelOdds, duel_odds
from drifting.odds.exact import VersusOdds, level_odds, versus_odds
from drifting.odds.fight import Tactic
from drifting.rules.character import Character
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, Level, level
from drifting.table.scenes import replay as scenes

Source = str | PathLike[str] | Mapping[str, Any]


class Roll(NamedTuple):
    die: int
    total: int
    level: Level


def _character(source: Source, name: str) -> Character:
    return (
        read_character(fspath(source))
        if isinstance(source, str | PathLike)
        else validated(Character, source, name)
    )


def _scene(source: Source) -> tuple[scenes.Scene, str]:
    if isinstance(source, str | PathLike):
        return scenes.read_scene(fspath(source)), fspath(source)
    return validated(scenes.Scene, source, "scene"), "scene"


def _house(switches: Mapping[str, str] | None) -> HouseRules:
    return validated(HouseRules, dict(switches or {}), "house_rules")


def roll(total: int, *, die: int | None = None) -> Roll:
    """Roll a d20 against a total, or read a real die's face."""
    if die is None:
        die = random.SystemRandom().choice(FACES)
    elif die not in FACES:
        raise BadInput(f"die is {die!r}. Give a whole number from {FACES[0]} to {FACES[-1]}.")
    return Roll(die, total, level(die, total))


def chances(total: int) -> dict[Level, Fraction]:
    """The exact chance of each level of one roll."""
    return dict(level_odds(total))


def versus(total: int, other: int, *, house_rules: Mapping[str, str] | None = None) -> VersusOdds:
    """The exact chances that `total` wins a Versus roll against `other`, or loses, or nobody wins."""
    return versus_odds(total, other, _house(house_rules))


def duel(a: Source, b: Source, *, house_rules: Mapping[str, str] | None = None) -> DuelOdds:
    """The exact chances that `a` drops `b` in melee, and the other way about."""
    return duel_odds(_character(a, "a"), _character(b, "b"), _house(house_rules))


def simulate(
    scene: Source, *, fights: int = 100_000, seed: int | None = None, tactic: Tactic = "sensible"
) -> simulator.Outlook:
    """Play a fight between a scene's crew and its baddies many times. The scene's steps are ignored."""
    return simulator.simulate(fight_of(*_scene(scene)), fights, seed=seed, tactic=tactic)


def replay(scene: Source) -> dict[str, Any]:
    """Play a scene's steps, and return what `drift replay --json` prints, with a list of `warnings`."""
    run = scenes.replay(*_scene(scene))
    return run.result() | {"warnings": run.warnings}
