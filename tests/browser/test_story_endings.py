from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import NARROW, assert_accessible, button, dialog
from tests.browser.story_pages import NEXT_STORY
from tests.server.story_tables import story_after, story_table, take, upload
from tests.serving import ok

MAGENTA = (255, 0, 255)
# Chromium on Linux has no share sheet.
SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => { window.shared = files.map((file) => [file.type, file.size]); };
}"""


def upload_a_magenta_portrait(seat):
    portrait = BytesIO()
    Image.new("RGB", (200, 300), MAGENTA).save(portrait, "PNG")
    uploaded = ok(seat.request("POST", "/pictures?portrait=true", content=portrait.getvalue()))
    seat.do("set_portrait", who=seat.view()["cast"][0]["id"], picture=uploaded["picture"])


def test_an_ending_becomes_a_picture_to_pass_round_and_stays_on_the_shelf(screens, server):
    ada = story_table(server, file=upload(), seed=1)
    page = screens.phone(ada, NARROW)
    page.evaluate(SHARE_SHEET)
    take(ada, "Begin")
    upload_a_magenta_portrait(ada)
    take(ada, "Give up")

    with page.expect_download() as saved:
        button(page, "Save the picture").click()
    with Image.open(saved.value.path()) as picture:
        assert (picture.format, picture.size) == ("PNG", (1080, 1620))
        colours = picture.convert("RGB").getcolors(1080 * 1620)
    assert sum(count for count, (r, g, b) in colours if min(r, b) > 245 and g < 10) > 150 * 150
    button(page, "Share").click()
    assert page.evaluate("shared") == [["image/png", saved.value.path().stat().st_size]]
    expect(button(page, "A new ending: 1 found")).to_be_visible()
    assert_accessible(page)

    page.reload()
    expect(button(page, "Save the picture")).to_be_visible()
    expect(button(page, "Share")).to_have_count(0)
    button(page, "Your endings: 1 found").click()
    dialog(page).get_by_text("No Pudding").click()
    expect(dialog(page).get_by_role("group")).to_contain_text("Seed 1")
    expect(button(dialog(page), "Copy seed")).to_be_visible()
    expect(button(dialog(page), "Play this seed again")).to_have_count(0)  # the file isn't kept
    assert_accessible(page)


def test_a_found_ending_is_counted_among_its_storys_and_any_player_plays_its_seed_again(screens, server):
    ada, rng = story_table(server, stories=["hunt"], seed=7), Random(1)
    story = story_after(ada)
    while prompt := story["prompt"]:
        ada.do("choose", prompt=prompt["id"], option=rng.choice(prompt["options"])["id"])
        story = story_after(ada, prompt)
    shelf = ok(server.request("GET", "/api/stories", server.host_key))["stories"]
    [total] = [each["endings"] for each in shelf if each["id"] == "hunt"]

    page = screens.phone(ada.join("Bo"))
    button(page, NEXT_STORY).click()
    expect(dialog(page)).to_contain_text(f"Endings: 1 of {total}")
    button(dialog(page), "Close").click()
    button(page, f"A new ending: 1 of {total}").click()
    expect(dialog(page).get_by_role("img").first).to_have_accessible_name(f"{total - 1} endings to find")
    dialog(page).get_by_text("Seed 7").click()
    button(dialog(page), "Play this seed again").click()
    expect(page.get_by_role("region", name="The end")).to_have_count(0)
    assert story_after(ada)["decks"] == story["decks"]
