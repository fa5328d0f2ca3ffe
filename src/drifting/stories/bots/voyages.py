"""A bot plays a whole voyage."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from drifting.stories.bots.beats import Beat
from drifting.stories.bots.players import Bot
from drifting.stories.bots.solo_table import SoloTable, play_out
from drifting.stories.language.story import Story
from drifting.table.core.state import State
from drifting.table.story.records import panel


class Episode(TypedDict):
    """With the port before it."""

    story: str
    ship: str
    ending: str
    won: bool
    choices: int
    text: str
    beats: list[Beat]
    recalls: list[str]


class BotVoyage(NamedTuple):
    seed: int
    won: bool
    ending: str
    episodes: list[Episode]
    slips: list[str]
    state: State


def sail_with(bot: Bot, seed: int, added: Sequence[Story] = (), voyage: Story | None = None) -> BotVoyage:
    table = SoloTable()
    table.launch(seed, episodes=added, voyage=voyage)
    return sail_out(bot, table, seed)


def sail_out(bot: Bot, table: SoloTable, seed: int) -> BotVoyage:
    """From wherever the table's voyage stands."""
    episodes, slips = list[Episode](), list[str]()
    texts, beats, recalls = list[str](), list[Beat](), list[str]()
    while True:
        run = play_out(bot, table, seed)
        view, memory = table.voyage, panel(table.state, "memory")
        texts.append(run.text)
        beats += run.beats
        recalls += memory["recalls"]
        slips += memory["slips"]
        if view["bound"] is None:
            episodes.append(
                Episode(
                    story=view["chapters"][-1]["story"],
                    ship=view["ship"],
                    ending=run.ending,
                    won=run.won,
                    choices=len(beats),
                    text="\n\n".join(texts),
                    beats=beats,
                    recalls=list(dict.fromkeys(recalls)),
                )
            )
            texts, beats, recalls = [], [], []
        if end := view["end"]:
            return BotVoyage(seed, end["won"], end["id"], episodes, slips, table.state)
        table.sail_on()
