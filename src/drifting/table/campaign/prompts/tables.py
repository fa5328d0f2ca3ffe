"""Tables to draw from: ours, with any lines that the Space Man has added, and his own."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable, variable
from drifting.table.campaign.prompts.decks import deal, words
from drifting.table.campaign.prompts.records import Deck, Drawn, OwnLines
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import SPACE_MAN_ONLY
from drifting.table.core.refusal import Malformed, Refused, Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_TABLES = adjustable("draw_tables", 50)
LONGEST_TABLE = adjustable("draw_table_length", 20_000)


def ours(table: str) -> list[str]:
    """Our lines for a table. One of his own has none."""
    return list(words("tables").get(table, {}).get("lines", ()))


def lines_in(own: OwnLines) -> list[str]:
    return [*dict.fromkeys([*ours(own.id), *filter(None, map(str.strip, own.text.splitlines()))])]


def title_of(own: OwnLines) -> str:
    return own.title or str(words("tables")[own.id]["title"])


def all_tables(state: State) -> dict[str, OwnLines]:
    """Ours, and then his by title."""
    written = sorted(state.of(OwnLines).values(), key=lambda each: (each.title.casefold(), each.id))
    return {table: OwnLines(id=table) for table in words("tables")} | {each.id: each for each in written}


def _find(draft: Draft, table: str) -> OwnLines:
    if found := all_tables(draft.state).get(table):
        return found
    raise Unknown("table: there is no table to draw from with that id.")


class DrawFrom(SpaceManCommand):
    """The result is in the Space Man's view, and nowhere else."""

    undoable = False
    do: Literal["draw_from"]
    table: Id = Field(description="name, cargo, port, rumour, complication, or the id of one of his own.")

    def carry_out(self, draft: Draft) -> None:
        own = _find(draft, self.table)
        lines = lines_in(own)
        if not lines:
            raise Refused(f"{title_of(own)} has no lines yet. Write some first.")
        text = deal(draft, own.id, lines)
        if text in ours(own.id) and (endings := words("tables")[own.id].get("endings")):
            text += " " + deal(draft, f"{own.id}/endings", endings)
        draft.put(Drawn(id=own.id, text=text))


class WriteTable(SpaceManCommand):
    undoable = False
    do: Literal["write_table"]
    table: Id | None = Field(default=None, description="The table to rewrite. Without it, a new one.")
    title: Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)] = Field(
        default="", description="Without it, the table keeps its title, as ours always do."
    )
    text: Annotated[str, StringConstraints(max_length=LONGEST_TABLE)] = Field(description="One entry a line.")
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        own = _find(draft, self.table) if self.table else self._new(draft)
        check_revision(self.revision, own, "table")
        draft.put(OwnLines(id=own.id, title="" if ours(own.id) else self.title or own.title, text=self.text))

    def _new(self, draft: Draft) -> OwnLines:
        if not self.title:
            raise Malformed("title: a new table needs a title.")
        if sum(not ours(each) for each in draft.state.of(OwnLines)) >= MOST_TABLES:
            raise Refused(
                f"You have {MOST_TABLES} tables. Remove one, or the host can raise {variable('draw_tables')}."
            )
        return OwnLines(id=draft.new_id())


class RemoveTable(SpaceManCommand):
    do: Literal["remove_table"]
    table: Id

    def carry_out(self, draft: Draft) -> None:
        own = _find(draft, self.table)
        if ours(own.id):
            raise Refused("That table comes with the game. You can remove only your own.")
        for record in (own, Deck(id=own.id), Drawn(id=own.id, text="")):
            draft.drop(record)
        draft.tell("table_removed", text=own.title, audience=SPACE_MAN_ONLY)


WORDINGS: Wordings = {"table_removed": Wording("The Space Man removes a table: {text}.", tone="quiet")}

COMMANDS = (DrawFrom, WriteTable, RemoveTable)
