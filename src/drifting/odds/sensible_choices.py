"""What a fighter under the `sensible` tactic would do in every case, worked out before any die is thrown."""

from functools import partial

import numpy as np

from drifting.odds.exact import level_odds
from drifting.odds.fight import Fight, Fighter
from drifting.odds.lookup_tables import UNDEFENDED, Ints, defences, losses, tabulate, throws, wounds
from drifting.odds.sampling import Sampler
from drifting.rules.character import Character
from drifting.rules.combat import (
    Strike,
    attack_total,
    counts_for_pile_on,
    floor_modifier,
    pair_total,
    pile_on_penalty,
    strikes,
)
from drifting.rules.harm import FIRST_AID_PAIR, NO_KIT_PENALTY, fate, first_aid_kills, health_after_first_aid
from drifting.rules.house import HouseRules
from drifting.rules.rolls import FACES, LEVELS

POSTURES = STANDING, ON_FLOOR, WAKING = range(3)
DEAD = -1
"""Stands in for the Health of someone just killed. The dying have 0."""


def _health_left(skin: int, health: int) -> int:
    return {"ok": health, "dying": 0, "dead": DEAD}[fate(skin, health)]


def _useful_strikes(character: Character) -> list[Strike]:
    """The hardest-hitting of each style: the rest roll the same total for less."""
    best: dict[str, Strike] = {}
    for strike in sorted(strikes(character), key=lambda each: -each.damage):
        best.setdefault(strike.style, strike)
    return list(best.values())


class Attacks:
    """One fighter's best attack on each enemy in each condition, and how these rank against each other.

    A case is the attacker's wound, and the enemy's Health, posture and pile-on. The best attack is the one
    expected to take the largest share of the Health that the enemy has left, so fighters gang up on the hurt
    and the outnumbered. Ties go to the harder-hitting weapon, and to the earlier enemy in the cast.
    """

    def __init__(self, fight: Fight, actor: int) -> None:
        character = fight.cast[actor].character
        self.enemies = np.array(fight.enemies(actor))
        foes = [fight.cast[each].character for each in self.enemies]
        friends = len(fight.cast) - len(foes)
        self.piles = max(fight.cast[each].pile for each in self.enemies) + friends + 1
        spans = [each.attributes.skin + 1 for each in foes]
        foe = np.repeat(np.arange(len(foes)), spans)
        health = np.concatenate([np.arange(span) for span in spans])
        penalties, wound_at = np.unique(wounds(character, fight.house), return_inverse=True)

        # The axes of every table below: wound, enemy and Health, posture, pile-on, outcome.
        shape = (len(penalties), len(health), len(POSTURES), self.piles)
        posture = np.array(POSTURES)[:, None]
        options = _useful_strikes(character)
        best_share = np.full(shape, -1.0)
        best = np.zeros(shape, np.intp)
        weights, left = [], []
        for index, strike in enumerate(options):
            attack = attack_total(character.attributes, strike.style)
            modifiers = penalties[:, None, None, None] + (posture != STANDING) * floor_modifier(strike.melee)
            pile = np.arange(self.piles) + counts_for_pile_on(strike.melee, fight.house)
            guard = np.concatenate([defences(each, strike.melee, fight.house) for each in foes])[
                :, None, None
            ]
            defence = np.where(posture == WAKING, UNDEFENDED, guard + tabulate(pile_on_penalty, pile))
            counts = throws(attack + modifiers, defence, fight.house)
            after = np.concatenate([self._after(strike, each) for each in foes])
            taken = (health[:, None] - after.clip(0))[:, None, None]
            share = (counts * taken).sum(axis=-1) / (counts.sum(axis=-1) * health.clip(1)[:, None, None])
            best[share > best_share] = index
            best_share = np.maximum(share, best_share)
            weights.append(counts)
            left.append(after)

        wound, rung, stance, piled = np.indices(shape).reshape(len(shape), -1)
        # The waking are left for last, and those who are down are never picked while anyone is up.
        ranked = np.lexsort((-foe[rung], best_share.ravel(), stance != WAKING, health[rung] > 0))
        self._rank = np.argsort(ranked).astype(np.int32)
        wound, rung, stance, piled, option = (
            each[ranked] for each in (wound, rung, stance, piled, best.ravel())
        )
        self.target = self.enemies[foe[rung]]
        self.can_hurt = best_share.ravel()[ranked] > 0
        self.piles_on = np.array([counts_for_pile_on(each.melee, fight.house) for each in options])[option]
        self.health_after = Sampler(
            np.array(weights)[option, wound, rung, stance, piled], np.array(left, np.int8)[option, rung]
        )
        self._first_rung = (np.cumsum(spans) - spans).astype(np.int32)[:, None]
        self._first_case = (wound_at * best[0].size).astype(np.int32)

    @staticmethod
    def _after(strike: Strike, target: Character) -> Ints:
        skin = target.attributes.skin
        return tabulate(partial(_health_left, skin), np.arange(skin + 1)[:, None] - losses(strike, target))

    def choose(self, own_health: Ints, health: Ints, posture: Ints, pile: Ints) -> Ints:
        """For each fight, the row of the chosen attack in `target`, `piles_on` and the rest."""
        cases = self._first_rung + health[self.enemies]
        cases *= len(POSTURES)
        cases += posture[self.enemies]
        cases *= self.piles
        cases += pile[self.enemies]
        cases += self._first_case.take(own_health)
        chosen: Ints = self._rank.take(cases, mode="clip").max(axis=0)
        return chosen


class FirstAid:
    """One Crew Member's First Aid on each dying companion."""

    def __init__(self, medic: Fighter, crew: list[Character], house: HouseRules) -> None:
        self.total = pair_total(medic.character.attributes, FIRST_AID_PAIR) + (
            0 if medic.kit else NO_KIT_PENALTY
        )
        self._patients = len(crew)
        odds = [level_odds(self.total + penalty) for penalty in wounds(medic.character, house).tolist()]
        weights = [[int(each[level] * len(FACES)) for level in LEVELS] for each in odds]
        after = [
            [
                DEAD if first_aid_kills(level) else health_after_first_aid(each.attributes.skin, 0, level)
                for level in LEVELS
            ]
            for each in crew
        ]
        self._sampler = Sampler(np.repeat(weights, len(crew), axis=0), np.tile(after, (len(odds), 1)))

    def health_after(self, own_health: Ints, patients: Ints | int, rng: np.random.Generator) -> Ints:
        return self._sampler.draw(own_health.astype(np.intp) * self._patients + patients, rng)
