"""One table as one file: a zip of a manifest, the events and the pictures. Nothing is unpacked to disk."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Annotated, NamedTuple

from pydantic import BaseModel, StringConstraints

from drifting.errors import BadInput
from drifting.host.access import Access, as_bytes, hashed
from drifting.host.limits import MB, Limits, PastLimit
from drifting.host.rows import UNREADABLE, Blob, Heading, StoredEvent, first_heading
from drifting.table import codec
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply
from drifting.table.view.log import log_entry
from drifting.table.view.table import view

FORMAT = "drift-table"
VERSION = 2
SUFFIX = ".drift"
_MANIFEST = "manifest.json"
_EVENTS = "events.jsonl"
_MOST_SWELLING = 20  # pictures are packed already, so real ones hardly swell at all
_MOST_FILES = 100_000  # fifty of the largest maps have 17,050 tiles
_READER = Seat(id="", name="", role="space_man")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, RuntimeError, OSError)


class _Picture(BaseModel):
    file: str
    name: Annotated[str, StringConstraints(max_length=500)]
    media_type: Annotated[str, StringConstraints(pattern=r"^[a-z]+/[a-z0-9.+-]+$")]


class _Manifest(BaseModel):
    format: str
    name: str
    events: int
    pictures: list[_Picture]
    left_out: list[str]


class Imported(NamedTuple):
    heading: Heading
    access: Access
    token: str
    warnings: list[str]


def write_table(
    out: IO[bytes], heading: Heading, bodies: Iterable[bytes], blobs: Iterable[tuple[str, Blob | None]]
) -> list[str]:
    """Each blob comes with its name, and is None if it is damaged. Returns a warning for each of those."""
    pictures: list[_Picture] = []
    left_out = []
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(_EVENTS, "w", force_zip64=True) as lines:
            for body in bodies:
                lines.write(body + b"\n")
        for name, blob in blobs:
            if blob is None:
                left_out.append(name)
                continue
            pictures.append(_Picture(file=f"pictures/{len(pictures)}", name=name, media_type=blob.media_type))
            archive.writestr(pictures[-1].file, blob.data, zipfile.ZIP_STORED)
        manifest = _Manifest(
            format=f"{FORMAT}/{VERSION}",
            name=heading.name.decode(),
            events=heading.head,
            pictures=pictures,
            left_out=left_out,
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
    return [_left_out(name) for name in left_out]


class TableFile:
    """An export that is being read: first its `events`, then its `pictures`, and last what it `holds`."""

    def __init__(self, archive: zipfile.ZipFile, limits: Limits) -> None:
        self.state = State()
        self._archive = archive
        self._limits = limits
        self._manifest = _manifest(archive, limits)
        self._warnings = [_left_out(name) for name in self._manifest.left_out]
        self._log_bytes = 0

    def events(self) -> Iterator[list[StoredEvent]]:
        """A few at a time. Whatever will be shown is shown once now, while it can still be refused."""
        lines, promised = _lines(self._archive, self._limits), self._manifest.events
        rows, given = [], 0
        try:
            for line in islice(lines, promised):
                event = codec.load_event(line)
                log_entry(event, _READER)
                rows.append(StoredEvent(self.state.seq + 1, as_bytes(event.id), line))
                self.state = apply(self.state, event)
                self._log_bytes += len(line)
                if len(self.state.seats) > self._limits.seats:
                    raise PastLimit(f"it holds over {self._limits.seats} seats.", "seats")
                if self._log_bytes - given > MB // 2 or self.state.seq == promised:
                    yield rows
                    rows, given = [], self._log_bytes
            for seat in self.state.seats.values():
                view(self.state, seat)
        except BadInput:
            raise
        except (*UNREADABLE, ArithmeticError):
            raise BadInput(
                f"event {self.state.seq + 1} can't be read. "
                "The file is damaged, or from a newer version of drift."
            ) from None
        if self.state.seq != promised or next(lines, None):
            raise ValueError("the manifest counts another number of events")

    def pictures(self) -> Iterator[Blob]:
        for picture in self._manifest.pictures:
            try:
                data = _read(self._archive, picture.file)
            except _DAMAGE:
                self._warnings.append(_left_out(picture.name))
            else:
                yield Blob(picture.name, picture.media_type, data)

    def holds(self, token: str) -> Imported:
        """As a new table, whose owner has this token."""
        [owner] = (seat for seat in self.state.seats.values() if seat.owner)
        access = Access().admitting(owner.id, hashed(token))
        return Imported(first_heading(self.state, access, self._log_bytes), access, token, self._warnings)


@contextmanager
def reading(file: IO[bytes], source: str, limits: Limits) -> Iterator[TableFile]:
    """Any damage that is met within it leaves as a `BadInput` that names the source."""
    try:
        size = file.seek(0, 2)
        with zipfile.ZipFile(file) as archive:
            _check_members(archive, size, limits)
            yield TableFile(archive, limits)
    except BadInput as error:
        error.args = (f"{source}: {error}",)
        raise
    except (*_DAMAGE, ValueError):
        raise BadInput(
            f"{source}: this is not a table's export, or it is damaged. Export it again."
        ) from None


def _left_out(name: str) -> str:
    return f"The picture {name!r} was damaged, and is left out."


def _check_members(archive: zipfile.ZipFile, size: int, limits: Limits) -> None:
    members = archive.infolist()
    if len(members) > _MOST_FILES:
        raise BadInput(f"it holds over {_MOST_FILES:,} files, far more than a real export does.")
    for member in members:
        steps = member.filename.replace("\\", "/").split("/")
        if steps[0] == "" or ".." in steps or ":" in steps[0]:
            raise BadInput(f"it names a path outside itself ({member.filename[:60]!r}). Export it again.")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput("it was packed again in a way that drift doesn't read. Export it again.")
        if member.filename != _EVENTS and member.file_size > limits.picture_mb * MB:
            raise PastLimit(f"it holds a picture of over {limits.picture_mb} MB.", "picture_mb")
    if sum(member.file_size for member in members) > limits.import_mb * MB:
        raise PastLimit(f"it unpacks to over {limits.import_mb} MB.", "import_mb")
    if sum(each.file_size for each in members if each.filename != _EVENTS) > _MOST_SWELLING * size + MB:
        raise BadInput("it swells far more than a real export does. Export it again.")


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    # Asking for a size keeps a member that lies about its own from being unpacked whole.
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def _manifest(archive: zipfile.ZipFile, limits: Limits) -> _Manifest:
    if archive.getinfo(_MANIFEST).file_size > limits.event_mb * MB:
        raise PastLimit(f"its manifest is over {limits.event_mb} MB.", "event_mb")
    given = json.loads(_read(archive, _MANIFEST))
    kind, _, version = str(given["format"] if isinstance(given, dict) else "").partition("/")
    if kind != FORMAT:
        raise ValueError(kind)
    if int(version) > VERSION:
        raise BadInput("it was exported by a newer version of drift. Upgrade drift, and import it again.")
    manifest = _Manifest.model_validate(given)
    if manifest.events > limits.events:
        raise PastLimit(f"it holds over {limits.events:,} events.", "events")
    if len({picture.file for picture in manifest.pictures}) < len(manifest.pictures):
        raise ValueError("one file stands for several pictures")
    return manifest


def _lines(archive: zipfile.ZipFile, limits: Limits) -> Iterator[bytes]:
    with archive.open(_EVENTS) as lines:
        while line := lines.readline(limits.event_mb * MB + 1):
            if len(line) > limits.event_mb * MB:
                raise PastLimit(f"it holds an event of over {limits.event_mb} MB.", "event_mb")
            yield line.strip()
