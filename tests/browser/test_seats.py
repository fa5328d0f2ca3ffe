from playwright.sync_api import expect

from tests.browser.crew import seat_player
from tests.browser.screens import LAPTOP, button, dialog, log, open_tab, renamed, toast


def invite_link(table):
    return table.get("/invite")["link"]


def test_a_host_opens_a_table_and_a_friend_has_a_crew_member_in_two_taps(screens, server):
    host = screens.visit(server.lobby, LAPTOP)
    host.get_by_label("Table name").fill("Rust Bucket")
    assert server.host_key not in host.url
    button(host, "New table").click()
    invite = host.get_by_role("region", name="Invite")
    expect(invite).to_contain_text("--lan")
    expect(invite.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    phone = screens.visit(invite.locator(".link-text").inner_text())
    assert phone.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    phone.get_by_label("Your name").fill("Ada")
    button(phone, "Come aboard").tap()
    name = phone.get_by_role("region", name="Your Crew Member").locator(".tape").inner_text()
    button(phone, "That's me").tap()

    button(host, f"Approve {name}").click()
    open_tab(phone, "Sheet")
    expect(phone.get_by_role("article")).to_contain_text("Played by Ada")
    expect(phone.get_by_role("article")).not_to_contain_text("approval")

    button(invite, "Copy link").click()
    expect(toast(host)).to_have_text("Copied.")
    host.get_by_label("Message").press("Control+V")
    expect(host.get_by_label("Message")).to_have_value(invite.locator(".link-text").inner_text())


def test_a_seat_outlives_a_reload_and_its_token_leaves_the_address(table, ada):
    assert ada.seat.token not in ada.url
    ada.reload()
    open_tab(ada, "Sheet")
    expect(ada.get_by_role("article", name="Vex's sheet")).to_be_visible()
    ada.goto(renamed(invite_link(table)))
    ada.get_by_role("link", name="Carry on as Ada").click()
    expect(ada.get_by_role("tab", name="Sheet")).to_be_visible()


def test_at_a_new_address_the_space_man_gives_a_seat_back_in_one_tap(screens, table, space_man):
    seat_player(table, "Ada", "vex")
    phone = screens.visit(invite_link(table), host="next-week.test")
    phone.get_by_label("Your name").fill("ada ")
    button(phone, "Come aboard").tap()
    expect(phone.get_by_role("alert")).to_contain_text("Ada already has a seat")
    expect(button(phone, "I'm Ada")).to_be_focused()
    button(phone, "Use another name").tap()
    button(phone, "I was here before").tap()
    button(phone, "I'm Ada").tap()
    button(space_man, "Refuse").click()
    expect(phone.get_by_text("didn't give you that seat")).to_be_visible()
    button(phone, "Back").tap()

    button(phone, "I'm Ada").tap()
    word = phone.locator(".readout").inner_text()
    expect(space_man.get_by_text("wants their seat back")).to_contain_text(word)
    phone.reload()
    button(space_man, "Let Ada in").click()
    open_tab(phone, "Sheet")
    expect(phone.get_by_role("article", name="Vex's sheet")).to_be_visible()


def test_a_claim_that_is_cancelled_or_abandoned_leaves_the_space_mans_screen(screens, table, space_man):
    ada = table.join("Ada")
    phone = screens.visit(invite_link(table))
    asking = space_man.get_by_text("wants their seat back")
    button(phone, "I was here before").tap()
    button(phone, "I'm Ada").tap()
    expect(asking).to_be_visible()
    with phone.expect_response(lambda reply: reply.request.method == "DELETE"):
        button(phone, "Back").tap()
    expect(asking).to_have_count(0)

    space_man.clock.install()
    button(phone, "I'm Ada").tap()
    expect(asking).to_be_visible()
    phone.close()
    space_man.clock.run_for(15_000)
    expect(asking).to_have_count(0)
    assert ada.view()["me"]["name"] == "Ada"


def lose_replies(page, server, path):
    """The requests arrive, and their replies don't."""

    def lose(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch(url=server.url + path)
        return route.abort()

    page.route(f"**{path}", lose)


def test_lost_replies_to_joining_make_one_seat_through_a_reload_and_a_change_of_name(screens, server, table):
    phone = screens.visit(invite_link(table))
    lose_replies(phone, server, f"/api/tables/{table.table}/seats")
    phone.get_by_label("Your name").fill("Adaa")
    button(phone, "Come aboard").tap()
    expect(toast(phone)).to_contain_text("isn't answering")
    phone.unroute_all()
    phone.reload()
    expect(phone.get_by_label("Your name")).to_have_value("Adaa")
    phone.get_by_label("Your name").fill("Ada")
    button(phone, "Come aboard").tap()
    expect(button(phone, "That's me")).to_be_visible()
    assert [seat["name"] for seat in table.view()["seats"]] == ["Space Man", "Ada"]


def test_lost_replies_to_making_a_table_make_one(screens, server):
    host = screens.visit(server.lobby, LAPTOP)
    host.get_by_label("Table name").fill("The One and Only")
    lose_replies(host, server, "/api/tables")
    button(host, "New table").click()
    expect(toast(host)).to_contain_text("isn't answering")
    host.unroute_all()
    button(host, "New table").click()
    expect(host.get_by_role("region", name="Invite")).to_be_visible()
    tables = server.request("GET", "/api/tables", server.host_key).json()["tables"]
    assert [each["name"] for each in tables].count("The One and Only") == 1


def test_a_second_ada_gets_a_seat_of_her_own_by_saying_that_she_is_new(screens, table):
    seat_player(table, "Ada", "vex")
    phone = screens.visit(invite_link(table))
    phone.get_by_label("Your name").fill("Ada")
    button(phone, "Come aboard").tap()
    button(phone, "No, I'm new here").tap()
    button(phone, "That's me").tap()
    expect(phone.get_by_role("region", name="Table panel")).to_contain_text("Waiting for the Space Man")
    assert [seat["name"] for seat in table.view()["seats"]] == ["Space Man", "Ada", "Ada 2"]


def test_a_reissued_seat_moves_to_its_new_link_and_a_removed_one_is_told(space_man, ada):
    button(space_man, "Invite").click()
    button(space_man, "Re-issue Ada's seat").click()
    button(dialog(space_man), "Re-issue").click()
    expect(ada.get_by_role("heading", name="You no longer have this seat")).to_be_visible()

    ada.goto(space_man.get_by_role("dialog", name="Ada's new link").locator(".link-text").inner_text())
    expect(ada.get_by_role("tab", name="Sheet")).to_be_visible()

    space_man.keyboard.press("Escape")
    button(space_man, "Remove Ada").click()
    button(dialog(space_man), "Remove").click()
    expect(ada.get_by_role("heading", name="You no longer have this seat")).to_be_visible()


def test_a_renewed_invite_shuts_the_old_one(screens, table, space_man):
    old = invite_link(table)
    button(space_man, "Renew invite").click()
    button(dialog(space_man), "Renew").click()
    expect(space_man.locator(".link-text")).not_to_contain_text(table.invite)
    expect(screens.visit(old).get_by_role("alert")).to_contain_text("invite")


def test_a_personal_link_and_a_television_open_beside_the_space_mans_own_tab(table, space_man):
    button(space_man, "Menu").click()
    button(space_man, "Move to another device").click()
    expect(dialog(space_man).locator(".link-text")).to_contain_text(f"#/seat/{table.table}/")
    space_man.keyboard.press("Escape")
    button(space_man, "Invite and seats").click()
    button(space_man, "Television link").click()
    with space_man.context.expect_page() as opened:
        space_man.get_by_role("link", name="Open in a new tab").click()
    television = opened.value

    table.do("say", text="Between us", to=table.id)
    table.do("say", text="For the room")
    expect(television.get_by_role("region", name="Log")).to_contain_text("For the room")
    expect(television.get_by_text("Between us")).to_have_count(0)
    expect(television.get_by_role("textbox")).to_have_count(0)

    space_man.reload()
    expect(space_man.get_by_role("tab", name="Tools")).to_be_visible()


def test_the_lobby_exports_deletes_imports_and_reopens_a_table(screens, server):
    table = server.open_table("Ada's Sunk Cost")
    table.do("say", text="Remember me")
    phone = screens.phone(table.join())
    host = screens.visit(server.lobby, LAPTOP)
    with host.expect_download() as exported:
        button(host, "Export Ada's Sunk Cost").click()
    assert exported.value.suggested_filename == "Adas-Sunk-Cost.drift"
    with host.expect_file_chooser() as chooser:
        button(host, "Import a table").click()
    chooser.value.set_files(exported.value.path())
    expect(button(host, "Delete Ada's Sunk Cost (just imported)")).to_be_visible()

    button(host, "Delete Ada's Sunk Cost (added ", exact=False).click()
    button(host, "Delete for good").click()
    expect(phone.get_by_role("heading", name="This table is gone")).to_be_visible()
    expect(host.locator(".berth", has_text="Sunk Cost")).to_have_count(1)
    host.locator(".berth", has_text="Sunk Cost").click()
    expect(log(host)).to_contain_text("Remember me")
