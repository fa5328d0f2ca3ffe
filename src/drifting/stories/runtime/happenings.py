"""What comes about by itself: an ending whose time has come, and events."""

from drifting.stories.language.run import Run


def reach_ending(run: Run) -> bool:
    for story in run.plots:
        run.story = story
        for ending in story.endings.values():
            if ending.when and ending.when(run):
                run.memory.ending = {story.id: ending.id}
                return True
    return False


def next_event(run: Run) -> bool:
    for story in run.plots:
        run.story = story
        for event in story.events:
            had = run.memory.events.get(event.key, 0)
            if event.every:
                if run.time // event.every <= had:
                    continue
                run.memory.events[event.key] = had + 1
                if event.when is None or event.when(run):
                    event.do.do(run)
                return True
            turn = run.memory.turns + 1
            if (had != turn if event.repeat else not had) and (event.when is None or event.when(run)):
                run.memory.events[event.key] = turn
                event.do.do(run)
                return True
    return False
