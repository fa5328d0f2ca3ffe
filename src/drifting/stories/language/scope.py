"""What a story's names mean while it is compiled, and the registries that effects/ adds to."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from drifting.stories.language.story import SHARED, Formula, Step, Story

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

MOST_PROBLEMS_SHOWN = 30
_MOST_COMPARED = 1000  # names, in looking for the one that was meant


class Effect(NamedTuple):
    compile: Callable[..., Step]
    companions: tuple[str, ...]


class Lead(NamedTuple):
    """From one part of a story to another, if all of these formulas hold."""

    start: str
    end: str
    conditions: tuple[Any, ...]


EFFECTS: dict[str, Effect] = {}
FUNCTIONS: dict[str, Callable[..., Any]] = {}
NAMES: dict[str, Formula] = {}
SCENE_NAMES: dict[str, Formula] = {}  # a file of the first format may have its own use for these
VOYAGE_NAMES: dict[str, Formula] = {}


def _registrar(register: Callable[[Any], None]) -> Callable[[F], F]:
    def decorate(given: F) -> F:
        register(given)
        return given

    return decorate


def effect(key: str, *companions: str) -> Callable[[F], F]:
    """Adds a step. It is compiled by `(scope, value, *companions' values) -> Step`."""
    return _registrar(lambda given: EFFECTS.__setitem__(key, Effect(given, companions)))


def function(name: str) -> Callable[[F], F]:
    """Adds a function to formulas. It is called with the run, and then its arguments."""
    return _registrar(lambda given: FUNCTIONS.__setitem__(name, given))


def built_in(name: str, scenes_only: bool = False) -> Callable[[F], F]:
    """Adds a name to formulas. It is called with the run."""
    return _registrar(lambda given: (SCENE_NAMES if scenes_only else NAMES).__setitem__(name, given))


def voyage_name(name: str) -> Callable[[F], F]:
    """Adds a name to a voyage's own formulas."""
    return _registrar(lambda given: VOYAGE_NAMES.__setitem__(name, given))


class Scope:
    def __init__(self, story: Story, trusted: bool = False) -> None:
        self.story = story
        self.trusted = trusted  # it has been checked before, so each piece can wait until it is needed
        self.file = story.file
        self.names: dict[str, Formula] = NAMES | (SCENE_NAMES if story.in_scenes else {})
        self.names |= VOYAGE_NAMES if story.file.gates else {}
        self.section = "scenes" if story.in_scenes else "situations"
        self.variables: dict[str, str] = {}  # the names that `set` may change, and their keys in a run
        self.settable: set[str] = set()  # the marks and properties that `set` may change
        self.properties: set[str] = set()
        self.leads: list[Lead] = []
        self.pools: dict[str, list[str]] = {SHARED: []}  # the names of each one's situations
        self.option_times: dict[tuple[str, bool], list[int]] = {}  # by situation: many steps may lead to one
        self.pool_times: dict[str, int] = {}
        self.changed: set[str] = set()  # the variables that some step sets
        self._path: list[str] = []
        self._conditions: list[Any] = []

    @property
    def place(self) -> str:
        return ".".join(self._path).replace(".#", " #")

    @contextmanager
    def at(self, *parts: str | int) -> Iterator[None]:
        self._path += [f"#{part + 1}" if isinstance(part, int) else part for part in parts]
        yield
        del self._path[len(self._path) - len(parts) :]

    def later(self, make: "Callable[[Scope], T]") -> Callable[[], T]:
        """Compiles a piece at its first use, in this place."""
        path, kept = [*self._path], list[T]()

        def made() -> T:
            if not kept:
                scope = copy(self)  # another thread may be compiling another piece
                scope._path, scope._conditions, scope.leads = [*path], [], []
                kept.append(make(scope))
            return kept[0]

        return made

    @contextmanager
    def only_if(self, condition: Any) -> Iterator[None]:
        self._conditions.append(condition)
        yield
        self._conditions.pop()

    def problem(self, sentence: str) -> None:
        problems, problem = self.story.problems, f"{self.place}: {sentence}"
        if len(problems) < MOST_PROBLEMS_SHOWN and problem not in problems:
            problems.append(problem)

    def knows(self, name: object, known: Iterable[str], noun: str) -> bool:
        """Reports a bad reference, with the nearest good one."""
        if isinstance(name, str) and name in known:
            return True
        if len(self.story.problems) >= MOST_PROBLEMS_SHOWN:
            return False
        nearest = get_close_matches(
            str(name)[:60], [each[:60] for each in islice(known, _MOST_COMPARED)], n=1
        )
        advice = f"did you mean {nearest[0]!r}?" if nearest else "add it, or check the spelling."
        self.problem(f"there is no {noun} called {str(name)[:60]!r}; {advice}")
        return False

    def has_scenes(self) -> bool:
        """Reports an effect that the first format lacks."""
        if not self.story.in_scenes:
            self.problem("this is only for a story in scenes, which begins 'format: drift-story/2'.")
        return self.story.in_scenes

    def is_a_voyage(self) -> bool:
        """Reports an effect that only a voyage has."""
        if not self.file.gates:
            self.problem("this is only for a voyage's own scenes; use 'leave' to hand something on to it.")
        return bool(self.file.gates)

    def leads_to(self, part: str) -> None:
        self.leads.append(Lead(".".join(self._path[:2]), part, tuple(self._conditions)))


SETTABLE = ("at", "alive", "trust", "met", "unseen", "foe", "wants", "role")  # beside a story's own marks
