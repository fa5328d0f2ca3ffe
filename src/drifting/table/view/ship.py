"""The view's sections for the ship."""

from typing_extensions import TypedDict


class ShipSections(TypedDict):
    pass
