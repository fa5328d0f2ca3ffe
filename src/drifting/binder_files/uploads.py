"""What a worker process does with a file that was sent to the binder. Only the worker imports Pillow."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from drifting.binder_files.vaults import Vault, read_page, read_vault
from drifting.binder_files.zips import DamagedZip, is_zip, read_zip
from drifting.errors import BadInput
from drifting.host.access import new_id
from drifting.host.limits import MB, Limits
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import PictureFile


class NewPicture(NamedTuple):
    file: Path  # its cleaned bytes
    media_type: str


class Received(NamedTuple):
    """A picture that the table lacks has a stand-in for an id, under which it is in `new`."""

    files: BinderFiles
    new: dict[str, NewPicture]
    warnings: list[str]


def read_upload(file: Path, name: str, limits: Limits, known: Mapping[str, str]) -> Received:
    """`known` is what `filing.known_pictures` gives. New pictures are left beside the file."""
    if not is_zip(file, name):
        return Received(BinderFiles([read_page(file, name)], [], {}), {}, [])
    with read_zip(file, name, limits.zip_mb) as zipped:
        received = with_pictures(read_vault(zipped), file.parent, limits, known)
    if not any(received.files):
        raise BadInput(" ".join([f"{name}: it holds no page or picture.", *received.warnings])[:2000])
    return received


def read_picture(file: Path, name: str, known: Mapping[str, str]) -> Received:
    cleaner = _Cleaner(file.parent, known)
    return Received(BinderFiles([], [cleaner.take(name, file.read_bytes(), name)], {}), cleaner.new, [])


def with_pictures(vault: Vault, scratch: Path, limits: Limits, known: Mapping[str, str]) -> Received:
    """While its zip is still open. A picture that can't be read is left out, and named."""
    cleaner, pictures = _Cleaner(scratch, known), []
    for path, zipped in vault.pictures.items():
        try:
            if zipped.size > limits.picture_mb * MB:
                raise BadInput(f"a picture can be {limits.picture_mb} MB")
            pictures.append(cleaner.take(path, zipped.read(), ""))
        except DamagedZip:
            raise
        except BadInput as error:
            vault.left_out[str(error).strip(": .")].append(path)
    return Received(BinderFiles(vault.pages, pictures, vault.labels), cleaner.new, vault.warnings())


class _Cleaner:
    """Cleans each picture once, however often it comes, and even if it comes back from an export."""

    def __init__(self, scratch: Path, known: Mapping[str, str]) -> None:
        self._scratch, self._known = scratch, dict(known)
        self.new: dict[str, NewPicture] = {}

    def take(self, path: str, data: bytes, name: str) -> PictureFile:
        digest = sha256(data).hexdigest()
        if digest in self._known:
            return PictureFile(path, self._known[digest])
        from drifting.pictures import clean

        cleaned, media_type = clean(data, name)
        stand_in = self._known[digest] = new_id()
        self.new[stand_in] = NewPicture(self._scratch / digest, media_type)
        self.new[stand_in].file.write_bytes(cleaned)
        return PictureFile(path, stand_in, (digest, sha256(cleaned).hexdigest()))
