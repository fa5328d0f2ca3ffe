"""Games of random play: what the views offer, mixed with the Space Man's meddling."""

from contextlib import suppress
from random import Random

from drifting.characters import random_baddie, random_crew
from drifting.rules.custom_actions import STOCK_ACTIONS
from drifting.table.campaign.people.records import Person
from drifting.table.core.refusal import Refused
from drifting.table.view.offers import offers
from tests.table.playing import ANA, ATTRIBUTES, BO, SPACE_MAN, Table

SWITCHES = {
    "biscuits": ["glory", "reroll"],
    "both_fail": ["highest", "reroll", "nobody"],
    "tie": ["stands", "reroll"],
    "undefended": ["hits", "roll"],
    "pile_on": ["melee", "any"],
    "specialties": ["trust", "ask"],
    "armour": ["all", "weapons"],
    "wounds": ["left", "lost"],
}


class RandomGame:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.table = table = Table(seed=seed, **{name: rng.choice(each) for name, each in SWITCHES.items()})
        table.send("configure", zones=["galley", "hold"])
        table.send("offer_action", action=rng.choice(STOCK_ACTIONS).model_dump())
        table.send("prefer", throws_own_defence=rng.random() < 0.5, by=ANA)
        for seat in (ANA, BO):
            table.send("add", character=random_crew(rng).model_dump(), by=seat)
        for _ in range(2):
            self.add_baddie()
        table.send("start")

    def add_baddie(self):
        self.table.send("add", character=random_baddie("average", self.rng).model_dump())

    def step(self):
        if self.rng.random() < 0.25:
            with suppress(Refused):
                self.meddle()
        else:
            self.take_an_offer()

    def take_an_offer(self):
        """Whatever is offered without a reason against it must be accepted, with no warning."""
        table, options = self.table, []
        for seat in (SPACE_MAN, ANA, BO):
            shown = table.view(seat)
            menus = shown["offers"]
            if self.rng.random() < 0.7:
                idle = [] if shown["situation"] else [card["id"] for card in shown["cast"] if card["mine"]]
                menus = [offers(table.state, seat, who) for who in idle or [menu["who"] for menu in menus]]
            for offer in (offer for menu in menus for offer in menu["offers"] if not offer["why_not"]):
                choice = self.rng.choice([each for each in offer["choices"] if not each["why_not"]])
                options += [(seat, choice["command"])] * (4 if offer["action"] == "end_turn" else 1)
            for roll in shown["rolls"]:
                for throw in roll["throws"]:
                    if throw["waiting"] and throw["mine"]:
                        specialty = self.rng.choice([None, *throw["specialties"]])
                        answer = {
                            "do": "answer",
                            "roll": roll["id"],
                            "who": throw["who"],
                            "specialty": specialty,
                        }
                        options += [(seat, answer)] * 5
                    if throw["claim"] and seat is SPACE_MAN:
                        ruling = {"do": "allow", "roll": roll["id"], "allowed": self.rng.random() < 0.7}
                        options += [(seat, ruling)] * 5
        if not options:
            table.send("end_turn" if table.state.situation else "start")
            return
        seat, command = self.rng.choice(options)
        assert table.send(**command, by=seat).warnings == (), command

    def somebody(self):
        return self.rng.choice(sorted(self.table.state.cast))

    def pair(self):
        return self.rng.sample(ATTRIBUTES, 2)

    def meddlings(self):
        rng, who, other, pair = self.rng, self.somebody(), self.somebody(), self.pair()
        return [
            {"do": "undo"},
            {"do": "redo"},
            {
                "do": "amend",
                "index": rng.randrange(2),
                "modifier": rng.randint(-6, 6),
                "confirm": rng.random() < 0.2,
            },
            {"do": "task", "who": who, "attributes": pair, "ask": rng.random() < 0.5},
            {
                "do": "team",
                "members": [{"who": each, "attributes": pair} for each in (who, other)],
                "ask": True,
            },
            {
                "do": "versus",
                "who": who,
                "target": other,
                "attributes": pair,
                "defence": {"attributes": pair},
            },
            {"do": rng.choice(["attack", "grab", "disarm", "manoeuvre"]), "who": who, "target": other},
            {"do": rng.choice(["trip", "shove"]), "who": who, "target": other, "ledge": 4},
            {"do": "first_aid", "who": who, "target": other},
            {"do": "fall", "who": who, "metres": rng.randint(0, 8)},
            {"do": "vacuum", "who": who, "exposed": rng.random() < 0.5},
            {"do": "set", "who": who, "health": rng.randint(-3, 12)},
            {"do": "set", "who": who, "state": rng.choice(["ok", "dying", "waking", "knocked_out", "dead"])},
            {"do": "set", "who": who, "held_by": other},
            {"do": "set", "who": who, "zone": rng.choice(["galley", "hold"])},
            {"do": "set", "who": who, "side": rng.choice(["crew", "ally", "bystander", "enemy"])},
            {"do": "bring_on", "person": rng.choice(sorted(self.table.state.of(Person)) or ["nobody"])},
            {"do": "send_off", "who": who} if len(self.table.state.cast) > 4 else {"do": "passer_by"},
            {"do": "knock_out", "target": who},
            {"do": "biscuit", "who": who},
            {"do": "experience", "who": who, "attribute": "skin"},
            {"do": "reorder", "who": who, "place": rng.randint(1, 5)},
            {"do": rng.choice(["join", "leave", "swap", "set_turn", "withdraw", "move"]), "who": who},
            {"do": rng.choice(["start", "end", "rest", "end_turn"])},
            {"do": "pass_time", "seconds": 25},
            {"do": "remove", "who": who}
            if len(self.table.state.cast) > 4
            else {"do": "clone", "who": who, "count": 1},
        ]

    def meddle(self):
        self.table.send(**self.rng.choice(self.meddlings()))
