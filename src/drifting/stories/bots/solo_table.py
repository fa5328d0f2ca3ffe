"""A story on a host in memory, with one player: a person at a terminal, or a bot."""

import time
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from drifting.errors import BadInput
from drifting.host.access import hashed, new_token
from drifting.host.limits import Limits
from drifting.host.live_table import LiveTable
from drifting.host.memory import MemoryStorage
from drifting.host.storage import Storage
from drifting.host.tables import Host
from drifting.rules.character import Character
from drifting.stories import plain_text
from drifting.stories.bots.beats import Beat, beat_of
from drifting.stories.bots.players import Bot
from drifting.stories.language.story import Story
from drifting.stories.runtime import space_man
from drifting.table.campaign import seating
from drifting.table.campaign.settings import Configure
from drifting.table.catalogue import parse_command
from drifting.table.core.command import Command
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC
from drifting.table.story.commands import Choose, SailOn
from drifting.table.story.records import panel
from drifting.table.story.shapes import Option, Prompt, StoryView, Way
from drifting.table.story.voyage_shapes import Gate, Veteran, VoyageView
from drifting.table.view.log import lines_of
from drifting.table.view.shapes import Line
from drifting.table.view.story import story_view

PLAYER = Seat(id="player", name="You", role="player", owner=True)
MOST_CHOICES = 2000  # for a bot, past which the story is stuck
_REREAD = 20  # entries of the log

T = TypeVar("T")


class Kept(NamedTuple):
    """Where a table is stored."""

    storage: Storage
    finish: Callable[[Coroutine[Any, Any, Any]], Any]  # runs the storage's work to its end
    table: str | None  # None for a new one


class SoloTable:
    def __init__(self, crew: Sequence[Character] = (), kept: Kept | None = None) -> None:
        """It is in memory, unless it is `kept`."""
        storage, self._finish, table = kept or Kept(MemoryStorage(), _finish, None)
        host = Host(storage, space_man, Limits.from_environment())
        if table is None:
            seated = partial(seating.sit, seat=AUTOMATIC, now=time.time()) if kept else None
            table = self._finish(host.create_table("A story", PLAYER, hashed(new_token()), seated)).id
        self.id: str = table
        self._table: LiveTable = self._finish(host.load(table))
        self._unread: list[Event] = self._finish(self._table.send_due())
        for each in crew:
            self.play(parse_command({"do": "add", "character": each.model_dump()}))

    @property
    def state(self) -> State:
        return self._table.state

    def begin(self, stories: Sequence[str | Story], seed: int, main: str | None = None) -> None:
        self._send(AUTOMATIC, space_man.begin(self.state, stories, seed, main))

    def launch(
        self,
        seed: int,
        ship: str | None = None,
        episodes: Sequence[Story] = (),
        veterans: Sequence[Veteran] = (),
        voyage: Story | None = None,
    ) -> None:
        self._send(AUTOMATIC, space_man.launch(self.state, seed, ship, episodes, veterans, voyage))

    def rename(self, name: str) -> None:
        self._send(AUTOMATIC, Configure(do="configure", name=name))

    def sail_on(self) -> None:
        self.play(SailOn(do="sail_on", leg=self.voyage["leg"]))

    def play(self, command: Command) -> None:
        self._send(PLAYER, command)

    def choose(self, prompt: Prompt, option: Option, way: Way) -> None:
        self.play(Choose(do="choose", prompt=prompt["id"], option=option["id"], way=way["id"]))

    def _send(self, seat: Seat, command: Command) -> None:
        batch = self._finish(self._table.carry_out([lambda batch: batch.decide_unanswered(seat, command)]))
        batch.raise_refusal()
        self._unread += [*batch.events, *self._finish(self._table.send_due())]
        ending = panel(self.state, "ending")
        if ending and ending["id"] == space_man.BROKEN:
            raise BadInput(space_man.fault(self.state) or ending["title"])

    def reread(self) -> list[Line]:
        """What has been told since the last choice, for a player who comes back to it."""
        page = self._finish(self._table.history.page(PLAYER, self.state.seq, backwards=True, size=_REREAD))
        lines = [line for entry in page["entries"] for line in entry["lines"] if line["tone"] != "quiet"]
        chosen = [at + 1 for at, line in enumerate(lines) if line["what"] == "story_chosen"]
        self._unread = []
        return lines[max(chosen, default=0) :]

    def read(self) -> list[Line]:
        """The log since it was last read, without the table's small change."""
        events, self._unread = self._unread, []
        lines = (line for event in events for line in lines_of(event.facts, PLAYER))
        return [line for line in lines if line["tone"] != "quiet" or line["what"] == "story_change"]

    @property
    def view(self) -> StoryView:
        view = story_view(self.state, PLAYER.id)
        assert view
        return view

    @property
    def voyage(self) -> VoyageView:
        view: VoyageView = panel(self.state, "voyage")
        return view

    @property
    def gates(self) -> list[Gate]:
        """Empty outside a voyage."""
        return self.voyage["gates"] if self.voyage else []


def _finish(work: Coroutine[Any, Any, T]) -> T:
    """A host in memory never has to wait, so its coroutines finish in one step, with no event loop."""
    try:
        work.send(None)
    except StopIteration as finished:
        result: T = finished.value
        return result
    raise RuntimeError("A host in memory had to wait.")


class BotRun(NamedTuple):
    seed: int
    won: bool
    ending: str
    choices: int
    text: str
    beats: list[Beat]
    state: State


def play_with(bot: Bot, stories: Sequence[str | Story], seed: int, main: str | None = None) -> BotRun:
    table = SoloTable()
    table.begin(stories, seed, main)
    return play_out(bot, table, seed)


def play_out(bot: Bot, table: SoloTable, seed: int) -> BotRun:
    """From wherever the table's story stands."""
    rng, text, beats = Random(f"bot {seed}"), list[str](), list[Beat]()
    if voyage := panel(table.state, "voyage"):
        rng.seed(f"bot {seed} {voyage['leg']}")
    for choices in range(MOST_CHOICES):
        view, lines = table.view, table.read()
        text += map(plain_text.line_text, lines)
        if ending := view["ending"]:
            text.append(plain_text.ending_text(view))
            return BotRun(
                seed, ending["won"], ending["id"], choices, "\n".join(text).strip(), beats, table.state
            )
        prompt = view["prompt"]
        assert prompt
        text.append(plain_text.prompt_text(view, table.gates))
        option, way = bot(view, rng, space_man.senses(table.state, prompt))
        beats.append(beat_of(table.state, lines, prompt, option, way))
        table.choose(prompt, option, way)
    raise BadInput(
        f"With seed {seed} the story was not over after {MOST_CHOICES} choices; let its clock run down."
    )
