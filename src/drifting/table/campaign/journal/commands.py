"""Ending an evening, and writing in the journal."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable
from drifting.table.campaign.journal.records import JournalLine, edit_of, is_evening, may_remove
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.wording import Wording, Wordings

LONGEST_EVENING = adjustable("evening_length", 20_000)
MOST_LINES = adjustable("journal_lines", 20)  # for each seat, each evening
MOST_OFFSET = 15 * 60  # minutes

Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_EVENING)]
Passage = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]

_NO_LINE = "line: you have no line with that id."


class EndEvening(SpaceManCommand):
    do: Literal["end_evening"]
    utc_offset: int | None = Field(
        default=None,
        ge=-MOST_OFFSET,
        le=MOST_OFFSET,
        description="The minutes by which the table's clocks are ahead of UTC, for the evening's date.",
    )

    def carry_out(self, draft: Draft) -> None:
        draft.tell("evening_ended", amount=self.utc_offset)


class EditEvening(SpaceManCommand):
    """Every seat reads what is given. An empty text brings back the journal's own."""

    undoable = False
    do: Literal["edit_evening"]
    evening: Id
    title: Title | None = None
    text: Prose | None = None
    as_of: float | None = Field(
        default=None,
        ge=0,
        allow_inf_nan=False,
        description="As the journal gave it. Whatever happened later is told after `text`.",
    )
    summary: Passage | None = Field(default=None, description="The next evening's “Previously”.")
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        edit = edit_of(draft.state, _checked(draft, self.evening))
        check_revision(self.revision, edit, "evening")
        if self.text is not None:
            edit = replace(edit, as_of=draft.now if self.as_of is None else self.as_of)
        draft.put(replace(edit, **self.model_dump(include={"title", "text", "summary"}, exclude_none=True)))


class WriteLine(Command):
    """Every seat reads it, under its writer's name."""

    undoable = False
    do: Literal["journal_line"]
    evening: Id
    line: Id | None = Field(default=None, description="The line to rewrite. Without it, a new one.")
    text: Annotated[Passage, StringConstraints(min_length=1)]
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        evening, seat = _checked(draft, self.evening), draft.seat
        own = {each.id: each for each in draft.state.of(JournalLine).values() if each.seat == seat.id}
        if self.line in own:
            check_revision(self.revision, own[self.line], "line")
            draft.put(replace(own[self.line], text=self.text))
        elif self.line is not None:
            raise Unknown(_NO_LINE)
        elif sum(each.evening == evening for each in own.values()) >= MOST_LINES:
            raise Refused(f"You can add {MOST_LINES} lines to an evening. Change or remove one.")
        else:
            draft.put(
                JournalLine(
                    id=draft.new_id(), evening=evening, seat=seat.id, author=seat.name, text=self.text
                )
            )


class RemoveLine(Command):
    """Whoever runs the table can take anyone's down."""

    undoable = False
    do: Literal["remove_journal_line"]
    line: Id

    def carry_out(self, draft: Draft) -> None:
        line = draft.state.of(JournalLine).get(self.line)
        if line is None or not may_remove(draft.seat, line):
            raise Unknown(_NO_LINE)
        draft.drop(line)


def _checked(draft: Draft, evening: str) -> str:
    if not is_evening(draft.state, evening):
        raise Unknown("evening: the journal has no evening with that id.")
    return evening


WORDINGS: Wordings = {"evening_ended": Wording("The evening ends.", tone="story")}

COMMANDS = (EndEvening, EditEvening, WriteLine, RemoveLine)
