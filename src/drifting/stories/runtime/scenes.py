"""The order of play in a story in scenes."""

from drifting.stories.effects.flow import as_list
from drifting.stories.effects.rooms import checked_room, enter
from drifting.stories.effects.staging import bring_on
from drifting.stories.language.memory import Scene
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.story import Situation, StoryFault
from drifting.stories.runtime import fights, first_aid, happenings, parties
from drifting.stories.runtime.offering import ask, offers_from, stock


def go_on(run: Run) -> None:
    """One move. Endings, events and the clock wait for a gap between the main plot's own scenes."""
    memory = run.memory
    if memory.scene:
        _offer(run, memory.scene)
        return
    memory.queued = 0
    in_a_gap = not memory.agenda or memory.agenda[0].cue not in ("then", "again")
    if in_a_gap and not memory.trunk and not memory.in_interlude and _break_in(run):
        return
    if memory.agenda:
        _take_cue(run, memory.agenda.pop(0))
    elif memory.trunk:
        parties.carry_on(run)
    else:
        where = f"scenes.{memory.staged.partition(':')[2]}" if memory.staged else "opening"
        raise StoryFault(
            f"{run.story.id}: {where}: the story stops here; lead on with 'then', 'next' or 'end'."
        )


def _break_in(run: Run) -> bool:
    if happenings.reach_ending(run) or happenings.next_event(run):
        return True
    if run.left or run.memory.timing != "running":
        return False
    run.memory.timing = "over"
    run.main.steps["timeout"].do(run)
    return True


def _take_cue(run: Run, scene: Scene) -> None:
    run.toil(len(run.memory.agenda))
    run.story, run.memory.it = run.stories[scene.story], scene.it
    match scene.cue:
        case "open":
            _open(run, scene)
        case "then":
            _return_to(run, scene).setting.then.do(run)
        case "again":
            _return_to(run, scene)
            run.memory.scene = scene
        case "interlude":
            begin_interlude(run, int(scene.situation))
        case "resume":
            run.memory.in_interlude, run.memory.here, run.memory.who = False, scene.situation, scene.lead
            run.memory.cast, run.memory.company, run.memory.star = [], None, ""
        case "split":
            parties.split_up(run, scene)
        case "privately":
            parties.take_aside(run, scene)


def begin_interlude(run: Run, number: int) -> None:
    """Each story that is along for the ride has its turn, and then the crew are back where they were."""
    memory = run.memory
    memory.agenda.insert(0, Scene(run.story.id, memory.here, "", "resume", lead=memory.who))
    memory.in_interlude, memory.queued, memory.company, memory.star = True, 0, None, ""
    for story in run.stories.values():
        run.story, memory.it = story, number
        if story.id in run.stage.subplots and story.file.subplot:
            run.queue(story.id, story.file.subplot.parts[number - 1])
        elif run.main.in_scenes:
            story.steps["lull"].do(run)


def _set_stage(run: Run, situation: Situation) -> None:
    memory, setting, place = run.memory, situation.setting, f"scenes.{situation.id}"
    memory.staged, memory.company, memory.cast = f"{run.story.id}:{situation.id}", None, []
    alone = memory.party.crew[0] if memory.party and memory.party.private else ""
    memory.star = alone or memory.star
    memory.star = (setting.star(run) if setting.star else "") or alone
    if setting.company:
        memory.company = [*as_list(setting.company(run)), *as_list(memory.star)]
    here = [CREW + each.id for each in run.present]
    if memory.star or memory.who not in here:
        memory.who = memory.star or here[0]
    if setting.at:
        enter(run, checked_room(run, setting.at(run), f"{place}.at"))
    for person in setting.cast:
        bring_on(run, person(run), f"{place}.cast")
    memory.things = {thing(run): kinds for thing, kinds in setting.things}


def _return_to(run: Run, scene: Scene) -> Situation:
    situation = run.take_up(scene)
    if run.memory.staged != f"{scene.story}:{scene.situation}":
        _set_stage(run, situation)
    return situation


def _open(run: Run, scene: Scene) -> None:
    memory, situation = run.memory, run.take_up(scene)
    _set_stage(run, situation)
    if situation.when and situation.pools:
        # Asked again, since only now does it count as drawing on the past.
        run.looking = True
        situation.when(run)
        run.looking = False
    memory.seen[memory.staged] = memory.seen.get(memory.staged, 0) + 1
    if situation.title:
        run.say(situation.title(run), "story_heading")
    memory.scene = scene
    situation.text.do(run)
    if memory.ending or memory.scene is None:  # it has been cut short
        return
    memory.scene = scene = Scene(scene.story, scene.situation, memory.it)
    if situation.fight:
        fights.start(run, scene, situation.fight)
    elif not situation.options:
        memory.scene = None
        situation.setting.then.do(run)


def _offer(run: Run, scene: Scene) -> None:
    situation = run.take_up(scene)
    offers = offers_from(run, run.story, situation.options)
    if not offers:
        run.memory.scene, run.memory.queued = None, 0
        situation.setting.then.do(run)
        return
    if situation.setting.hub:
        offers += first_aid.patching_up(run)
    question = situation.question(run) if situation.question else stock(run, "question")
    star = run.state.cast.get(run.memory.star[2:])
    decider = star.owner if star else None
    ask(run, "hub" if situation.setting.hub else "situation", question, offers, decider=decider)
