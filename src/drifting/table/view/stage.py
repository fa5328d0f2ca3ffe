"""The view's sections for the stage."""

from typing_extensions import TypedDict


class StageSections(TypedDict):
    pass
