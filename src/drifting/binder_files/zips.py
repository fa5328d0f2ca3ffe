"""Zipped folders as Obsidian, Windows and Macs make them. Nothing is ever unpacked on to the disk."""

import io
import re
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from drifting.adjustable import adjustable
from drifting.errors import BadInput
from drifting.host.limits import MB, PastLimit
from drifting.table.campaign.binder.folders import DEEPEST
from drifting.table.campaign.binder.naming import PICTURES

MOST_FILES = adjustable("zip_files", 30_000)

_LONGEST_PATH = 2000
_LISTING_BYTES_A_FILE = 300
_BOMB_RATIO, _BOMB_BYTES = 100, 10 * MB
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_PROGRAMS_OWN = {".obsidian", ".trash", ".git"}
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError, OverflowError, OSError)


class Zipped(NamedTuple):
    archive: ZipFile
    entry: ZipInfo

    @property
    def size(self) -> int:
        return self.entry.file_size

    def read(self) -> bytes:
        """No more than its stated size, whatever it would unpack to."""
        try:
            with self.archive.open(self.entry) as file:
                return file.read(self.size + 1)
        except (*_DAMAGE, ValueError):
            raise DamagedZip(
                f"The zip is damaged at {self.entry.filename[:200]}. Zip the folder again."
            ) from None


class DamagedZip(BadInput):
    pass


class _Listing(io.FileIO):
    """`ZipFile` takes in the whole list of files with one read, and only then can they be counted."""

    listed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.listed and (size or 0) > MOST_FILES * _LISTING_BYTES_A_FILE:
            raise _too_many()
        return super().read(size)


def is_zip(file: Path, name: str) -> bool:
    with file.open("rb") as opened:
        return starts_a_zip(opened.read(4), name)


def starts_a_zip(data: bytes, name: str) -> bool:
    return name.lower().endswith(".zip") or data.startswith(b"PK\x03\x04")


@contextmanager
def read_zip(file: Path, name: str, most_mb: int) -> Iterator[dict[str, Zipped]]:
    """Its files by path, without what systems and programs leave about, or a folder that wraps them all."""
    with _Listing(file) as opened, _opened(opened, name) as archive:
        opened.listed = True
        yield _files(archive, name, most_mb, "zip_mb")


def read_small_zip(data: bytes, name: str, most_mb: int, limit: str) -> dict[str, Zipped]:
    """As `read_zip`, for one that is in memory already. `limit` names the setting behind `most_mb`."""
    return _files(_opened(io.BytesIO(data), name), name, most_mb, limit)


def _opened(file: IO[bytes], name: str) -> ZipFile:
    try:
        return ZipFile(file)
    except BadInput:
        raise
    except (*_DAMAGE, ValueError):
        raise DamagedZip(f"{name}: it is not a zip, or is damaged. Zip the folder again.") from None


def _files(archive: ZipFile, name: str, most_mb: int, limit: str) -> dict[str, Zipped]:
    entries = _entries(archive, name)
    _check_sizes(entries.values(), name, most_mb, limit)
    return {path: Zipped(archive, entry) for path, entry in sorted(entries.items())}


def write_zip(file: Path | IO[bytes], wrapper: str, files: Iterable[tuple[str, bytes]]) -> None:
    """In one folder, which `read_zip` takes off again."""
    with ZipFile(file, "w") as archive:
        for path, data in files:
            packing = ZIP_STORED if path.lower().endswith(PICTURES) else ZIP_DEFLATED
            archive.writestr(f"{wrapper}/{path}", data, packing)


def _entries(archive: ZipFile, name: str) -> dict[str, ZipInfo]:
    if len(archive.infolist()) > MOST_FILES:
        raise _too_many()
    found = [
        (steps, entry)
        for entry in archive.infolist()
        if (steps := _steps(entry, name))
        and not entry.filename.endswith(("/", "\\"))
        and not any(step.lower() in _LITTER or step.startswith("._") for step in steps)
    ]
    tops = {steps[0] if len(steps) > 1 else None for steps, _ in found}
    wrapped = len(tops) == 1 and not tops & {None, *_PROGRAMS_OWN}
    entries: dict[str, ZipInfo] = {}
    for steps, entry in found:
        if _PROGRAMS_OWN.isdisjoint(steps):
            path = "/".join(steps[wrapped:])
            _check_entry(entry, path, name)
            if entries.setdefault(path, entry) is not entry:
                raise BadInput(f"{name}: it holds two files called {path}. Rename one, and zip it again.")
    return entries


def _steps(entry: ZipInfo, name: str) -> list[str]:
    path = normalize("NFC", _name_of(entry)).replace("\\", "/")
    steps = [step for step in path.split("/") if step not in ("", ".")]
    if ".." in steps or re.match(r"/|[A-Za-z]:/", path):
        raise _points_outside(name, path)
    return steps


def _name_of(entry: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and `zipfile` then takes it for the old DOS alphabet."""
    try:
        return entry.filename if entry.flag_bits & _NAMED_IN_UTF8 else entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _check_entry(entry: ZipInfo, path: str, name: str) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _points_outside(name, path)
    if path.count("/") > DEEPEST or len(path) > _LONGEST_PATH:
        raise BadInput(f"{name}: {path[:200]} is too deep. Folders can be {DEEPEST} deep at most.")
    if entry.flag_bits & _ENCRYPTED:
        raise BadInput(f"{name}: it is encrypted. Zip the folder again, without a password.")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput(f"{name}: it is compressed in an unusual way. Zip the folder again, with Deflate.")


def _check_sizes(entries: Iterable[ZipInfo], name: str, most_mb: int, limit: str) -> None:
    sizes = [(entry.file_size, entry.compress_size) for entry in entries]
    if sum(size for size, _ in sizes) > most_mb * MB:
        raise PastLimit(f"{name}: it unpacks to more than {most_mb} MB.", limit)
    if any(size > max(_BOMB_BYTES, _BOMB_RATIO * packed) for size, packed in sizes):
        raise BadInput(f"{name}: a file in it swells over {_BOMB_RATIO} times, as no page or picture does.")


def _too_many() -> PastLimit:
    return PastLimit(f"A zip can hold {MOST_FILES:,} files.", "zip_files")


def _points_outside(name: str, path: str) -> BadInput:
    return BadInput(f"{name}: {path[:200]} points outside the zip. Zip the folder again, without it.")
