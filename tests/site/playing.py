"""Playing the site by its buttons."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screens import button, dialog

START_MS = 120_000  # the first start imports the whole engine
KETTLE = Path(__file__).parents[1] / "browser/kettle.yaml"
STORED = Path(__file__).with_name("stored.js").read_text(encoding="utf-8")


def question(page):
    return page.locator("[data-prompt]")


def choose(page, place=0):
    """Waits for the story to move on."""
    asked = question(page).get_attribute("data-prompt")
    page.locator(".story-option").nth(place).click()
    expect(page.locator(f'[data-prompt="{asked}"]')).to_have_count(0)


def give_file(page, control, path):
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(path)


def start_from_file(page, path=KETTLE):
    button(page, "Pick a story").click()
    give_file(page, button(dialog(page), "From a file"), path)
    expect(page.locator(".story")).to_be_visible(timeout=START_MS)


def from_the_menu(page, name):
    button(page, "Menu").click()
    button(dialog(page), name).click()


def backup(page):
    with page.expect_download() as saved:
        from_the_menu(page, "Save a backup")
    button(dialog(page), "Close").click()
    return saved.value.path()
