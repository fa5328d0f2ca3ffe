"""Retakes docs/screenshot.png from the real program: `python -m scripts.screenshot`."""

from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from drifting.characters import random_baddie
from drifting.maps.deck import generate
from tests.browser.crew import seat_player
from tests.browser.screens import PHONE, ROOT, Screens, launch, open_tab
from tests.server.story_tables import story_after, story_table, take
from tests.serving import Server

GAP = 16
SHIP, ROOMS = 4, 8
LAPTOP = (1280, PHONE[1])


def a_fight(server: Server, screens: Screens) -> list[Page]:
    table, rng = server.open_table(), Random(5)
    ada, _ = seat_player(table, "Ada", "vex"), seat_player(table, "Bo", "brick")
    for who, tier in (("one", "average"), ("two", "amateur")):
        table.do("add", character={**random_baddie(tier, rng).model_dump(), "id": who}, secret_numbers=False)
    table.do("map_generate", style="ship", rooms=ROOMS, seed=SHIP)
    chart = table.view()["maps"][0]["id"]
    table.do("map_edit", map=chart, fog=False)
    x, y = generate(SHIP, ROOMS).room("Mess Hall").centre
    for who, at in {
        "vex": (x - 3, y),
        "brick": (x, y + 1),
        "one": (x + 2, y + 1),
        "two": (x + 13, y),
    }.items():
        table.do("place", who=[who], map=chart, at=at)
    table.do("add_clock", name="Air", value=3 * 3600)
    table.do("task", who="vex", attributes=["brain", "eyes"], label="hack", specialty="hacking", dice=[14])
    table.do("start")
    table.do("set_turn", who="brick")
    table.do("attack", who="brick", target="one", weapon="fist", dice=[9, 16])
    table.do("set_turn", who="vex")
    laptop = screens.phone(table, LAPTOP)
    open_tab(laptop, "Map")
    return [laptop, screens.phone(ada)]


def a_story(server: Server, screens: Screens) -> Page:
    ada = story_table(server, stories=["hunt"], seed=7)
    take(ada, story_after(ada)["prompt"]["options"][0]["label"])
    return screens.phone(ada)


def main() -> None:
    with TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        screens = Screens(launch(playwright))
        pages = [*a_fight(server, screens), a_story(server, screens)]
        pages[-1].wait_for_timeout(2000)  # for fonts, portraits and the map to be drawn
        shots = [Image.open(BytesIO(page.screenshot())) for page in pages]
    sheet = Image.new("RGB", (sum(shot.width + GAP for shot in shots) - GAP, PHONE[1]), "#3a3528")
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + GAP
    sheet.save(ROOT / "docs/screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
