"""The end of a plot, and of the whole run."""

from drifting.stories.effects.legacies import leave_behind
from drifting.stories.effects.rooms import enter
from drifting.stories.language.english import capitalised, listed
from drifting.stories.language.format import UNFINISHED
from drifting.stories.language.run import CREW, Run, living_crew
from drifting.stories.language.stage import Stage
from drifting.stories.language.story import Story
from drifting.stories.runtime.panels import refresh_panels
from drifting.table.campaign.journal.commands import EndEvening
from drifting.table.combat.overruling import Set
from drifting.table.combat.situation import End
from drifting.table.core.state import State
from drifting.table.story.shapes import Ending, JournalEntry

SAILED = "sailed"  # the ending of a call at a port


def finish_plots(run: Run) -> bool:
    """Tells the endings that steps have called for. Tells whether the run is over."""
    called, run.memory.ending = run.memory.ending, {}
    for story in run.plots:
        if story.id in called and story.id not in run.memory.ended:
            _finish(run, story, called[story.id])
    if run.plots:
        return False
    _close(run)
    return True


def _finish(run: Run, story: Story, name: str) -> None:
    ending, run.story = story.endings[name], story
    run.memory.ended[story.id] = name
    run.memory.cast, run.memory.company, run.memory.star = None, None, ""
    for actor in run.crew if story.in_scenes else ():
        run.values.pop(f"{CREW}{actor.id}.away", None)
    run.say(ending.title, "story_heading")
    ending.text.do(run)
    story.steps["epilogue"].do(run)
    for legacy in story.file.endings[name].leaves:
        leave_behind(run, legacy)
    if (ending.final or not run.plots) and not ending.fatal(run) and run.standing:
        _settle_subplots(run)
        run.story = story
    run.write_log(f"{ending.title}.")
    run.memory.agenda = [each for each in run.memory.agenda if each.story != story.id]
    if ending.fatal(run):
        for actor in run.crew:
            run.send_now(Set(do="set", who=actor.id, state="dead"), quietly=True)
    if ending.final or not run.standing:
        run.memory.ended = {each.id: UNFINISHED for each in run.plots} | run.memory.ended
    elif run.plots and run.memory.here in run.stage.rooms.get(story.id, ()):
        enter(run, "@airlock")


def _settle_subplots(run: Run) -> None:
    """One that never began is left untold."""
    for name in run.stage.subplots:
        if any(each.startswith(f"{name}:") for each in run.memory.seen):
            run.story = run.stories[name]
            run.story.steps[f"outcomes.{run.memory.settled.get(name, UNFINISHED)}"].do(run)


def _close(run: Run) -> None:
    outcomes = run.memory.settled | run.memory.ended
    ended = {story: outcomes.get(story, UNFINISHED) for story in run.stage.billed or run.stage.stories}
    endings = [run.stories[story].endings.get(ended[story]) for story in run.stage.stories]
    if run.memory.fight:
        run.send(End(do="end"))
    if run.state.pace.slow:  # by post, no pause marks the end of an evening
        run.send(EndEvening(do="end_evening"))
    answers = run.stage.answers
    run.panels.cases = [{**case, "answer": answers[case["id"]]["id"]} for case in run.panels.cases]
    refresh_panels(run)
    mixed = "+".join(f"{story}:{name}" for story, name in ended.items())
    run.panels.ending = ending_at(
        run.state,
        run.stage,
        run.panels.journal,
        mixed if len(ended) > 1 else next(iter(ended.values())),
        "; ".join(each.title for each in endings if each),
        all(each and each.won for each in endings),
    )
    if run.main.in_scenes and not run.main.file.gates:
        run.panels.ending["found"] = {
            "story": run.main.id,
            "ending": ended[run.main.id],
            "title": run.panels.ending["title"],
        }


def cast_off(run: Run) -> None:
    """A call at a port ends as the crew pick a route."""
    refresh_panels(run)
    title = f"Bound for {run.called(run.get(run.memory.sailing, 'to'))}"
    run.panels.ending = ending_at(run.state, run.stage, run.panels.journal, SAILED, title, won=True)


def ending_at(
    state: State, stage: Stage, journal: list[JournalEntry], ending: str, title: str, won: bool
) -> Ending:
    survivors = [state.sheet(each.id).name for each in living_crew(state)]
    seed, stories = 0 if stage.leg else stage.seed, " ".join(stage.billed or stage.stories)
    if stage.subplots:
        stories += f" --main {stage.stories[0]}"
    lines = [
        f"Captain's log: {capitalised(stage.ship)}",
        "",
        *(f"{entry['when']:>9}  {entry['text']}" for entry in journal),
        "",
        f"Still breathing: {listed(survivors)}.",
        *([] if stage.leg else [f"To play it again: drift story play {stories} --seed {seed}"]),
    ]
    found = Ending(
        id=ending, title=title, won=won, seed=seed, survivors=survivors, captains_log="\n".join(lines)
    )
    for entry in journal:
        if "mood" in entry:
            found[entry["mood"]] = entry["text"]
    return found
