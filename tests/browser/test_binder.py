"""The Space Man's binder: writing in it, finding things, and running a scene from it."""

import io
import re
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import NARROW, assert_accessible, button, open_tab, tab_to
from tests.serving import eventually

GALLEY = """\
- Place: The freighter
- Here: [[Odile Vance]]

> The porridge is burning. %%It was her.%%

[[Odile Vance]] counts spoons. See [[The vents#Far end]], or [[The brig]]. <img src=x onerror=alert(1)>

**Search the room** (Eyes + Brain, easy).

> **Odile Vance:** "Sorry."

Clock: Air, 30 minutes

Time: 10 minutes

Credits: 200, for the salvage

Handout: [[The manifest]]

Encounter: [[Nobody]]
"""
VENTS = "Back to [[The galley]].\n\n" + "Dust.\n\n" * 60 + "## Far end\n\nA marmalade sandwich.\n"
ODILE = {"name": "Odile Vance", "want": "Balanced books.", "secret": "She signed.", "voice": "Whispers."}


@pytest.fixture
def pages(table):
    table.do("add_person", details=ODILE)
    table.do("add_page", page="galley", title="The galley", text=GALLEY)
    table.do("add_page", page="vents", title="The vents", text=VENTS)
    table.do("add_page", page="manifest", title="The manifest", text="One crate.")


def binder(page):
    open_tab(page, "Binder")
    return page.get_by_role("region", name="Binder panel")


def opened(page, title):
    panel = binder(page)
    button(panel, title).click()
    expect(panel.get_by_role("article", name=title)).to_be_visible()
    return panel


def editor(panel):
    return panel.get_by_label("The page, in Markdown")


def saved_text(table, page):
    return table.get(f"/binder/pages/{page}")["text"]


def listed(table):
    return [(page["title"], bool(page["folder"])) for page in table.get("/binder")["pages"]]


def test_a_scene_is_run_from_its_page_with_no_dialog(pages, ada, bo, space_man, table):
    panel = opened(space_man, "The galley")
    expect(panel).to_contain_text("<img src=x onerror=alert(1)>")
    expect(panel).to_contain_text("There is no encounter called “Nobody”.")
    button(panel, "Stage").click()
    stage = ada.get_by_role("region", name="Table panel")
    expect(stage).to_contain_text("The porridge is burning.")
    expect(stage).not_to_contain_text("It was her")
    button(panel, "Read").click()
    expect(stage).to_contain_text("Sorry.")
    expect(button(panel, "Read again")).to_be_visible()

    button(panel, "Eyes + Brain, easy: ask Vex").click()
    expect(panel).to_contain_text("Vex is rolling…")
    [roll] = table.view()["rolls"]
    ada.seat.do("answer", roll=roll["id"])
    [level] = [line["roll"]["level"] for entry in table.log() for line in entry["lines"] if line["roll"]]
    expect(panel.get_by_role("status").locator(f".{level}")).to_contain_text("Vex: ")
    button(panel, "Eyes + Brain, easy: ask everyone").click()
    expect(panel).to_contain_text("Vex is rolling…Brick is rolling…")

    for before, after in (("Start", "Started"), ("Pay", "Paid"), ("Let it pass", "Passed")):
        button(panel, before).click()
        expect(button(panel, after)).to_be_visible()
    assert [clock["value"] for clock in table.view()["clocks"]] == [20 * 60]
    table.do("undo")
    expect(button(panel, "Let it pass")).to_be_visible()
    button(panel, "Show").click()
    expect(bo.get_by_role("dialog")).to_contain_text("One crate.")

    assert_accessible(space_man)
    button(panel, "Take back").click()
    expect(button(panel, "Stage")).to_be_visible()
    assert table.view()["stage"] is None


def test_a_scene_found_by_its_title_gives_things_and_forgets_a_roll_that_was_called_off(
    pages, ada, space_man, table
):
    text = "> Bees.\n\nThing: Honey, 6\n\nEyes + Brain\n\n" + "Dust.\n\n" * 60 + "More hives."
    table.do("add_page", page="hives", title="Hives", text=text)
    panel = binder(space_man)
    panel.get_by_role("searchbox").fill("hives")
    space_man.keyboard.press("Enter")
    expect(button(panel, "Give Honey")).to_be_in_viewport()
    button(panel, "Stage").click()
    expect(space_man.get_by_role("heading", name="Get the crew aboard")).to_have_count(0)

    button(panel, "Give Honey").click()
    button(panel, "To Vex").click()
    expect(button(panel, "Given Honey")).to_be_visible()
    expect(ada.get_by_role("region", name="Latest")).to_contain_text("Vex gains: Honey ×6")

    button(panel, "Eyes + Brain: ask everyone").click()
    expect(panel).to_contain_text("Vex is rolling…")
    table.do("cancel", roll=table.view()["rolls"][0]["id"])
    table.do("task", who="vex", attributes=["eyes", "brain"], label="Peer", dice=[19])
    expect(space_man.get_by_role("region", name="Log", exact=True)).to_contain_text("Rolled 19")
    expect(panel.locator(".binder-outcomes")).to_be_empty()


def test_links_search_and_a_persons_secret_are_reached_by_keyboard(pages, space_man):
    keys, panel = space_man.keyboard, space_man.get_by_role("region", name="Binder panel")
    open_tab(space_man, "Tools")
    keys.press("/")
    expect(panel.get_by_role("searchbox")).to_be_focused()
    keys.type("marmalade\n")
    expect(panel.get_by_role("article").get_by_text("A marmalade sandwich.")).to_be_in_viewport()
    tab_to(button(panel, "The galley"))  # a backlink
    keys.press("Enter")
    link = panel.get_by_role("link", name="Odile Vance").last
    tab_to(link)
    keys.press("Enter")
    expect(panel.get_by_role("region", name="About this person")).to_contain_text(
        re.compile("Whispers.*Balanced books.*She signed")
    )
    keys.press("Escape")
    expect(link).to_be_focused()
    tab_to(panel.get_by_role("link", name="The vents"))
    keys.press("Enter")
    expect(panel.get_by_role("heading", name="Far end")).to_be_in_viewport()
    button(panel, "Back").click()
    expect(panel.get_by_role("article", name="The galley")).to_be_visible()
    button(panel, "Forward").click()
    expect(panel.get_by_role("heading", name="Far end")).to_be_in_viewport()
    space_man.reload()
    expect(panel.get_by_role("article", name="The vents")).to_be_visible()


def test_a_missing_page_is_made_from_its_link_and_written_with_no_manual(pages, space_man, table, tmp_path):
    keys, panel = space_man.keyboard, opened(space_man, "The galley")
    panel.get_by_role("link", name="The brig").click()
    button(panel, "Make the page “The brig”").click()
    button(panel, "Read aloud").click()
    keys.type("Bars.")
    button(panel, "Cue").click()
    button(panel, "Who is here").click()
    expect(panel.get_by_role("option")).to_have_text(["Odile Vance"])
    keys.press("Enter")
    button(panel, "Roll").click()
    panel.get_by_label("Difficulty").select_option("hard")
    button(panel, "Insert").click()
    keys.type("Pick the lock")
    keys.press("End")
    keys.type(" Or [[ven")
    assert_accessible(space_man)
    keys.press("Tab")
    Image.new("RGB", (40, 30), "teal").save(picture := tmp_path / "brig.png")
    with space_man.expect_file_chooser() as choosing:
        button(panel, "Picture").click()
    choosing.value.set_files(picture)
    written = (
        "> Bars.\n\nHere: [[Odile Vance]]\n\n"
        "**Pick the lock** (Brain + Eyes, hard). Or [[The vents]]\n\n![[brig.png]]"
    )
    expect(editor(panel)).to_have_value(written)
    eventually(lambda: saved_text(table, table.get("/binder")["pages"][-1]["id"]) == written)
    button(panel, "Done").click()
    expect(panel.get_by_role("img", name="brig.png")).to_have_js_property("naturalWidth", 40)


def test_done_waits_for_a_picture_that_is_on_its_way(pages, space_man, table, tmp_path):
    panel, held = opened(space_man, "The manifest"), []
    button(panel, "Edit").click()
    space_man.route("**/binder/pictures?*", lambda route: held.append(route))
    Image.new("RGB", (40, 30), "teal").save(picture := tmp_path / "crate.png")
    with space_man.expect_file_chooser() as choosing:
        button(panel, "Picture").click()
    choosing.value.set_files(picture)
    expect(panel).to_contain_text("Uploading…")
    button(panel, "Done").click()
    held[0].continue_()
    expect(editor(panel)).to_have_count(0)
    assert "![[crate.png]]" in saved_text(table, "manifest")


def test_typing_outlives_a_reload_and_never_overwrites_a_change_made_elsewhere(pages, space_man, table):
    panel = opened(space_man, "The manifest")
    button(panel, "Edit").click()
    expect(editor(panel)).to_be_focused()
    space_man.route("**/binder/pages/*", lambda route: route.abort())
    editor(panel).fill("Two crates.")
    expect(panel.get_by_role("alert")).to_contain_text("kept in this browser")
    table.do("save_page", page="manifest", text="No crates.")
    space_man.unroute("**/binder/pages/*")
    space_man.reload()
    expect(panel.get_by_role("region", name="Two versions")).to_contain_text(
        re.compile("Two crates.*No crates")
    )
    assert saved_text(table, "manifest") == "No crates."
    button(panel, "Keep both").click()
    expect(panel.get_by_text("Saved", exact=True)).to_be_visible()
    assert saved_text(table, "manifest") == "No crates.\n\nTwo crates."


def test_pages_are_imported_arranged_and_exported(space_man, table):
    panel = binder(space_man)
    button(panel, "Write a first page").click()
    space_man.keyboard.type("Opening\n")
    button(panel, "Done").click()
    expect(button(panel, "Stage")).to_be_visible()
    button(panel, "Contents").click()

    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as vault:
        for name in ("Moon/1 Dock.md", "Moon/2 Bar.md", "Moon/sums.xls", "Loose.md"):
            vault.writestr(name, "Words.")
    with space_man.expect_file_chooser() as choosing:
        button(panel, "Import").click()
    choosing.value.set_files({"name": "v.zip", "mimeType": "application/zip", "buffer": zipped.getvalue()})
    expect(panel.get_by_role("status")).to_contain_text(re.compile("3 pages added.*sums.xls"))

    button(panel, "Arrange Loose").click()
    button(panel, "Remove").click()
    button(panel, "Opening").drag_to(button(panel, "Dock"))
    eventually(lambda: listed(table) == [("Opening", True), ("Dock", True), ("Bar", True)])
    button(panel, "Arrange Dock").click()
    button(panel, "Move down").click()
    panel.get_by_label("Title").fill("Quay")
    button(panel, "Rename").click()
    eventually(lambda: listed(table) == [("Opening", True), ("Bar", True), ("Quay", True)])
    assert_accessible(space_man)
    with space_man.expect_download() as downloading:
        button(panel, "Export").click()
    assert any(name.endswith("Quay.md") for name in zipfile.ZipFile(downloading.value.path()).namelist())


def test_the_space_mans_phone_has_five_tabs_and_runs_a_scene(pages, ada, screens, table):
    phone = screens.phone(table, NARROW)
    tabs = phone.get_by_role("tablist", name="Panels").get_by_role("tab")
    expect(tabs).to_have_text([re.compile(f"^{name}") for name in ("Table", "Binder", "Map", "Log", "More")])
    open_tab(phone, "Tools")
    expect(phone.get_by_role("region", name="Tools panel")).to_be_visible()
    panel = opened(phone, "The galley")
    button(panel, "Stage").click()
    expect(ada.get_by_role("region", name="Table panel")).to_contain_text("The porridge is burning.")
    assert_accessible(phone)
    button(panel, "Edit").click()
    expect(editor(panel)).to_be_visible()
    assert_accessible(phone)
    expect(ada.get_by_role("tab", name="Binder")).to_have_count(0)
