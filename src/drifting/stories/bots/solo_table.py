"""A story at a table in memory, with one player: a person at a terminal, or a bot."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from drifting.errors import BadInput
from drifting.rules.character import Character
from drifting.stories import plain_text
from drifting.stories.bots.players import Bot
from drifting.stories.language.story import Story
from drifting.stories.runtime import space_man
from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.command import Command
from drifting.table.core.events import Fact
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all
from drifting.table.engine import AUTOMATIC, decide, system_die
from drifting.table.story.commands import Choose
from drifting.table.story.records import panel
from drifting.table.story.shapes import Option, Prompt, StoryView, Way
from drifting.table.story.wording import WORDINGS
from drifting.table.view.log import lines_of
from drifting.table.view.shapes import Line
from drifting.table.view.story import story_view

PLAYER = Seat(id="player", name="You", role="player", owner=True)
MOST_CHOICES = 2000  # for a bot, past which the story is stuck

# The lines that hold a story's own words differ in nothing but their text.
_OWN_WORDS = {what: lines_of((Fact(what=what),), PLAYER)[0] for what in WORDINGS}
_CHOICE = Choose(do="choose", prompt="1", option="1")  # copied, since a bot types nothing to validate


class SoloTable:
    def __init__(self, crew: Sequence[Character] = ()) -> None:
        self.state = apply_all(State(), seating.open_table("A story", "", PLAYER, 0))
        self._unread: list[Line] = []
        for each in crew:
            self._send(PLAYER, parse_command({"do": "add", "character": each.model_dump()}))

    def begin(self, stories: Sequence[str | Story], seed: int) -> None:
        self._send(AUTOMATIC, space_man.begin(self.state, stories, seed))
        self._let_the_space_man_speak()

    def play(self, command: Command) -> None:
        self._send(PLAYER, command)
        self._let_the_space_man_speak()

    def choose(self, prompt: Prompt, option: Option, way: Way) -> None:
        self.play(
            _CHOICE.model_copy(update={"prompt": prompt["id"], "option": option["id"], "way": way["id"]})
        )

    def _send(self, seat: Seat, command: Command) -> None:
        events = decide(self.state, seat, command, system_die, 0).events
        self.state = apply_all(self.state, events)
        for event in events:
            for fact in event.facts:
                if isinstance(fact, Fact) and fact.what in _OWN_WORDS:
                    self._unread.append({**_OWN_WORDS[fact.what], "text": fact.text.strip()})
                else:
                    self._unread += lines_of((fact,), PLAYER)

    def _let_the_space_man_speak(self) -> None:
        while due := space_man.next_command(self.state):
            self._send(AUTOMATIC, due.command)
        ending = panel(self.state, "ending")
        if ending and ending["id"] == space_man.BROKEN:
            raise BadInput(f"{ending['title']} (Seed {panel(self.state, 'playbill')['seed']}.)")

    def read(self) -> list[Line]:
        """The log since it was last read, without the table's small change."""
        lines, self._unread = self._unread, []
        return [line for line in lines if line["tone"] != "quiet" or line["what"] == "story_change"]

    @property
    def view(self) -> StoryView:
        view = story_view(self.state)
        assert view
        return view


class BotRun(NamedTuple):
    seed: int
    won: bool
    ending: str
    choices: int
    text: str
    state: State


def play_with(bot: Bot, stories: Sequence[str | Story], seed: int) -> BotRun:
    sitting, rng = SoloTable(), Random(f"bot {seed}")
    text: list[str] = []
    sitting.begin(stories, seed)
    for choices in range(MOST_CHOICES):
        view = sitting.view
        text += map(plain_text.line_text, sitting.read())
        if ending := view["ending"]:
            text.append(plain_text.ending_text(view))
            return BotRun(seed, ending["won"], ending["id"], choices, "\n".join(text).strip(), sitting.state)
        assert view["prompt"]
        text.append(plain_text.prompt_text(view))
        sitting.choose(view["prompt"], *bot(view, rng))
    raise BadInput(
        f"With seed {seed} the story was not over after {MOST_CHOICES} choices; let its clock run down."
    )
