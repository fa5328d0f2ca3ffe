"""A known cast, seated through the API."""

from drifting.rules.attributes import ATTRIBUTES


def character(name, values, **more):
    return {
        "id": name.lower(),
        "name": name,
        "attributes": dict(zip(ATTRIBUTES, values, strict=True)),
        **more,
    }


CREW = {
    "vex": character(
        "Vex",
        (9, 3, 2, 8, 5, 7, 6, 5),
        specialties=["hacking", "pistols", "lying"],
        flaws=["zero-g", "heights"],
        weapons=[{"name": "pistol", "size": "small", "type": "ranged"}],
    ),
    "brick": character(
        "Brick",
        (3, 9, 10, 6, 7, 4, 2, 4),
        specialties=["brawling", "lifting", "cooking"],
        flaws=["sums", "small talk"],
        weapons=[{"name": "wrench", "size": "medium", "type": "melee"}],
    ),
}
PIRATE = character(
    "Pirate",
    (2, 6, 6, 5, 5, 4, 4, 3),
    kind="baddie",
    weapons=[{"name": "cutlass", "size": "small", "type": "melee"}],
)


def seat_player(table, name, who):
    """A player's seat, with an approved Crew Member."""
    seat = table.join(name)
    table.do("add", character=CREW[who], owner=seat.id)
    return seat
