from playwright.sync_api import expect

from tests.browser.crew import CREW
from tests.browser.screens import assert_accessible, button, dialog, log, open_tab

MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>'


def test_a_roll_is_drawn_explained_announced_linked_to_its_rule_and_struck_out_when_undone(table, ada):
    table.do("task", who="vex", attributes=["brain", "fingers"], specialty="hacking", dice=[14])
    explanation = "Brain 9 + Fingers 8 + hacking 2 = 19. Rolled 14"
    expect(ada.get_by_role("region", name="Latest")).to_contain_text(explanation)
    expect(ada.locator("[aria-live]").filter(has_text=explanation)).to_have_count(1)

    entry = log(ada).locator(".entry", has=ada.get_by_role("img", name="Die: 14"))
    button(entry, "Rule R3").click()
    expect(dialog(ada).get_by_role("article", name="R3")).to_be_focused()
    expect(dialog(ada).get_by_role("heading", name="R3")).to_be_in_viewport()
    ada.keyboard.press("Escape")
    expect(button(entry, "Rule R3")).to_be_focused()

    table.do("undo")
    expect(entry.locator(".line").first).to_have_css("text-decoration-line", "line-through")
    table.do("redo")
    expect(entry.locator(".line").first).to_have_css("text-decoration-line", "none")


def test_an_amended_roll_and_those_after_it_stand_once_in_the_log(table, ada):
    [first] = table.do("task", who="vex", attributes=["brain", "eyes"], dice=[3])["entries"]
    table.do("task", who="vex", attributes=["legs", "eyes"], dice=[4])
    table.do("amend", entry=first["id"], modifier=1, confirm=True)
    rolls = log(ada).locator(".entry", has_text="Rolled")
    expect(rolls).to_contain_text(["= 17. Rolled 3", "Rolled 4"])
    expect(rolls).to_have_count(2)
    table.do("undo")
    expect(log(ada).locator(".entry:not(.undone)", has=ada.locator(".die"))).to_contain_text(
        ["= 16. Rolled 3", "Rolled 4"]
    )


def test_the_big_moments_show_and_take_no_input(table, ada):
    ada.clock.install(time=0)
    ada.clock.pause_at(600)
    for command, words in [
        ({"do": "start"}, "Dramatic Situation!"),
        ({"do": "task", "who": "vex", "attributes": ["arms", "skin"], "dice": [8]}, "BOO-BOO!"),
        ({"do": "task", "who": "vex", "attributes": ["brain", "eyes"], "dice": [15]}, "Biscuit!"),
        ({"do": "fall", "who": "vex", "metres": 50, "dice": [19]}, "Dead"),
    ]:
        [entry] = table.do(**command)["entries"]
        expect(ada.locator(".announcer").last).to_contain_text(entry["lines"][-1]["text"])
        ada.clock.run_for(600)  # the die lands first
        expect(ada.locator(".moment-words")).to_have_text(words)
        assert ada.evaluate("document.elementFromPoint(195, 300).closest('.overlay')") is None
        expect(ada.locator(".moment")).to_have_css("animation-name", "none")  # motion is reduced here
        ada.clock.run_for(6000)


def test_a_whisper_reaches_its_listener_and_not_the_others(table, ada, bo):
    log(ada)
    button(ada, "Whisper").click()
    ada.get_by_label("Message").fill("I ate the biscuits")
    button(ada, "Send").click()
    expect(log(ada)).to_contain_text("Ada, to Space Man: I ate the biscuits")
    table.do("say", text="Somebody has confessed")
    expect(bo.get_by_role("tab", name="Log")).to_have_text("Log1")
    expect(log(bo)).to_contain_text("Somebody has confessed")
    expect(log(bo)).not_to_contain_text("I ate")


def test_chat_that_a_phone_missed_has_a_badge_until_it_is_read(table, ada):
    tab, address, seat = ada.get_by_role("tab", name="Log"), ada.url, ada.seat.id
    table.do("say", text="Before")
    expect(tab).to_have_text("Log1")
    ada.goto("about:blank")
    table.do("say", text="Behind you", to=seat)
    for _ in range(110):
        table.do("task", who="vex", attributes=["brain", "eyes"], dice=[3])
    ada.goto(address)
    expect(tab).to_have_text("Log2")
    expect(log(ada)).to_contain_text("Behind you")
    ada.reload()
    expect(tab).to_have_text("Log")


def test_chat_that_comes_while_the_socket_is_down_has_a_badge(table, ada):
    ada.context.set_offline(True)
    table.do("say", text="Behind you", to=ada.seat.id)
    ada.context.set_offline(False)
    expect(ada.get_by_role("tab", name="Log")).to_have_text("Log1")


def answer(page, text):
    page.get_by_label("Message").fill(text)
    button(page, "Send").click()
    expect(log(page)).to_contain_text(text)


def test_an_answer_to_a_whisper_goes_to_its_sender_until_everyone_is_chosen(table, ada):
    cy, di = table.join("Cy"), table.join("Di")
    cy.do("say", text="Trust me?", to=ada.seat.id)
    di.do("say", text="Lovely weather")
    expect(log(ada)).to_contain_text("Lovely weather")
    button(ada, "Whisper").click()  # out of habit
    answer(ada, "Not an inch")
    assert_accessible(ada)

    ada.get_by_label("Message").fill("Nor Di")
    di.do("say", text="What was that?", to=ada.seat.id)
    expect(log(ada)).to_contain_text("What was that?")
    ada.reload()
    log(ada)
    button(ada, "Send").click()
    expect(log(ada)).to_contain_text("Ada, to Cy: Nor Di")

    button(log(ada).locator(".line", has_text="What was that?"), "Reply").click()
    expect(ada.get_by_label("Message")).to_be_focused()
    answer(ada, "Nothing")
    button(ada, "No, tell everyone").click()
    answer(ada, "Onward")
    assert cy.chat() == ["Trust me?", "Lovely weather", "Not an inch", "Nor Di", "Onward"]
    assert di.chat() == ["Lovely weather", "What was that?", "Nothing", "Onward"]


def test_typing_survives_updates_other_tabs_and_a_turn_of_the_screen(table, ada):
    log(ada)
    message = ada.get_by_label("Message")
    message.press_sequentially("Half a th")
    table.do("start")
    table.do("say", text="Hurry up")
    expect(log(ada)).to_contain_text("Hurry up")
    ada.keyboard.type("ought")
    open_tab(ada, "Sheet")
    ada.set_viewport_size({"width": 1200, "height": 700})
    expect(message).to_be_visible()
    expect(message).to_have_value("Half a thought")


def test_markup_stays_text(screens, server):
    table = server.open_table(MARKUP)
    player = table.join(MARKUP)
    texts = {"name": MARKUP, "looks": MARKUP, "gear": [MARKUP], "flaws": [MARKUP, "heights"]}
    player.do("add", character=CREW["vex"] | texts)
    player.do("say", text=MARKUP)
    page = screens.laptop(player)
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(log(page).locator(".line-chat")).to_have_text(f"{MARKUP}: {MARKUP}")
    expect(page.get_by_role("article").first).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0


def test_a_long_log_opens_at_its_end_and_gives_older_pages_on_demand(screens, table):
    for number in range(130):
        table.do("say", text=f"line {number}")
    page = screens.laptop(table)
    expect(log(page).get_by_text("line 129")).to_be_in_viewport()
    lines = log(page).locator(".line-chat")
    while (shown := lines.count()) < 130:
        button(page, "Earlier entries").click()
        expect(lines).not_to_have_count(shown)
    expect(log(page).get_by_text("line 129")).not_to_be_in_viewport()
    expect(lines).to_have_text([f"Space Man: line {number}" for number in range(130)])
