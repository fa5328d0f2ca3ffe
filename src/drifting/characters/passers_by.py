"""Strangers, for when the crew talk to somebody that nobody prepared."""

import random
import tomllib
from collections.abc import Collection, Sequence
from importlib.resources import files
from typing import NamedTuple

from drifting.rules.character import FaceKind

_WORDS = tomllib.loads(files(__package__).joinpath("passers_by.toml").read_text(encoding="utf-8"))


class Stranger(NamedTuple):
    name: str
    face: FaceKind
    role: str
    voice: str  # their quirk
    want: str


def passer_by(rng: random.Random, used: Collection[str] = ()) -> Stranger:
    """Nothing that has been `used` comes again while there is anything else."""

    def fresh(options: Sequence[str]) -> str:
        return rng.choice([each for each in options if each not in used] or options)

    [sort] = rng.choices(_WORDS["sorts"], [each["share"] for each in _WORDS["sorts"]])
    ordinary = _WORDS["adults"] if sort.get("adult") else {}
    endings = sort.get("endings", _WORDS["surnames"])
    return Stranger(
        name=fresh([f"{start} {end}".strip() for start in sort["names"] for end in endings]),
        face=sort["face"],
        role=fresh([*sort.get("roles", ()), *ordinary.get("roles", ())]),
        voice=fresh([*sort.get("quirks", ()), *ordinary.get("quirks", ())]),
        want=fresh([*sort.get("wants", ()), *ordinary.get("wants", ())]),
    )
