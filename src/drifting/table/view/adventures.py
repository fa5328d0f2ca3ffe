"""The view's sections for the adventures."""

from typing_extensions import TypedDict


class AdventuresSections(TypedDict):
    pass
