"""What a table remembers of a picture. Its bytes are stored beside the log."""

from dataclasses import dataclass

from drifting.table.core.records import Record


@dataclass(frozen=True, kw_only=True)
class Upload(Record):
    """Its id is random, so two uploads of the same bytes have nothing to do with each other."""

    part = "pictures"
    bulky = True
    undoable = False
    seat: str
    size: int  # in bytes


def stored_as(picture: str) -> str:
    """The name of its bytes."""
    return f"pictures/{picture}"
