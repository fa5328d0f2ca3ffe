"""The house-rule switches, each with its default first."""

from typing import Annotated, Literal

from drifting.rules.input_model import AnyCase, InputModel


class HouseRules(InputModel):
    duplicates: Annotated[Literal["twice", "one_pair"], AnyCase] = "twice"  # C2
    specialties: Annotated[Literal["trust", "ask"], AnyCase] = "trust"  # R2
    biscuits: Annotated[Literal["glory", "reroll"], AnyCase] = "glory"  # R3
    both_fail: Annotated[Literal["highest", "reroll", "nobody"], AnyCase] = "highest"  # R6
    tie: Annotated[Literal["stands", "reroll"], AnyCase] = "stands"  # R6
    undefended: Annotated[Literal["hits", "roll"], AnyCase] = "hits"  # A2
    pile_on: Annotated[Literal["melee", "any"], AnyCase] = "melee"  # A3
    armour: Annotated[Literal["all", "weapons"], AnyCase] = "all"  # H1
    wounds: Annotated[Literal["left", "lost"], AnyCase] = "left"  # H3


DEFAULT_HOUSE = HouseRules()
