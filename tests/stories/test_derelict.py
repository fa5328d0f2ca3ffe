"""The Other Ship: the notebook alone tells which halls are safe, and whose chit the clock obeyed."""

import re
from functools import cache
from random import Random

import pytest

from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.runtime import space_man
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.story.records import panel

SEEDS = range(1, 11)
FIRST_BELL = 7
ERRORS = {"Back 1 hour": 1, "Back 2 hours": 2, "Forward 1 hour": -1}  # the true time, less the bells'
CAUGHT = ("derelict:aired_", "derelict:pressed_")


class Reader:
    """Plays as `careful` does as far as the master clock, but settles the puzzle from the notebook."""

    def __init__(self, seed, mistaken=False):
        self.table, self.mistaken, self.answer = SoloTable(), mistaken, None
        self.table.begin(["derelict"], seed)
        rng = Random(seed)
        while prompt := self.table.view["prompt"]:
            option, way = careful(self.table.view, rng, space_man.senses(self.table.state, prompt))
            if words := self.wanted(prompt):
                option = next(each for each in prompt["options"] if words in each["label"].lower())
                way = option["ways"][0]
            self.table.choose(prompt, option, way)
            if self.answer:
                break
        self.run = space_man.resumed(self.table.state, stories_at(self.table.state))

    def page(self, name):
        return next(each for each in panel(self.table.state, "evidence") if each["id"] == f"derelict.{name}")

    def row(self, hour):
        return self.page("programme")["rows"][1 + hour - FIRST_BELL]

    def chits_that_fit(self):
        log = dict(map(tuple, self.page("last_log")["rows"]))
        return [
            change
            for _, change, _ in self.page("chits")["rows"][1:]
            if all(self.row(bell + ERRORS[change])[2] in log[f"{bell}.00"] for bell in (9, 10))
        ]

    def wanted(self, prompt):
        question = prompt["question"]
        if question.startswith("Which chit"):
            (self.answer,) = self.chits_that_fit()
            change = next(each for each in ERRORS if (each == self.answer) != self.mistaken)
            return change.lower().replace("1", "one").replace("2", "two")
        if asked := re.match(r"Which hall.*(seven|eleven|twelve)", question):
            bell = {"seven": 7, "eleven": 11, "twelve": 12}[asked[1]]
            error = 0 if bell == FIRST_BELL else ERRORS[self.chits_that_fit()[0]]
            halls = {self.row(hour)[2] for hour in range(7, 11)}
            return min(halls - set(self.row(bell + error)[2:])).lower()
        return None

    @property
    def caught(self):
        return [each for each in self.run.memory.seen if each.startswith(CAUGHT)]


@cache
def read(seed):
    return Reader(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_exactly_one_chit_fits_the_notebook_and_pulling_it_frees_the_coil(seed):
    assert len(read(seed).chits_that_fit()) == 1
    assert "derelict:put_right" in read(seed).run.memory.seen


def test_halls_worked_out_from_the_notebook_are_never_aired_or_pressed():
    assert [scene for seed in SEEDS for scene in read(seed).caught] == []


def test_each_chit_is_the_answer_in_some_run():
    assert {read(seed).answer for seed in SEEDS} == set(ERRORS)


def test_another_chit_leaves_the_coil_locked():
    seen = Reader(1, mistaken=True).run.memory.seen
    assert "derelict:put_wrong" in seen
    assert "derelict:put_right" not in seen
