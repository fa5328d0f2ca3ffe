"""A whole fight through the interface, with an ear on everything that the player's browser is sent."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crew import PIRATE, seat_player
from tests.browser.maps.map_controls import (
    bar,
    choose_file,
    click,
    colour,
    drag,
    glass,
    only_map,
    token,
    tool,
    walls,
)
from tests.browser.play_controls import dock, roll_sheet, story, tile
from tests.browser.screens import button, dialog, open_tab, renamed
from tests.needs import shared
from tests.serving import eventually

SECRETS = ("grubnash", "gutting hook", "cropped-tower")
LURKER = PIRATE | {
    "id": "grubnash",
    "name": "Grubnash",
    "weapons": [{"name": "gutting hook", "size": "small", "type": "melee"}],
}


class Wiretap:
    """Every HTTP response and socket frame that a page receives, from before it loads."""

    def __init__(self, page):
        self.requests, self.frames = [], []
        page.on("requestfinished", lambda request: self.requests.append(request))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text)))

    def heard(self):
        replies = [each.response() for each in list(self.requests)]
        bodies = [each.body().decode("latin-1") for each in replies if each.status != 204]
        return " ".join([*self.frames, *bodies, *(str(each.headers) for each in replies)]).lower()

    def asked_for(self, route):
        return any(route in each.url for each in self.requests)


def generate_a_ship(space_man, table):
    """Gives the door out of the Bridge."""
    space_man.get_by_label("Seed").fill("7")
    button(space_man, "Generate").click()
    expect(space_man.get_by_role("heading", name="The ship")).to_be_visible()
    x1, y1, x2, y2 = min(
        (each["line"] for each in walls(table) if each["kind"] == "door"), key=lambda e: e[1]
    )
    return ((x1 + x2) / 2, (y1 + y2) / 2), 1


def import_the_tower(space_man, table):
    choose_file(space_man, shared("maps/cropped-tower.dd2vtt"))
    expect(space_man.get_by_label("Metres to a square")).to_have_value("1.5")
    button(space_man, "Import").click()
    expect(space_man.get_by_role("heading", name="cropped-tower")).to_be_visible()
    assert (only_map(table)["width"], only_map(table)["height"]) == (15, 18)
    return (6.75, 3), -1


@pytest.mark.parametrize("get_a_map", [generate_a_ship, import_the_tower])
def test_a_baddie_behind_a_shut_door_is_in_nothing_a_player_receives_until_it_opens(
    screens, table, space_man, get_a_map
):
    ada, seat = screens.device(), seat_player(table, "Ada", "vex")
    wiretap = Wiretap(ada)
    ada.goto(renamed(seat.link))
    expect(ada.get_by_role("tab", name="Log")).to_be_visible()
    expect(ada.get_by_role("tab", name="Map")).to_have_count(0)

    open_tab(space_man, "Map")
    door, outwards = get_a_map(space_man, table)
    lair, beyond = (door[0], door[1] + 2.5 * outwards), (door[0], door[1] + 1.2 * outwards)
    button(space_man, "Put the crew here").click()
    click(space_man, (door[0], door[1] - 3 * outwards))
    expect(token(ada, "Vex")).to_be_visible()
    table.do("add", character=LURKER)
    tool(space_man, "List")
    button(dialog(space_man), "Place").click()
    click(space_man, lair)
    expect(token(space_man, "Grubnash")).to_have_accessible_name(re.compile("unseen by the crew"))

    table.do("start")
    expect(dock(ada).get_by_role("heading")).to_have_text("Your turn")
    button(dock(ada), "End turn").click()
    button(dock(space_man), "End turn").click()
    expect(dock(ada).get_by_role("heading")).to_have_text("Your turn")
    doorstep = (door[0], door[1] - outwards)
    button(ada, "Show it all").click()
    drag(ada, only_map(seat)["tokens"][0]["at"], doorstep, drop=False)
    expect(bar(ada)).to_contain_text("m of 10 m.")
    ada.mouse.up()
    expect(dock(ada)).not_to_contain_text("10 m to move")
    click(ada, door)
    expect(bar(ada)).to_contain_text("Door, shut")

    heard = wiretap.heard()
    assert wiretap.asked_for("/ground")
    assert wiretap.asked_for("/preview")
    assert wiretap.asked_for("/tiles/") == (get_a_map is import_the_tower)
    assert "vex" in heard
    assert [secret for secret in SECRETS if secret in heard] == []
    assert colour(ada, beyond)[3] == 0

    button(bar(ada), "Open").click()
    expect(token(ada, "Grubnash")).to_be_visible()
    assert "grubnash" in wiretap.heard()
    eventually(lambda: sum(colour(ada, beyond)[:3]) > 60)

    tile(dock(ada), "Pistol").click()
    roll_sheet(ada)
    expect(dock(ada)).to_contain_text("Vex attacks Grubnash: pistol")
    button(dock(ada), "End turn").click()
    expect(dock(space_man).get_by_role("heading")).to_have_text("Grubnash's turn")
    drag(space_man, lair, (door[0], door[1] + 0.5 * outwards))
    tile(dock(space_man), "Gutting hook").click()
    roll_sheet(space_man, "5 19")
    expect(dock(ada)).to_contain_text("Vex takes 2 damage")
    button(dock(space_man), "End turn").click()

    expect(dock(ada).get_by_role("heading")).to_have_text("Your turn")
    assert glass(ada).bounding_box()["height"] > 400
    drag(ada, doorstep, (door[0], door[1] - 3 * outwards))
    expect(bar(ada)).to_contain_text("Free attack from Grubnash.")
    assert "free attack" not in story(seat).lower()
    button(bar(ada), "Move anyway").click()
    eventually(lambda: "free attack" in story(seat).lower())
