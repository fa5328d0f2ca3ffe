"""Stops some runs part of the way through, and keeps their exports, with what each option then led to.

Run it with a release's code: `PYTHONPATH=RELEASE/src python -m tests.stories.keep_runs VERSION`.
"""

import json
import sys
import tempfile
from contextlib import closing
from copy import copy
from pathlib import Path
from random import Random

from drifting.host.access import Access
from drifting.host.limits import Limits
from drifting.host.rows import as_rows, first_heading
from drifting.store import history, log
from drifting.store.archive import export_table
from drifting.store.migrating import open_database
from drifting.stories import library
from drifting.stories.bots.players import at_random
from drifting.table.story.voting import PATIENCE_SECONDS
from tests.stories.small_stories import PICNIC, Friends, first_seed
from tests.stories.small_voyage import Sailors

RUNS = Path(__file__).with_name("runs")


def _has_used_up_an_option(friends):
    return len(friends.labels) == 2 and "Shut the door" in friends.labels


def _apart(how):
    return lambda friends: friends.prompt.get("apart") == how


# Each run holds a copy of its stories, so these are small ones.
MOMENTS = {
    "split": ([PICNIC], _apart("party")),
    "private": ([PICNIC], _apart("private")),
    "file": ([Path(__file__).with_name("tins.yaml")], _has_used_up_an_option),
}


def answers(friends):
    """For each option, the story's own words up to the next prompt, if everybody takes it."""
    found = {}
    for option in friends.prompt["options"]:
        fork = copy(friends)
        fork.events, asked = [], friends.prompt["id"]
        for player in friends.seats:
            if (prompt := fork.view_of(player)["prompt"]) and prompt["id"] == asked:
                fork.answer("choose", player, option=option["id"])
        facts = [fact for event in fork.events for fact in event.facts]
        found[option["id"]] = [each.text for each in facts if getattr(each, "what", "").startswith("story_")]
    return found


def _stopped(name, seed):
    stories, there = MOMENTS[name]
    players = ("ana", "bo") if name == "split" else ("ana",)
    friends = Friends(
        *(library.named(str(each)) for each in stories), players=players, seed=seed, begin=False
    )
    rng = Random(seed)
    while friends.prompt and len(friends.events) < 60 and not there(friends):
        option, way = at_random(friends.view, rng)
        friends.answer("choose", option=option["id"], way=way["id"])
        friends.wait(PATIENCE_SECONDS)
    return friends if friends.prompt and there(friends) else None


def exported(friends, database, file):
    heading = first_heading(friends.state, Access())
    with database.writing() as connection:
        history.create_table(connection, heading, Limits())
        log.append(connection, heading.id, as_rows(friends.events, 0))
    export_table(database, heading, file)


def _in_port_with_a_past():
    sailors = Sailors()
    sailors.episode("Win a goat")
    sailors.agree("Pay her")
    sailors.episode("Take him in")
    return sailors


def keep(folder):
    folder.mkdir(parents=True)
    expected = {}
    with tempfile.TemporaryDirectory() as data, closing(open_database(Path(data))) as database:
        for name in MOMENTS:
            friends = first_seed(lambda seed, name=name: _stopped(name, seed))
            with (folder / f"{name}.drift").open("wb") as file:
                exported(friends, database, file)
            expected[name] = answers(friends)
        with (folder / "voyage.export").open("wb") as file:
            exported(_in_port_with_a_past(), database, file)
    text = json.dumps(expected, ensure_ascii=False, indent=0)
    (folder / "expected.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    keep(RUNS / sys.argv[1])
