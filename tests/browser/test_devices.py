"""What iPhones, old browsers and laptops on several networks need."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, assert_accessible, button, dialog, renamed


@pytest.mark.parametrize(("size", "kinds"), [(PHONE, ""), (LAPTOP, ".json,.yaml,.yml")])
def test_a_file_is_chosen_by_an_input_in_the_page_that_greys_nothing_out_on_a_touch_screen(
    screens, table, size, kinds
):
    page = screens.phone(table.join(), size)
    button(page, "Make my own").click()
    with page.expect_file_chooser() as chooser:
        button(dialog(page), "Import").click()
    expect(page.locator("input[type=file]")).to_have_attribute("accept", kinds)
    chooser.value.element.dispatch_event("cancel")
    expect(page.locator("input[type=file]")).to_have_count(0)
    expect(button(dialog(page), "Import")).to_have_attribute("aria-busy", "false")


@pytest.mark.parametrize("ageing", ["delete String.prototype.isWellFormed", "CSS.supports = () => false"])
def test_an_old_browser_is_told_what_is_needed_and_keeps_its_link(screens, table, ageing):
    page, link = screens.device(), renamed(table.join().link)
    page.add_init_script(ageing)
    page.goto(link, wait_until="commit")
    expect(page.get_by_role("main")).to_contain_text("needs iOS 16.4")
    assert_accessible(page)
    expect(page.locator("#app")).to_be_empty()
    assert page.url == link


def test_the_host_chooses_the_network_once_for_every_link(screens, table):
    def on_two_networks(route):
        link = table.request(route.request.method, "/" + route.request.url.rpartition("/")[2]).json()
        networks = [
            {
                "network": name,
                "address": ip,
                "link": link["link"].replace("127.0.0.1", ip),
                "qr": f"data:,{ip}",
            }
            for name, ip in [("Wi-Fi", "192.168.1.9"), ("Ethernet", "10.0.0.7")]
        ]
        route.fulfill(json=link | {"networks": networks})

    page = screens.device(LAPTOP)
    for path in ("invite", "link"):
        page.route(f"**/{path}", on_two_networks)
    page.goto(renamed(table.link))
    expect(page.locator(".link-text")).to_contain_text("http://192.168.1.9:")
    page.get_by_label("Network").select_option("Ethernet: 10.0.0.7")
    expect(page.locator(".qr")).to_have_attribute("src", "data:,10.0.0.7")
    assert_accessible(page)
    page.reload()
    button(page, "Menu").click()
    button(dialog(page), "Move to another device").click()
    expect(dialog(page).locator(".link-text")).to_contain_text("http://10.0.0.7:")
