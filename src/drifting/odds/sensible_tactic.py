"""The `sensible` tactic, which plays as people do.

On their turn a fighter gets up, and then: a wounded baddie runs once half their side is out; a Crew Member
gives First Aid to the first dying companion; anyone else makes their best attack (see `sensible_choices`).
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from drifting.odds.fight import Fight, Fighter
from drifting.odds.lookup_tables import Flags, Ints, wounds
from drifting.odds.sensible_choices import DEAD, ON_FLOOR, STANDING, WAKING, Attacks, FirstAid
from drifting.odds.tally import Tally

NOT_DYING = -1


def _posture(fighter: Fighter) -> int:
    if fighter.state == "waking":
        return WAKING
    return ON_FLOOR if fighter.on_floor else STANDING


class SensiblePlan:
    """The tables for one fight. The crew are renumbered to come first, so that each side is a slice."""

    BATCH = 2**14

    def __init__(self, fight: Fight, check: Callable[[], None]) -> None:
        """A large fight's tables take seconds, so `check` is called after each fighter's, and may raise."""
        self.crew = len(fight.side("crew"))
        by_side = fight.side("crew") + fight.side("baddie")
        self.fight = fight = replace(
            fight,
            cast=tuple(fight.cast[each] for each in by_side),
            order=tuple(by_side.index(each) for each in fight.order),
        )
        characters = [fighter.character for fighter in fight.cast]
        self.attacks = []
        for actor in range(len(characters)):
            self.attacks.append(Attacks(fight, actor))
            check()
        self.first_aid = [
            FirstAid(each, characters[: self.crew], fight.house) for each in fight.cast[: self.crew]
        ]
        self.best_medics = sorted(range(self.crew), key=lambda each: -self.first_aid[each].total)
        self.wounded_at = [
            int(np.flatnonzero(wounds(each, fight.house)).max(initial=0)) for each in characters
        ]

    def batch(self, fights: int, rng: np.random.Generator) -> "SensibleBatch":
        return SensibleBatch(self, fights, rng)


class SensibleBatch:
    """Each array has a row for each fighter and a column for each fight. Anyone out of it has Health 0."""

    def __init__(self, plan: SensiblePlan, fights: int, rng: np.random.Generator) -> None:
        self.plan, self.rng, self.crew = plan, rng, plan.crew
        self.first_place, self.turn_begun = plan.fight.turn, plan.fight.turn_begun
        cast = plan.fight.cast
        crew = cast[: self.crew]

        def copies(values: list[int]) -> Ints:
            return np.repeat(np.array(values, np.int8)[:, None], fights, axis=1)

        self.health = copies([each.health if each.up else 0 for each in cast])
        self.posture = copies([_posture(each) for each in cast])
        self.pile = copies([each.pile for each in cast])
        self.due = copies([each.due if each.state == "dying" else NOT_DYING for each in crew])
        self.down: Flags = self.due != NOT_DYING
        self.dead: Flags = np.zeros_like(self.down)

    def __len__(self) -> int:
        return int(self.health.shape[1])

    def _sides_up(self) -> tuple[Flags, Flags]:
        return self.health[: self.crew].max(axis=0) > 0, self.health[self.crew :].max(axis=0) > 0

    def going(self) -> Flags:
        crew_up, baddies_up = self._sides_up()
        return crew_up & baddies_up

    def play_round(self, watch_for_stalemate: bool) -> Flags | None:
        could_change = np.full(len(self), self.first_place > 0)
        for place in range(self.first_place, len(self.plan.fight.order)):
            going = self.going()
            if not self.turn_begun:
                self._reach(place, going)
            self.turn_begun = False
            self._play_turn(place, going, could_change)
        self.first_place = 0
        return could_change if watch_for_stalemate else None

    def _reach(self, place: int, going: Flags) -> None:
        """D5: the deaths due here happen, and then the pile-on resets."""
        too_late = (self.due == place) & going
        self.dead |= too_late
        self.due[too_late] = NOT_DYING
        self.pile[self.plan.fight.order[place]] = 0

    def _play_turn(self, place: int, going: Flags, could_change: Flags) -> None:
        actor = self.plan.fight.order[place]
        up = going & (self.health[actor] > 0)
        could_change |= up & (self.posture[actor] != STANDING)
        waking = self.posture[actor] == WAKING
        self.posture[actor] = waking * np.int8(ON_FLOOR)
        able = up & ~waking
        busy = self._give_first_aid(actor, able) if actor < self.crew else self._flee(actor, able)
        could_change |= busy
        self._attack(actor, place, np.flatnonzero(able & ~busy), could_change)

    def _flee(self, actor: int, able: Flags) -> Flags:
        """Free attacks (D7) are not rolled: they can't hurt the crew, and the baddie is out either way."""
        baddies = self.health[self.crew :]
        half_out = (baddies == 0).sum(axis=0, dtype=np.int8) * 2 >= len(baddies)
        fleeing: Flags = able & half_out & (self.health[actor] <= self.plan.wounded_at[actor])
        self.health[actor] *= ~fleeing
        return fleeing

    def _give_first_aid(self, medic: int, able: Flags) -> Flags:
        helping: Flags = able & (self.due.max(axis=0) != NOT_DYING)
        fights = np.flatnonzero(helping)
        if len(fights):
            self._treat(medic, (self.due.take(fights, axis=1) != NOT_DYING).argmax(axis=0), fights)
        return helping

    def _treat(self, medic: int, patients: Ints | int, fights: Ints) -> None:
        after = self.plan.first_aid[medic].health_after(self.health[medic].take(fights), patients, self.rng)
        cells = patients * len(self) + fights
        self.health.put(cells, np.maximum(after, 0))
        self.posture.put(cells[after > 0], WAKING)
        self.dead.put(cells[after == DEAD], True)
        self.due.put(cells[after != 0], NOT_DYING)

    def _attack(self, actor: int, place: int, fights: Ints, could_change: Flags) -> None:
        if not len(fights):
            return
        attacks = self.plan.attacks[actor]
        chosen = attacks.choose(self.health[actor], self.health, self.posture, self.pile)
        chosen = chosen.take(fights).astype(np.intp)
        could_change[fights] |= attacks.can_hurt.take(chosen)
        cells = attacks.target.take(chosen) * len(self) + fights
        after = attacks.health_after.draw(chosen, self.rng)
        self.pile.ravel()[cells] += attacks.piles_on.take(chosen)
        self.health.ravel()[cells] = np.maximum(after, 0)
        if actor >= self.crew:
            dropped = np.flatnonzero(after <= 0)
            cells, killed = cells.take(dropped), after.take(dropped) == DEAD
            self.down.put(cells, True)
            self.dead.put(cells, killed)
            self.due.put(cells, np.where(killed, NOT_DYING, place))

    def retire(self, done: Flags, tally: Tally) -> None:
        crew_up, baddies_up = self._sides_up()
        self._tend_the_dying(done)
        ended, kept = np.flatnonzero(done), np.flatnonzero(~done)
        dead = self.dead | (self.due != NOT_DYING)
        endings = (each.take(ended, axis=-1) for each in (crew_up, baddies_up, self.down, dead))
        tally.add(np.ones(len(ended), np.int64), *endings)
        self.health, self.posture, self.pile, self.due = (
            each.take(kept, axis=1) for each in (self.health, self.posture, self.pile, self.due)
        )
        self.down, self.dead = self.down.take(kept, axis=1), self.dead.take(kept, axis=1)

    def _tend_the_dying(self, done: Flags) -> None:
        """H2: after the fight each companion who was up at its end has one try, the best medic first."""
        helpers = (self.health[: self.crew] > 0) & done
        for patient in range(self.crew):
            for medic in self.plan.best_medics:
                fights = np.flatnonzero(helpers[medic] & (self.due[patient] != NOT_DYING))
                if len(fights):
                    self._treat(medic, patient, fights)
