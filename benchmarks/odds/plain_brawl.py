"""The `brawl` tactic as a lean loop in plain Python, for the simulator to be measured against.

It looks up the same exact chances, so an attack costs one random number and no call to a rule. It counts only
wins, where the simulator also counts rounds and casualties.
"""

import random
from functools import cache
from itertools import accumulate

from drifting.odds.exact import bonus_counts, damage_counts
from drifting.rules.combat import (
    ATTACK_PAIRS,
    best_melee_strike,
    melee_defence_pair,
    pair_total,
    pile_on_penalty,
)
from drifting.rules.harm import wound_penalty


def attack_table(fight, actor):
    """By own Health, target, their Health and pile: the chance of no harm, and the harms by rising edge."""
    me = fight.cast[actor].character
    strike = best_melee_strike(me)

    @cache
    def blow(attack, defence, armour):
        counts = damage_counts(bonus_counts(attack, defence, fight.house), strike.damage, armour)
        throws, harmless = counts.total(), counts.pop(0, 0)
        edges = [each / throws for each in accumulate(counts.values(), initial=harmless)]
        return edges[0], tuple(zip(edges[1:], counts, strict=True))

    def totals(sheet, pair):
        skin = sheet.attributes.skin
        return [
            pair_total(sheet.attributes, pair) + wound_penalty(skin, health, fight.house)
            for health in range(skin + 1)
        ]

    piles = [pile_on_penalty(attacks) for attacks in range(len(fight.cast))]
    return [
        [
            [
                [blow(attack, defence + pile, them.armour) for pile in piles]
                for defence in totals(them, melee_defence_pair(them.attributes))
            ]
            for them in (each.character for each in fight.cast)
        ]
        for attack in totals(me, ATTACK_PAIRS[strike.style])
    ]


def plain_brawl(fight):
    """Build the tables, and return the loop. The cast must list the crew first."""
    skins = [each.health for each in fight.cast]
    crew, everyone = len(fight.side("crew")), len(skins)
    turns = [(actor, int(actor < crew), attack_table(fight, actor)) for actor in fight.order]
    beaten = (crew, everyone)

    def crew_win(fights, seed):
        draw = random.Random(seed).random
        wins = 0
        for _ in range(fights):
            health, pile, front = skins[:], [0] * everyone, [0, crew]
            going = True
            while going:
                for actor, foes, table in turns:
                    own = health[actor]
                    if own <= 0:
                        continue
                    pile[actor] = 0
                    target = front[foes]
                    pile[target] = attacks = pile[target] + 1
                    left = health[target]
                    harmless, harms = table[own][target][left][attacks]
                    point = draw()
                    if point < harmless:
                        continue
                    for edge, lost in harms:  # noqa: B007
                        if point < edge:
                            break
                    health[target] = left = left - lost
                    if left <= 0:
                        front[foes] = target = target + 1
                        if target == beaten[foes]:
                            wins += foes
                            going = False
                            break
        return wins / fights

    return crew_win
