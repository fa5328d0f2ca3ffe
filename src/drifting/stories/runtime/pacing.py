"""What happens next: a fight, the dying, a situation, an ending, an event, or the crew's move."""

from drifting.stories.effects.flow import draw_from
from drifting.stories.effects.rooms import aboard
from drifting.stories.language.format import INTERLUDES
from drifting.stories.language.limits import HEAVY_TOIL, MOST_BEATS_UNASKED
from drifting.stories.language.memory import Idle, Scene
from drifting.stories.language.run import Run
from drifting.stories.language.story import SHARED, Story, StoryFault
from drifting.stories.runtime import fights, first_aid, happenings, parties, scenes
from drifting.stories.runtime.casting import deal_roles
from drifting.stories.runtime.endings import cast_off, finish_plots
from drifting.stories.runtime.offering import Offer, ask, new_option, offers_from, stock
from drifting.stories.runtime.panels import tag_newcomers
from drifting.stories.runtime.rollers import plain_way
from drifting.table.campaign.cast import Approve
from drifting.table.combat.situation import Join

MOST_OVERTIME = 12  # the situations that may still be played once the clock has run out
OWN_WEIGHT = 4  # of a story's own interruption, against a shared one's 1
MEETING_CHANCE = 35  # in 100


def open_story(run: Run) -> None:
    run.values["@bridge.visited"] = 1
    deal_roles(run)
    if leg := run.stage.leg:
        run.say(leg.title, "voyage_leg")
    for story in run.plots:
        run.story = story
        run.say(leg.title if leg else story.title, "story_heading")
        if leg and leg.conclusion:
            run.memory.ending = {story.id: leg.conclusion}
        elif leg and leg.first_scene:
            run.queue(story.id, leg.first_scene)
        else:
            story.steps["opening"].do(run)
    if run.main.in_scenes:
        advance(run)
    else:
        ask(run, "opening", "Ready?", [(new_option("Begin", [plain_way(0)]), Idle())])


def advance(run: Run) -> None:
    """Goes on until players must choose, the table must catch up, or the story is over."""
    _welcome_newcomers(run)
    run.memory.unasked += 1
    if run.memory.unasked > MOST_BEATS_UNASKED:
        raise StoryFault(f"{run.story.id}: it goes on for ever with no choice; look for a loop of 'next'.")
    while True:
        if run.memory.party and run.panels.prompt:
            parties.park(run, run.memory.party, run.panels.prompt)
        if run.table_changed or run.panels.prompt:
            return
        run.toil(HEAVY_TOIL + sum([len(each.events) + len(each.endings) for each in run.plots]))
        if run.memory.fight and not run.memory.ending:
            fights.carry_on(run, run.memory.fight)
            continue
        first_aid.mourn(run)
        if run.memory.ending:
            if finish_plots(run):
                return
        elif run.memory.sailing:
            cast_off(run)
            return
        elif not first_aid.tend_the_dying(run):
            _next_scene(run)


def _welcome_newcomers(run: Run) -> None:
    if newcomers := [each.id for each in run.crew if each.approval != "approved"]:
        for who in newcomers:
            run.send(Approve(do="approve", who=who), quietly=True)
            if run.state.situation and not run.state.situation_of(who):
                run.send(Join(do="join", who=who))
    if newcomers or run.memory.recast:
        run.memory.recast = False
        tag_newcomers(run)
        deal_roles(run)


def _next_scene(run: Run) -> None:
    memory = run.memory
    if not run.standing:
        memory.cast = None
        _play(run, run.plots[0], "wipeout")
    elif run.main.in_scenes or memory.in_interlude:
        scenes.go_on(run)
    elif memory.scene:
        _offer_situation(run, memory.scene)
    elif memory.agenda and memory.overtime < MOST_OVERTIME:
        _open_situation(run)
    elif happenings.reach_ending(run) or happenings.next_event(run):
        pass
    elif not run.left:
        _play(run, run.plots[0], "timeout")
    elif _interlude_is_due(run):
        memory.interludes += 1
        scenes.begin_interlude(run, memory.interludes)
    elif not _interrupt(run):
        _offer_hub(run)


def _play(run: Run, story: Story, passage: str) -> None:
    run.story = story
    story.steps[passage].do(run)


def _open_situation(run: Run) -> None:
    run.toil(len(run.memory.agenda))
    scene = run.memory.agenda.pop(0)
    situation, key = run.take_up(scene), f"{scene.story}:{scene.situation}"
    run.memory.seen[key] = run.memory.seen.get(key, 0) + 1
    run.memory.overtime += not run.left
    run.memory.eventful += 1
    if situation.title:
        run.say(situation.title(run), "story_heading")
    situation.text.do(run)
    if run.memory.ending:
        return
    run.memory.scene = scene = Scene(scene.story, scene.situation, run.memory.it)
    if situation.fight:
        fights.start(run, scene, situation.fight)


def _offer_situation(run: Run, scene: Scene) -> None:
    situation = run.take_up(scene)
    if offers := offers_from(run, run.story, situation.options):
        ask(
            run,
            "situation",
            situation.question(run) if situation.question else stock(run, "question"),
            offers,
        )
    else:
        run.memory.scene = None


def _interlude_is_due(run: Run) -> bool:
    """The first format has none of its own, so its subplots come round with the clock."""
    had = run.memory.interludes
    due = had < INTERLUDES and run.spent * (INTERLUDES + 3) > run.stage.clock.size * (had + 1)
    return bool(run.stage.subplots) and due and aboard(run)


def _interrupt(run: Run) -> bool:
    """At most once for each of the crew's own moves. Only a meeting of plots breaks into a busy one."""
    acted, run.memory.acted = run.memory.acted, None
    if acted is None:
        return False
    meetings = [(each, "meetings", 1) for each in run.plots]
    if len(meetings) > 1 and run.draw(100) < MEETING_CHANCE and draw_from(run, meetings):
        return True
    story = run.stories[acted] if acted not in run.memory.ended else run.plots[0]
    # A mix is long enough as it is, so it shares one plot's interruptions among them all.
    if run.memory.eventful > 1 or run.draw(100 * len(run.stage.stories)) >= story.file.interruptions:
        return False
    shared = [(run.stories[SHARED], "any", 1)] if aboard(run) else []
    return draw_from(run, [(story, "any", OWN_WEIGHT), *shared])


def _offer_hub(run: Run) -> None:
    if run.memory.briefed != run.memory.turns:
        run.memory.briefed = run.memory.turns
        for story in run.plots:
            _play(run, story, "status")
        return
    offers: list[Offer] = []
    for story in run.plots:
        offers += offers_from(run, story, story.actions, from_hub=True)
    if len(offers) < 2:
        wait = plain_way(max(1, run.ticks(2 * run.story.file.pace)))
        offers.append((new_option("Wait", [wait]), Idle()))
    offers += first_aid.patching_up(run)
    question = run.story.texts["question"](run) if len(run.plots) == 1 else stock(run, "question")
    ask(run, "hub", question, offers)
