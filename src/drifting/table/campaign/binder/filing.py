"""Files become pages. One that was filed before is brought up to date, and never filed twice."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import NamedTuple
from unicodedata import category

from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.commands import write
from drifting.table.campaign.binder.folders import F
from drifting.table.campaign.binder.naming import number_and_title, title_key, without_suffix
from drifting.table.campaign.binder.records import (
    TOP,
    Attachment,
    Filed,
    Folder,
    Page,
    PageText,
    PictureDigest,
)
from drifting.table.campaign.binder.shapes import BinderImport, ImportedPage
from drifting.table.core.draft import Draft
from drifting.table.core.state import State


class PageFile(NamedTuple):
    path: str  # such as "Handouts/02 The manifest.md"
    text: str


class PictureFile(NamedTuple):
    path: str
    picture: str  # its id at this table
    digests: tuple[str, ...] = ()  # of a new one: as it came, and as it is stored


class Label(NamedTuple):
    """What a file's name says of a page or a folder. An export also lists these, as a name can't say all."""

    title: str
    order: int | None = None
    old_titles: tuple[str, ...] = ()


def add_pages(
    draft: Draft,
    pages: Sequence[PageFile],
    pictures: Sequence[PictureFile] = (),
    into: str = TOP,
    labels: Mapping[str, Label] = {},
    keep_edits: bool = False,
) -> BinderImport:
    """The paths start from the folder `into`. `labels` is by path, and may name empty folders.

    Where a file and its page have both changed, the file wins, unless `keep_edits`.
    """
    filing = _Filing(draft, folders.folder_or_top(draft.state, into), labels, keep_edits)
    filed = filing.pages(pages)
    for path in sorted(labels):
        if path.endswith("/"):
            filing.folder_at(path)
    filing.pictures(pictures)
    folders.check_limits(draft.state)
    return BinderImport(pages=filed, warnings=filing.warnings)


def add_folder(draft: Draft, title: str) -> Folder:
    """A new one at the top of the binder."""
    folder = Folder(id=draft.new_id(), title=title, order=folders.next_order(draft.state, Folder, TOP))
    draft.put(folder)
    return folder


def known_pictures(state: State) -> dict[str, str]:
    """By the digests of their files, so that none is stored twice."""
    return {digest: each.picture for digest, each in state.of(PictureDigest).items()}


def label_of(path: str) -> Label:
    """A folder's path ends with a slash."""
    name = path.removesuffix("/").rpartition("/")[2]
    order, title = number_and_title(" ".join((name if path.endswith("/") else without_suffix(name)).split()))
    title = "".join(letter for letter in title if category(letter) != "Cc")
    return Label(title[: folders.LONGEST_TITLE].strip() or "Untitled", order)


def _digest(text: str) -> str:
    return blake2s(text.encode(), digest_size=8).hexdigest()


def _above(path: str) -> str:
    """The path of the folder that it is in."""
    return path[: path.rfind("/", 0, -1) + 1]


def _paired(
    paths: Iterable[str],
    existing: Iterable[F],
    *tests: tuple[Callable[[str], Hashable], Callable[[F], Hashable]],
) -> dict[str, F]:
    """Each test gives a key for a path and for a record. Those that it leaves over go on to the next."""
    paired: dict[str, F] = {}
    left = folders.in_order(existing)
    for key_of_path, key_of_record in tests:
        waiting: dict[Hashable, deque[F]] = defaultdict(deque)
        for record in left:
            waiting[key_of_record(record)].append(record)
        for path in paths:
            if path not in paired and (found := waiting.get(key_of_path(path))):
                paired[path] = found.popleft()
        left = [record for some in waiting.values() for record in some]
    return paired


class _Filing:
    def __init__(self, draft: Draft, into: str, labels: Mapping[str, Label], keep_edits: bool) -> None:
        self._draft, self._state, self._into, self._labels = draft, draft.state, into, labels
        self._keep_edits = keep_edits
        self._folders = {"": into}
        self._places: dict[str, tuple[str, ...]] = {}
        self.warnings: list[str] = []

    def pages(self, files: Sequence[PageFile]) -> list[ImportedPage]:
        state, texts = self._state, dict(files)
        digests = {path: _digest(text) for path, text in files}
        known = _paired(
            texts,
            state.of(Page).values(),
            (  # just as it was
                lambda path: (self._place(path), digests[path]),
                lambda page: (self._place_of(page), _digest(folders.text_of(state, page))),
            ),
            (
                lambda path: (self._place(path), self._source(path)),
                lambda page: (self._place_of(page), page.source),
            ),
            (self._place, self._place_of),
            (self._source, lambda page: page.source),  # renamed or moved here
            (  # moved there
                lambda path: (self._into, self._place(path)[-1], digests[path]),
                lambda page: (_root_of(page), title_key(page.title), folders.written(state, page).imported),
            ),
        )
        known |= self._under_another_top(texts.keys() - known.keys(), {page.id for page in known.values()})
        filed = [
            self._update(known[path], path, text) if path in known else self._add(path, text)
            for path, text in texts.items()
        ]
        for version in (self._draft.before.of(PageText), state.of(PageText)):
            changed = (version.get(each["id"]) for each in filed if each["change"] != "none")
            folders.check_step((each.text for each in changed if each), "Import it a folder at a time.")
        return filed

    def pictures(self, files: Sequence[PictureFile]) -> None:
        known = _paired(
            [file.path for file in files],
            self._state.of(Attachment).values(),
            (self._picture_place, self._picture_place_of),
            (self._source, lambda each: each.source),
        )
        for path, picture, digests in files:
            for digest in digests:
                self._draft.put(PictureDigest(id=digest, picture=picture))
            if (found := known.get(path)) and found.picture != picture:
                self._draft.put(replace(found, picture=picture))
            elif not found:
                above = _above(path)
                while (folder := self._existing_folder(above)) is None:
                    above = _above(above)
                self._draft.put(
                    Attachment(
                        id=self._draft.new_id(),
                        title=path.removeprefix(above),
                        folder=folder,
                        source=self._source(path),
                        picture=picture,
                    )
                )

    def folder_at(self, path: str) -> str:
        if (found := self._existing_folder(path)) is None:
            title, order, _ = self._label(path)
            above, found = self.folder_at(_above(path)), self._draft.new_id()
            self._draft.put(
                Folder(id=found, title=title, folder=above, order=order, source=self._source(path))
            )
            self._folders[path] = found
        return found

    def _existing_folder(self, path: str) -> str | None:
        if path not in self._folders:
            above = self._existing_folder(_above(path))
            key, source = self._place(path)[-1], self._source(path)
            taken = set(self._folders.values())
            merits = {
                each.id: (each.folder == above and title_key(each.title) == key, each.source == source)
                for each in self._draft.before.of(Folder).values()
                if each.id not in taken
            }
            if not any(map(any, merits.values())):
                return None
            self._folders[path] = max(merits, key=merits.__getitem__)
        return self._folders[path]

    def _under_another_top(self, paths: set[str], taken: set[str]) -> dict[str, Page]:
        """One file from a vault that came before, or a vault zipped from a folder higher up or lower down."""
        namesakes = defaultdict(list)
        for page in self._state.of(Page).values():
            if page.id not in taken and _root_of(page) == self._into:
                namesakes[page.source.rpartition("/")[2]].append(page)
        found = {}
        for path in sorted(paths):
            ours, some = title_key("/" + path), namesakes[title_key(path.rpartition("/")[2])]
            theirs = some[0].source.removeprefix(self._into) if len(some) == 1 else None
            if theirs and (ours.endswith(theirs) or theirs.endswith(ours)):
                found[path] = some.pop()
        return found

    def _add(self, path: str, text: str) -> ImportedPage:
        title, order, old_titles = self._label(path)
        page = Page(
            id=self._draft.new_id(),
            title=title,
            folder=self.folder_at(_above(path)),
            order=order,
            source=self._source(path),
            old_titles=old_titles,
        )
        self._draft.put(page)
        write(self._draft, PageText(id=page.id, imported=_digest(text)), text)
        return ImportedPage(id=page.id, title=title, change="added")

    def _update(self, page: Page, path: str, text: str) -> ImportedPage:
        """It stays where he has put it, unless the file has moved or has a new number."""
        source, old, digest = self._source(path), folders.written(self._state, page), _digest(text)
        if page.source != source and self._place(path) == self._place_of(page):
            order = self._label(path).order
            self._draft.put(replace(page, source=source, order=page.order if order is None else order))
        elif page.source != source and digest == old.imported and "/" in path:
            self._draft.put(replace(page, source=source, folder=self.folder_at(_above(path))))
        edited = text != old.text and _digest(old.text) != old.imported
        kept = edited and (self._keep_edits or digest == old.imported)
        if kept:
            self.warnings.append(f"“{page.title}” keeps what you wrote here.")
        elif edited:
            self.warnings.append(
                f"“{page.title}” had been edited here. Undo takes back this import, and restores it."
            )
        if kept or text == old.text:
            return ImportedPage(id=page.id, title=page.title, change="none")
        write(self._draft, replace(old, imported=digest), text)
        return ImportedPage(id=page.id, title=page.title, change="updated")

    def _label(self, path: str) -> Label:
        return self._labels.get(path) or label_of(path)

    def _source(self, path: str) -> str:
        return f"{self._into}/{title_key(path)}"

    def _place(self, path: str) -> tuple[str, ...]:
        """The titles that lead to it from the top of the binder."""
        if not path:
            return self._trail(self._into)
        return (*self._place(_above(path)), title_key(self._label(path).title))

    def _place_of(self, filed: Filed) -> tuple[str, ...]:
        return (*self._trail(filed.folder), title_key(filed.title))

    def _picture_place(self, path: str) -> tuple[str, ...]:
        return (*self._place(_above(path)), title_key(path.rpartition("/")[2]))

    def _picture_place_of(self, each: Attachment) -> tuple[str, ...]:
        *inner, name = each.title.split("/")
        return (
            *self._trail(each.folder),
            *(title_key(label_of(f"{step}/").title) for step in inner),
            title_key(name),
        )

    def _trail(self, folder: str) -> tuple[str, ...]:
        if folder not in self._places:
            self._places[folder] = tuple(title_key(each.title) for each in folders.trail(self._state, folder))
        return self._places[folder]


def _root_of(filed: Filed) -> str | None:
    """The folder that it was imported into."""
    return filed.source.partition("/")[0] if filed.source else None
