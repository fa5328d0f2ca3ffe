"""A second import brings pages up to date, and makes no twins."""

import pytest

from drifting.table.campaign.binder import folders
from drifting.table.campaign.binder.exporting import files_of
from drifting.table.campaign.binder.filing import PictureFile
from drifting.table.campaign.binder.records import Attachment, Folder
from drifting.table.core.refusal import Refused
from tests.table.binder.pages import Binder

VAULT = {"02 Act/10 End.md": "end", "02 Act/9 Start.md": "start", "Index.md": "index"}


@pytest.fixture
def binder():
    binder = Binder()
    binder.take_in(VAULT)
    return binder


def changes(report):
    return [each["change"] for each in report["pages"]]


def test_a_number_orders_a_page_and_is_no_part_of_its_title(binder):
    assert binder.paths() == ["Act/Start", "Act/End", "Index"]


def test_the_same_files_again_change_nothing(binder):
    assert changes(binder.take_in(VAULT)) == ["none"] * 3
    assert (binder.events[-1].changes, binder.events[-1].kind) == ((), "aside")


def test_pages_of_one_title_stay_apart():
    binder = Binder()
    binder.take_in({"1 Evening.md": "a", "2 Evening.md": "b", "Old/Evening.md": "c"})
    report = binder.take_in({"2 Evening.md": "b2", "New/Evening.md": "d"})
    assert changes(report) == ["updated", "added"]
    assert sorted(each.text for each in files_of(binder.state).pages) == ["a", "b2", "c", "d"]


def test_a_page_that_was_renamed_and_moved_here_is_still_the_one_updated(binder):
    page, act = binder.record("End").id, binder.record("End").folder
    binder.send("rename_page", page=page, title="Finale").send("move_page", page=page, folder="")
    binder.send("rename_folder", folder=act, title="Part")
    binder.take_in({**VAULT, "02 Act/10 End.md": "new end", "02 Act/More.md": "more"})
    assert sorted(binder.paths()) == ["Finale", "Index", "Part/More", "Part/Start"]
    assert binder.open("Finale")["text"] == "new end"


def test_a_file_that_was_moved_or_renumbered_takes_its_page_with_it(binder):
    binder.take_in({"02 Act/01 End.md": "end", "02 Act/9 Start.md": "start", "Old/Index.md": "index"})
    assert binder.paths() == ["Act/End", "Act/Start", "Old/Index"]


def test_one_file_from_the_vault_updates_its_page(binder):
    assert changes(binder.take_in({"10 End.md": "new end"})) == ["updated"]
    assert binder.open("Act/End")["text"] == "new end"


def test_an_edit_made_here_is_kept_while_the_file_is_unchanged(binder):
    binder.send("save_page", page=binder.record("Index").id, text="mine")
    [warning] = binder.take_in(VAULT)["warnings"]
    assert "“Index” keeps what you wrote" in warning
    assert binder.open("Index")["text"] == "mine"


def test_where_both_have_changed_he_is_told_and_one_undo_restores_his(binder):
    binder.send("save_page", page=binder.record("Index").id, text="mine")
    [warning] = binder.take_in({**VAULT, "Index.md": "theirs", "New.md": ""})["warnings"]
    assert "“Index” had been edited here" in warning
    assert binder.open("Index")["text"] == "theirs"
    assert binder.send("undo").open("Index")["text"] == "mine"
    assert "New" not in binder.paths()


def test_an_import_at_the_top_leaves_another_folders_import_alone():
    binder = Binder().send("add_folder", folder="f", title="Hunt")
    binder.take_in({"Clues.md": "the adventure's"}, into="f")
    assert changes(binder.take_in({"Clues.md": "his own"})) == ["added"]


def test_an_import_too_large_for_one_step_is_refused(binder, monkeypatch):
    monkeypatch.setattr(folders, "MOST_MB_A_STEP", 0.01)
    with pytest.raises(Refused, match="a folder at a time"):
        binder.take_in({"Long.md": "word " * 4000})


def test_an_export_is_the_same_binder_here_and_at_another_table(binder):
    binder.take_in({}, [PictureFile("02 Act/art/map.png", "picture")])
    for title in ("Who? Me: 1/2", "who- me- 1-2", "7 Dials", "CON", "..."):
        binder.add(title, f"About {title}")
    binder.send("add_folder", title="Empty").send("rename_page", page=binder.record("End").id, title="Finale")
    files = files_of(binder.state)
    assert "02 Act/9 Start.md" in dict(files.pages)
    other = Binder()
    other.take_in(files.pages, files.pictures, labels=files.labels)
    assert sorted(other.paths()) == sorted(binder.paths())
    assert files_of(other.state).labels == files.labels
    assert set(changes(binder.take_in(files.pages, files.pictures, labels=files.labels))) == {"none"}
    assert (len(binder.state.of(Attachment)), len(binder.state.of(Folder))) == (1, 2)
