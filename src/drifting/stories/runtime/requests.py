"""What is asked of the Space Man while a prompt stays open, and its votes with it."""

from drifting.stories.language.run import Run
from drifting.stories.runtime import ideas, parties
from drifting.stories.runtime.offering import stock
from drifting.stories.runtime.panels import refresh_panels
from drifting.table.story import voting
from drifting.table.story.commands import ORACLE_TIME
from drifting.table.story.records import Vote
from drifting.table.story.shapes import Prompt

_YES_UP_TO = {"likely": 15, "even": 10, "unlikely": 5}  # on a d20


def answer(run: Run, prompt: Prompt, vote: Vote) -> None:
    if vote.option == voting.RETAG:
        run.panels.prompt, run.answered = None, list(run.state.of(Vote))  # so that it is asked afresh
        return
    run.answered = [vote.id]
    parties.visit(run, prompt)
    changed = (
        _consult_oracle(run, prompt, vote) if vote.option == voting.ORACLE else _propose(run, prompt, vote)
    )
    parties.leave(run, prompt)
    if run.panels.asides and "apart" in prompt:
        run.panels.asides = [changed if each is prompt else each for each in run.panels.asides]
    else:
        run.panels.prompt = changed


def _consult_oracle(run: Run, prompt: Prompt, vote: Vote) -> Prompt:
    run.say(f"The oracle is asked{f': {vote.text}' if vote.text else '.'}")
    run.spend(run.ticks(ORACLE_TIME) if "scene" in prompt else ORACLE_TIME)
    answer = "yes" if run.draw(20) < _YES_UP_TO[vote.way] else "no"
    run.say(stock(run, answer + run.pick(("", "", "_and", "_but"))))
    refresh_panels(run)
    return {**prompt, "id": f"{prompt['id'].partition('.')[0]}.{run.memory.step}"}


def _propose(run: Run, prompt: Prompt, vote: Vote) -> Prompt:
    """Lists a typed idea, so that its vote counts and friends can back it. Ideas that nobody backs go."""
    offer = ideas.idea_called(run, prompt, vote.option)
    if offer is None:
        run.say("That idea doesn't fit this scene.")
        return prompt
    option, run.memory.offered[vote.option] = offer
    option["proposal"], run.answered = {"seat": vote.seat, "text": vote.text}, []
    backed = {each.option for each in voting.votes_on(run.state, prompt)}
    kept = [each for each in prompt["options"] if "proposal" not in each or each["id"] in backed]
    return {**prompt, "options": [*kept, option]}
