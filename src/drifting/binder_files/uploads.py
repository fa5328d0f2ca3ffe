"""What a worker process does with a file that was sent to the binder."""

from pathlib import Path
from typing import NamedTuple

from drifting.binder_files.vaults import read_page, read_vault
from drifting.binder_files.zips import is_zip, read_zip
from drifting.errors import BadInput
from drifting.table.campaign.binder.exporting import BinderFiles


class Upload(NamedTuple):
    files: BinderFiles
    warnings: list[str]


def read_upload(file: Path, name: str, most_mb: int) -> Upload:
    if not is_zip(file, name):
        return Upload(BinderFiles([read_page(file, name)], [], {}), [])
    with read_zip(file, name, most_mb) as zipped:
        vault = read_vault(zipped)
    if (not vault.pages and not vault.labels and vault.left_out.keys()) or not zipped:
        raise BadInput(" ".join([f"{name}: it holds no page to import.", *vault.warnings()])[:2000])
    return Upload(BinderFiles(vault.pages, [], vault.labels), vault.warnings())
