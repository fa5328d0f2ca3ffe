"""The same questions put to icepool and dyce, each in the ways that a practised user would try."""

import warnings
from fractions import Fraction
from functools import cache

import dyce
import icepool

from drifting.odds.duel import strikes_first
from drifting.rules.combat import ATTACK_PAIRS, best_melee_strike, melee_defence_pair, pair_total
from drifting.rules.harm import after_armour, bonus_damage, wound_penalty
from drifting.rules.rolls import RANK, level, versus

warnings.filterwarnings("ignore", message=".*experimental")
DYCE_D20 = dyce.H(20)


def icepool_versus_by_rule(total, other, house):
    verdicts = icepool.map(lambda a, b: versus(a, total, b, other, house), icepool.d20, icepool.d20)
    return verdicts.probability("win")


def icepool_versus_by_score(total, other, _house):
    """Default rules only: fold each side's level, die and total into one number, and compare the two dice."""

    def scores(own):
        levels = {die: RANK[level(die, own)] for die in range(1, 21)}
        return icepool.Die([rank and rank * 10_000 + die * 100 + own for die, rank in levels.items()])

    return scores(total).cmp(scores(other)).probability(1)


def icepool_blow(lost):
    return icepool.map(lost, icepool.d20, icepool.d20)


def dyce_blow(lost):
    return dyce.expand(lambda a, b: lost(a.outcome, b.outcome), DYCE_D20, DYCE_D20)


def blows(attacker, target, house, library_blow):
    """By both Healths, the library's distribution of Health lost. Each is worked out once in a duel."""
    strike = best_melee_strike(attacker)
    attack = pair_total(attacker.attributes, ATTACK_PAIRS[strike.style])
    defence = pair_total(target.attributes, melee_defence_pair(target.attributes))

    @cache
    def by_totals(mine, theirs):
        def lost(die, other_die):
            if versus(die, mine, other_die, theirs, house) != "win":
                return 0
            bonus = bonus_damage(level(die, mine), level(other_die, theirs))
            return after_armour(strike.damage + bonus, target.armour)

        return library_blow(lost)

    return lambda own, other: by_totals(
        attack + wound_penalty(attacker.attributes.skin, own, house),
        defence + wound_penalty(target.attributes.skin, other, house),
    )


def icepool_duel_as_chain(one, other, house):
    """icepool's own solver for absorbing Markov chains."""
    blow, reply = blows(one, other, house, icepool_blow), blows(other, one, house, icepool_blow)

    def turn(mine, theirs, my_turn):
        if min(mine, theirs) == 0:
            return mine, theirs, my_turn
        if my_turn:
            return blow(mine, theirs).map(lambda lost: (mine, max(0, theirs - lost), False))
        return reply(theirs, mine).map(lambda lost: (max(0, mine - lost), theirs, True))

    start = icepool.Die([(one.attributes.skin, other.attributes.skin, strikes_first(one, other))])
    return start.map(turn, star=True, repeat="inf").marginals[1].probability(0)


def duel_by_recursion(library_blow, one, other, house):
    """The library gives each blow, and a memoised recursion over fractions does the rest."""

    def chances(lost):
        counts = dict(library_blow(lost).items())
        return {harm: Fraction(count, sum(counts.values())) for harm, count in counts.items()}

    blow, reply = blows(one, other, house, chances), blows(other, one, house, chances)

    @cache
    def win(mine, theirs):
        """On my turn, and on theirs."""
        if min(mine, theirs) <= 0:
            return (1, 1) if mine > 0 else (0, 0)
        dealt, taken = blow(mine, theirs), reply(theirs, mine)
        landed = sum(chance * win(mine, theirs - lost)[1] for lost, chance in dealt.items() if lost)
        answered = sum(chance * win(mine - lost, theirs)[0] for lost, chance in taken.items() if lost)
        on_mine = (landed + dealt.get(0, 0) * answered) / (1 - dealt.get(0, 0) * taken.get(0, 0))
        return on_mine, answered + taken.get(0, 0) * on_mine

    return win(one.attributes.skin, other.attributes.skin)[not strikes_first(one, other)]
