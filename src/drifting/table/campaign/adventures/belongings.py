"""The people, encounters and maps that go with a folder of the binder."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from drifting.table.campaign.adventures.records import Adventure
from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.links import Names
from drifting.table.campaign.binder.markup import blocks_of
from drifting.table.campaign.binder.records import Folder, Page
from drifting.table.campaign.binder.shapes import Block
from drifting.table.campaign.binder.walking import every_block, own_spans
from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.core.places import Map
from drifting.table.core.state import State
from drifting.table.maps.lookups import digest

Belonging = TypeVar("Belonging", Person, Encounter, Map)


class Belongings(NamedTuple):
    """In each list, those that a page links to come first."""

    people: list[Person]
    encounters: list[Encounter]
    maps: list[Map]
    pictures: dict[str, str]  # those in its pages: the name that each is written under, by id


def adventure_in(state: State, folder: str) -> Adventure | None:
    return next((each for each in state.of(Adventure).values() if each.folder == folder), None)


def is_loaded(state: State, key: str) -> bool:
    adventure = state.of(Adventure).get(key)
    return adventure is not None and adventure.folder in state.of(Folder)


def key_of(state: State, folder: str) -> str:
    """The id that its file gets."""
    loaded = adventure_in(state, folder)
    return loaded.id if loaded else digest(state.settings.salt, folder)


def belongings_of(state: State, folder: str) -> Belongings:
    names, pages = Names(state), folders.within(state, Page, folder)
    blocks = [block for page in pages for block in every_block(blocks_of(state, page, names))]
    inside = {folder, *(each.id for each in folders.within(state, Folder, folder))}
    linked = [target for block in blocks for target in _linked(block)]

    def of(kind: type[Belonging], *also: str | None) -> list[Belonging]:
        every = state.of(kind)
        owned: list[str] = [each.id for each in every.values() if each.adventure in inside]
        return [every[each] for each in dict.fromkeys((*linked, *owned, *also)) if each and each in every]

    encounters = of(Encounter)
    spans = (span for block in blocks for span in own_spans(block))
    return Belongings(
        people=of(Person, *(foe.person for each in encounters for foe in each.foes)),
        encounters=encounters,
        maps=of(Map),
        pictures={
            each["picture"]: each["name"] for each in spans if each["kind"] == "picture" and each["picture"]
        },
    )


def _linked(block: Block) -> Iterator[str | None]:
    if block["kind"] == "cue":
        yield from (each["id"] for each in block["targets"])
    if block["kind"] == "quote" and block["speaker"]:
        yield block["speaker"]["person"]
    yield from (span["to"]["id"] for span in own_spans(block) if span["kind"] == "link" and span["to"])
