"""Each tactic written out a second time, in plain words, and played through the table's own engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from drifting.odds.exact import damage_odds
from drifting.rules.combat import best_melee_strike, strikes
from drifting.rules.harm import wound_penalty
from drifting.rules.rolls import FACES
from drifting.table.catalogue import parse_command
from drifting.table.combat.actions import first_aid
from drifting.table.combat.actions.attack import Attack
from drifting.table.combat.aim import Aim
from drifting.table.combat.totals import total_of
from drifting.table.core.events import Rolled
from drifting.table.core.state import apply_all
from drifting.table.engine import decide
from drifting.table.scenes.replay import SPACE_MAN, Scene, replay
from tests.odds.characters import DEFAULT


class Ending(NamedTuple):
    crew_win: bool
    rounds: int
    down: set
    dead: set


def seated(cast, house=DEFAULT, *steps):
    return replay(Scene(cast=cast, house_rules=house, steps=steps)).state


def opening(cast, house):
    return seated(cast, house, {"do": "start"})


class Played:
    """One fight. `rolls` gathers each command's name and the rolls that it led to."""

    def __init__(self, state, rng):
        self.state, self.rng = state, rng
        self.house = state.settings.house
        actors = [each for each in state.actors() if state.situation_of(each.id)]
        self.crew, self.baddies = (
            [each.id for each in actors if state.sheet(each.id).kind == kind] for kind in ("crew", "baddie")
        )
        self.fled, self.rolls = set(), []
        self.down = set(self.dying())
        self.dead_before = {who for who in self.crew if self.status(who) == "dead"}

    def send(self, do, **fields):
        command = parse_command({"do": do, **fields})
        events, warnings = decide(self.state, SPACE_MAN, command, lambda: self.rng.randint(1, 20), 0)
        assert not warnings, "the tactic did something that the rules don't allow"
        self.state = apply_all(self.state, events)
        if rolled := [fact for event in events for fact in event.facts if isinstance(fact, Rolled)]:
            self.rolls.append((do, rolled))

    def status(self, who):
        return self.state.cast[who].status

    def up(self, side):
        return [who for who in side if self.status(who) in ("ok", "waking") and who not in self.fled]

    def dying(self):
        return [who for who in self.crew if self.status(who) == "dying"]

    def attack(self, who, target, strike):
        self.send("attack", who=who, target=target, weapon=strike.name)
        if target in self.crew and self.state.cast[target].down:
            self.down.add(target)

    def brawl(self, who, enemies):
        self.attack(who, enemies[0], best_melee_strike(self.state.sheet(who)))

    def sensible(self, who, enemies):
        actor, sheet = self.state.cast[who], self.state.sheet(who)
        if actor.on_floor:
            self.send("stand", who=who)
        half_out = 2 * len(self.up(self.baddies)) <= len(self.baddies)
        if (
            who in self.baddies
            and half_out
            and wound_penalty(sheet.attributes.skin, actor.health, self.house)
        ):
            self.fled.add(who)
        elif who in self.crew and self.dying():
            self.send("first_aid", who=who, target=self.dying()[0])
        else:
            targets = [each for each in enemies if self.status(each) == "ok"] or enemies
            weapons = sorted(strikes(sheet), key=lambda strike: -strike.damage)
            options = [(target, strike) for target in targets for strike in weapons]
            self.attack(who, *max(options, key=lambda option: self.share_taken(actor, *option)))

    def share_taken(self, actor, target, strike):
        state, target = self.state, self.state.cast[target]
        aim = Aim(state, actor, target)
        attack = total_of(state, Attack.attacking_throw(aim, strike))
        defence = None
        if target.defends:
            defence = total_of(state, Attack.defending_throw(aim, strike))
        return expected_share(
            attack, defence, strike.damage, state.sheet(target.id).armour, self.house, target.health
        )

    def tend_the_dying(self):
        def skill(who):
            kit = first_aid.has_kit(self.state.sheet(who))
            return self.state.sheet(who).attributes.brain + self.state.sheet(who).attributes.fingers + 2 * kit

        medics = sorted(self.up(self.crew), key=skill, reverse=True)
        self.send("end")
        for patient in self.dying():
            for medic in medics:
                if self.status(patient) == "dying":
                    self.send("first_aid", who=medic, target=patient)

    def play(self, tactic, most_turns=None):
        """Gives None if `most_turns` ran out first."""
        turns = 0
        while True:
            who = self.state.situation.turn
            if who not in self.fled and not self.state.situation.acted:
                getattr(self, tactic)(who, self.up(self.baddies if who in self.crew else self.crew))
            if not (self.up(self.crew) and self.up(self.baddies)):
                break
            turns += 1
            if turns == most_turns:
                return None
            self.send("end_turn")
        crew_win, rounds = bool(self.up(self.crew)), self.state.situation.round
        if tactic == "sensible":
            self.tend_the_dying()
        dead = {who for who in self.crew if self.state.cast[who].down} - self.dead_before
        return Ending(crew_win, rounds, self.down, dead)


def duel_at_the_table(first, second, house):
    """The chance that `first`, who leads, wins. Each kind of blow is played with every throw of the dice."""
    start = opening([first, second], house)
    by_totals = {}

    def after(state, **command):
        return apply_all(state, decide(state, SPACE_MAN, parse_command(command), None, 0).events)

    def losses(attacker, own, target, theirs):
        state = after(
            after(start, do="set", who=attacker.id, health=own), do="set", who=target.id, health=theirs
        )
        strike = best_melee_strike(attacker)
        aim = Aim(state, state.cast[attacker.id], state.cast[target.id])
        throws = Attack.attacking_throw(aim, strike), Attack.defending_throw(aim, strike)
        totals = attacker.id, *(total_of(state, each) for each in throws)
        if totals not in by_totals:
            blow = {"do": "attack", "who": attacker.id, "target": target.id, "weapon": strike.name}
            left = (after(state, **blow, dice=dice).cast[target.id].health for dice in product(FACES, FACES))
            by_totals[totals] = Counter(theirs - each for each in left)
        return {lost: Fraction(count, len(FACES) ** 2) for lost, count in by_totals[totals].items()}

    @cache
    def wins(mine, theirs, my_turn):
        if min(mine, theirs) <= 0:
            return int(mine > 0)
        dealt, taken = losses(first, mine, second, theirs), losses(second, theirs, first, mine)
        landed = sum(chance * wins(mine, theirs - lost, False) for lost, chance in dealt.items() if lost)
        answered = sum(chance * wins(mine - lost, theirs, True) for lost, chance in taken.items() if lost)
        ahead = landed + dealt[0] * answered if my_turn else answered + taken[0] * landed
        return ahead / (1 - dealt[0] * taken[0])

    return wins(first.attributes.skin, second.attributes.skin, True)


@cache
def expected_share(attack, defence, damage, armour, house, health):
    odds = damage_odds(attack, defence, damage, armour, house)
    return sum(chance * Fraction(min(lost, health), health) for lost, chance in odds.items())
