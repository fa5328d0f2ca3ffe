"""A fight as the simulator is asked about it: who is in it, in what shape, and whose turn comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from drifting.errors import BadInput
from drifting.rules.character import Character, Kind
from drifting.rules.harm import is_up
from drifting.rules.house import HouseRules
from drifting.rules.movement import order_key

MOST_FIGHTERS = 40
MOST_SKIN = 600
MOST_FIGHTS = 100_000_000
MOST_ROUNDS = 1000

Tactic = Literal["sensible", "brawl"]


def check_head_count(characters: int) -> None:
    if characters > MOST_FIGHTERS:
        raise BadInput(
            f"There are {characters} characters, and the limit is {MOST_FIGHTERS}. Leave some out."
        )


@dataclass(frozen=True)
class Fighter:
    character: Character
    health: int
    state: Literal["ok", "dying", "waking", "knocked_out", "dead"] = "ok"
    on_floor: bool = False
    pile: int = 0
    """A3: the attacks made on them since their turn last began."""
    due: int = 0
    """H2: the place in the order at which they die, if dying."""
    kit: bool = False

    @property
    def up(self) -> bool:
        return is_up(self.state)


@dataclass(frozen=True)
class Fight:
    """`order` gives the index in `cast` of the fighter at each place, and `turn` is the next place."""

    cast: tuple[Fighter, ...]
    house: HouseRules
    order: tuple[int, ...]
    turn: int = 0
    turn_begun: bool = False
    """D5's steps have happened at that place, and only the action is left."""

    def __post_init__(self) -> None:
        check_head_count(len(self.cast))
        skin = sum(fighter.character.attributes.skin for fighter in self.cast)
        if skin > MOST_SKIN:
            raise BadInput(f"Their Skin adds up to {skin}, and the limit is {MOST_SKIN}. Leave some out.")
        sides: dict[Kind, str] = {"crew": "Crew Member", "baddie": "baddie"}
        for kind, one in sides.items():
            if not self.side(kind):
                raise BadInput(
                    f"There is no {one}, and a fight needs two sides. Add someone of kind '{kind}'."
                )
            if not any(self.cast[each].up for each in self.side(kind)):
                raise BadInput(f"No {one} is still up, so the fight is already over.")

    @classmethod
    def starting(cls, cast: Sequence[Fighter], house: HouseRules) -> "Fight":
        """The top of the first round, in the order of D2."""
        order = sorted(range(len(cast)), key=lambda each: order_key(cast[each].character, each))
        return cls(tuple(cast), house, tuple(order))

    def side(self, kind: Kind) -> list[int]:
        return [index for index, fighter in enumerate(self.cast) if fighter.character.kind == kind]

    def enemies(self, of: int) -> list[int]:
        return self.side("baddie" if self.cast[of].character.kind == "crew" else "crew")
