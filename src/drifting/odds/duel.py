"""The exact outcome of two characters trading blows until one drops."""

from collections import Counter
from fractions import Fraction
from math import prod
from typing import NamedTuple

from drifting.odds.exact import bonus_counts, damage_counts
from drifting.rules.character import Character
from drifting.rules.combat import ATTACK_PAIRS, best_melee_strike, melee_defence_pair, pair_total
from drifting.rules.harm import wound_penalty
from drifting.rules.house import HouseRules
from drifting.rules.movement import order_key


class DuelOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    endless: Fraction
    """The chance of reaching a point where neither can hurt the other."""


class _Blow(NamedTuple):
    """One attack, in throws of the dice: all of them, the harmless ones, and the rest by Health lost."""

    throws: int
    harmless: int
    hurts: list[tuple[int, int]]


def _wounds(character: Character) -> dict[int, int]:
    skin = character.attributes.skin
    return {health: wound_penalty(skin, health) for health in range(1, skin + 1)}


def _blows(attacker: Character, target: Character, house: HouseRules) -> dict[tuple[int, int], _Blow]:
    """By the attacker's and the target's wound penalty. One attack a round never piles on."""
    strike = best_melee_strike(attacker)
    attack = pair_total(attacker.attributes, ATTACK_PAIRS[strike.style])
    defence = pair_total(target.attributes, melee_defence_pair(target.attributes))
    penalties = set(_wounds(target).values())
    blows = {}
    for own in set(_wounds(attacker).values()):
        for theirs in penalties:
            bonuses = bonus_counts(attack + own, defence + theirs, house)
            losses = damage_counts(bonuses, strike.damage, target.armour)
            blows[own, theirs] = _Blow(losses.total(), losses.pop(0, 0), list(losses.items()))
    return blows


class _Duel:
    """A Markov chain over both Healths. A round without harm returns to where it began, and is divided out."""

    def __init__(self, first: Character, second: Character, house: HouseRules) -> None:
        self.wounds, self.other_wounds = _wounds(first), _wounds(second)
        blows, replies = _blows(first, second, house), _blows(second, first, house)
        self.rounds: dict[tuple[int, int], tuple[_Blow, _Blow, int]] = {}
        for (own, theirs), blow in blows.items():
            reply = replies[theirs, own]
            harmful = blow.throws * reply.throws - blow.harmless * reply.harmless
            self.rounds[own, theirs] = blow, reply, harmful
        self.can_stall = not all(harmful for _, _, harmful in self.rounds.values())

    def _denominator(self) -> int:
        """A multiple of every chance's denominator, so that the sums need no slow fractions.

        Each blow lowers a Health, which bounds how often one pair of wounds can divide a chance.
        """
        spans, other_spans = Counter(self.wounds.values()), Counter(self.other_wounds.values())
        return prod(
            int(max(1, harmful) ** (spans[own] + other_spans[theirs] - 1))
            for (own, theirs), (_, _, harmful) in self.rounds.items()
        )

    def chance(self, *, of_first: bool) -> Fraction:
        """The chance that the first to act drops the second, or else the other way about."""
        certain = self._denominator()
        second_drops, first_drops = (certain, 0) if of_first else (0, certain)
        before_blow: dict[tuple[int, int], int] = {}
        before_reply: dict[tuple[int, int], int] = {}
        for health, own in self.wounds.items():
            for other, theirs in self.other_wounds.items():
                blow, reply, harmful = self.rounds[own, theirs]
                landed = answered = 0
                for lost, throws in blow.hurts:
                    landed += throws * before_reply.get((health, other - lost), second_drops)
                for lost, throws in reply.hurts:
                    answered += throws * before_blow.get((health - lost, other), first_drops)
                harmful = harmful or 1  # a stalemate has no hurts, so both chances come to 0
                before_blow[health, other] = (landed * reply.throws + answered * blow.harmless) // harmful
                before_reply[health, other] = (answered * blow.throws + landed * reply.harmless) // harmful
        return Fraction(before_blow[len(self.wounds), len(self.other_wounds)], certain)


def strikes_first(one: Character, other: Character) -> bool:
    return order_key(one, 0) < order_key(other, 1)


def duel_odds(one: Character, other: Character, house: HouseRules) -> DuelOdds:
    """The chances for `one`. Both start unhurt, and use their best melee weapon every turn."""
    leads = strikes_first(one, other)
    duel = _Duel(one, other, house) if leads else _Duel(other, one, house)
    win = duel.chance(of_first=leads)
    lose = duel.chance(of_first=not leads) if duel.can_stall else 1 - win
    return DuelOdds(win, lose, 1 - win - lose)
