"""Changing a sheet from within a command."""

import re

from drifting.errors import BadInput
from drifting.files import validated
from drifting.rules.character import Character
from drifting.table.core.draft import Draft
from drifting.table.core.records import Sheet
from drifting.table.core.refusal import Refused


def revise_sheet(draft: Draft, who: str, **fields: object) -> None:
    """Validated, since a sheet that outgrew its limits could be stored but never read back."""
    try:
        revised = validated(
            Character, dict(draft.state.sheet(who)) | fields, "The sheet has no room for that"
        )
    except BadInput as error:
        raise Refused(str(error)) from None
    draft.put(Sheet(id=who, character=revised))


def unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def numbered(name: str, taken: set[str], separator: str = " ") -> str:
    """`name`, or else the first of "name 2", "name 3" and so on that is free."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name[:110]}{separator}{number}"
    return candidate
