"""What a worker process does with an adventure's file."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from drifting.binder_files.uploads import Received, with_pictures
from drifting.binder_files.vaults import read_vault
from drifting.binder_files.zips import Zipped, read_zip
from drifting.errors import BadInput
from drifting.files import parse_data, validated
from drifting.files.kinds import refuse_other_kind
from drifting.host.access import new_id
from drifting.host.limits import MB, Limits, PastLimit
from drifting.maps.walls import SQUARE_METRES
from drifting.rules.input_model import fixed_word
from drifting.table.campaign.adventures.loading import Contents, MapFile
from drifting.table.campaign.adventures.manifest import FORMAT, MANIFEST, Manifest, MapEntry
from drifting.table.campaign.adventures.map_plans import MapPlan
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import Label, label_of
from drifting.table.campaign.binder.markup import blocks
from drifting.table.campaign.binder.naming import PICTURES, keys_of_link, natural, title_key
from drifting.table.maps.commands import ImportMap


class Unpacked(NamedTuple):
    contents: Contents
    received: Received


def read_adventure(file: Path, name: str, limits: Limits, known: Mapping[str, str]) -> Unpacked:
    """Beside the file it leaves the new pictures, and each map's tiles in a folder named by the map's id."""
    with read_zip(file, name, limits.zip_mb) as zipped:
        named = _Named(zipped)
        if title_key(MANIFEST) not in named.paths:
            raise BadInput(
                f"{name}: it has no {MANIFEST} at its top, so it is no adventure. "
                "For pages alone, use the binder's Import."
            )
        manifest = read_manifest(named.take(MANIFEST, name, limits, "file_mb"))
        maps = {
            each.name: _map_file(each, named, file.parent, limits)
            for each in manifest.maps
            if each.file or each.plan
        }
        portraits = {
            each.name: named.path(each.picture, each.name) for each in manifest.people if each.picture
        }
        vault = read_vault({path: each for path, each in zipped.items() if path not in named.taken})
        words = title_key(" ".join([*(each.text for each in vault.pages), *portraits.values()]))
        for path in named.taken:  # a map's picture may be in a page too
            if path.lower().endswith(PICTURES) and title_key(path.rpartition("/")[2]) in words:
                vault.pictures[path] = zipped[path]
        received = with_pictures(vault, file.parent, limits, known)
    if not received.files.pages:
        raise BadInput(" ".join([f"{name}: it holds no page.", *received.warnings])[:2000])
    first = first_scene_among(received.files, manifest.first_scene, received.warnings)
    return Unpacked(Contents(manifest, first, maps, portraits), received)


def read_manifest(data: bytes) -> Manifest:
    parsed = parse_data(data, MANIFEST)
    refuse_other_kind(parsed, "an adventure", MANIFEST)
    assert isinstance(parsed, dict)
    kind, _, version = fixed_word(str(parsed.get("format"))).partition("/")
    if FORMAT.startswith(f"{kind}/") and version.isdecimal() and f"{kind}/{version}" != FORMAT:
        raise BadInput(
            f"{MANIFEST}: it is {kind}/{version[:9]}, and this program reads {FORMAT}; upgrade it."
        )
    return validated(Manifest, parsed, MANIFEST)


def first_scene_among(files: BinderFiles, title: str | None, warnings: Sequence[str] = ()) -> str:
    """The path of the page with that title. With none, of the first that has something to read aloud."""

    def label(path: str) -> Label:
        return files.labels.get(path) or label_of(path)

    def place(path: str) -> tuple[object, ...]:
        return path.count("/"), label(path).order is None, label(path).order, natural(path)

    pages = sorted(files.pages, key=lambda each: place(each.path))
    if title is None:
        scenes = (each for each in pages if any(block["kind"] == "quote" for block in blocks(each.text)))
        return next(scenes, pages[0]).path
    for key in keys_of_link(title):
        for page in pages:
            if title_key(label(page.path).title) == key:
                return page.path
    problem = f"{MANIFEST}: first_scene: there is no page called “{title}”; give a page's title."
    raise BadInput(" ".join([problem, *warnings])[:2000])


class _Named:
    """A zip's files, as `adventure.yaml` names them: in any letter case, and with either kind of slash."""

    def __init__(self, zipped: Mapping[str, Zipped]) -> None:
        self._zipped = zipped
        self.paths = {title_key(path): path for path in zipped}
        self.taken: set[str] = set()

    def path(self, written: str, owner: str) -> str:
        if found := self.paths.get(title_key(written.replace("\\", "/").removeprefix("./"))):
            return found
        raise BadInput(f"{MANIFEST}: “{owner}” needs {written[:200]}, which is not in the zip; add it.")

    def take(self, written: str, owner: str, limits: Limits, limit: str) -> bytes:
        path, most_mb = self.path(written, owner), getattr(limits, limit)
        if self._zipped[path].size > most_mb * MB:
            raise PastLimit(f"{path[:200]}: it is larger than {most_mb} MB.", limit)
        self.taken.add(path)
        return self._zipped[path].read()


def _map_file(entry: MapEntry, named: _Named, scratch: Path, limits: Limits) -> MapFile:
    from drifting.maps import importing

    map_id, picture = new_id(), None
    if entry.file:
        (upload := scratch / map_id / "file").parent.mkdir()
        upload.write_bytes(named.take(entry.file, entry.name, limits, "map_mb"))
        found = importing.read_map(upload, entry.file, SQUARE_METRES, "window", lambda _: None)
        read = validated(ImportMap, {"map": map_id, "name": entry.name, **found}, entry.file)
        plan, picture = MapPlan(width=read.width, height=read.height, walls=read.walls), read.picture
    if entry.plan:
        plan = _read_plan(named.take(entry.plan, entry.name, limits, "event_mb"), entry.plan)
    return MapFile(map_id, plan, picture)


def _read_plan(data: bytes, name: str) -> MapPlan:
    """A heap of lines is refused here, and not at the table."""
    from drifting.maps.layout import Layout
    from drifting.maps.tangles import refuse_tangle

    plan = validated(MapPlan, parse_data(data, name, any_size=True), name)
    walls = plan.laid_walls()
    sides = [side for each in plan.outlines() if each for side in pairwise((*each, each[0]))]
    refuse_tangle([each.ends for each in walls], f"{name}: its walls", "draw fewer")
    refuse_tangle(sides, f"{name}: the edges of its floor and slow ground", "draw simpler shapes")
    Layout(plan.width, plan.height, walls)
    return plan
