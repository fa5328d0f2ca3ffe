"""The command that amends a roll. It decides other commands again, so `table.amending` carries it out."""

from typing import Literal

from pydantic import Field

from drifting.rules.input_model import PairInput
from drifting.table.core.command import Choices, Id, SpaceManCommand


class Amend(SpaceManCommand, Choices):
    """Decides a roll again with the same dice. What isn't given stays as it was."""

    do: Literal["amend"]
    entry: Id | None = Field(default=None, description="By default the latest roll's.")
    index: int = Field(default=0, ge=0, description="Which of the entry's throws.")
    attributes: PairInput | None = None
    confirm: bool = Field(default=False, description="Go ahead, although some later commands no longer hold.")
