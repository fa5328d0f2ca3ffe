"""The order of turns, and how far people and things go."""

from drifting.rules.character import Character

ROUND_SECONDS = 10  # D1
MOVE_METRES = 10  # D4
TERRAIN_COST = {"climb": 2, "swim": 4}  # D4: metres of the move that one metre takes
REACH_METRES = 2  # D6


def order_key(character: Character, joined: int) -> tuple[int, int, int, bool, int]:
    """D2: highest Brain, Legs, Eyes; then crew before baddies; then the order of joining."""
    values = character.attributes
    return -values.brain, -values.legs, -values.eyes, character.kind != "crew", joined


def faster_metres(legs: int) -> int:
    """A1: Legs more metres."""
    return legs


def withdraw_metres(legs: int) -> int:
    """A5: 3 + Legs/2 metres."""
    return 3 + legs // 2


def disarm_metres(arms: int) -> int:
    """A7: the weapon lands Arms/2 metres away."""
    return arms // 2


def shove_metres(arms: int) -> int:
    """A10: Arms/2 metres, at least 1."""
    return max(1, arms // 2)
