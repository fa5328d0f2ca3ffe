"""One beat of a story: a working copy of the Space Man's memory, and what is said and done meanwhile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from hashlib import blake2s
from typing import Any, Literal, Self, TypeVar

from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.rolls import FACES
from drifting.rules.short_names import short_names
from drifting.stories.language.format import USUAL_PACE
from drifting.stories.language.limits import CHARACTERS_A_TOIL, HEAVY_TOIL, MOST_TOIL, TOO_MUCH_TOIL
from drifting.stories.language.memory import Cue, Memory, Scene, Value
from drifting.stories.language.stage import Stage
from drifting.stories.language.stakes import Change
from drifting.stories.language.story import SHARED, SHARED_SCENES, Formula, Situation, Story, StoryFault
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor
from drifting.table.core.state import State
from drifting.table.playing import AUTOMATIC, no_die
from drifting.table.story import shapes
from drifting.table.story.commands import Done, HeardBy, Logged, Said, Told
from drifting.table.story.records import panel
from drifting.table.story.voyage_shapes import VoyageView
from drifting.table.story.wording import LineKind

T = TypeVar("T")

CREW = "@@"  # a Crew Member's key is this and their id; every other room, person or truth's starts with one @
NUMBERS = (int, float)

_MOST_SLIPS = 20
_WORD = 2**64 - 1


def seed_key(seed: int) -> int:
    return int.from_bytes(blake2s(str(seed).encode(), digest_size=6).digest())


def _scrambled(key: int, number: int) -> int:
    """The SplitMix64 generator, which can jump straight to its nth number."""
    value = (key + number * 0x9E3779B97F4A7C15) & _WORD
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _WORD
    return value ^ (value >> 31)


@dataclass
class Panels:
    """What players see. They belong to the table's state, so replace one, and never alter it."""

    billing: shapes.Billing
    clock: shapes.StoryClock
    meters: list[shapes.Meter]
    items: list[shapes.Item]
    decks: list[shapes.Deck]
    whereabouts: shapes.Whereabouts
    people: list[shapes.Person]
    cases: list[shapes.Case]
    evidence: list[shapes.Evidence]
    roles: list[shapes.Role]
    traits: list[shapes.Trait]
    journal: list[shapes.JournalEntry]
    prompt: shapes.Prompt | None
    asides: list[shapes.Prompt] | None
    ending: shapes.Ending | None
    voyage: VoyageView | None
    season: Any  # a `Season`, which no seat sees

    @classmethod
    def at(cls, state: State) -> Self:
        """At a table's first story, each is None until the opening fills it."""
        return cls(*(panel(state, each.name) for each in fields(cls)))


def living_crew(state: State) -> list[Actor]:
    """In the order of joining."""
    return [each for each in state.actors() if each.status != "dead" and state.sheet(each.id).kind == "crew"]


@lru_cache(maxsize=64)
def _short_names(names: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return short_names({who: (name, "crew") for who, name in names})


def crew_names(state: State) -> dict[str, str]:
    """What each Crew Member is called at present, by id."""
    sheets = ((each, state.sheet(each)) for each in state.cast)
    return _short_names(tuple((each, sheet.name) for each, sheet in sheets if sheet.kind == "crew"))


class Run:
    def __init__(
        self, state: State, stories: Mapping[str, Story], stage: Stage, memory: Memory, spent: int = 0
    ) -> None:
        self.stories = stories
        self.stage = stage
        self.memory = memory
        self.values = memory.values
        self.spent = spent  # in ticks of the clock, which it may overrun
        self.panels = Panels.at(state)
        self.story = stories[SHARED]  # whose steps are running
        self.truths = stage.answers  # while a bet is weighed, a suspect stands in for the answer
        self.bound: dict[str, Value] = {}  # the names of the loops in a formula
        self.told: list[Told | Change] = [HeardBy(tuple(memory.party.seats))] if memory.party else []
        self.answered: list[str] = []  # the ids of the votes that this beat uses up
        self.named: list[tuple[str, str]] = []  # whom a line has named so far, and in what form
        self.lacking = False  # a line has called for a Crew Member who isn't here
        self.informed = False  # a formula has asked for evidence that players have
        self.table_changed = False  # so the beat must end before play goes on
        self.looking = False  # options are being described: nothing is drawn, and wording holds still
        self.peeked = False  # a formula has read something that players can't know
        self.further = 0  # the usual time of the situations that foreseen steps queue
        self.depth = 0  # of routines within routines
        self.toiled = memory.toiled
        self.routes: dict[tuple[str, tuple[str, ...]], dict[str, list[str]]] = {}  # by start and barred rooms
        self.lasting = (SHARED, SHARED_SCENES, stage.leg.voyage) if stage.leg else ()  # through a voyage
        self._see(state)

    def _see(self, state: State) -> None:
        self.state = state
        self.crew = living_crew(state)
        self.standing = [each for each in self.crew if each.status in ("ok", "waking")]
        self._short_names: dict[str, str] | None = None

    @property
    def present(self) -> list[Actor]:
        """Those of the crew who are standing, and in the scene. If that leaves nobody, the others come."""
        memory, found = self.memory, self.standing
        if not self.story.in_scenes:
            return found
        for limit in (memory.party and memory.party.crew, memory.company):
            found = [each for each in found if CREW + each.id in limit] or found if limit else found
        if memory.party or memory.company:
            return found
        free = [
            each
            for each in found
            if not self.values.get(f"{CREW}{each.id}.away") or CREW + each.id == memory.star
        ]
        return free or found

    @property
    def in_private(self) -> bool:
        """Only one seat sees this scene, so none of its words may go on a panel that all see."""
        return bool(self.memory.party and self.memory.party.private)

    # Chance

    def draw(self, sides: int) -> int:
        """From 0 to `sides` - 1."""
        if self.looking:
            self.peeked = True
            return _scrambled(self.stage.key, -self.memory.draws) % sides
        self.memory.draws += 1
        return _scrambled(self.stage.key, self.memory.draws) % sides

    def pick(self, among: Sequence[T]) -> T:
        return among[self.draw(len(among))]

    def shuffled(self, among: Sequence[T]) -> list[T]:
        left = list(among)
        self.toil(len(left))
        return [left.pop(self.draw(len(left))) for _ in among]

    def turn_of(self, group: int, count: int) -> int:
        """Alternatives take turns from a drawn start, so that none comes twice before all have come."""
        key = f"{self.story.id}:{group:x}" if self.story.id in self.lasting else f"{group:x}"
        used = self.memory.wordings.get(key, 0)
        if not self.looking:
            self.memory.wordings[key] = used + 1
        return (_scrambled(self.stage.key, group << 20) + used) % count

    # Things and their properties

    def get(self, entity: Any, name: str) -> Any:
        if entity in self.truths:
            self.peeked = True
            return self.truths[entity].get(name, 0)
        key = f"{entity}.{name}"
        if key in self.values:
            if name == "at" and not self.peeked and self.values.get(f"{entity}.unseen"):
                self.peeked = True
            return self.values[key]
        if key in self.stage.fixed:
            return self.stage.fixed[key] or 0
        return self._of_crew(entity[2:], name) if key[:2] == CREW else 0

    def keep(self, key: str, value: Any) -> None:
        self.values[key] = value
        self.toil(1 if isinstance(value, NUMBERS) else 1 + len(str(value)) // CHARACTERS_A_TOIL)

    def _of_crew(self, who: str, name: str) -> Any:
        if who not in self.state.cast:
            return 0
        actor, sheet = self.state.cast[who], self.state.sheet(who)
        if name in ATTRIBUTES:
            return sheet.attributes[name]
        return {
            "name": sheet.name,
            "called": self.short_name(who),
            "health": actor.health,
            "specialty": next(iter(sheet.specialties), "none"),
            "flaw": next(iter(sheet.flaws), "none"),
            "biscuits": actor.biscuits,
            "alive": actor.status != "dead",
            "at": self.memory.here,
            "they": "they",
            "them": "them",
            "their": "their",
        }.get(name, 0)

    def called(self, entity: str) -> str:
        if entity.startswith(CREW) and entity[2:] in self.state.cast:
            return self.short_name(entity[2:])
        fixed = self.stage.fixed.get(f"{entity}.called") or self.stage.fixed.get(f"{entity}.name")
        return fixed or str(self.get(entity, "called") or self.get(entity, "name") or "somebody")

    def short_name(self, who: str) -> str:
        if self._short_names is None:
            self._short_names = crew_names(self.state)
        return self._short_names.get(who) or self.state.sheet(who).name

    def slip(self, place: str, sentence: str) -> None:
        """Notes a fault of continuity. Play goes on."""
        slips, slip = self.memory.slips, f"{self.story.id}: {place}: {sentence}"
        if len(slips) < _MOST_SLIPS and slip not in slips:
            slips.append(slip)

    def known(self, formula: Formula) -> tuple[Any, bool]:
        """A formula's value, and whether players could have worked it out."""
        self.peeked = False
        return formula(self), not self.peeked

    def whole(self, value: Any) -> int:
        if type(value) is int:
            return value
        if not isinstance(value, NUMBERS):
            raise StoryFault(f"{self.story.id}: {value!r:.60} is used as a number; check what it is set to.")
        return int(value)

    def toil(self, amount: int, place: str = "") -> None:
        """Whatever takes longer as a story's file or memory grows is counted here."""
        self.toiled += amount
        if self.toiled > MOST_TOIL:
            raise StoryFault(f"{place or self.story.id}: {TOO_MUCH_TOIL}")

    # The clock

    @property
    def plots(self) -> list[Story]:
        """The stories that have not ended."""
        return [self.stories[each] for each in self.stage.stories if each not in self.memory.ended]

    @property
    def main(self) -> Story:
        return self.stories[self.stage.stories[0]]

    @property
    def mixed(self) -> bool:
        return len(self.stage.stories) > 1

    @property
    def left(self) -> int:
        return max(0, self.stage.clock.size - self.spent)

    @property
    def time(self) -> int:
        """Spent so far, as the running story's own clock counts it."""
        size = self.stage.clock.size
        return min(self.spent, size) * self.story.file.clock.size // size

    def ticks(self, time: int) -> int:
        """The running story's time on the one clock. In a mix, each plot has an equal share of it."""
        memory = self.memory
        if self.story.in_scenes:
            if memory.timing != "running" or memory.in_interlude or self.in_private:
                return 0
            # The stock of ideas is written for the usual pace, and is used in stories of any.
            return round(time * self.main.file.pace / USUAL_PACE) if self.story.id == SHARED_SCENES else time
        share, size = self.stage.share, self.story.file.clock.size
        if share == size:
            return time
        return round(time * share / size) or (time > 0) - (time < 0)

    def spend(self, ticks: int) -> None:
        """Parties act at once, so only the slowest spends the clock."""
        if (party := self.memory.party) and ticks > 0:
            party.spent += ticks
            ticks = max(0, party.spent - self.memory.longest)
            self.memory.longest += ticks
        self.spent = max(0, self.spent + ticks)

    # Telling

    def say(self, text: str, what: LineKind = "story_prose") -> None:
        if text:
            self.told.append(Said(what, text))
            self.toil(2 + len(text) // CHARACTERS_A_TOIL)

    def is_away(self, seat_id: str | None) -> bool:
        seat = self.state.seats.get(seat_id or "")
        return seat is not None and seat.away

    def announce(self, change: Change) -> None:
        self.told.append(change)
        self.toil(3 + len(change.words) // CHARACTERS_A_TOIL)

    def send(self, command: Command, quietly: bool = False) -> None:
        """An ordinary command, carried out when the beat ends."""
        self.told.append(Done(command, quietly))
        self.table_changed = True
        self.toil(HEAVY_TOIL)

    def send_now(self, command: Command, quietly: bool = False) -> None:
        """Sends a command that needs no dice, and lets the rest of the beat see what it does."""
        self.send(command, quietly)
        draft = Draft(self.state, AUTOMATIC, no_die, 0)
        command.carry_out(draft)
        self._see(draft.state)

    def dice(self, throws: int) -> tuple[int, ...]:
        return tuple(self.pick(FACES) for _ in range(throws))

    def write_log(self, text: str, mood: Literal["best", "worst"] | None = None) -> None:
        """A repeated line says so, once. Time that is given back doesn't turn the log back."""
        if not text or self.in_private:
            return
        clock, written = self.stage.clock, [each["text"] for each in self.panels.journal]
        self.toil(len(written))
        if text in written:
            text += " Again."
            if text in written:
                return
        self.memory.logged_at = max(self.memory.logged_at, min(self.spent, clock.size))
        entry = shapes.JournalEntry(when=f"{self.memory.logged_at} {clock.unit}", text=text)
        if mood:
            entry["mood"] = mood
        self.panels.journal = [*self.panels.journal, entry]
        self.told.append(Logged(text))

    def take_up(self, scene: Scene) -> Situation:
        """Makes its story the running one, and its `it` the current one."""
        self.story, self.memory.it = self.stories[scene.story], scene.it
        return self.story.situations[scene.situation]

    def queue(self, story: str, situation: str, cue: Cue = "open", names: Sequence[str] = ()) -> None:
        """In a story in scenes, the new goes before what was waiting, and a scene replaces a `then`."""
        memory = self.memory
        agenda, scene = memory.agenda, Scene(story, situation, memory.it, cue, list(names))
        self.toil(len(agenda))
        if not self.stories[story].in_scenes:
            agenda.append(scene)
            return
        if cue == "split":
            scene.lead = memory.who
        if cue == "open" and agenda[memory.queued :] and agenda[memory.queued].cue == "then":
            del agenda[memory.queued]
        agenda.insert(memory.queued, scene)
        memory.queued += 1
