"""The crew apart: parties that act at once, and scenes that only one seat sees.

Each party is a `Thread`. One is played until it asks something, and is then parked with its prompt.
"""

from msgspec.structs import asdict

from drifting.stories.effects.flow import eligible
from drifting.stories.language.english import listed
from drifting.stories.language.memory import Idle, Memory, Party, Scene, Thread
from drifting.stories.language.run import CREW, Run
from drifting.stories.runtime.offering import ask, new_option
from drifting.stories.runtime.rollers import plain_way
from drifting.table.core.records import Actor
from drifting.table.story.commands import HeardBy
from drifting.table.story.shapes import Prompt
from drifting.table.story.voting import same_prompt


def _switch(run: Run, to: Thread) -> Thread:
    """Gives the thread that was being played."""
    memory = run.memory
    was = thread_of(memory)
    for name, value in asdict(to).items():
        setattr(memory, name, value)
    if to.party or was.party:
        run.told.append(HeardBy(tuple(to.party.seats) if to.party else None))
    return was


def thread_of(memory: Memory) -> Thread:
    return Thread(**{name: getattr(memory, name) for name in Thread.__struct_fields__})


def _send_off(run: Run, crew: list[Actor], scene: Scene, private: bool) -> None:
    owners = dict.fromkeys(each.owner for each in crew if each.owner in run.state.seats)
    seats = [each for each in owners if not run.is_away(each)]
    players = [seat.id for seat in run.state.seats.values() if seat.role == "player"]
    party = Party([CREW + each.id for each in crew], [each for each in seats if each] or players, private)
    run.memory.unstarted.append(Thread(here=run.memory.here, who=party.crew[0], agenda=[scene], party=party))


def _part(run: Run) -> None:
    run.memory.longest = 0
    run.memory.trunk = _switch(run, Thread(here=run.memory.here))


def split_up(run: Run, cue: Scene) -> None:
    """With too few to go round, somebody has two scenes, one after the other."""
    run.memory.company, run.memory.star = None, ""
    crew, count = sorted(run.present, key=lambda each: CREW + each.id != cue.lead), len(cue.names)
    for index, name in enumerate(cue.names):
        party = crew[index::count] or [crew[index % len(crew)]]
        _send_off(run, party, Scene(cue.story, name, cue.it), private=False)
    _part(run)


def take_aside(run: Run, cue: Scene) -> None:
    """One of the crew of each seat that is here. Seats share a scene only when the pool runs short."""
    memory, by_seat = run.memory, dict[str | None, list[Actor]]()
    seated = [each for each in run.standing if each.owner in run.state.seats]
    for actor in seated or run.standing:
        if not run.is_away(actor.owner):
            by_seat.setdefault(actor.owner, []).append(actor)
    dealt: list[str] = []
    for crew in by_seat.values():
        actor = run.pick(crew)
        memory.star = memory.who = memory.it = CREW + actor.id
        memory.company = [memory.star]
        if fitting := eligible(run, run.story, cue.situation):
            dealt.append(run.pick([each for each in fitting if each.id not in dealt] or fitting).id)
            _send_off(run, [actor], Scene(cue.story, dealt[-1], memory.star), private=True)
    memory.company, memory.star = None, ""
    _part(run)


def carry_on(run: Run) -> None:
    """Between threads. A seat is asked one thing at a time, so its second party waits for its first."""
    memory, asides = run.memory, run.panels.asides or []
    assert memory.trunk
    asked = {seat for each in asides for seat in each["seats"]}
    ready = [each for each in memory.unstarted if each.party and asked.isdisjoint(each.party.seats)]
    if ready:
        memory.unstarted.remove(ready[0])
        _switch(run, ready[0])
    elif asides:
        _switch(run, Thread(here=memory.trunk.here))
        _wait_for(run, [seat for each in asides for seat in each["seats"] if seat in run.state.seats])
    else:
        _switch(run, memory.trunk)
        memory.trunk = None


def _wait_for(run: Run, seats: list[str]) -> None:
    names = listed([run.state.seats[each].name for each in seats])
    ask(run, "waiting", f"Waiting for {names}.", [(new_option("Go on without them", [plain_way(0)]), Idle())])
    assert run.panels.prompt
    run.panels.prompt["deciders"] = seats


def park(run: Run, party: Party, prompt: Prompt) -> None:
    memory = run.memory
    prompt["id"] += f"-{len(memory.parked)}"
    prompt["apart"], prompt["seats"] = "private" if party.private else "party", party.seats
    deciders = [each for each in prompt["deciders"] if each in party.seats] or party.seats
    prompt["deciders"] = [] if party.hurried else deciders
    run.panels.prompt, run.panels.asides = None, [*(run.panels.asides or ()), prompt]
    memory.parked[prompt["id"]] = _switch(run, Thread(here=memory.here))


def _key_of(run: Run, prompt: Prompt) -> str:
    return next(each for each in run.memory.parked if same_prompt(each, prompt["id"]))


def visit(run: Run, prompt: Prompt) -> None:
    """Makes the prompt's thread the current one, if it is an aside."""
    if "apart" in prompt:
        _switch(run, run.memory.parked[_key_of(run, prompt)])


def leave(run: Run, prompt: Prompt) -> None:
    """After a `visit` that left the prompt open."""
    if "apart" in prompt:
        run.memory.parked[_key_of(run, prompt)] = _switch(run, Thread(here=run.memory.here))


def unpark(run: Run, prompt: Prompt) -> None:
    visit(run, prompt)
    del run.memory.parked[_key_of(run, prompt)]
    run.panels.asides = [each for each in run.panels.asides or () if each["id"] != prompt["id"]] or None


def hurry(run: Run) -> None:
    """Every party that is being waited for takes its last options from here on."""
    for thread in run.memory.parked.values():
        assert thread.party
        thread.party.hurried = True
    run.panels.asides = [{**each, "deciders": []} for each in run.panels.asides or ()]
