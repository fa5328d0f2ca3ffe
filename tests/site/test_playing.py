"""The site in Chromium. One phone serves every test, since only its first start is slow."""

import gzip
import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from drifting.stories import plain_text
from drifting.stories.bots.solo_table import SoloTable
from tests.browser.screens import Screens, assert_accessible, button, dialog, launch, open_tab, toast
from tests.browser.story_pages import option, passage, verdict
from tests.server.story_tables import take
from tests.serving import Seat, Server, ok
from tests.site.hosting import SUB_PATH, FileHost, sizes
from tests.site.playing import (
    KETTLE,
    START_MS,
    STORED,
    backup,
    choose,
    from_the_menu,
    give_file,
    question,
    start_from_file,
)

FORMATS = sorted(Path(__file__).with_name("formats").glob("*.json.gz"))
FULL_DISK = """() => {
  self.add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
NO_DIALOGS = "window.print = () => {}; navigator.share = async ({url}) => { window.shared = url; };"


@pytest.fixture(scope="module")
def host(site):
    with FileHost(site) as hosting:
        yield hosting


@pytest.fixture(scope="module")
def screens():
    with sync_playwright() as playwright:
        opened = Screens(launch(playwright))
        expect.set_options(timeout=START_MS)
        yield opened
        opened.close()


@pytest.fixture(scope="module")
def phone(screens, host):
    """A browser's context, after a first visit: a story is picked, its crew are met, and a choice is made."""
    page = screens.device()
    page.context.set_default_timeout(START_MS)
    page.context.add_init_script(NO_DIALOGS)
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    page.goto(host.url)
    expect(page.get_by_text("An unofficial table for the game by Michal E. Cross")).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert sizes(host.folder, [each for each in host.asked if not each.startswith("engine/")])[0] < 300_000
    button(page, "Pick a story").click()
    page.locator(".shelf-story").first.click()
    met = page.locator(".site-boarding .tape")
    expect(met).to_have_count(3)
    names = met.all_inner_texts()
    assert_accessible(page)
    button(page, "Come aboard").click()
    open_tab(page, "Crew")
    expect(page.locator(".roster-row b")).to_have_text(names)
    open_tab(page, "Story")
    assert not [each for each in host.asked if re.match("engine/(vectors|voyage|air)-", each)]
    assert sizes(host.folder, host.asked)[0] < 12_000_000
    choose(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.close()
    yield page.context
    origin = host.url.removesuffix(SUB_PATH)
    assert [each for each in addresses if not each.removeprefix("blob:").startswith(origin)] == []


@pytest.fixture
def page(phone, host, screens):
    """With no game stored, and the network cut. It stands at a file of the site that runs nothing."""
    host.cut = True
    phone.set_offline(True)
    opened = phone.new_page()
    opened.goto(host.url + "licences.txt")
    opened.evaluate(f"localStorage.clear(), {STORED}.clear()")
    yield opened
    for each in phone.pages:
        each.close()
    faults, screens.faults[:] = list(screens.faults), []
    assert faults == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables")) as running:
        yield running


def taken_to(server, file):
    opened = ok(server.request("POST", "/api/imports", server.host_key, content=Path(file).read_bytes()))
    return Seat(server, opened["table"], opened["token"])


def test_a_link_plays_to_its_end_with_no_network_and_gives_the_command_lines_transcript(page, host, server):
    terminal, rng = SoloTable(), Random(1)
    terminal.begin(["hunt"], 7)
    link = host.url + "#/story/hunt/7"
    page.goto(link)
    button(page, "Take the challenge").click()
    choices = 0
    while prompt := terminal.view["prompt"]:
        place = rng.randrange(len(prompt["options"]))
        wanted = prompt["options"][place]
        expect(page.locator(".story-option").nth(place)).to_contain_text(wanted["label"])
        choose(page, place)
        terminal.choose(prompt, wanted, wanted["ways"][0])
        if (choices := choices + 1) == 8:
            page.reload()
    assert choices > 12
    expect(verdict(page)).to_be_visible()
    button(page, "Challenge a friend").click()
    assert page.evaluate("shared") == link

    lines = [line for entry in taken_to(server, backup(page)).log() for line in entry["lines"]]
    told = [line for line in lines if line["tone"] != "quiet" or line["what"] == "story_change"]
    assert list(map(plain_text.line_text, told)) == list(map(plain_text.line_text, terminal.read()))
    from_the_menu(page, "Print the log")
    expect(page.locator(".site-paper .prose")).to_have_count(len(lines))


def test_a_story_from_a_file_takes_a_typed_idea_and_goes_to_the_server_and_back(page, host, server, tmp_path):
    page.goto(host.url)
    start_from_file(page)
    page.get_by_label("Your own idea").fill("disconnect the electricity")
    page.keyboard.press("Enter")
    expect(option(page, "Pull out the plug")).to_be_visible()
    on_friday = taken_to(server, backup(page))
    take(on_friday, "Read the rota")
    returning, broken = tmp_path / "friday.drift", tmp_path / "broken.drift"
    returning.write_bytes(on_friday.request("GET", "/export").content)
    broken.write_bytes(returning.read_bytes()[:-40])

    page.goto(host.url + "#/")
    give_file(page, button(page, "Import a game"), broken)
    expect(toast(page)).to_contain_text("broken.drift: this is not a table's export, or it is damaged.")
    give_file(page, button(page, "Import a game"), returning)
    expect(page.locator(".berth")).to_have_count(2)
    assert_accessible(page)
    button(page, "Carry on: The Kettle").click()
    option(page, "Blame the pilot").click()
    expect(verdict(page)).to_have_text("You win")


def test_a_full_disk_pauses_the_game_and_a_second_tab_follows_it(page, host):
    page.goto(host.url)
    start_from_file(page)
    second = page.context.new_page()
    second.goto(page.url)
    expect(question(second)).to_be_visible()
    # Chromium takes half a minute to notice a smaller quota, so its refusal is imitated.
    [worker] = page.workers
    worker.evaluate(FULL_DISK)
    option(page, "Hear the whole history").click()
    expect(page.get_by_role("alert").first).to_contain_text("This device is full")
    expect(option(page, "Nod")).to_have_count(0)
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    expect(option(page, "Nod")).to_be_visible()
    option(second, "Nod").click()
    expect(option(page, "Own up")).to_be_visible()


def test_friends_choose_with_one_tap_and_pass_the_phone_on_for_a_secret(page, host, tmp_path):
    story = tmp_path / "secrets.yaml"
    story.write_text(KETTLE.read_text().replace("It may have been you.", "It may have been <star>."))
    page.goto(host.url)
    button(page, "Friends round one phone").click()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Gather the crew").click()
    button(page, "That's me").click()
    page.get_by_label("A friend's name").fill("Bo")
    button(page, "Add").click()
    expect(button(page, "Pass to Bo")).to_be_visible()
    assert_accessible(page)
    button(page, "Pick the story").click()
    give_file(page, button(dialog(page), "From a file"), story)

    option(page, "Go and think").click()
    expect(page.get_by_text("For your eyes only.")).to_be_visible(timeout=15_000)  # a lone vote takes 20 s
    adas = passage(page).locator(".story-prose").last.inner_text()
    option(page, "Keep quiet").click()
    button(page, "Pass to Bo").click()
    expect(page.locator(".table")).to_have_count(0)
    button(page, "I am Bo").click()
    expect(option(page, "Keep quiet")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(adas)
    option(page, "Keep quiet").click()
    expect(option(page, "Own up")).to_be_visible()


def test_a_sheet_at_a_real_table_is_built_rolled_from_marked_and_printed(page, host):
    page.goto(host.url)
    button(page, "A sheet and dice for a real table").click()
    button(page, "Make my own").click()
    dialog(page).get_by_label("Name", exact=True).fill("Vex <b>")
    button(dialog(page), "That's me").click()
    expect(page.get_by_text("A private window forgets them")).to_be_visible()
    button(page, "Understood").click()
    expect(button(page, "Who is here", exact=False)).to_have_count(0)
    button(page, "Lose 1 Health").click()
    expect(button(page, "Regain 1 Health")).to_be_enabled()
    button(page, "Make a roll").click()
    button(dialog(page), "Hack", exact=False).click()
    expect(dialog(page)).to_contain_text("%")
    button(dialog(page), re.compile("^Roll")).click()
    expect(page.get_by_label("Latest")).to_contain_text("Rolled")
    assert_accessible(page)
    from_the_menu(page, "Print sheets")
    page.emulate_media(media="print")
    expect(page.locator(".site-paper h1")).to_have_text("Vex <b>")
    expect(page.locator(".site-paper")).to_be_visible()
    expect(page.locator(".table")).to_be_hidden()


@pytest.mark.parametrize("kept", FORMATS, ids=lambda path: path.name)
def test_what_a_release_stored_still_plays(page, host, kept):
    page.evaluate(f"(stored) => {STORED}.restore(stored)", json.loads(gzip.decompress(kept.read_bytes())))
    page.goto(host.url)
    button(page, "Carry on: The Kettle").click()
    option(page, "Blame the pilot").click()
    expect(verdict(page)).to_have_text("You win")


def test_a_browser_that_stores_nothing_is_told_so(page, host):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("Leave private browsing")


def test_an_update_waits_until_the_story_is_over(page, host, site, tmp_path):
    def version():
        return page.locator("meta[name=version]").get_attribute("content")

    page.goto(host.url)
    start_from_file(page)
    old, host.folder = version(), shutil.copytree(site, tmp_path / "next")
    for file in (host.folder / "index.html", host.folder / "service-worker.js"):
        file.write_text(file.read_text().replace(old, "next-version"))
    host.cut = False
    page.context.set_offline(False)
    page.goto(host.url + "#/")
    expect(page.get_by_text("A new version is waiting")).to_be_visible()

    page.close()  # a browser would now move to a service worker that was only waiting
    page = page.context.new_page()
    page.goto(host.url)
    button(page, "Carry on: The Kettle").click()
    option(page, "Read the rota").click()
    option(page, "Own up").click()
    expect(verdict(page)).to_be_visible()
    assert version() == old
    page.goto(host.url + "#/")
    expect(page.locator("meta[name=version]")).to_have_attribute("content", "next-version")
    assert page.evaluate("caches.keys()") == ["drift:/some/where/:next-version"]
