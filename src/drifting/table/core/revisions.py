"""An edit says which revision it began from, so that it can't overwrite what it never saw.

A revision is a digest of the contents. So it needs no storing, and an undo brings the old one back.
"""

from hashlib import blake2s
from typing import Annotated

from pydantic import Field, StringConstraints
from pydantic_core import to_json

from drifting.table.core.records import Record
from drifting.table.core.refusal import Refused

Revision = Annotated[
    Annotated[str, StringConstraints(max_length=64)] | None,
    Field(description="As the view gave it. The command is refused if somebody has changed the thing since."),
]


def revision_of(record: Record) -> str:
    return blake2s(to_json(record), digest_size=8).hexdigest()


def check_revision(given: str | None, record: Record, thing: str = "") -> None:
    """`thing` is what the refusal calls it, where the name of its class won't do."""
    if given not in (None, revision_of(record)):
        thing = thing or type(record).__name__.lower()
        raise Refused(f"This {thing} has changed since you began, so nothing was done. Look at it again.")
