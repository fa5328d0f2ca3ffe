"""The rules written a second time, for icepool, with no help from `drifting.rules`."""

from functools import cache

import icepool

NAMES = ("booboo", "fail", "success", "super")


def rank(die, total):
    return (3 if die >= 12 else 2) if die <= total else (0 if die <= 9 else 1)


@cache
def clash(total, other, both_fail="highest", tie="stands"):
    """A die of (1 for a win, -1 for a loss, 0 for nobody; own rank; the other's rank)."""

    def settle(die, other_die):
        mine, theirs = rank(die, total), rank(other_die, other)
        if max(mine, theirs) < 2 and both_fail != "highest":
            return icepool.Reroll if both_fail == "reroll" else (0, mine, theirs)
        if mine == theirs == 0:
            return 0, mine, theirs
        ours, others = (mine, die, total), (theirs, other_die, other)
        if ours == others and tie == "reroll":
            return icepool.Reroll
        return (ours > others) - (ours < others), mine, theirs

    return icepool.map(settle, icepool.d20, icepool.d20)


@cache
def damage(total, other, weapon, armour, *house):
    def lost(winner, mine, theirs):
        return max(0, weapon + (mine == 3 and theirs != 3) + (theirs == 0) - armour) if winner == 1 else 0

    return clash(total, other, *house).map(lost, star=True)


def wound(skin, health):
    if health == skin or skin == 1:
        return 0
    return -2 if health <= max(1, skin // 4) else -1 if health <= skin // 2 else 0


def duel(one, other, *house):
    """The chances that `one` wins and loses, by icepool's solver for Markov chains."""

    def blow(attacker, own, target, theirs):
        a, t = attacker.attributes, target.attributes
        sizes = [("small", "medium", "heavy").index(each.size) + 2 for each in attacker.weapons]
        defence = min(t.arms, t.legs, t.fingers) + max(t.arms, t.legs, t.fingers) + wound(t.skin, theirs)
        attack = a.arms + a.fingers + wound(a.skin, own)
        return damage(attack, defence, max(sizes, default=1), target.armour, *house)

    def turn(mine, theirs, my_turn):
        if 0 in (mine, theirs):
            return mine, theirs, my_turn
        dealt, taken = blow(one, mine, other, theirs), blow(other, theirs, one, mine)
        if dealt.max_outcome() == taken.max_outcome() == 0:
            return mine, theirs, my_turn
        if my_turn:
            return dealt.map(lambda lost: (mine, max(0, theirs - lost), False))
        return taken.map(lambda lost: (max(0, mine - lost), theirs, True))

    def speed(who):
        return who.attributes.brain, who.attributes.legs, who.attributes.eyes, who.kind == "crew"

    start = icepool.Die([(one.attributes.skin, other.attributes.skin, speed(one) >= speed(other))])
    end = start.map(turn, star=True, repeat="inf")
    return end.marginals[1].probability(0), end.marginals[0].probability(0)
