"""What a Crew Member can do on a turn in a fight. Each offer holds the ordinary command that does it."""

from drifting.rules import combat
from drifting.rules.attributes import TASKS, Pair
from drifting.rules.harm import after_armour
from drifting.stories.effects.people import FIGHT_ENDS
from drifting.stories.language.memory import FightNotes, Tactic, TacticName
from drifting.stories.language.run import Run
from drifting.stories.language.stakes import Change
from drifting.stories.runtime.biscuits import as_data, roll_with_second_thoughts
from drifting.stories.runtime.offering import Offer, new_option
from drifting.stories.runtime.previews import Preview, preview
from drifting.stories.runtime.rollers import knacks, lone_way
from drifting.table.catalogue import parse_command
from drifting.table.combat.action import RollingAction
from drifting.table.combat.actions.attack import Attack
from drifting.table.combat.actions.manoeuvre import Manoeuvre
from drifting.table.combat.actions.move import Stand
from drifting.table.combat.actions.task import Task
from drifting.table.combat.actions.versus import Opposition, Versus
from drifting.table.combat.actions.withdraw import Withdraw, withdrawing_throws
from drifting.table.core.records import Actor
from drifting.table.story.shapes import Option, Stake, Way

TALKS_NEEDED = 2
TALK_PAIR: Pair = TASKS["be nice"]
STUBBORN_PAIR: Pair = ("brain", "heart")
RUN_PAIR: Pair = TASKS["sneak"]

Ends = dict[str, list[Stake]]  # what each of a fight's outcomes puts at stake


def turn_time(run: Run) -> int:
    """In scenes, a turn takes time only while the clock runs."""
    return run.ticks(1) if run.story.in_scenes else 1


def _offer(run: Run, actor: Actor, label: str, roll: Preview, gains: list[Stake], plan: Tactic) -> Offer:
    way = lone_way(run, actor.id, roll.chance, turn_time(run), roll.note)
    return new_option(label, [way], roll.attributes, success=gains), plan


def _stratagem(
    run: Run, actor: Actor, name: TacticName, label: str, action: RollingAction, gains: list[Stake]
) -> Offer:
    return _offer(run, actor, label, preview(run.state, action), gains, Tactic(name, as_data(action)))


def attack(run: Run, actor: Actor, foe: Actor, ends: Ends, foes: int) -> Offer:
    """With whatever does the most damage on average."""
    sheet, tries = run.state.sheet(foe.id), []
    for strike in combat.strikes(run.state.sheet(actor.id)):
        helps = knacks(run, actor.id, ("fighting" if strike.melee else "shooting",))
        action = Attack(do="attack", who=actor.id, target=foe.id, weapon=strike.name, **helps)
        roll = preview(run.state, action)
        tries.append((roll.chance or 0, after_armour(roll.damage, sheet.armour), roll, action))
    _, damage, roll, action = max(tries, key=lambda each: (each[0] * each[1], each[0]))
    victory = max(1, FIGHT_ENDS.weight + sum(each["weight"] for each in ends["won"]))
    gain: Stake = {"text": f"{damage} damage", "weight": min(1, damage / foe.health) / foes * victory}
    label = f"Attack: {sheet.name} ({action.weapon})"
    return _offer(run, actor, label, roll, [gain], Tactic("attack", as_data(action)))


def trick(run: Run, actor: Actor, foe: Actor, ends: Ends, notes: FightNotes) -> Offer:
    action = Manoeuvre(do="manoeuvre", who=actor.id, target=foe.id, **knacks(run, actor.id, ("lying",)))
    label, gains = "Feint", [Change("their next rolls", 1, combat.MANOEUVRE_PENALTY).as_stake()]
    if "tricked" in ends and not notes.tricks:
        label, gains = "Try a trick (one chance)", [FIGHT_ENDS.as_stake(), *ends["tricked"]]
    return _stratagem(run, actor, "trick", label, action, gains)


def talk(run: Run, actor: Actor, foe: Actor, ends: Ends, notes: FightNotes) -> Offer:
    action = Versus(
        do="versus",
        who=actor.id,
        attributes=TALK_PAIR,
        target=foe.id,
        defence=Opposition(attributes=STUBBORN_PAIR),
        **knacks(run, actor.id, ("charm", "bargaining")),
    )
    gains = [FIGHT_ENDS.as_stake(), *ends["talked"]]
    if notes.talks + 1 < TALKS_NEEDED:
        gains = [{"text": "halfway to peace", "weight": sum(each["weight"] for each in gains) / TALKS_NEEDED}]
    label = "Talk them down" if len(notes.foes) > 1 else "Talk your way out"
    return _stratagem(run, actor, "talk", label, action, gains)


def flee(run: Run, actor: Actor, ends: Ends, danger: float) -> Offer:
    helps = knacks(run, actor.id, ("running",))
    action: RollingAction = Task(do="task", who=actor.id, attributes=RUN_PAIR, **helps)
    if len(withdrawing_throws(run.state, actor)) > 1:  # somebody can stop them
        action = Withdraw(do="withdraw", who=actor.id, **helps)
    gains: list[Stake] = [{"text": "everyone gets away", "weight": danger}, *ends["fled"]]
    return _stratagem(run, actor, "flee", "Run for it", action, gains)


def get_up(run: Run, actor: Actor) -> None:
    if actor.on_floor:
        run.send(Stand(do="stand", who=actor.id))


def act(run: Run, option: Option, way: Way, plan: Tactic) -> None:
    action = parse_command(plan.command)
    assert isinstance(action, RollingAction)
    get_up(run, run.state.cast[way["who"][0]])
    roll_with_second_thoughts(run, option, way, action)
