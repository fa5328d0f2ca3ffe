"""Nothing in the binder or offstage reaches a player until he shows it, by any route, frame or error."""

import io
import json
from random import Random

import pytest
from PIL import Image

from drifting.server.app import description
from tests.table.playing import CAST

MARK = "xyzzy"
TABLE = "/api/tables/{table}"
# A player's copy of each is free of the table's secrets by construction, or is no JSON to search.
NOT_READ = ("/link", "/claim", "/characters/", "/journal/printout")

SCENE = f"""---
plot: {MARK}
---
Here: [[Person {{person}}]]

> The door of room {{number}} is [[{MARK} plans {{number}}|ajar]]. %%{MARK}%%

> [!secret] {MARK}
> {MARK} is behind it.

**{MARK} the lock** (Brain + Fingers, hard), says [[{MARK} spy {{person}}]].

> **Person {{person}}:** "Mind the step."

Encounter: [[{MARK} ambush]]
Clock: {MARK}, 5 minutes, secret
"""


def a_picture(rng):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), tuple(rng.randrange(256) for _ in range(3))).save(file, "PNG")
    return file.getvalue()


class Campaign:
    """Every secret carries the mark. `unshown` has the ids of what no player was ever given."""

    def __init__(self, space_man, seed):
        self.him, self.rng, self.count = space_man, Random(seed), 0
        self.ada, self.bo, self.television = (
            space_man.join("Ada"),
            space_man.join("Bo"),
            space_man.television(),
        )
        space_man.do("add", character=CAST["vex"], owner=self.ada.id)
        space_man.do("add", character=CAST["doc"], owner=self.bo.id)
        space_man.do("name_ship", name="The Bucket")
        self.unshown = {"picture": [], "page": [], "person": [], "encounter": []}
        self.scenes, self.people = [], []
        for prepare in self.preparations():
            prepare()

    def preparations(self):
        return [
            self.write_people,
            self.write_scene,
            self.write_plans,
            self.upload,
            self.plan_ambush,
            self.hide_loot,
        ]

    def _number(self):
        self.count += 1
        return self.count

    def _id_of(self, shelf, name):
        return next(each["id"] for each in self.him.get("/people")[shelf] if each["name"] == name)

    def write_people(self):
        number, private = self._number(), dict.fromkeys(("want", "secret", "voice", "notes"), MARK)
        self.him.do("add_person", details={"name": f"Person {number}", "role": "A purser", **private})
        self.him.do("add_person", details={"name": f"{MARK} spy {number}", "role": MARK, **private})
        self.people.append((number, self._id_of("people", f"Person {number}")))
        self.unshown["person"].append(self._id_of("people", f"{MARK} spy {number}"))

    def _import(self, title, text):
        reply = self.him.request("POST", "/binder", params={"name": f"{title}.md"}, content=text.encode())
        return reply.json()["pages"][0]["id"]

    def write_scene(self):
        number = self._number()
        text = SCENE.format(number=number, person=self.rng.choice(self.people)[0])
        self.scenes.append(self._import(f"Room {number}", text))

    def write_plans(self):
        self.unshown["page"].append(self._import(f"{MARK} plans {self._number()}", f"> {MARK} door"))

    def upload(self):
        reply = self.him.request(
            "POST", "/pictures", params={"name": f"{MARK}.png"}, content=a_picture(self.rng)
        )
        self.unshown["picture"].append(reply.json()["picture"])

    def plan_ambush(self):
        name, foes = f"{MARK} ambush {self._number()}", [{"person": self.unshown["person"][-1]}]
        if self.him.attempt("save_encounter", details={"name": name, "about": MARK, "foes": foes}).is_success:
            self.unshown["encounter"].append(self._id_of("encounters", name))

    def hide_loot(self):
        self.him.do("write_table", title=f"{MARK} table {self._number()}", text=MARK)
        self.him.do("add_thing", name=f"{MARK} idol", note=MARK, aside=True)

    def play(self):
        """Undo may have taken away what a command names, so some are refused."""
        rng, scene, (_, person) = self.rng, self.rng.choice(self.scenes), self.rng.choice(self.people)
        spy, pair = rng.choice(self.unshown["person"]), ["brain", "eyes"]
        command = rng.choice(
            [
                *[{"do": "stage", "page": scene}] * 3,
                {"do": "read", "page": scene, "quote": 1},
                {"do": "show", "page": self.unshown["page"][0], "to": [self.bo.id]},
                {"do": "show", "picture": self.unshown["picture"][0], "to": [self.bo.id]},
                {"do": "speak", "person": person, "text": "The door, please."},
                {"do": "bring_on", "person": person},
                {"do": "bring_on", "person": spy, "hidden": True},
                {"do": "add_thing", "name": "Door key", "secret": MARK},
                {"do": "task", "who": "vex", "attributes": pair, "label": MARK, "blind": True, "dice": [12]},
                {"do": "task", "who": "vex", "attributes": pair, "label": "open the door", "dice": [12]},
                {"do": "amend", "modifier": 1, "confirm": True},
                {"do": "draw_from", "table": self.him.view()["draw_tables"][-1]["id"]},
                *({"do": verb} for verb in ("unstage", "passer_by", "end_evening", "undo", "redo")),
            ]
        )
        assert self.him.attempt(**command).status_code < 500


@pytest.fixture(scope="module")
def routes():
    """Every GET of a table, so that a new route is searched without anybody having to remember."""
    paths = [path for path, methods in description()["paths"].items() if "get" in methods]
    own = [path.removeprefix(TABLE) for path in paths if path.startswith(TABLE)]
    return [path for path in own if not path.startswith(NOT_READ)]


def everything_read(seat, routes):
    replies = [
        seat.request(
            "GET", path, params={"q": "door", "who": "vex"} if "search" in path or "offers" in path else {}
        )
        for path in routes
        if "{" not in path
    ]
    assert all(reply.status_code < 500 and reply.status_code != 429 for reply in replies)
    return [(reply.url.path, reply.status_code, reply.text) for reply in replies]


@pytest.mark.parametrize("seed", [1, 2])
def test_no_byte_of_a_random_campaign_that_a_player_can_get_holds_a_marked_secret(space_man, routes, seed):
    game, read = Campaign(space_man, seed), []
    with game.ada.socket() as phone, game.television.socket() as television:
        for step in range(1, 61):
            game.rng.choice(game.preparations())() if game.rng.random() < 0.15 else game.play()
            if step % 20 == 0:
                read += [everything_read(seat, routes) for seat in (game.ada, game.television)]
        space_man.do("say", text="Good night")
        phone.until_said("Good night"), television.until_said("Good night")
    everything = json.dumps([read, phone.frames, television.frames]).lower()
    assert "is ajar" in everything and MARK in json.dumps(everything_read(space_man, routes))
    for secret in (MARK, *game.unshown["picture"], *game.unshown["page"], *game.unshown["encounter"]):
        found = everything.find(secret)
        assert found < 0, everything[max(0, found - 300) :][:400]
    for seat in (game.ada, game.television):
        assert seat.get("/search", q=MARK) == seat.get("/search", q="plugh")
        assert seat.get("/log/search", q=MARK) == seat.get("/log/search", q="plugh")
        assert seat.view()["big_rolls"] == []
        assert seat.request("GET", "/export").status_code == 403


def test_preparing_changes_nothing_that_a_player_can_get(space_man, routes):
    game = Campaign(space_man, 3)
    space_man.do("stage", page=game.scenes[0])
    before = everything_read(game.ada, routes)
    with game.ada.socket() as phone:
        for prepare in game.preparations():
            prepare()
        space_man.do("save_page", page=game.scenes[0], text=f"> {MARK}")
        space_man.do("undo")
        assert everything_read(game.ada, routes) == before
        space_man.do("say", text="Ready")
        phone.until_said("Ready")
    assert len([frame for frame in phone.frames if frame["type"] == "update"]) == 1


def test_a_secret_id_and_an_unknown_one_get_the_same_answer(space_man, routes):
    game = Campaign(space_man, 4)

    def answers(called):
        paths = [
            path.format(**{path.split("{")[1].split("}")[0]: called})
            for path in routes
            if path.count("{") == 1
        ]
        replies = [game.ada.request("GET", path) for path in paths] + [
            game.ada.attempt("set_portrait", who="vex", picture=called),
            game.ada.attempt("edit", who="vex", character=CAST["vex"] | {"picture": called}),
            game.ada.attempt("note_met", met=called, text="Who?"),
            game.ada.attempt("use_thing", thing=called),
            game.ada.attempt("stage", page=called),
            game.ada.request("GET", f"/pictures/{called}"),
        ]
        return [(reply.status_code, reply.is_error and reply.text.replace(called, "")) for reply in replies]

    for ids in game.unshown.values():
        assert answers(ids[0]) == answers("0123456789abcdef")
