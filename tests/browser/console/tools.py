"""Ways into the Space Man's tools."""

from playwright.sync_api import expect

from tests.browser.screens import button, dialog, open_tab


def tools(page):
    open_tab(page, "Tools")
    return page.get_by_role("region", name="Tools panel")


def locker(page, name):
    """The sheet behind one of the tools' buttons."""
    button(tools(page), name).click()
    return dialog(page)


def close(page):
    sheets = page.get_by_role("dialog")
    before = sheets.count()
    button(dialog(page), "Close").click()
    expect(sheets).to_have_count(before - 1)


def switch(within, name, on=True):
    """Taps a chip, and waits for its lamp."""
    button(within, name).click()
    expect(button(within, name)).to_have_attribute("aria-pressed", str(on).lower())


def enter(within, label, text):
    field = within.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


def card(seat, name):
    return next(each for each in seat.view()["cast"] if each["name"] == name)


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()
