"""The exact chances when two characters attack each other until one drops."""

from collections import Counter
from fractions import Fraction
from math import prod
from typing import NamedTuple

from drifting.odds.exact import bonus_counts, damage_counts
from drifting.rules.character import Character
from drifting.rules.combat import (
    attack_total,
    best_melee_strike,
    defence_total,
)
from drifting.rules.harm import wound_penalty
from drifting.rules.house import HouseRules
from drifting.rules.movement import order_key


class DuelOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    endless: bool
    """Neither can hurt the other, so both chances are 0."""


class _Blow(NamedTuple):
    """One attack, in throws of the dice: all of them, the harmless ones, and the rest by Health lost."""

    throws: int
    harmless: int
    hurts: list[tuple[int, int]]


def _wounds(character: Character, house: HouseRules) -> dict[int, int]:
    skin = character.attributes.skin
    return {health: wound_penalty(skin, health, house) for health in range(1, skin + 1)}


def _blows(attacker: Character, target: Character, house: HouseRules) -> dict[tuple[int, int], _Blow]:
    """By the attacker's and the target's wound penalty. One attack a round never piles on."""
    strike = best_melee_strike(attacker)
    attack = attack_total(attacker.attributes, strike.style)
    defence = defence_total(target.attributes, melee=True)
    penalties = set(_wounds(target, house).values())
    blows = {}
    for own in set(_wounds(attacker, house).values()):
        for theirs in penalties:
            bonuses = bonus_counts(attack + own, defence + theirs, house)
            losses = damage_counts(bonuses, strike.damage, target.armour)
            blows[own, theirs] = _Blow(losses.total(), losses.pop(0, 0), list(losses.items()))
    return blows


def strikes_first(one: Character, other: Character) -> bool:
    return order_key(one, 0) < order_key(other, 1)


def _first_wins(first: Character, second: Character, house: HouseRules) -> Fraction | None:
    """A Markov chain over both Healths. A round without harm returns to where it began, and is divided out.

    None if nobody can be hurt. That is the only stalemate: whoever landed the last blow can land another.
    """
    wounds, other_wounds = _wounds(first, house), _wounds(second, house)
    replies = _blows(second, first, house)
    rounds = {}
    for (own, theirs), blow in _blows(first, second, house).items():
        reply = replies[theirs, own]
        rounds[own, theirs] = blow, reply, blow.throws * reply.throws - blow.harmless * reply.harmless
    if not rounds[0, 0][2]:
        return None

    # Whole numbers are far quicker than fractions, so chances are counted out of a multiple of all their
    # denominators. Each blow lowers a Health, which bounds how often one pair of wounds can divide a chance.
    spans, other_spans = Counter(wounds.values()), Counter(other_wounds.values())
    certain: int = prod(
        (harmful or 1) ** (spans[own] + other_spans[theirs] - 1)
        for (own, theirs), (_, _, harmful) in rounds.items()
    )
    before_blow: dict[tuple[int, int], int] = {}
    before_reply: dict[tuple[int, int], int] = {}
    for health, own in wounds.items():
        for other, theirs in other_wounds.items():
            blow, reply, harmful = rounds[own, theirs]
            if not harmful:
                continue  # a stalemate, and so never reached
            landed = answered = 0
            for lost, throws in blow.hurts:
                landed += throws * (before_reply[health, other - lost] if lost < other else certain)
            for lost, throws in reply.hurts:
                answered += throws * (before_blow[health - lost, other] if lost < health else 0)
            before_blow[health, other] = (landed * reply.throws + answered * blow.harmless) // harmful
            before_reply[health, other] = (answered * blow.throws + landed * reply.harmless) // harmful
    return Fraction(before_blow[len(wounds), len(other_wounds)], certain)


def duel_odds(one: Character, other: Character, house: HouseRules) -> DuelOdds:
    """The chances for `one`. Both start unhurt, and use their best melee weapon every turn."""
    leads = strikes_first(one, other)
    first = _first_wins(one, other, house) if leads else _first_wins(other, one, house)
    if first is None:
        return DuelOdds(Fraction(0), Fraction(0), endless=True)
    win = first if leads else 1 - first
    return DuelOdds(win, 1 - win, endless=False)
