"""The seven adventures on the shelf."""

from functools import cache
from pathlib import Path

from drifting.adventures.reading import Unpacked, first_scene_among, read_manifest
from drifting.binder_files.uploads import Received
from drifting.table.campaign.adventures.loading import Contents
from drifting.table.campaign.adventures.manifest import MANIFEST, Manifest
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import PageFile
from drifting.table.campaign.binder.private_text import tidied
from drifting.table.core.refusal import Unknown

SHELF = Path(__file__).with_name("shelf")
# A new table is offered the first.
IDS = ("hunt", "derelict", "air", "boarders", "mercenaries", "crash", "computer")


@cache
def manifests() -> dict[str, Manifest]:
    return {each: read_manifest((SHELF / each / MANIFEST).read_bytes()) for each in IDS}


def from_the_shelf(adventure: str) -> Unpacked:
    if adventure not in IDS:
        raise Unknown(f"The shelf has no such adventure. It has {', '.join(IDS)}.")
    manifest, folder = manifests()[adventure], SHELF / adventure
    pages = [
        PageFile(file.relative_to(folder).as_posix(), tidied(file.read_text(encoding="utf-8")))
        for file in sorted(folder.rglob("*.md"))
    ]
    files = BinderFiles(pages, [], {})
    return Unpacked(
        Contents(manifest, first_scene_among(files, manifest.first_scene)), Received(files, {}, [])
    )
