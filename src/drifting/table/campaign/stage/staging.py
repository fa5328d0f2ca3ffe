"""Putting a scene on the stage, and taking it back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.table.campaign import people
from drifting.table.campaign.binder.folders import page_called
from drifting.table.campaign.binder.scene import Scene, scene_of
from drifting.table.campaign.people.dismissals import dismiss_foes, recall_foes
from drifting.table.campaign.people.entrances import free_to_go, is_down_offstage, place_with_the_crew
from drifting.table.campaign.people.records import Location, Person
from drifting.table.campaign.stage.records import EarlierScene, Stage
from drifting.table.campaign.stage.showing import give_to_everyone, put_away
from drifting.table.campaign.stage.speaking import passages_of, read_quote
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.events import Fact
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings
from drifting.table.maps.lookups import rooms_on
from drifting.table.maps.records import Floor

SCENES_KEPT = 20  # to go back to


def _location(state: State, scene: Scene) -> Location:
    if scene.place is None:
        return Location(name=scene.title)
    name, chart, room = scene.place
    centres = (each.centre for each in rooms_on(state, chart or "") if each.id == room)
    return Location(name=name, map=chart, at=next(centres, None))


def _bring_on(draft: Draft, who: Iterable[str]) -> tuple[str, ...]:
    """Gives those who weren't here before."""
    brought = []
    for person in filter(None, map(draft.state.of(Person).get, who)):
        if people.on_stage(draft.state, person.id):
            continue
        if is_down_offstage(draft.state, person):
            draft.warnings.append(f"{person.name} is dead or dying, and so stays offstage.")
        else:
            people.bring_on(draft, person)
            brought.append(person.id)
    return tuple(brought)


def _send_off(draft: Draft, who: Iterable[str]) -> tuple[str, ...]:
    """Gives those who went."""
    gone = []
    for person in who:
        state = draft.state
        actor = people.on_stage(state, person)
        if actor and free_to_go(state, actor):
            people.send_off(draft, actor.id)
            gone.append(person)
    return tuple(gone)


def _join_the_crew(draft: Draft, who: Iterable[str]) -> None:
    """On a map, the crew wouldn't see them anywhere else. Whoever is fighting, fallen or played stays put."""
    for person in who:
        state = draft.state
        actor = people.on_stage(state, person)
        if actor and not (state.situation_of(actor.id) or actor.down or actor.owner):
            place_with_the_crew(draft, actor.id)


def follow_the_crew(draft: Draft) -> None:
    """Whoever is `Here` goes to a room with the crew."""
    stage = draft.state.the(Stage)
    if stage and any(isinstance(fact, Fact) and fact.what == "go_to_room" for fact in draft.facts):
        _join_the_crew(draft, stage.here)


def follow_a_renamed_room(draft: Draft) -> None:
    state = draft.state
    stage, location = state.the(Stage), state.the(Location)
    if stage and location and location.map and state.of(Floor) is not draft.before.of(Floor):
        for room in rooms_on(state, location.map):
            if room.centre == location.at and room.name != location.name:
                draft.put(replace(location, name=room.name))
                draft.put(replace(stage, place=room.name))


def _clear(draft: Draft) -> None:
    state = draft.state
    for record in filter(None, (state.the(Stage), state.the(Location), *passages_of(state))):
        draft.drop(record)


def _remember(draft: Draft, stage: Stage) -> None:
    state = draft.state
    passages, location = tuple(passages_of(state)), state.the(Location)
    draft.put(EarlierScene(id=str(stage.number), stage=stage, passages=passages, location=location))
    if oldest := state.of(EarlierScene).get(str(stage.number - SCENES_KEPT)):
        draft.drop(oldest)


class StagePage(SpaceManCommand):
    """Every screen gets a copy of the page's title, first quote, picture and place, and whoever is `Here`."""

    kept = False  # so that amending an earlier roll stages nothing that was written since
    do: Literal["stage"]
    page: Id

    def carry_out(self, draft: Draft) -> None:
        state = draft.state
        scene, was = scene_of(state, page_called(state, self.page)), state.the(Stage)
        stage = Stage(
            page=self.page,
            title=scene.title,
            place=scene.place.name if scene.place else "",
            picture=scene.picture,
            backdrop=scene.backdrop,
            opening=scene.quotes[0].text if scene.quotes else "",
            read=(0,) if scene.quotes else (),
            here=tuple(scene.here),
        )
        again = was if was and was.page == self.page else None
        if again:  # a fresh copy takes its place
            stage = replace(stage, number=again.number, follows=again.follows, dismissed=again.dismissed)
        elif was:
            _remember(draft, was)
            stage = replace(stage, number=was.number + 1, follows=was.title)
        _clear(draft)
        put_away(draft)
        draft.tell("staged", text=scene.title, values={"place": stage.place})
        draft.put(_location(state, scene))
        earlier = was.brought if was else ()
        gone = _send_off(draft, [each for each in earlier if each not in scene.here])
        staying = [each for each in earlier if each not in gone and people.on_stage(state, each)]
        foes = again.dismissed_foes if again else dismiss_foes(draft, scene.here)
        _join_the_crew(draft, scene.here)
        brought = (*staying, *_bring_on(draft, scene.here))
        draft.put(replace(stage, brought=brought, dismissed=(*stage.dismissed, *gone), dismissed_foes=foes))
        if scene.picture:
            give_to_everyone(draft, scene.picture, scene.title)
        if scene.quotes:
            read_quote(draft, scene.quotes[0])


class Unstage(SpaceManCommand):
    """Goes back to the scene before, with its words and people, or else to an empty stage."""

    kept = False
    do: Literal["unstage"]
    clear: bool = Field(default=False, description="Leave the stage empty, whatever came before.")

    def carry_out(self, draft: Draft) -> None:
        state, stage = draft.state, draft.state.the(Stage)
        if stage is None and not passages_of(state):
            raise Refused("There is nothing on the stage.")
        remembered = state.of(EarlierScene)
        earlier = remembered.get(str(stage.number - 1)) if stage and not self.clear else None
        _clear(draft)
        draft.tell("unstaged", text=earlier.stage.title if earlier else "")
        staying = earlier.stage.brought if earlier else ()
        _send_off(draft, [each for each in (stage.brought if stage else ()) if each not in staying])
        for each in [earlier] if earlier else list(remembered.values()):
            draft.drop(each)
        if stage and earlier:
            follows = earlier.stage.follows if str(stage.number - 2) in remembered else None
            for record in filter(None, (replace(earlier.stage, follows=follows), earlier.location)):
                draft.put(record)
            for passage in earlier.passages:
                draft.put(passage)
            _bring_on(draft, stage.dismissed)
        if stage and not self.clear:
            recall_foes(draft, stage.dismissed_foes)


WORDINGS: Wordings = {
    "staged": Wording("Scene: {text}"),
    "unstaged": Wording("Back to the scene: {text}", bare="The stage is cleared."),
}

COMMANDS = (StagePage, Unstage)
