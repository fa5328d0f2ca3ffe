"""A voyage of three short episodes and a finale, whose every choice a test makes by its label."""

from drifting.adventures import chair
from drifting.stories import library
from drifting.stories.runtime import space_man
from drifting.table.engine import AUTOMATIC
from drifting.table.story.records import panel
from drifting.table.view.table import view
from tests.stories.small_stories import Friends


def _in_scenes(name, **parts):
    return {
        "format": "drift-story/2",
        "id": name,
        "title": name.title(),
        "blurb": f"All about {name}.",
        "goal": "Pass.",
        "clock": {"name": "Time", "size": 100},
        "timeout": [],
        "wipeout": {"end": "lost"},
        **parts,
        "endings": {"lost": {"title": "Lost", "won": False, "text": "All is lost."}, **parts["endings"]},
    }


def _does(label, *steps, **more):
    return {"label": label, "do": list(steps), **more}


def episode_data(name):
    return _in_scenes(
        name,
        rooms={"crypt": {"name": "Crypt"}},
        people={"pirate": {"regular": "dob", "name": "Wilf", "role": "a pirate", "pronoun": "he"}},
        legacies={
            "goat": {"kind": "object", "text": "a goat", "room": "galley"},
            "dob_aboard": {"kind": "person", "text": "a lodger"},
        },
        briefing="The pirate did it.",
        opening=[{"interlude": 1}, {"next": "meeting"}],
        scenes={
            "meeting": {
                "cast": ["pirate"],
                "text": [
                    {"pirate": "Hello."},
                    {"if": "familiar(pirate)", "then": {"pirate": "You again."}},
                    {"if": "past('goat')", "then": "The goat bleats."},
                    {"if": "past('dob_aboard') and false", "then": "Never told."},
                ],
                "options": [
                    _does("Win a goat", {"set": "pirate.trust += 2"}, {"end": "won"}),
                    _does("Take him in", {"leave": "dob_aboard"}, {"end": "lost"}),
                    _does("Lose him", {"set": "pirate.alive = 0"}, {"end": "lost"}),
                    _does("Get hurt", {"hurt": 1, "whom": "first(everyone)"}, {"end": "lost"}),
                    _does("Break", {"set": "who = 1 + 'a'"}),
                    {
                        "label": "Fly",
                        "roll": ["brain", "eyes"],
                        "tags": "piloting",
                        "success": "Up.",
                        "fail": "Down.",
                    },
                ],
                "then": {"end": "lost"},
            }
        },
        endings={"won": {"title": "Won", "won": True, "text": "Well done.", "leaves": "goat"}},
    )


def voyage_data():
    links = {"one": "two", "two": "three", "three": "four", "four": "five", "five": []}
    at_port = [
        _does("Sail with <it.id>", {"sail": "it"}, each="routes"),
        _does("Pay her", {"pay": 700, "for": "The debt"}, {"set": "debt -= 700"}, stay=True),
        _does("Break the engines", {"set": "engines.broken = 1"}, stay=True),
        _does("Eat the goat", {"clear": "goat"}, when="past('goat')", stay=True),
        _does("Limp", {"set": "who = first(everyone)"}, {"scar": "a limp"}, stay=True),
        _does("Study", {"set": "who = first(everyone)"}, {"improve": "arms"}, stay=True),
        _does("Sign on <dob>", {"sign_on": "dob"}, when="vacancies and dob.met and free(dob)", stay=True),
    ]
    return _in_scenes(
        "season",
        gates={
            name: {"name": name.title(), "at": [n, 0], "to": to} for n, (name, to) in enumerate(links.items())
        },
        episodes={
            "from_a_file": {"cargo": "a crate", "risk": "anything", "fee": 1000},
            "last": {
                "title": "The Last",
                "scene": "last",
                "cargo": "nothing",
                "risk": "all",
                "endings": "home",
            },
        },
        rooms={"hold": {"name": "Cargo Hold"}},
        systems={"engines": {"name": "Engines", "room": "engine", "hinders": "piloting"}},
        people={"dob": {"regular": "dob", "role": "the least of the pirates"}},
        items={"debt": {"name": "Credits owed", "start": 5000}},
        secrets={"villain": "'the hatstand'"},
        legacies={"dob_aboard": {"kind": "person", "text": "Dob lodges", "lodger": "dob", "room": "galley"}},
        briefing="It was <villain>.",
        lull={"if": "free(dob)", "then": "Dob is free.", "else": "Dob is busy."},
        opening={"next": "port"},
        scenes={
            "port": {
                "text": [
                    {"each": "jobs", "then": {"earn": "it.fee if it.won else 0", "for": "<it.cargo>"}},
                    "<Dawn|Noon|Dusk|Night> at <gate>.",
                    {"each": "mourned", "then": "We miss <late it>."},
                    {"each": "guests", "then": [{"enter": "it"}, "<it> is aboard."]},
                    {"each": "veterans", "then": "<it> <it.fate>."},
                    {"if": "taken_over", "then": "Under new management."},
                ],
                "options": at_port,
            },
            "last": {"options": [_does("Go home", {"end": "home"})]},
        },
        epilogue={"each": "everyone", "then": [{"set": "it.fate = 'keeps bees'"}, "<it> keeps bees."]},
        endings={"home": {"title": "Home", "won": True, "text": "Home at last."}},
    )


EPISODES = [
    library.from_data(episode_data(name), f"{name}.yaml") for name in ("alpha", "beta", "gamma", "delta")
]
VOYAGE = library.from_data(voyage_data(), "season.yaml")


class Sailors(Friends):
    def __init__(self, **more):
        super().__init__(begin=False, **more)

    def start(self, seed=1):
        self.rule(space_man.launch(self.state, seed, "the Sieve", EPISODES, voyage=VOYAGE))
        self.wait(0)

    @property
    def voyage(self):
        return view(self.state, self.seats["ana"])["voyage"]

    @property
    def recalls(self):
        return panel(self.state, "memory")["recalls"]

    def agree(self, label):
        for seat in self.prompt["deciders"]:
            self.choose(label, by=seat)

    def sail_on(self, by="ana"):
        self.send({"do": "sail_on", "leg": self.voyage["leg"]}, by)

    def to_the_meeting(self):
        """From a port, and past the crew's own scenes."""
        self.agree("Sail")
        self.sail_on()
        while "Win a goat" not in self.labels:
            self.agree(self.labels[-1])

    def episode(self, label):
        """From one port to the next."""
        self.to_the_meeting()
        self.agree(label)
        self.sail_on()

    def give_the_chair(self, seat="ana"):
        self.take(chair.to_a_person(self.state, seat, self.now))
        self.seats = {name: self.state.seats[name] for name in self.seats}

    def hand_back(self, ending=None):
        self.take(chair.to_the_program(self.state, ending, 1, self.now))
        self.seats = {name: self.state.seats[name] for name in self.seats}
        assert AUTOMATIC.id in self.state.seats
        self.wait(0)
