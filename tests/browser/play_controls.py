"""The dock, the stage and the sheets of play, as a person finds them."""

import re

from playwright.sync_api import expect

from tests.browser.screens import button, dialog


def dock(page):
    return page.get_by_role("region", name="Next action")


def stage(page):
    return page.locator(".play-stage")


def card(page, name):
    return stage(page).locator(".play-card").filter(has=page.get_by_text(name, exact=True))


def tile(within, label):
    """The button of an action, a target or a task, whose name goes on to give its details."""
    return within.get_by_role("button").filter(has=within.page.get_by_text(label, exact=True)).first


def task(page, name):
    return dialog(page).get_by_role("button", name=re.compile(rf"^{name} \w+( \d+)? \+"))


def chip(page, group, name):
    return button(dialog(page).get_by_role("group", name=group, exact=True), name)


def roll(within, dice=None):
    """Taps Roll, or types the faces of real dice."""
    if dice is None:
        within.get_by_role("button", name=re.compile("^Roll( anyway)?$")).click()
        return
    within.get_by_role("button", name="Real di").click()
    within.get_by_label(re.compile("^Face")).fill(dice)
    button(within, "Use it").click()


def roll_sheet(page, dice=None):
    roll(dialog(page), dice)
    expect(page.get_by_role("dialog")).to_have_count(0)


def take_action(page, label, menu="All actions"):
    button(dock(page), menu).click()
    tile(dialog(page), label).click()


def count_taps(page):
    """Gives a function that tells how many taps the page has had, over all its reloads."""
    counter = (
        "addEventListener('pointerdown', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1, true)"
    )
    page.add_init_script(counter)
    if page.url != "about:blank":
        page.evaluate(counter)
    return lambda: int(page.evaluate("sessionStorage.taps ?? 0"))


def story(seat):
    """The log's text, as the server tells it to this seat."""
    return " ".join(line["text"] for entry in seat.log() for line in entry["lines"])
