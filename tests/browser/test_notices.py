from playwright.sync_api import expect

from tests.browser.screens import assert_accessible, button, dialog
from tests.listeners import PASSWORD, Listener


def test_the_host_connects_a_channel_tries_it_and_removes_it(screens, server):
    server.open_table("Notice Board")
    page = screens.visit(server.lobby)
    button(page, "Notices for Notice Board").click()
    sheet = dialog(page)
    with Listener() as channel:
        sheet.get_by_label("Address").fill(channel.url)
        button(sheet, "Connect").click()
        button(sheet, "Send a test").click()
        expect(sheet).to_contain_text("Sent. Look for it in the channel.")
        assert [post["title"] for post in channel.posts] == ["Notice Board"]
        channel.status = 404
        button(sheet, "Send a test").click()
        expect(sheet).to_contain_text("It didn't reach JSON.")
    assert PASSWORD not in page.content()
    button(sheet, "Add another channel").click()
    assert_accessible(page)
    button(sheet, "Remove JSON", exact=False).click()
    expect(button(sheet, "Send a test")).to_have_count(0)
