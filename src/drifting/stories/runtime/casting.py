"""Dealing each Crew Member a want and a tie, and saying what they are."""

from collections.abc import Collection

from drifting.stories.language.run import CREW, Run
from drifting.stories.language.story import SHARED_SCENES


def deal_roles(run: Run) -> None:
    """To those who have none. No two get the same while others are left."""
    if not run.main.in_scenes:
        return
    running, shared, main, values = run.story, run.stories[SHARED_SCENES], run.main, run.values
    for key in (CREW + each.id for each in run.crew):
        if want := _dealt(run, key, "want", shared.file.wants):
            run.story = shared
            values[f"{key}.wants"] = shared.texts[f"wants.{want}"](run)
        if bond := _dealt(run, key, "bond", main.file.ties):
            run.story = main
            values[f"{key}.tie"] = main.entity(main.file.ties[bond].to)
            values[f"{key}.tie_words"] = main.texts[f"ties.{bond}.text"](run)
    run.story = running


def _dealt(run: Run, key: str, what: str, among: Collection[str]) -> str | None:
    if not among or f"{key}.{what}" in run.values:
        return None
    taken = {run.values.get(f"{CREW}{each.id}.{what}") for each in run.crew}
    run.values[f"{key}.{what}"] = dealt = run.pick(
        [each for each in among if each not in taken] or list(among)
    )
    return dealt
