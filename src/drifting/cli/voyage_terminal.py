"""Playing a voyage at a terminal. It is one of the host's tables, so it is stored at every choice."""

import asyncio
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from drifting.cli.story_terminal import offer_to_save, play_through, show
from drifting.errors import BadInput
from drifting.host.errors import NoTable
from drifting.rules.character import Character
from drifting.store.database import Database
from drifting.store.storage import SqlStorage
from drifting.stories import plain_text, plain_voyage
from drifting.stories.bots.solo_table import Kept, SoloTable
from drifting.stories.language.english import capitalised
from drifting.stories.language.story import Story
from drifting.table.story.records import panel, voyage_under_way

BOOKMARK = "terminal-voyage.txt"  # in the data folder: the id of the table that was last played here

_LONGEST_NAME = 120


class NewVoyage(NamedTuple):
    seed: int
    ship: str | None
    episodes: Sequence[Story]
    crew: Sequence[Character]


def sail_in_terminal(database: Database, new: NewVoyage, afresh: bool) -> None:
    """Goes on with the last voyage, unless that is over or the player starts `afresh`."""
    bookmark = database.folder / BOOKMARK
    with asyncio.Runner() as runner, closing(SqlStorage(database)) as storage:
        kept = Kept(storage, runner.run, None)
        table = _last_table(kept, bookmark)
        try:
            if table and voyage_under_way(table.state) and not afresh:
                _pick_up(table)
            else:
                table = _launched(kept, new, table)
                bookmark.write_text(table.id, encoding="utf-8")
            _sail(table)
        except (EOFError, KeyboardInterrupt):
            show("\nEvery choice is saved. 'drift voyage play' carries on from here.")


def _last_table(kept: Kept, bookmark: Path) -> SoloTable | None:
    with suppress(FileNotFoundError, NoTable):
        return SoloTable(kept=kept._replace(table=bookmark.read_text(encoding="utf-8").strip()))
    return None


def _pick_up(table: SoloTable) -> None:
    if len(table.state.seats) > 2 or panel(table.state, "billing") is None:
        raise BadInput("Friends have joined this voyage. Go on with it in 'drift serve', or add --new.")
    show(plain_voyage.previously_text(table.voyage))
    show("\n".join(["", *map(plain_text.line_text, table.reread())]))


def _launched(kept: Kept, new: NewVoyage, last: SoloTable | None) -> SoloTable:
    ship = new.ship or input("Name the ship (or just Enter): ")
    ship = " ".join("".join(filter(str.isprintable, ship)).split())[:_LONGEST_NAME]
    ended = last and last.voyage and last.voyage["end"]
    table = SoloTable(new.crew, kept)
    table.launch(new.seed, ship or None, new.episodes, ended["survivors"] if ended else ())
    table.rename(capitalised(table.voyage["ship"]))
    return table


def _sail(table: SoloTable) -> None:
    while True:
        try:
            play_through(table)
        except BadInput as mistake:  # an episode from a file may break, and the voyage goes on without it
            show(str(mistake))
        if table.voyage["end"]:
            break
        show(plain_text.ending_text(table.view))
        asked = "cast off" if table.voyage["bound"] else "go ashore"
        if input(f"\nEnter to {asked}, or q to stop for now: ").strip().lower() == "q":
            raise EOFError
        table.sail_on()
    show(plain_text.ending_text(table.view))
    offer_to_save(plain_voyage.book_text(table.voyage))
