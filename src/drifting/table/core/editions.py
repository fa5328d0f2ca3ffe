"""Bulky parts stay out of views. A screen learns from a part's edition when to fetch it again."""

from dataclasses import dataclass

from drifting.table.core.draft import Draft
from drifting.table.core.records import Record


@dataclass(frozen=True, kw_only=True)
class Edition(Record):
    """Under the part's name. An undo brings back the earlier one, which is as much a change."""

    part = "editions"
    event: str  # the latest to change the part
    for_everyone: bool = False


def note_editions(draft: Draft) -> None:
    for kind in draft.kinds_changed():
        if kind.bulky:
            draft.put(Edition(id=kind.part, event=draft.event_id, for_everyone=kind.public))
