import re

from playwright.sync_api import expect

from drifting.rules.house import HouseRules
from tests.browser.screens import ROOT, button, dialog

COUNTS = {"C": 5, "R": 6, "D": 7, "A": 12, "H": 7}
RULE_IDS = [f"{letter}{number}" for letter, count in COUNTS.items() for number in range(1, count + 1)]


def test_the_page_has_every_rule_and_every_house_rule_switch():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert re.findall(r"^### (\S+)", page, re.MULTILINE) == RULE_IDS
    assert sorted(re.findall(r"\*\*House rule\*\* `(\w+)`", page)) == sorted(HouseRules.model_fields)


def test_the_rules_can_be_searched_and_followed_with_no_seat(screens, server):
    page = screens.visit(server.url)
    button(page, "Read the rules").click()
    rules = dialog(page).get_by_role("article")
    expect(rules).to_have_count(len(RULE_IDS))
    page.get_by_label("Search the rules").fill("Pinned grapple")
    expect(rules).to_have_count(1)
    expect(rules).to_have_accessible_name("A6 Grab")
    button(rules, "Rule A4").click()
    expect(dialog(page).get_by_role("article", name="A4 On The Floor")).to_be_focused()
    page.get_by_label("Search the rules").fill("space credits")
    expect(dialog(page).get_by_role("heading", level=3)).to_have_text(["The setting"])
    expect(dialog(page)).to_contain_text("It is 2097")
    page.get_by_label("Search the rules").fill("wombat")
    expect(dialog(page)).to_contain_text("No rule mentions that.")
