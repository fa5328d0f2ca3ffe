"""The `brawl` tactic: everyone hits the first enemy in the cast who is still up.

A side then loses its Health strictly in cast order. So its whole state fits in one small number: the Health
that it has lost so far (its `rung`), and the pile-on against whoever is in front. A turn is then one draw
from the attacker's table.
"""

from itertools import takewhile

import numpy as np

from drifting.odds.fight import Fight
from drifting.odds.lookup_tables import BONUSES, Flags, Ints, defences, losses, tabulate, throws, wounds
from drifting.odds.sampling import ByteSampler
from drifting.odds.tally import Tally
from drifting.rules.character import Kind
from drifting.rules.combat import attack_total, best_melee_strike, pile_on_penalty


class SideStates:
    """The states of one side, numbered `rung * piles + pile`. The last, `beaten`, has nobody up."""

    def __init__(self, fight: Fight, kind: Kind) -> None:
        self.members = fight.side(kind)
        self.piles = len(fight.enemies(self.members[0])) + 1
        self.characters = [fight.cast[each].character for each in self.members]
        skins = [each.attributes.skin for each in self.characters]
        self.front = np.repeat(np.arange(len(skins)), skins)
        self.health = np.concatenate([np.arange(skin, 0, -1) for skin in skins])
        self.defence = np.concatenate([defences(each, True, fight.house)[:0:-1] for each in self.characters])
        self.down_from = np.cumsum(skins) * self.piles
        self.beaten = int(self.down_from[-1])


class Turn:
    """What one fighter's turn does to the other side's state."""

    def __init__(self, fight: Fight, place: int, own: SideStates, foes: SideStates) -> None:
        actor = fight.order[place]
        character = fight.cast[actor].character
        self.kind = character.kind
        self.states = foes.beaten + 1
        # A `stance` numbers the attacker's wound penalties, and last being down. It rises at `worse_from`.
        penalties, rungs = np.unique(-wounds(character, fight.house)[:0:-1], return_index=True)
        down_from = int(own.down_from[own.members.index(actor)])
        top = down_from - character.attributes.skin * own.piles
        self.worse_from = [top + rung * own.piles for rung in rungs[1:].tolist()] + [down_from]

        # A3: a pile resets at its owner's place, but only an attacker ever looks at it. So this turn does
        # the resetting for all the enemies whose places have passed since this side's last turn.
        earlier = (fight.order[place - back] for back in range(1, len(fight.order)))
        rested = np.isin(foes.members, list(takewhile(lambda each: each in foes.members, earlier)))
        rung, pile = np.divmod(np.arange(foes.beaten), foes.piles)
        pile[rested[foes.front[rung]]] = 0
        piled = np.minimum(pile + 1, foes.piles - 1)

        strike = best_melee_strike(character)
        attack = attack_total(character.attributes, strike.style) - penalties
        lost = np.array([losses(strike, each) for each in foes.characters])[foes.front[rung]]
        health = foes.health[rung, None]
        landed = (rung[:, None] + np.minimum(lost, health)) * foes.piles + piled[:, None] * (lost < health)

        shape = (len(attack) + 1, self.states, len(BONUSES))
        weights, results = np.zeros(shape, np.int64), np.full(shape, foes.beaten)
        weights[..., 0] = 1  # where there is no attack, the first outcome is certain
        defence = foes.defence[rung] + tabulate(pile_on_penalty, piled)
        weights[:-1, :-1] = throws(attack[:, None], defence, fight.house)
        results[:-1, :-1] = landed
        results[-1, :-1] = (rung * foes.piles + pile)[:, None]
        self.sampler = ByteSampler(weights.reshape(-1, shape[2]), results.reshape(-1, shape[2]))
        can_hurt = np.zeros(shape[:2], np.bool_)
        can_hurt[:-1, :-1] = (weights[:-1, :-1] * lost).any(axis=2)
        self.can_hurt = can_hurt.ravel()
        self.row_type = np.min_scalar_type(can_hurt.size)

    def rows(self, own: Ints, foes: Ints) -> Ints:
        stance = (own >= self.worse_from[0]).view(np.uint8)
        for state in self.worse_from[1:]:
            stance += (own >= state).view(np.uint8)
        rows: Ints = stance.astype(self.row_type)
        rows *= self.states
        rows += foes
        return rows


class BrawlPlan:
    """The tables for one fight. A brawl always starts afresh, with everyone unhurt."""

    BATCH = 2**19

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.crew, self.baddies = SideStates(fight, "crew"), SideStates(fight, "baddie")
        sides = {"crew": (self.crew, self.baddies), "baddie": (self.baddies, self.crew)}
        self.turns = [
            Turn(fight, place, *sides[fight.cast[actor].character.kind])
            for place, actor in enumerate(fight.order)
        ]

    def batch(self, fights: int, rng: np.random.Generator) -> "BrawlBatch":
        return BrawlBatch(self, fights, rng)


class BrawlBatch:
    def __init__(self, plan: BrawlPlan, fights: int, rng: np.random.Generator) -> None:
        self.plan, self.rng = plan, rng
        self.crew: Ints = np.zeros(fights, np.uint8)
        self.baddies: Ints = np.zeros(fights, np.uint8)

    def __len__(self) -> int:
        return len(self.crew)

    def play_round(self, watch_for_stalemate: bool) -> Flags | None:
        could_change = np.zeros(len(self), np.bool_) if watch_for_stalemate else None
        for turn in self.plan.turns:
            if turn.kind == "crew":
                rows = turn.rows(self.crew, self.baddies)
                self.baddies = turn.sampler.draw(rows, self.rng)
            else:
                rows = turn.rows(self.baddies, self.crew)
                self.crew = turn.sampler.draw(rows, self.rng)
            if could_change is not None:
                could_change |= turn.can_hurt.take(rows)
        return could_change

    def going(self) -> Flags:
        return (self.crew < self.plan.crew.beaten) & (self.baddies < self.plan.baddies.beaten)

    def retire(self, done: Flags, tally: Tally) -> None:
        crew = self.plan.crew
        ended, kept = np.flatnonzero(done), np.flatnonzero(~done)
        baddies_up = self.baddies.take(ended) < self.plan.baddies.beaten
        times = np.bincount(self.crew.take(ended).astype(np.intp) * 2 + baddies_up)
        state, still_up = np.divmod(np.arange(len(times)), 2)
        down = state >= crew.down_from[:, None]
        # Nobody stops for First Aid, so whoever goes down dies.
        tally.add(times, state < crew.beaten, still_up == 1, down, dead=down)
        self.crew, self.baddies = self.crew.take(kept), self.baddies.take(kept)
