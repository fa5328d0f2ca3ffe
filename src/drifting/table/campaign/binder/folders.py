"""Where things are in the binder."""

from collections.abc import Iterable
from typing import TypeVar

from drifting.adjustable import adjustable
from drifting.table.campaign.binder.naming import natural
from drifting.table.campaign.binder.records import TOP, Attachment, Filed, Folder, Page, PageText
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State

F = TypeVar("F", bound=Filed)

LONGEST_PAGE = adjustable("page_length", 100_000)
LONGEST_TITLE = 120
MOST_PAGES = adjustable("pages", 10_000)
MOST_FOLDERS = adjustable("folders", 2_000)
MOST_ATTACHMENTS = adjustable("attachments", 5_000)
DEEPEST = 12
# One step is one event, and so is its undoing. An event has a limit, of which this leaves some over.
MOST_MB_A_STEP = adjustable("event_mb", 16) * 3 / 4


def page_called(state: State, page: str) -> Page:
    if found := state.of(Page).get(page):
        return found
    raise Unknown("page: the binder has no page with that id.")


def folder_called(state: State, folder: str) -> Folder:
    if found := state.of(Folder).get(folder):
        return found
    raise Unknown("folder: the binder has no folder with that id.")


def folder_or_top(state: State, folder: str) -> str:
    return folder and folder_called(state, folder).id


def text_of(state: State, page: Page) -> str:
    return written(state, page).text


def written(state: State, page: Page) -> PageText:
    return state.of(PageText).get(page.id) or PageText(id=page.id)


def home_of(state: State, filed: Filed) -> str:
    """Its folder, or the top if an undo has taken that away."""
    return filed.folder if filed.folder in state.of(Folder) else TOP


def trail(state: State, folder: str) -> list[Folder]:
    """From the top of the binder down to that folder."""
    found: list[Folder] = []
    while step := state.of(Folder).get(folder):
        found.append(step)
        folder = step.folder
    return found[::-1]


def in_order(some: Iterable[F]) -> list[F]:
    return sorted(some, key=lambda each: (each.order is None, each.order, natural(each.title), each.id))


def directly_in(state: State, kind: type[F], folder: str) -> list[F]:
    return in_order(each for each in state.of(kind).values() if home_of(state, each) == folder)


def within(state: State, kind: type[F], folder: str) -> list[F]:
    """At any depth, in order."""
    inside = {each for each in state.of(Folder) if folder in [step.id for step in trail(state, each)]}
    return in_order(each for each in state.of(kind).values() if folder == TOP or each.folder in inside)


def next_order(state: State, kind: type[Filed], folder: str) -> int:
    return 1 + max((each.order or 0 for each in state.of(kind).values() if each.folder == folder), default=0)


def check_limits(state: State) -> None:
    for kind, most, noun in (
        (Page, MOST_PAGES, "pages"),
        (Folder, MOST_FOLDERS, "folders"),
        (Attachment, MOST_ATTACHMENTS, "pictures"),
    ):
        if len(state.of(kind)) > most:
            raise Refused(f"A binder holds {most:,} {noun}. Remove some first.")
    if any(len(trail(state, each)) > DEEPEST for each in state.of(Folder)):
        raise Refused(f"Folders can be {DEEPEST} deep at most.")


def check_step(texts: Iterable[str], advice: str) -> None:
    if sum(len(text.encode()) for text in texts) > MOST_MB_A_STEP * 2**20:
        raise Refused(f"That would change over {MOST_MB_A_STEP:g} MB of pages in one step. {advice}")
