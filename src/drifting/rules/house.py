"""The house-rule switches, each with its default first."""

from typing import Annotated, Literal

from drifting.rules.input_model import AnyCase, InputModel

Duplicates = Literal["twice", "one_pair"]
BothFail = Literal["highest", "reroll", "nobody"]
Tie = Literal["stands", "reroll"]
Undefended = Literal["hits", "roll"]
PileOn = Literal["melee", "any"]
Wounds = Literal["left", "lost"]


class HouseRules(InputModel):
    duplicates: Annotated[Duplicates, AnyCase] = "twice"  # C2
    specialties: Annotated[Literal["trust", "ask"], AnyCase] = "trust"  # R2
    biscuits: Annotated[Literal["glory", "reroll"], AnyCase] = "glory"  # R3
    both_fail: Annotated[BothFail, AnyCase] = "highest"  # R6
    tie: Annotated[Tie, AnyCase] = "stands"  # R6
    undefended: Annotated[Undefended, AnyCase] = "hits"  # A2
    pile_on: Annotated[PileOn, AnyCase] = "melee"  # A3
    armour: Annotated[Literal["all", "weapons"], AnyCase] = "all"  # H1
    wounds: Annotated[Wounds, AnyCase] = "left"  # H3


DEFAULT_HOUSE = HouseRules()
