from playwright.sync_api import expect

from tests.browser.crew import PIRATE
from tests.browser.screens import NARROW, assert_accessible, button, dialog, open_tab
from tests.server.test_pictures import upload
from tests.test_pictures import photo

GALLEY = """Place: Deck two

Here: [[Odile]]

> The kettle has been screaming since Tuesday.

His own notes.
"""


def stage_the_galley(table):
    table.do("add_person", details={"name": "Odile", "role": "The purser"})
    table.do("add_page", page="galley", title="The galley", text=GALLEY)
    table.do("stage", page="galley")


def words(page):
    return page.get_by_role("region", name="What was said")


def test_a_scene_reaches_every_screen_gives_way_to_a_fight_and_is_taken_back(screens, table, space_man, ada):
    pages = (space_man, ada, screens.laptop(table.television()))
    open_tab(ada, "Log")
    stage_the_galley(table)
    for page in pages:
        expect(page.get_by_role("heading", name="The galley")).to_be_visible()
        expect(page.get_by_role("list", name="Who is here")).to_contain_text("Odile")
        expect(words(page)).to_have_text("The kettle has been screaming since Tuesday.")
        assert_accessible(page)
    table.do("start")
    for page in pages:
        expect(words(page)).to_be_hidden()
    table.do("end")
    expect(words(ada)).to_be_visible()
    button(space_man, "Clear the stage").click()
    for page in pages:
        expect(words(page)).to_be_hidden()


def test_he_speaks_from_the_stage_and_the_newest_words_are_in_view(screens, table, space_man, ada):
    ada.set_viewport_size(dict(zip(("width", "height"), NARROW, strict=True)))
    stage_the_galley(table)
    for number in range(8):
        table.do("speak", text=f"Something happens, for time number {number}.")
    button(space_man.get_by_role("list", name="Who is here"), "Odile", exact=False).click()
    space_man.keyboard.type("<b>Sorry</b>, is this a bad time?\n")
    expect(words(ada).get_by_text("<b>Sorry</b>, is this a bad time?")).to_be_in_viewport(ratio=0.99)
    expect(words(ada)).to_contain_text("Odile")


def test_a_picture_arrives_once_and_only_where_it_was_sent(screens, table, space_man, ada, bo):
    television, picture = screens.laptop(table.television()), upload(table)
    table.do("show", picture=picture, to=[ada.seat.id])
    expect(dialog(ada).get_by_role("img")).to_have_js_property("naturalWidth", 32)
    assert_accessible(ada)
    button(dialog(ada), "Close").click()
    ada.reload()
    table.do("say", text="Later.")
    for page in (ada, bo, television):
        expect(page.get_by_text("Later.").first).to_be_attached()
        expect(page.locator(".picture, dialog")).to_have_count(0)
    table.do("show", picture=picture)
    expect(television.get_by_role("img", name="A picture")).to_be_visible()
    button(space_man, "Put away").click()
    expect(television.get_by_role("img", name="A picture")).to_be_hidden()


def test_a_player_uploads_a_portrait_and_the_others_see_it(ada, bo):
    open_tab(ada, "Sheet")
    with ada.expect_file_chooser() as chooser:
        button(ada, "Upload a portrait").click()
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo()})
    uploaded = bo.locator(".portrait image[href^='blob:']")
    expect(uploaded).to_have_count(1)
    button(ada, "Use the drawn face").click()
    expect(uploaded).to_have_count(0)


def test_he_shows_an_upload_to_one_player_who_keeps_it(table, space_man, ada, bo):
    open_tab(space_man, "Journal")
    open_tab(space_man, "Handouts")
    with space_man.expect_file_chooser() as chooser:
        button(space_man, "Choose a picture to show").click()
    chooser.value.set_files({"name": "clue.jpg", "mimeType": "image/jpeg", "buffer": photo()})
    for name in ("Only to some", "Ada (Vex)", "Show"):
        button(space_man, name).click()
    button(dialog(ada), "Close").click()
    open_tab(ada, "Journal")
    open_tab(ada, "Handouts")
    button(ada, "A picture").click()
    expect(dialog(ada).get_by_role("img")).to_have_js_property("naturalWidth", 32)
    assert bo.seat.get("/shown")["shown"] == []


def test_the_stage_tells_of_zones_dropped_weapons_and_the_fallen(table, ada):
    table.do("configure", zones=["galley", "airlock"])
    table.do("add", character=PIRATE)
    table.do("set", who="pirate", state="dead")
    table.do("set", who="vex", zone="galley")
    table.do("drop", who="vex", weapon="pistol")
    table.do("speak", text="All is quiet.")
    expect(ada.locator(".stage")).to_contain_text("Lying in galley: pistol.")
    expect(ada.get_by_role("list", name="Who is here")).to_contain_text("Dead")
    table.do("add_page", page="dock", title="The dock", text="> It rains.")
    table.do("stage", page="dock")
    expect(ada.get_by_role("list", name="Who is here")).to_have_count(0)
