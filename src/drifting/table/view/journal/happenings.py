"""Sorts what some seats know of an evening into scenes. Nothing secret gets past this module."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from drifting.table.core.events import Fact, Mention, Rolled
from drifting.table.core.records import ONLOOKER, Seat
from drifting.table.core.secrecy import name_in, saw, within
from drifting.table.core.sheets import unnumbered
from drifting.table.view.journal.chronicle import ARRIVALS, SCENES, Moment, is_attempt
from drifting.table.view.log import lines_of

# A voyage's port or episode is one scene here, and the captain's log tells its story.
_LEFT_TO_THE_CAPTAIN = {"story_heading", "story_speech", "story_clue"}


class BigRoll(NamedTuple):
    who: str  # empty for a team
    booboo: bool
    kind: str = ""  # the verb of the action
    label: str = ""
    against: str = ""
    defending: bool = False


@dataclass
class Fight:
    foes: dict[str, str] = field(default_factory=dict)  # names, by id
    fallen: dict[str, str] = field(default_factory=dict)
    crew_down: dict[str, str] = field(default_factory=dict)
    rounds: int = 1
    over: bool = False


@dataclass
class Scene:
    title: str = ""
    again: bool = False
    description: str = ""  # the first thing read aloud
    recruits: list[str] = field(default_factory=list)
    met: dict[str, str] = field(default_factory=dict)  # roles, by name
    arrivals: dict[str, None] = field(default_factory=dict)
    sayings: list[tuple[str, str]] = field(default_factory=list)  # who, and what
    shown: dict[str, None] = field(default_factory=dict)
    clues: list[str] = field(default_factory=list)
    logged: list[str] = field(default_factory=list)  # by the captain
    unmasked: list[tuple[str, str]] = field(default_factory=list)  # the alias, and the name
    alarms: dict[str, None] = field(default_factory=dict)
    rolls: list[BigRoll] = field(default_factory=list)
    fights: list[Fight] = field(default_factory=list)
    crew_dead: dict[str, str] = field(default_factory=dict)
    others_dead: dict[str, str] = field(default_factory=dict)
    gained: Counter[str] = field(default_factory=Counter)
    payments: list[tuple[int, str]] = field(default_factory=list)  # income is positive; and the reason
    lessons: list[tuple[str, str, int]] = field(default_factory=list)  # who; what; an Attribute's new value


class Happenings(NamedTuple):
    scenes: list[Scene]
    passed_through: list[str]  # the titles of further scenes, whose doings are put in the last
    as_of: float  # when the latest of it happened


def happenings(moments: Iterable[Moment], seats: Sequence[Seat], most_scenes: int) -> Happenings:
    """What all of these seats know."""
    sorter, as_of = _Sorter(seats, most_scenes), 0.0
    for moment in moments:
        sorter.attempt = None
        for fact in filter(sorter.knows, moment.facts):
            sorter.take(fact)
            as_of = max(as_of, moment.at)
    return Happenings([each for each in sorter.scenes if each != Scene()], list(sorter.passed_through), as_of)


class _Sorter:
    def __init__(self, seats: Sequence[Seat], most: int) -> None:
        self.scenes = [Scene()]
        self.passed_through: dict[str, None] = {}
        self.attempt: Fact | None = None
        self._seats = seats
        self._most = most
        self._fight: Fight | None = None
        self._introduced: set[str] = set()
        self._in_a_leg = False

    def knows(self, fact: Fact | Rolled) -> bool:
        """The log decides, except for the few things that have no line there."""
        if fact.who and not self._name(fact.who):
            return False
        if isinstance(fact, Fact) and fact.what in ("met", "captains_log", "voyage_leg"):
            return all(within(fact.audience, seat) for seat in self._seats)
        return all(lines_of((fact,), seat) for seat in self._seats)

    def _name(self, who: Mention | None) -> str:
        if who is None or not all(saw(seat, who) for seat in self._seats):
            return ""
        return name_in(who, self._seats[0] if len(self._seats) == 1 else ONLOOKER)

    def take(self, fact: Fact | Rolled) -> None:
        if isinstance(fact, Rolled):
            self._rolled(fact.who, fact.level == "booboo")
        elif fact.what in ("story_begins", "voyage_leg"):
            self._in_a_leg = fact.what == "voyage_leg"
            self._new_scene(fact.text)
        elif self._in_a_leg and fact.what in _LEFT_TO_THE_CAPTAIN:
            return
        elif fact.what in SCENES:
            self._new_scene(fact.text)
        elif fact.what in ARRIVALS and fact.who:
            self._arrived(fact, fact.who)
        elif is_attempt(fact):
            self.attempt = fact
            for each in (fact.who, fact.target):
                if self._fight and each and not each.crew and self._name(each) and self._involves_crew(fact):
                    self._fight.foes[each.id] = self._name(each)
        elif fact.what in ("dying", "knocked_out", "dead") and fact.who:
            self._fell(fact.who, dead=fact.what == "dead")
        elif fact.what in ("start", "round", "end"):
            self._fought(fact)
        else:
            self._note(fact, self.scenes[-1])

    def _involves_crew(self, fact: Fact) -> bool:
        return fact.what == "tries_attack" and any(each and each.crew for each in (fact.who, fact.target))

    def _new_scene(self, title: str) -> None:
        if not title:  # the stage is cleared
            return
        if len(self.scenes) > self._most:
            self.passed_through.pop(title, None)
            self.passed_through[title] = None
        elif title != self.scenes[-1].title:
            self.scenes.append(Scene(title, again=any(each.title == title for each in self.scenes)))

    def _arrived(self, fact: Fact, who: Mention) -> None:
        scene, name = self.scenes[-1], self._name(who)
        if who.crew:
            if fact.what == "arrives":
                scene.recruits.append(name)
        elif fact.what == "met":
            scene.arrivals.pop(name, None)
            scene.met[name] = fact.text
        elif unnumbered(name) not in self._introduced:  # clones are introduced once
            scene.arrivals[name] = None
        self._introduced.add(unnumbered(name))

    def _rolled(self, who: Mention | None, booboo: bool) -> None:
        roll, attempt = BigRoll(self._name(who), booboo), self.attempt
        if attempt:
            defending = bool(who and attempt.who and attempt.who.id != who.id)
            roll = roll._replace(
                kind=attempt.what.removeprefix("tries_"),
                label=attempt.text,
                against=self._name(attempt.who if defending else attempt.target),
                defending=defending,
            )
        self.scenes[-1].rolls.append(roll)

    def _fell(self, who: Mention, dead: bool) -> None:
        scene, name = self.scenes[-1], self._name(who)
        if self._fight and who.crew:
            self._fight.crew_down[who.id] = name
        elif self._fight and who.id in self._fight.foes:
            self._fight.fallen[who.id] = name
        if dead:
            (scene.crew_dead if who.crew else scene.others_dead)[who.id] = name

    def _fought(self, fact: Fact) -> None:
        if fact.what == "start" or self._fight is None:  # one may be left over from the evening before
            self._fight = Fight()
            self.scenes[-1].fights.append(self._fight)
        if fact.what == "round":
            self._fight.rounds = int(fact.amount or 1)
        elif fact.what == "end":
            self._fight.over, self._fight = True, None

    def _note(self, fact: Fact, scene: Scene) -> None:
        amount = int(fact.amount or 0)
        match fact.what:
            case "read_aloud":
                scene.description = scene.description or fact.text
            case "spoke" | "story_speech" | "says_as":
                scene.sayings.append((self._name(fact.who) or fact.speaker, fact.text))
            case "shown" if fact.text:
                scene.shown[fact.text] = None
            case "story_clue":
                scene.clues.append(fact.text)
            case "captains_log":
                scene.logged.append(fact.text)
            case "unmasked":
                scene.unmasked.append((fact.text, self._name(fact.who)))
            case "clock_rang":
                scene.alarms[fact.text] = None
            case "team_super" | "team_booboo":
                self._rolled(None, fact.what == "team_booboo")
            case "gained" | "gained_cargo" | "loots" if fact.who is None or fact.who.crew:
                scene.gained[fact.text] += amount or 1
            case "paid" if amount:
                scene.payments.append((amount, fact.text))
            case "improves" | "learns":
                scene.lessons.append((self._name(fact.who), fact.text, amount))
