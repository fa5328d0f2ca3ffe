"""What one of the campaign's folders adds to a table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Record
from drifting.table.core.wording import Wordings


@dataclass(frozen=True)
class Feature:
    commands: tuple[type[Command], ...] = ()
    records: tuple[type[Record], ...] = ()
    wordings: Wordings = field(default_factory=dict)
    after_each: tuple[Callable[[Draft], None], ...] = ()  # run at the end of every command
