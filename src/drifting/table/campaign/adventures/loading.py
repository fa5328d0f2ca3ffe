"""Loading an adventure, as one step of undo. What was loaded before is never doubled, nor its edits lost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from pydantic import SkipValidation
from typing_extensions import TypedDict

from drifting.maps import deck
from drifting.table.campaign.adventures.belongings import Belonging, belongings_of, key_of
from drifting.table.campaign.adventures.manifest import (
    EncounterEntry,
    Manifest,
    MapEntry,
    PersonEntry,
)
from drifting.table.campaign.adventures.map_plans import MapPlan, lay_out
from drifting.table.campaign.adventures.records import Adventure, Origin
from drifting.table.campaign.binder import filing, folders
from drifting.table.campaign.binder.filing import PictureFile
from drifting.table.campaign.binder.importing import FileCommand
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.binder.records import TOP, Folder
from drifting.table.campaign.people import encounters, roster
from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.campaign.pictures.uploads import add_pictures
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Picture
from drifting.table.core.records import SPACE_MAN_ONLY
from drifting.table.core.revisions import revision_of
from drifting.table.core.wording import Wording, Wordings
from drifting.table.maps.commands import GenerateMap
from drifting.table.maps.lookups import digest


class MapFile(NamedTuple):
    id: str  # its picture's tiles are stored under this
    plan: MapPlan
    picture: Picture | None = None


class Contents(NamedTuple):
    """An adventure's file, read and checked, but for its pages and pictures."""

    manifest: Manifest
    first_scene: str  # a page's path
    maps: Mapping[str, MapFile] = {}  # by name, but for those that are to be generated
    portraits: Mapping[str, str] = {}  # paths, by the name of the person


class LoadedAdventure(TypedDict):
    title: str
    folder: str
    first_scene: str
    """A page's id."""
    changed: bool
    """False where all of it was here already."""
    warnings: list[str]


class LoadAdventure(FileCommand):
    do: Literal["load_adventure"] = "load_adventure"
    contents: SkipValidation[Contents]
    warnings: tuple[str, ...] = ()

    def file(self, draft: Draft) -> LoadedAdventure:
        manifest, (pages, pictures, labels) = self.contents.manifest, self.files
        folder = _folder_for(draft, manifest)
        loading = _Loading(draft, self.contents, pictures, folder.id)
        add_pictures(draft, self.sizes)
        filed = filing.add_pages(draft, pages, pictures, folder.id, labels, keep_edits=True)
        loading.add_people_and_encounters()
        maps = loading.add_maps()
        first = filed["pages"][[each.path for each in pages].index(self.contents.first_scene)]["id"]
        adventure = Adventure(
            id=manifest.key,
            folder=folder.id,
            first_scene=first,
            blurb=manifest.blurb,
            ship=manifest.ship or "",
            ship_map=manifest.ship_map and maps[title_key(manifest.ship_map)],
        )
        if adventure != draft.state.of(Adventure).get(adventure.id):
            draft.put(adventure)
        if changed := bool(draft.changes()):
            draft.facts.clear()  # its maps have no lines of their own
            draft.tell("adventure_loaded", text=folder.title, audience=SPACE_MAN_ONLY)
        return LoadedAdventure(
            title=folder.title,
            folder=folder.id,
            first_scene=first,
            changed=changed,
            warnings=[*filed["warnings"], *draft.warnings, *self.warnings],
        )


def _folder_for(draft: Draft, manifest: Manifest) -> Folder:
    """One that was removed comes back under its old id, to which its people and maps still belong."""
    state, known = draft.state, draft.state.of(Adventure).get(manifest.key)
    own = (each for each in state.of(Folder) if key_of(state, each) == manifest.key)
    folder = known.folder if known else next(own, None) or draft.new_id()
    if folder not in state.of(Folder):
        draft.put(Folder(id=folder, title=manifest.title, order=folders.next_order(state, Folder, TOP)))
    return state.of(Folder)[folder]


class _Loading:
    def __init__(
        self, draft: Draft, contents: Contents, pictures: Sequence[PictureFile], folder: str
    ) -> None:
        self._draft, self._contents, self._folder = draft, contents, folder
        self._pictures = {each.path: each.picture for each in pictures}
        self._before = belongings_of(draft.state, folder)

    def add_people_and_encounters(self) -> None:
        manifest, before = self._contents.manifest, self._before
        people = {
            title_key(each.name): self._take(Person, each, before.people, partial(self._person, each))
            for each in manifest.people
        }
        for entry in manifest.encounters:
            foes = [
                foe.model_copy(update={"person": foe.person and people[title_key(foe.person)]})
                for foe in entry.foes
            ]
            details = entry.model_copy(update={"foes": tuple(foes)})
            make = partial(encounters.add_encounter, self._draft, details, self._folder)
            self._take(Encounter, details, before.encounters, make)

    def add_maps(self) -> dict[str, str]:
        """Gives their ids, by the key of each name."""
        return {
            title_key(each.name): self._take(Map, each, self._before.maps, partial(self._map, each))
            for each in self._contents.manifest.maps
        }

    def _take(
        self,
        kind: type[Belonging],
        entry: PersonEntry | EncounterEntry | MapEntry,
        namesakes: Iterable[Belonging],
        make: Callable[[], Belonging],
    ) -> str:
        """The id of its record. A map that is here stays as it is, since people may be standing on it."""
        draft, name = self._draft, title_key(entry.name)
        key, written = digest(self._folder, kind.part, name), digest(entry.model_dump())
        origin = draft.state.of(Origin).get(key)
        if origin is None and (
            own := next((each for each in namesakes if title_key(each.name) == name), None)
        ):
            return own.id  # the file was saved from this very folder
        old = origin and draft.state.of(kind).get(origin.record)
        if origin and old:
            if origin.entry == written:
                return old.id
            if kind is Map or origin.revision != revision_of(old):
                draft.warnings.append(f"“{old.name}” stays as it is here, though the file's has changed.")
                return old.id
        made = make()
        if old:
            draft.drop(made)
            draft.put(made := replace(made, id=old.id))
        draft.put(Origin(id=key, record=made.id, entry=written, revision=revision_of(made)))
        return made.id

    def _person(self, entry: PersonEntry) -> Person:
        picture = self._pictures.get(self._contents.portraits.get(entry.name, ""))
        character = entry.character and entry.character.model_copy(update={"picture": None})
        details = entry.model_copy(update={"picture": picture, "character": character})
        return roster.add_person(self._draft, details, self._folder)

    def _map(self, entry: MapEntry) -> Map:
        draft, others = self._draft, set(self._draft.state.of(Map))
        if file := self._contents.maps.get(entry.name):
            lay_out(draft, file.id, entry.name, file.plan, file.picture, self._folder)
        else:
            size = {"rooms": max(len(entry.rooms), deck.FEWEST_ROOMS)} if entry.rooms else {}
            GenerateMap(
                do="map_generate",
                name=entry.name,
                style=entry.style,
                room_names=entry.rooms,
                seed=entry.seed or entry.name,
                **size,
            ).carry_out(draft)
        [made] = (each for each in draft.state.of(Map).values() if each.id not in others)
        draft.put(made := replace(made, adventure=self._folder))
        return made


WORDINGS: Wordings = {"adventure_loaded": Wording("An adventure is in the binder: {text}.", tone="quiet")}
