"""The eight Attributes, and the pairs that everyday tasks call for."""

from typing import Literal, get_args

Attribute = Literal["brain", "skin", "arms", "fingers", "legs", "eyes", "mouth", "heart"]
Pair = tuple[Attribute, Attribute]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)  # C1
MEANINGS: dict[Attribute, str] = {
    "brain": "thinking",
    "skin": "toughness",
    "arms": "strength",
    "fingers": "deftness",
    "legs": "moving",
    "eyes": "the senses",
    "mouth": "talking",
    "heart": "willpower",
}
FIGHTING_ATTRIBUTES: tuple[Attribute, ...] = ("skin", "arms", "fingers", "legs", "eyes")
LOWEST_VALUE = 1
HIGHEST_VALUE = 10

# R4
TASKS: dict[str, Pair] = {
    "catch": ("arms", "fingers"),
    "climb": ("arms", "skin"),
    "drive or pilot": ("brain", "fingers"),
    "hack": ("brain", "eyes"),
    "lift or push": ("arms", "skin"),
    "be nice": ("mouth", "heart"),
    "make art": ("heart", "fingers"),
    "spot a lie": ("mouth", "eyes"),
    "fix": ("brain", "arms"),
    "fix something delicate": ("brain", "fingers"),
    "jump": ("skin", "legs"),
    "notice": ("eyes", "heart"),
    "search": ("eyes", "brain"),
    "pick a lock": ("fingers", "brain"),
    "sneak": ("legs", "eyes"),
    "throw": ("arms", "eyes"),
    "move in low gravity": ("legs", "arms"),
}
