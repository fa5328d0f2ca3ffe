"""Saying things, aloud or in a whisper."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable
from drifting.table.core.command import Command, Id, seat_called
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact
from drifting.table.core.wording import Wording, Wordings

LONGEST_LINE = adjustable("chat_length", 4000)


class Say(Command):
    undoable = False
    do: Literal["say"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)]
    to: Id | None = Field(
        default=None, description="A seat's id makes it a whisper. The Space Man hears them all."
    )

    def carry_out(self, draft: Draft) -> None:
        draft.facts.append(addressed(draft, self.text, self.to))


def addressed(draft: Draft, text: str, to: str | None) -> Fact:
    fact = Fact(what="says", text=text, speaker=draft.seat.name)
    if to is None:
        return fact
    listener = draft.state.seats[seat_called(draft, to)]
    return replace(fact, what="whispers", listener=listener.name, audience=(draft.seat.id, listener.id))


WORDINGS: Wordings = {
    "says": Wording("{text}", tone="chat"),
    "whispers": Wording("{text}", tone="whisper"),
}

COMMANDS = (Say,)
