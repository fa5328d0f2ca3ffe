"""The commands that every table sends: five players against two baddies, round after round."""

from itertools import cycle
from random import Random

from drifting.characters import random_baddie, random_crew
from tests.table.playing import Table

PLAYERS = 5
_RNG = Random(1)
_LOOKS = {"face", "picture"}  # an older checkout, timed beside this one, would refuse these
CREW = [
    random_crew(_RNG).model_dump(mode="json", exclude=_LOOKS) | {"id": f"crew{n}"} for n in range(PLAYERS)
]
BADDIES = [
    random_baddie("skilled", _RNG).model_dump(mode="json", exclude=_LOOKS) | {"id": f"baddie{n}"}
    for n in range(2)
]
CAST = [each["id"] for each in CREW + BADDIES]


def opening():
    table = Table()
    for character in CREW + BADDIES:
        table.send("add", character=character)
    return table.send("start")


def script(length):
    """(seat, command) pairs, where seat 0 is the Space Man. Each is seen by every seat.

    A turn is an attack and its end. Whoever is hurt badly is healed, so that the fight never ends, and
    the attacks bring their dice, so that it goes the same way at every table. Once a round a player talks.
    """
    table, rng, sent, talkers = opening(), Random(2), [], cycle(range(1, PLAYERS + 1))

    def send(seat, do, **fields):
        sent.append((seat, {"do": do, **fields}))
        table.send(do, **fields)

    while len(sent) < length:
        who = table.turn
        target = rng.choice([each for each in CAST if each[0] != who[0]])
        weapon = table.state.sheet(who).weapons[0].name
        attack = {
            "who": who,
            "target": target,
            "weapon": weapon,
            "dice": [rng.randint(2, 20), rng.randint(2, 20)],
        }
        before = table.state
        table.send("attack", **attack)
        dropped, table.state = table[target].status != "ok", before
        table.events.pop()
        send(0, "attack", **attack | ({"dice": [20, 2]} if dropped else {}))
        skin = table.state.sheet(target).attributes.skin
        if target.startswith("crew") and table[target].health <= skin / 2:
            send(0, "set", who=target, health=skin)
        elif table[target].health <= skin / 2:
            send(0, "set", who=target, health=skin, on_floor=not table[target].on_floor)
        send(0, "end_turn")
        if who == CAST[0]:
            send(next(talkers), "say", text="I'd like to point out that none of this was my idea.")
    return sent[:length], table
