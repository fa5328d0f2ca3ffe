"""A folder of the binder as an adventure, fresh of whatever has happened in play."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from drifting.rules.character import Character
from drifting.table.campaign.adventures.belongings import Belonging, adventure_in, belongings_of, key_of
from drifting.table.campaign.adventures.manifest import FORMAT, Manifest
from drifting.table.campaign.adventures.map_plans import MapPlan, plan_of
from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.exporting import BinderFiles, files_of, free_name, safe_name
from drifting.table.campaign.binder.filing import PictureFile
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.binder.records import Page
from drifting.table.campaign.people import roster
from drifting.table.core.places import Picture
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State

MAPS, PORTRAITS = "Maps", "Portraits"


class Saved(NamedTuple):
    manifest: Manifest
    files: BinderFiles
    plans: dict[str, MapPlan]  # by path
    painted: dict[str, tuple[str, Picture]]  # the ids of the maps that have a picture, by its path


def saved(state: State, folder_id: str) -> Saved:
    folder, files = folders.folder_called(state, folder_id), files_of(state, folder_id)
    if not files.pages:
        raise Refused(f"“{folder.title}” has no page to save. Write one first.")
    people, encounters, maps, pictures = belongings_of(state, folder.id)
    taken = {title_key(each.path) for each in files.pictures}
    paths = {each.picture: each.path for each in files.pictures}

    def path_of(picture: str, wanted: str) -> str:
        if picture not in paths:
            stem, dot, suffix = wanted.rpartition(".")
            paths[picture] = free_name(stem, dot + suffix, taken)
            files.pictures.append(PictureFile(paths[picture], picture))
        return paths[picture]

    for picture, name in pictures.items():
        path_of(picture, safe_name(name.rpartition("/")[2]))
    called = _names_apart(people) | _names_apart(encounters) | _names_apart(maps)
    plans = {free_name(f"{MAPS}/{safe_name(each.name)}", ".json", taken): each for each in maps}
    painted = {
        each.id: free_name(f"{MAPS}/{safe_name(each.name)}", ".jpg", taken) for each in maps if each.picture
    }
    loaded = adventure_in(state, folder.id)
    titles = {each.id: each.title for each in folders.within(state, Page, folder.id)}
    manifest = {
        "format": FORMAT,
        "id": key_of(state, folder.id),
        "title": folder.title,
        "blurb": loaded and loaded.blurb,
        "first_scene": loaded and titles.get(loaded.first_scene),
        "ship": (loaded and loaded.ship) or None,
        "ship_map": loaded and called.get(loaded.ship_map or ""),
        "people": [
            {name: getattr(each, name) for name in roster.Description.model_fields}
            | {
                "name": called[each.id],
                "picture": each.picture and path_of(each.picture, f"{PORTRAITS}/{safe_name(each.name)}.jpg"),
                "character": _numbers(each.character, "name", "face"),
            }
            for each in people
        ],
        "maps": [
            {"name": called[each.id], "plan": path, "file": painted.get(each.id)}
            for path, each in plans.items()
        ],
        "encounters": [
            {
                "name": called[each.id],
                "about": each.about,
                "difficulty": each.difficulty,
                "foes": [
                    {
                        "person": foe.person and called[foe.person],
                        "character": foe.character and _numbers(foe.character),
                        "several": foe.several,
                    }
                    for foe in each.foes
                ],
            }
            for each in encounters
        ],
    }
    return Saved(
        Manifest.model_validate(manifest),
        files,
        {path: plan_of(state, each, titles) for path, each in plans.items()},
        {painted[each.id]: (each.id, each.picture) for each in maps if each.picture},
    )


def _names_apart(some: Iterable[Belonging]) -> dict[str, str]:
    """By id. A file knows each by name, so the later of two namesakes gets a number."""
    taken: set[str] = set()
    return {each.id: free_name(each.name, "", taken) for each in some}


def _numbers(character: Character, *without: str) -> dict[str, Any]:
    return character.model_dump(exclude={"id", "kind", "picture", *without})
