"""Who is with whom. Allies stand with the crew against the enemies, and bystanders stand aside."""

from drifting.rules.character import Kind, Side

USUAL_SIDE: dict[Kind, Side] = {"crew": "crew", "baddie": "enemy"}
FIGHTS_AS: dict[Side, Kind | None] = {"crew": "crew", "ally": "crew", "bystander": None, "enemy": "baddie"}


def are_friends(one: Side, other: Side) -> bool:
    return FIGHTS_AS[one] == FIGHTS_AS[other]


def are_foes(one: Side, other: Side) -> bool:
    return "bystander" not in (one, other) and not are_friends(one, other)
