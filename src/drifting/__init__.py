"""An unofficial table for Michal E. Cross's roleplaying game Drifting Through Space.

The names in `__all__` are the public Python API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from drifting.errors import BadInput

if TYPE_CHECKING:
    from drifting.api import chances, duel, replay, roll, simulate, versus

__all__ = ["BadInput", "chances", "duel", "replay", "roll", "simulate", "versus"]


def __getattr__(name: str) -> object:
    """Loads the API on first use, so that the `drift` command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'drifting' has no attribute '{name}'")
    return getattr(import_module("drifting.api"), name)


def __dir__() -> list[str]:
    return __all__
