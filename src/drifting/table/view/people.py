"""The view's sections for the people."""

from typing_extensions import TypedDict


class PeopleSections(TypedDict):
    pass
