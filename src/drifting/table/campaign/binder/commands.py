"""Writing and arranging the binder. Typing is no step of undo; arranging and removing are."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from drifting.rules.character import Name
from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.binder.private_text import aliases_in, tidied
from drifting.table.campaign.binder.records import TOP, Attachment, Filed, Folder, Page, PageText
from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.records import SPACE_MAN_ONLY
from drifting.table.core.refusal import Refused
from drifting.table.core.revisions import Revision, check_revision
from drifting.table.core.wording import Wording, Wordings

_MOST_OLD_TITLES = 20

Title = Annotated[Name, AfterValidator(lambda title: " ".join(title.split()))]
Markdown = Annotated[str, StringConstraints(max_length=folders.LONGEST_PAGE), AfterValidator(tidied)]
InFolder = Annotated[str, Field(max_length=140, description="A folder's id, or empty for the top.")]
NewId = Annotated[
    Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")] | None,
    Field(description="An id of your choosing, so that you know it."),
]
Before = Annotated[Id | None, Field(description="The one to put it in front of. Without it, it goes last.")]


def write(draft: Draft, record: PageText, text: str) -> None:
    draft.put(replace(record, text=text, aliases=aliases_in(text)))


def tell(draft: Draft, what: str, title: str) -> None:
    draft.tell(what, text=title, audience=SPACE_MAN_ONLY)


def _add(draft: Draft, kind: type[Filed], wanted: str | None, title: str, folder: str) -> str:
    if wanted in draft.state.of(kind):
        raise Refused("That id is taken. Choose another, or leave it out.")
    folder = folders.folder_or_top(draft.state, folder)
    order = folders.next_order(draft.state, kind, folder)
    draft.put(filed := kind(id=wanted or draft.new_id(), title=title, folder=folder, order=order))
    folders.check_limits(draft.state)
    return filed.id


def _move(draft: Draft, filed: Filed, folder: str | None, before: str | None) -> None:
    state = draft.state
    folder = folders.home_of(state, filed) if folder is None else folders.folder_or_top(state, folder)
    if before == filed.id:
        return
    row = [each for each in folders.directly_in(state, type(filed), folder) if each.id != filed.id]
    ids = [each.id for each in row]
    if before is not None and before not in ids:
        raise Refused("before: that is not in the same folder.")
    row.insert(len(row) if before is None else ids.index(before), filed)
    for order, each in enumerate(row, 1):
        if (each.folder, each.order) != (folder, order):
            draft.put(replace(each, folder=folder, order=order))
    tell(draft, "binder_moved", filed.title)


class AddPage(SpaceManCommand):
    undoable = False
    do: Literal["add_page"]
    page: NewId = None
    title: Title
    folder: InFolder = TOP
    text: Markdown = ""

    def carry_out(self, draft: Draft) -> None:
        write(draft, PageText(id=_add(draft, Page, self.page, self.title, self.folder)), self.text)


class SavePage(SpaceManCommand):
    undoable = False
    do: Literal["save_page"]
    page: Id
    text: Markdown
    revision: Revision = None

    def carry_out(self, draft: Draft) -> None:
        record = folders.written(draft.state, folders.page_called(draft.state, self.page))
        if record.text != self.text:
            check_revision(self.revision, record, "page")
            write(draft, record, self.text)


class RenamePage(SpaceManCommand):
    """Links to its old title still lead to it."""

    do: Literal["rename_page"]
    page: Id
    title: Title

    def carry_out(self, draft: Draft) -> None:
        page = folders.page_called(draft.state, self.page)
        if page.title != self.title:
            old = [
                each for each in (*page.old_titles, page.title) if title_key(each) != title_key(self.title)
            ]
            draft.put(replace(page, title=self.title, old_titles=tuple(old[-_MOST_OLD_TITLES:])))
            tell(draft, "binder_renamed", self.title)


class MovePage(SpaceManCommand):
    do: Literal["move_page"]
    page: Id
    folder: InFolder | None = Field(default=None, description="Without it, the page stays in its folder.")
    before: Before = None

    def carry_out(self, draft: Draft) -> None:
        _move(draft, folders.page_called(draft.state, self.page), self.folder, self.before)


class RemovePage(SpaceManCommand):
    do: Literal["remove_page"]
    page: Id

    def carry_out(self, draft: Draft) -> None:
        page = folders.page_called(draft.state, self.page)
        draft.drop(folders.written(draft.state, page))
        draft.drop(page)
        tell(draft, "binder_removed", page.title)


class AddFolder(SpaceManCommand):
    undoable = False
    do: Literal["add_folder"]
    folder: NewId = None
    title: Title
    inside: InFolder = TOP

    def carry_out(self, draft: Draft) -> None:
        _add(draft, Folder, self.folder, self.title, self.inside)


class RenameFolder(SpaceManCommand):
    do: Literal["rename_folder"]
    folder: Id
    title: Title

    def carry_out(self, draft: Draft) -> None:
        folder = folders.folder_called(draft.state, self.folder)
        if folder.title != self.title:
            draft.put(replace(folder, title=self.title))
            tell(draft, "binder_renamed", self.title)


class MoveFolder(SpaceManCommand):
    do: Literal["move_folder"]
    folder: Id
    inside: InFolder | None = Field(default=None, description="Without it, the folder stays where it is.")
    before: Before = None

    def carry_out(self, draft: Draft) -> None:
        folder = folders.folder_called(draft.state, self.folder)
        if folder in folders.trail(draft.state, self.inside or TOP):
            raise Refused("A folder can't go inside itself.")
        _move(draft, folder, self.inside, self.before)
        folders.check_limits(draft.state)


class RemoveFolder(SpaceManCommand):
    """With all that is in it."""

    do: Literal["remove_folder"]
    folder: Id

    def carry_out(self, draft: Draft) -> None:
        folder = folders.folder_called(draft.state, self.folder)
        remove_folder(draft, folder)
        tell(draft, "binder_removed", folder.title)


def remove_folder(draft: Draft, folder: Folder) -> None:
    state = draft.state
    pages = folders.within(state, Page, folder.id)
    texts = [folders.written(state, page) for page in pages]
    folders.check_step((each.text for each in texts), "Remove some of what is in the folder first.")
    pictures, inner = folders.within(state, Attachment, folder.id), folders.within(state, Folder, folder.id)
    for record in (*pages, *texts, *pictures, *inner, folder):
        draft.drop(record)


WORDINGS: Wordings = {
    "binder_moved": Wording("Moved in the binder: {text}.", tone="quiet"),
    "binder_renamed": Wording("Renamed in the binder: {text}.", tone="quiet"),
    "binder_removed": Wording("Removed from the binder: {text}.", tone="quiet"),
    "binder_imported": Wording("Imported into the binder: {text}.", tone="quiet"),
}

COMMANDS = (
    *(AddPage, SavePage, RenamePage, MovePage, RemovePage),
    *(AddFolder, RenameFolder, MoveFolder, RemoveFolder),
)
