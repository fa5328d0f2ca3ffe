"""A Markdown file, or a zipped folder of them with its pictures: what Obsidian calls a vault."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, NamedTuple
from unicodedata import normalize

from pydantic import Field, TypeAdapter, ValidationError

from drifting.binder_files.zips import DamagedZip, Zipped
from drifting.errors import BadInput
from drifting.host.limits import MB, PastLimit
from drifting.phrases import listed
from drifting.rules.character import Name
from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.exporting import BinderFiles
from drifting.table.campaign.binder.filing import Label, PageFile
from drifting.table.campaign.binder.naming import MARKDOWN, PICTURES
from drifting.table.campaign.binder.private_text import tidied

LABELS = ".binder.json"  # in an export: the titles and the order, where files' names can't give them

_MOST_PAGE_BYTES = 4 * folders.LONGEST_PAGE
_MOST_LABEL_BYTES = 8 * MB
_MOST_TEXT_MB = 4 * folders.MOST_MB_A_STEP  # a second import changes only some of its pages
_TOO_LONG = f"a page can hold {folders.LONGEST_PAGE:,} characters; split it"
_LABELS: TypeAdapter[dict[str, tuple[str, int | None, tuple[str, ...]]]] = TypeAdapter(
    dict[
        Annotated[str, Field(pattern=rf"^([^/]+/){{0,{folders.DEEPEST}}}[^/]*$", max_length=4000)],
        tuple[
            Name,
            Annotated[int, Field(ge=0, le=10**9)] | None,
            Annotated[tuple[Name, ...], Field(max_length=50)],
        ],
    ]
)


class Vault(NamedTuple):
    pages: list[PageFile]
    labels: dict[str, Label]
    pictures: dict[str, Zipped]  # still to be read and cleaned
    left_out: dict[str, list[str]]  # paths, by the reason

    def warnings(self) -> list[str]:
        return [f"Left out ({why}): {listed(paths)}." for why, paths in self.left_out.items()]


def read_page(file: Path, name: str) -> PageFile:
    name = normalize("NFC", name).replace("\\", "/").rpartition("/")[2]
    if not name.lower().endswith((*MARKDOWN, ".txt")):
        raise BadInput(f"{name}: the binder takes a Markdown file, whose name ends in .md, or a zip of them.")
    try:
        text = _text_of(file.stat().st_size, file.read_bytes)
    except BadInput as error:
        raise BadInput(f"{name}: {error}.") from None
    return PageFile(name if name.lower().endswith(MARKDOWN) else f"{name[:-4]}.md", text)


def read_vault(files: Mapping[str, Zipped]) -> Vault:
    """`files` is what `read_zip` gives."""
    vault = Vault([], {}, {}, defaultdict(list))
    _check_pages([each.size for path, each in files.items() if path.lower().endswith(MARKDOWN)])
    for path, file in files.items():
        try:
            if path == LABELS:
                vault.labels.update(_labels_in(file))
            elif path.lower().endswith(MARKDOWN):
                vault.pages.append(PageFile(path, _text_of(file.size, file.read)))
            elif path.lower().endswith(PICTURES):
                vault.pictures[path] = file
            else:
                raise BadInput("the binder keeps Markdown, and PNG, JPEG, WebP, GIF and AVIF pictures")
        except DamagedZip:
            raise
        except BadInput as error:
            vault.left_out[str(error)].append(path)
    return vault


def written_out(files: BinderFiles) -> Iterator[tuple[str, bytes]]:
    """For `write_zip`. The pictures' bytes are the caller's to add."""
    yield LABELS, _LABELS.dump_json({path: (*label,) for path, label in files.labels.items()}, indent=1)
    for path, text in files.pages:
        yield path, text.encode()


def _check_pages(sizes: list[int]) -> None:
    if len(sizes) > folders.MOST_PAGES:
        raise PastLimit(f"A binder holds {folders.MOST_PAGES:,} pages.", "pages")
    if sum(sizes) > _MOST_TEXT_MB * MB:
        raise PastLimit(f"That is over {_MOST_TEXT_MB:g} MB of pages; import a folder at a time.", "event_mb")


def _text_of(size: int, read: Callable[[], bytes]) -> str:
    if size > _MOST_PAGE_BYTES:
        raise BadInput(_TOO_LONG)
    try:
        text = tidied(read().decode())
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput("it is not UTF-8 text; save it again as UTF-8")
    if len(text) > folders.LONGEST_PAGE:
        raise BadInput(_TOO_LONG)
    return text


def _labels_in(file: Zipped) -> dict[str, Label]:
    try:
        found = _LABELS.validate_json(file.read() if file.size <= _MOST_LABEL_BYTES else b"")
    except ValidationError:
        raise BadInput("it can't be read, so titles and order come from the files' names") from None
    return {path: Label(*label) for path, label in found.items()}
