"""One beat of a story: a working copy of the Space Man's memory, and what is said and done meanwhile."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import Any, TypeVar

from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.rolls import FACES
from drifting.stories.language.limits import CHARACTERS_A_TOIL, HEAVY_TOIL, MOST_TOIL, TOO_MUCH_TOIL
from drifting.stories.language.story import SHARED, Formula, Story, StoryFault
from drifting.table.catalogue import parse_command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Sheet
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, system_die
from drifting.table.story.records import panel

T = TypeVar("T")

CREW = "@@"  # a Crew Member's key is this and their id; every other room, person or truth's starts with one @
NUMBERS = (int, float)

_CHANGE = re.compile(r"(.+) ([+−])([0-9]+)")
_WORD = 2**64 - 1
_MOST_MEMOS = 32
_memos: dict[int, tuple[dict[str, Any], dict[Any, Any]]] = {}


def seed_key(seed: int) -> int:
    return int.from_bytes(blake2s(str(seed).encode(), digest_size=6).digest())


@lru_cache(maxsize=512)
def _turns(key: int, group: int) -> tuple[str, int]:
    """Where a run counts the uses of a group of alternatives, and where it starts."""
    return f"~{group:x}", _scrambled(key, group << 20)


def _scrambled(key: int, number: int) -> int:
    """The SplitMix64 generator, which can jump straight to its nth number."""
    value = (key + number * 0x9E3779B97F4A7C15) & _WORD
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _WORD
    return value ^ (value >> 31)


def _memo_of(stage: dict[str, Any]) -> dict[Any, Any]:
    """A stage is one object from beat to beat. It is held here, so that its id can't pass to another."""
    found = _memos.get(id(stage))
    if found is None:
        if len(_memos) >= _MOST_MEMOS:
            _memos.clear()
        found = _memos[id(stage)] = (stage, {})
    return found[1]


def _joined(changes: str, change: str) -> str:
    """ "Parts +1" straight after "Parts +2" makes "Parts +3"."""
    earlier, dot, last = changes.rpartition(" · ")
    before, after = _CHANGE.fullmatch(last), _CHANGE.fullmatch(change)
    if before and after and (before[1], before[2]) == (after[1], after[2]):
        return f"{earlier}{dot}{before[1]} {before[2]}{int(before[3]) + int(after[3])}"
    return f"{changes} · {change}"


class Run:
    """`stage` never changes. `memory` and `values` are shallow copies: replace a list, never alter it."""

    def __init__(
        self, state: State, stories: Mapping[str, Story], stage: dict[str, Any], memory: dict[str, Any]
    ) -> None:
        self.state = state
        self.stories = stories
        self.stage = stage
        self.memory = dict(memory)
        self.values: dict[str, Any] = dict(memory["values"])
        self.memory["values"] = self.values
        self.story = stories[SHARED]  # whose steps are running
        self.truths: dict[str, dict[str, Any]] = stage["answers"]
        self.fixed: dict[str, Any] = stage["fixed"]
        self.bound: dict[str, Any] = {}
        self.told: list[dict[str, Any]] = []
        self.panels: dict[str, Any] = {}
        self.table_changed = False  # so the beat must end before play goes on
        self.looking = False  # options are being described: nothing is drawn, and wording holds still
        self.peeked = False  # a formula has read something that players can't know
        self.further = 0  # the usual time of the situations that foreseen steps queue
        self.cache: dict[Any, Any] = {}  # for as long as `looking` lasts
        self.memo = _memo_of(stage)  # what follows from the stage and its key alone; it may outlast the beat
        self.crew, self.standing = self._roll_call()
        self.depth = 0
        self._plots: tuple[Any, list[Story]] = (None, [])
        self.toiled: int = memory.get("toiled", 0)  # since the last choice

    # Chance

    def draw(self, sides: int) -> int:
        """From 0 to `sides` - 1."""
        if self.looking:
            self.peeked = True
            return _scrambled(self.stage["key"], -self.memory["draws"]) % sides
        self.memory["draws"] += 1
        return _scrambled(self.stage["key"], self.memory["draws"]) % sides

    def pick(self, among: Sequence[T]) -> T:
        return among[self.draw(len(among))]

    def shuffled(self, among: Sequence[T]) -> list[T]:
        left = list(among)
        self.toil(len(left))
        return [left.pop(self.draw(len(left))) for _ in among]

    def turn_of(self, group: int, count: int) -> int:
        """Alternatives take turns from a drawn start, so that none comes twice before all have come."""
        key, start = _turns(self.stage["key"], group)
        used: int = self.values.get(key, 0)
        if not self.looking:
            self.values[key] = used + 1
        return (start + used) % count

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
        if key in self.fixed:
            return self.fixed[key] or 0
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
            "at": self.values["here"],
            "they": "they",
            "them": "them",
            "their": "their",
        }.get(name, 0)

    def called(self, entity: str) -> str:
        known: str | None = self.memo.get(entity)
        if known:
            return known
        if entity.startswith(CREW) and entity[2:] in self.state.cast:
            return self.short_name(entity[2:])
        known = self.memo[entity] = self.fixed.get(f"{entity}.called") or self.fixed.get(f"{entity}.name")
        return known or str(self.get(entity, "called") or self.get(entity, "name") or "somebody")

    def short_name(self, who: str) -> str:
        name: str = self.stage["short_names"].get(who) or self.state.sheet(who).name
        return name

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

    # The crew

    def _roll_call(self) -> tuple[list[Actor], list[Actor]]:
        """The living, in the order of joining, and those of them who are on their feet."""
        state = self.state
        cast, sheets, found = self.memo.get("roll call", (None, None, ([], [])))
        if cast is not state.cast or sheets is not state.of(Sheet):
            crew = [a for a in state.actors() if a.status != "dead" and state.sheet(a.id).kind == "crew"]
            found = crew, [each for each in crew if each.status in ("ok", "waking")]
            self.memo["roll call"] = state.cast, state.of(Sheet), found
        called: tuple[list[Actor], list[Actor]] = found
        return called

    # The clock

    @property
    def plots(self) -> list[Story]:
        """The stories that have not ended."""
        ended = self.memory["ended"]
        if self._plots[0] is not ended:
            self._plots = ended, [self.stories[each] for each in self.stage["stories"] if each not in ended]
        return self._plots[1]

    @property
    def left(self) -> int:
        left: int = self.stage["clock"]["size"] - self.memory["spent"]
        return left if left > 0 else 0

    @property
    def time(self) -> int:
        """Spent so far, as the running story's own clock counts it."""
        size: int = self.stage["clock"]["size"]
        spent: int = self.memory["spent"]
        return (spent if spent < size else size) * self.story.file.clock.size // size

    def ticks(self, time: int) -> int:
        """The running story's time on the one clock. In a mix, each plot has an equal share of it."""
        share, size = self.stage["share"], self.story.file.clock.size
        if share == size:
            return time
        ticks: int = round(time * share / size)
        return ticks or (time > 0) - (time < 0)

    def spend(self, ticks: int) -> None:
        self.memory["spent"] = max(0, self.memory["spent"] + ticks)

    # Telling

    def say(self, text: str, what: str = "story_prose") -> None:
        if not text:
            return
        last = self.told[-1] if self.told else {}
        if what == "story_change" and last.get("what") == what:
            last["text"] = _joined(last["text"], text)
        else:
            self.told.append({"what": what, "text": text})
        self.toil(2 + len(self.told[-1]["text"]) // CHARACTERS_A_TOIL)

    def send(self, do: str, quietly: bool = False, **fields: Any) -> None:
        """An ordinary command, carried out when the beat ends. `quietly` leaves it out of the log."""
        self.told.append({"command": {"do": do, **fields}, "quietly": quietly})
        self.table_changed = True
        self.toil(HEAVY_TOIL)

    def change(self, do: str, quietly: bool = False, **fields: Any) -> None:
        """Sends a command that needs no dice, and lets the rest of the beat see what it does."""
        self.send(do, quietly, **fields)
        draft = Draft(self.state, AUTOMATIC, system_die, 0)
        parse_command(self.told[-1]["command"]).carry_out(draft)
        self.state = draft.state
        self.crew, self.standing = self._roll_call()

    def dice(self, throws: int) -> list[int]:
        return [self.pick(FACES) for _ in range(throws)]

    def roll(self, do: str, throws: int, **fields: Any) -> None:
        self.send(do, dice=self.dice(throws), **fields)

    def shown(self, name: str) -> Any:
        return self.panels[name] if name in self.panels else panel(self.state, name)

    def write_log(self, text: str) -> None:
        """A line that has been written before says so, once."""
        clock, written = self.stage["clock"], [each["text"] for each in self.shown("journal")]
        self.toil(len(written))
        if text in written:
            text += " Again."
            if text in written:
                return
        entry = {"when": f"{min(self.memory['spent'], clock['size'])} {clock['unit']}", "text": text}
        self.panels["journal"] = [*self.shown("journal"), entry]

    def queue(self, story: str, situation: str) -> None:
        self.toil(len(self.memory["agenda"]))
        self.memory["agenda"] = [*self.memory["agenda"], [story, situation, self.values["it"]]]
