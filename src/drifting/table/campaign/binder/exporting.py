"""Pages become files, with names that every system can keep."""

import re
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.filing import Label, PageFile, PictureFile
from drifting.table.campaign.binder.naming import number_and_title, title_key, without_suffix
from drifting.table.campaign.binder.records import TOP, Attachment, Filed, Folder, Page
from drifting.table.core.state import State

_LONGEST_NAME = 200  # in bytes, of the 255 that systems allow
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|[. ]$')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9]|__macosx|thumbs\.db|desktop\.ini)(\.|$)", re.I)


class BinderFiles(NamedTuple):
    """What `filing.add_pages` takes."""

    pages: list[PageFile]
    pictures: list[PictureFile]
    labels: dict[str, Label]


def files_of(state: State, folder: str = TOP) -> BinderFiles:
    """All that is in a folder, with paths that start from it."""
    files, paths = BinderFiles([], [], {}), {folder: ""}
    taken: dict[str, set[str]] = defaultdict(set)

    def path_of(filed: Filed, suffix: str) -> str:
        above = paths[folders.home_of(state, filed)]
        return above + free_name(safe_name(_as_imported(filed)), suffix, taken[above])

    inner = folders.within(state, Folder, folder)
    for each in sorted(inner, key=lambda each: len(folders.trail(state, each.id))):
        paths[each.id] = path_of(each, "") + "/"
        files.labels[paths[each.id]] = Label(each.title, each.order)
    for page in folders.within(state, Page, folder):
        files.pages.append(PageFile(path := path_of(page, ".md"), folders.text_of(state, page)))
        files.labels[path] = Label(page.title, page.order, page.old_titles)
    for picture in folders.within(state, Attachment, folder):
        *steps, name = map(safe_name, picture.title.split("/"))
        above = paths[folders.home_of(state, picture)] + "".join(f"{step}/" for step in steps)
        stem, dot, suffix = name.rpartition(".")
        path = above + free_name(stem, dot + suffix, taken[above])
        files.pictures.append(PictureFile(path, picture.picture))
    return files


def safe_name(title: str) -> str:
    name = _UNSAFE.sub("-", title.encode()[:_LONGEST_NAME].decode(errors="ignore"))
    return f"-{name}" if not name or _RESERVED.match(name) else name


def free_name(stem: str, suffix: str, taken: set[str]) -> str:
    """`taken` holds the keys of names, and gains this one's."""
    names = (f"{stem} {number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    name = next(each for each in names if title_key(each) not in taken)
    taken.add(title_key(name))
    return name


def _as_imported(filed: Filed) -> str:
    """With the number that its file had, as links in Obsidian will have it too."""
    name = without_suffix(filed.source.removesuffix("/").rpartition("/")[2])
    title = number_and_title(name)[1]
    return name.removesuffix(title) + filed.title if title == title_key(filed.title) else filed.title
