"""Sharing from the lobby, with a stand-in for cloudflared on loopback."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, assert_accessible, button, dialog
from tests.serving import Server
from tests.stand_in_cloudflared import StandIn

NOTE_COPIES = "addEventListener('copy', () => window.copied = document.activeElement.value)"


def test_the_host_shares_locks_and_brings_a_player_back_at_a_new_address(screens, tmp_path):
    stand_in = StandIn(tmp_path)
    with Server(tmp_path / "data", env=stand_in.env) as server:
        host = screens.visit(server.lobby, LAPTOP)
        button(host, "Share online").click()
        expect(dialog(host)).to_contain_text("passes through Cloudflare")
        button(host, "Start sharing").click()
        button(host, "Done").click()
        button(host, "New table").click()
        ada = screens.visit(stand_in.on_loopback(host.locator(".link-text").inner_text()))
        ada.get_by_label("Your name").fill("Ada")
        button(ada, "Come aboard").click()
        button(ada, "That's me").click()
        button(host, "Invite").click()
        button(host, "Lock to newcomers").click()
        expect(button(host, "Locked: unlock")).to_be_visible()
        button(dialog(host), "Close").click()
        expect(button(host, "Copy the message")).to_have_count(0)

        os.kill(stand_in.starts[0]["pid"], signal.SIGKILL)
        host.evaluate(NOTE_COPIES)
        button(host, "Copy the message").click()
        ada.goto(stand_in.on_loopback(host.evaluate("copied").split()[-1]))
        expect(ada.get_by_text("locked to newcomers")).to_be_visible()
        assert_accessible(ada)
        button(ada, "I'm Ada").click()
        expect(host.locator(".claim .mono")).to_have_text(ada.locator(".readout").inner_text())
        button(host, "Let Ada in").click()
        expect(button(ada, "Make a roll")).to_be_visible()
