"""Commands about earlier commands. They make events of their own kinds, so the engine decides them."""

from typing import Literal

from pydantic import Field

from drifting.rules.typed import TypedPair
from drifting.table.commands.base import Choices, Command, Id, SpaceManCommand


class Undo(SpaceManCommand):
    do: Literal["undo", "redo"]
    entry: Id | None = Field(default=None, description="The log entry meant, so that a double tap acts once.")


class Amend(SpaceManCommand, Choices):
    """Decides a roll again with the same dice. What isn't given stays as it was."""

    do: Literal["amend"]
    entry: Id | None = Field(default=None, description="By default the latest roll's.")
    index: int = Field(default=0, ge=0, description="Which of the entry's throws.")
    attributes: TypedPair | None = None
    confirm: bool = Field(default=False, description="Go ahead, although some later commands no longer hold.")


class Reroll(Command):
    """R3, where biscuits buy rerolls: a new die for their latest throw."""

    do: Literal["reroll"]
    who: Id
    entry: Id | None = None


COMMANDS = (Undo, Amend, Reroll)
