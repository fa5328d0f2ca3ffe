"""The view's sections for the journal."""

from typing_extensions import TypedDict


class JournalSections(TypedDict):
    pass
