"""The map as a person finds it: places are given in metres, and reached by mouse or finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import button, open_tab


def glass(page):
    return page.get_by_role("application")


def bar(page):
    return page.get_by_role("region", name="On the map")


def token(page, name):
    return glass(page).get_by_role("button", name=re.compile(f"^{name},"))


def tool(page, name):
    page.locator(".map-tool").filter(has_text=name).click()


def open_map(page):
    open_tab(page, "Map")
    expect(glass(page).locator("canvas")).to_have_attribute("width", re.compile("."))


def only_map(seat):
    [chart] = seat.view()["maps"]
    return chart


def walls(seat):
    return seat.get(f"/maps/{only_map(seat)['id']}/ground")["all"]["walls"]


def pixel(page, at):
    """Where a place on the map is in the window."""
    box, lines = page.locator(".map-sheet").bounding_box(), page.locator(".map-lines")
    scale = box["width"] / lines.evaluate("(svg) => svg.viewBox.baseVal.width")
    return box["x"] + at[0] * scale, box["y"] + at[1] * scale


def click(page, *places):
    for at in places:
        page.mouse.click(*pixel(page, at))


def drag(page, start, end, drop=True):
    page.mouse.move(*pixel(page, start))
    page.mouse.down()
    page.mouse.move(*pixel(page, end), steps=3)
    if drop:
        page.mouse.up()


class Fingers:
    """Real touches, several at once, which Playwright has no call for."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def touch(self, kind, *pixels):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(pixels)]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def colour(page, at):
    """The canvas's red, green, blue and opacity at a place on the map."""
    return (
        glass(page)
        .locator("canvas")
        .evaluate(
            """(canvas, [x, y]) => {
            const box = canvas.getBoundingClientRect(), density = canvas.width / box.width;
            const copy = new OffscreenCanvas(1, 1).getContext('2d');
            copy.drawImage(canvas, Math.round((box.x - x) * density), Math.round((box.y - y) * density));
            return [...copy.getImageData(0, 0, 1, 1).data];
        }""",
            pixel(page, at),
        )
    )


def choose_file(page, file):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files(file)


def position(seat, who):
    return next(
        (each["at"] for chart in seat.view()["maps"] for each in chart["tokens"] if each["who"] == who), None
    )


def near(at):
    return pytest.approx(list(at), abs=0.15)


def two_rooms(table):
    """A map 12 m square, split by a wall at 6 m across with a door from 5 to 7 m down. Gives its id."""
    table.do("map_blank", name="Cellar", width=12, height=12)
    chart = table.view()["maps"][-1]["id"]
    table.do("map_draw", map=chart, points=[(6, 0), (6, 12)])
    table.do("map_draw", map=chart, kind="door", points=[(6, 5), (6, 7)])
    return chart
