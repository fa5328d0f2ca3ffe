"""Small stories for tests, and a table where friends play them."""

import gzip
import json
import re
from functools import cache
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from drifting.stories import library
from drifting.stories.runtime import first_release, space_man
from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all
from drifting.table.engine import AUTOMATIC, decide
from drifting.table.view.log import log_entry
from drifting.table.view.story import story_view

GUIDE = Path(__file__).parents[2] / "docs" / "story-format-1.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]

PICNIC = Path(__file__).with_name("picnic")  # a folder, with a split and private scenes

ATTRIBUTES = ("brain", "skin", "arms", "fingers", "legs", "eyes", "mouth", "heart")
SHEETS = {"Vex": (9, 3, 2, 8, 5, 7, 6, 5), "Doc": (7, 5, 3, 6, 4, 4, 8, 8), "Tank": (2, 9, 10, 5, 6, 4, 3, 6)}
ALWAYS, NEVER = 20, -20  # modifiers

BEAST = {
    "question": "What is it?",
    "suspects": {
        "slug": {"name": "Slug", "traits": {"trail": "slime", "sound": "hum", "weakness": "salt"}},
        "moth": {"name": "Moth", "traits": {"trail": "fur", "sound": "hum", "weakness": "light"}},
        "yeti": {"name": "Yeti", "traits": {"trail": "fur", "sound": "roar", "weakness": "light"}},
    },
    "clues": {"trail": {"slime": "Slime.", "fur": "Fur."}, "sound": {"hum": "A hum.", "roar": "A roar."}},
    "denials": {"trail": {"slime": "No slime.", "fur": "No fur."}},
    "rumours": {"trail": {"slime": "Slime, they say.", "fur": "Fur, they say."}},
}


def written(**parts):
    return {
        "format": "drift-story/1",
        "id": "test",
        "title": "A Test",
        "blurb": "A test.",
        "goal": "Pass.",
        "clock": {"name": "Time", "size": 100},
        "pace": 4,
        "interruptions": 0,
        "opening": "It begins.",
        "timeout": {"end": "late"},
        "wipeout": {"end": "dead"},
        **parts,
        "endings": {
            "late": {"title": "Late", "won": False, "text": "Too late."},
            "dead": {"title": "Dead", "won": False, "text": "All dead."},
            **parts.get("endings", {}),
        },
    }


def tale(**parts):
    return library.from_data(written(**parts), "test.yaml")


def in_scenes(scenes, **parts):
    """It opens on the first of them."""
    data = written(
        format="drift-story/2", **{"opening": {"next": next(iter(scenes))}, **parts}, scenes=scenes
    )
    del data["interruptions"]
    return library.from_data(data, "test.yaml")


@cache
def released_data():
    """The tales of 1.0.0, by id."""
    return json.loads(gzip.decompress(first_release._TALES.read_bytes()))["stories"]


def released(story_id):
    """As if from a file."""
    return library.from_data(released_data()[story_id], f"{story_id}.yaml")


def zipped(files):
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def shelve(tales, name, text):
    (tales / name).mkdir()
    (tales / name / f"{name}.yaml").write_text(text)


def attempt(label="Try", modifier=0, **more):
    steps = {"success": "It works.", "fail": "It fails.", "super": "Superbly.", "booboo": "Badly."}
    return {"label": label, "roll": ["brain", "fingers"], "modifier": modifier, **steps, **more}


def sheet(name):
    return {
        "id": name.lower(),
        "name": name,
        "attributes": dict(zip(ATTRIBUTES, SHEETS[name], strict=True)),
        "specialties": ["hacking" if name == "Vex" else "karaoke", "pistols", "climbing"],
        "flaws": ["afraid of robots" if name == "Doc" else "can't swim", "bad knee"],
        "weapons": [{"name": "wrench", "size": "medium", "type": "melee"}],
    }


def no_dice():
    raise AssertionError("A story's dice all come from its seed.")


class Friends:
    """Vex, Doc and Tank, shared among the players in turn. The clock on the wall moves only by `wait`."""

    def __init__(self, *stories, players=("ana",), seed=1, begin=True):
        self.state, self.events, self.now, self.ids = State(), [], 1000.0, []
        self.seats = {
            name: Seat(id=name, name=name, role="player", owner=name == players[0]) for name in players
        }
        self.take(seating.open_table("Test", "salt", AUTOMATIC, self.now))
        for seat in self.seats.values():
            self.take(seating.sit(self.state, seat, self.now))
        for number, name in enumerate(SHEETS):
            self.send({"do": "add", "character": sheet(name)}, players[number % len(players)])
        self.start(*stories, seed=seed)
        for player in players if begin else ():
            if self.prompt and self.prompt["kind"] == "opening":
                self.choose("Begin", by=player)

    @classmethod
    def at(cls, state):
        """The same players, back at a stored table."""
        friends = cls.__new__(cls)
        friends.state, friends.events, friends.now, friends.ids = state, [], 1000.0, []
        friends.seats = {name: seat for name, seat in state.seats.items() if seat.role == "player"}
        return friends

    def take(self, events):
        self.events += events
        self.state = apply_all(self.state, events)

    def start(self, *stories, seed=1):
        self.rule(space_man.begin(self.state, stories, seed))
        self.wait(0)

    def rule(self, command):
        command = parse_command(command) if isinstance(command, dict) else command
        self.ids.append(command.id)
        self.take(decide(self.state, AUTOMATIC, command, no_dice, self.now).events)

    def wait(self, seconds):
        self.now += seconds
        while (due := space_man.next_command(self.state)) and due.at <= self.now:
            self.rule(due.command)

    def send(self, command, by="ana"):
        self.take(decide(self.state, self.seats[by], parse_command(command), no_dice, self.now).events)
        self.wait(0)

    def answer(self, do, by="ana", **fields):
        self.send({"do": do, "prompt": self.view_of(by)["prompt"]["id"], **fields}, by)

    def option(self, label, by="ana"):
        return next(each for each in self.view_of(by)["prompt"]["options"] if each["label"].startswith(label))

    def choose(self, label, way=None, by="ana"):
        self.answer("choose", by, option=self.option(label, by)["id"], way=way)

    def view_of(self, seat):
        return story_view(self.state, seat)

    def lines_of(self, seat):
        entries = [log_entry(each, self.seats[seat]) for each in self.events]
        return [line["text"] for entry in entries if entry for line in entry["lines"]]

    @property
    def view(self):
        return self.view_of("ana")

    @property
    def prompt(self):
        return self.view and self.view["prompt"]

    @property
    def labels(self):
        return [each["label"] for each in self.prompt["options"]]

    @property
    def left(self):
        return self.view["clock"]["left"]

    @property
    def lines(self):
        return self.lines_of("ana")


def first_seed(works):
    """The first seed's result for which `works` gives one."""
    return next(found for seed in count(1) if (found := works(seed)) or seed > 200) or no_seed()


def no_seed():
    raise AssertionError("No seed up to 200 brings this about.")


def told(*steps, **parts):
    """The lines of an opening made of these steps."""
    lines = Friends(tale(opening=list(steps), **parts), begin=False).lines
    return lines[lines.index("A Test") + 1 :]
