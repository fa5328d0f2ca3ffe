"""Which work can take long enough for other tables to notice. A host does that work aside."""

from drifting.table.catalogue import BULKY_PARTS, CAMPAIGN_COMMANDS
from drifting.table.core.amend import Amend
from drifting.table.core.command import Command
from drifting.table.core.places import Map
from drifting.table.core.state import State
from drifting.table.core.undo import Undo

_MANY_RECORDS = 200
_MANY_SEATS = 12  # each has a view of its own


def is_heavy(state: State) -> bool:
    """Whether any command or view at this table may be slow."""
    return (
        Map.part in state.parts
        or len(state.seats) > _MANY_SEATS
        or sum([len(records) for part, records in state.parts.items() if part not in BULKY_PARTS])
        > _MANY_RECORDS
    )


def is_slow(command: Command) -> bool:
    """Whether it may be slow even at a small table. The campaign's commands may have a bulky part to read."""
    return not command.kept or isinstance(command, (Amend, Undo, *CAMPAIGN_COMMANDS))
