"""The binder as its Space Man reads it: the list of pages, and one page open."""

import re
from urllib.parse import unquote

from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.links import Names
from drifting.table.campaign.binder.markup import blocks_of
from drifting.table.campaign.binder.memo import once_for_each
from drifting.table.campaign.binder.naming import keys_of_link
from drifting.table.campaign.binder.private_text import front_matter
from drifting.table.campaign.binder.records import Filed, Folder, Page, PageText
from drifting.table.campaign.binder.scene import picture_of
from drifting.table.campaign.binder.shapes import BinderContents, FolderEntry, LinkTarget, OpenPage, PageEntry
from drifting.table.campaign.binder.walking import every_block
from drifting.table.core.revisions import revision_of
from drifting.table.core.state import State

# These stand in for parsing every page, which would take seconds.
_QUOTE = re.compile(r"\n(?<![^\n]\n)[ \t]*+>(?![ \t]*+\[!)|\n(?![ \t]*+>)[^\n]++\n[ \t]*+>(?![ \t]*+\[!)")
_LINK = re.compile(r"\[\[([^\[\]|#\n]{1,500})|\]\((?:<([^<>#\n]{1,500})|([^\s()#]{1,500}))")


def contents(state: State) -> BinderContents:
    return BinderContents(
        folders=[_entry(state, each) for each in folders.in_order(state.of(Folder).values())],
        pages=[
            PageEntry(**_entry(state, each), scene=_seems_a_scene(folders.written(state, each)))
            for each in folders.in_order(state.of(Page).values())
        ],
    )


def open_page(state: State, page_id: str) -> OpenPage:
    page, names = folders.page_called(state, page_id), Names(state)
    written, blocks = folders.written(state, page), blocks_of(state, page, names)
    quotes = (each["kind"] == "quote" and each["index"] is not None for each in every_block(blocks))
    return OpenPage(
        **_entry(state, page),
        scene=any(quotes) and _may_be_staged(written),
        text=written.text,
        revision=revision_of(written),
        blocks=blocks,
        picture=picture_of(blocks),
        backlinks=_backlinks(page, names),
    )


def _entry(state: State, filed: Filed) -> FolderEntry:
    return FolderEntry(id=filed.id, title=filed.title, folder=folders.home_of(state, filed))


def _backlinks(page: Page, names: Names) -> list[LinkTarget]:
    state, keys = names.state, names.keys_of(page)

    def leads_here(other: Page) -> bool:
        links = _links_in(folders.written(state, other))
        found = (names.find(name, other.folder, ["page"]) for key in keys for name in links.get(key, ()))
        return other is not page and any(each and each["id"] == page.id for each in found)

    linking = folders.in_order(filter(leads_here, state.of(Page).values()))
    return [LinkTarget(kind="page", id=each.id, name=each.title) for each in linking]


@once_for_each
def _seems_a_scene(record: PageText) -> bool:
    return bool(_QUOTE.search("\n\n" + record.text)) and _may_be_staged(record)


def _may_be_staged(record: PageText) -> bool:
    return front_matter(record.text, "scene") is not False


@once_for_each
def _links_in(record: PageText) -> dict[str, list[str]]:
    """The names as written, by each key that they may stand for."""
    names = {
        wiki.strip("\\ ") or unquote(angled or bare) for wiki, angled, bare in _LINK.findall(record.text)
    }
    found: dict[str, list[str]] = {}
    for name in names:
        for key in keys_of_link(name):
            found.setdefault(key, []).append(name)
    return found
