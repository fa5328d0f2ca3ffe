from playwright.sync_api import expect

from tests.browser.screens import button, log, renamed, toast

OFFLINE = "Reconnecting by itself"


def say(page, text):
    log(page)
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")


def chat(page):
    return log(page).locator(".line-chat")


def test_after_a_restart_every_screen_carries_on_and_what_was_said_meanwhile_lands_once(
    server, table, space_man, ada
):
    server.stop()
    try:
        expect(ada.get_by_text(OFFLINE)).to_be_visible()
        say(ada, "Anyone there?")
        expect(ada.get_by_text("Waiting to send: Anyone there?")).to_be_visible()
    finally:
        server.start()
    for page in (ada, space_man):
        expect(chat(page)).to_have_text(["Ada: Anyone there?"])
        expect(page.get_by_text(OFFLINE)).to_have_count(0)


def test_no_socket_is_tried_until_the_server_answers_again(server, ada):
    """Firefox would hold each failed one against the next."""
    sockets = []
    ada.on("websocket", lambda socket: sockets.append(socket))
    server.stop()
    try:
        for _ in range(2):
            ada.wait_for_event("requestfailed", lambda request: request.url.endswith("/healthz"))
        assert sockets == []
    finally:
        server.start()
    expect(ada.get_by_text(OFFLINE)).to_have_count(0)
    assert len(sockets) == 1


def test_a_phone_that_was_offline_catches_up_without_replaying_the_big_moments(table, ada):
    ada.context.set_offline(True)
    expect(ada.get_by_text(OFFLINE)).to_be_visible()
    table.do("start")
    table.do("say", text="While you were out")
    ada.context.set_offline(False)
    expect(chat(ada)).to_have_text(["Space Man: While you were out"])
    expect(log(ada)).to_contain_text("A Dramatic Situation!")
    assert ada.locator(".moment").count() == 0


def test_a_phone_that_wakes_on_a_dead_socket_notices_and_catches_up(screens, table):
    sockets = []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda frame: socket is asleep or socket.send(frame))

    asleep = None
    phone = screens.device()
    phone.clock.install()
    phone.route_web_socket("**/socket", relay)
    phone.goto(renamed(table.join().link))
    expect(phone.get_by_role("tab", name="Log")).to_be_visible()

    asleep = sockets[0]
    table.do("say", text="Wake up")
    phone.evaluate("dispatchEvent(new Event('visibilitychange'))")
    phone.clock.fast_forward(6000)
    expect(chat(phone)).to_have_text(["Space Man: Wake up"])
    assert len(sockets) == 2


def test_a_table_that_changes_while_it_loads_is_shown_with_nothing_missed(screens, table):
    changes = iter(["during the load"])

    def relay(socket):
        def change_then_pass_on(frame):
            for text in changes:
                table.do("say", text=text)
            socket.send(frame)

        socket.connect_to_server().on_message(change_then_pass_on)

    table.do("say", text="before")
    phone = screens.device()
    phone.route_web_socket("**/socket", relay)
    phone.goto(renamed(table.join().link))
    expect(chat(phone)).to_have_text(["Space Man: before", "Space Man: during the load"])


def test_what_happens_before_the_table_is_first_painted_is_announced(screens, table):
    phone = screens.device()
    changes = iter(["at once"])

    def relay(socket):
        def stop_painting_then_pass_on(frame):
            for text in changes:
                phone.evaluate("void (requestAnimationFrame = setTimeout = () => 0)")
                table.do("say", text=text)
            socket.send(frame)

        socket.connect_to_server().on_message(stop_painting_then_pass_on)

    phone.route_web_socket("**/socket", relay)
    phone.goto(renamed(table.join().link))
    expect(phone.locator(".announcer")).to_contain_text("Space Man: at once")


def test_a_command_whose_answer_is_lost_is_retried_and_lands_once(table, ada):
    ids = []

    def lose_the_first_answer(route):
        ids.append(route.request.post_data_json["id"])
        if len(ids) > 1:
            return route.continue_()
        ada.seat.post("/commands", **route.request.post_data_json)
        return route.abort()

    ada.route("**/commands", lose_the_first_answer)
    with ada.expect_response("**/commands"):
        say(ada, "Once")
    assert ids == [ids[0], ids[0]]
    assert table.chat() == ["Once"]


def test_two_tabs_on_one_seat_both_follow_and_both_act(ada):
    other = ada.context.new_page()
    other.goto(ada.url)
    say(ada, "one")
    expect(chat(other)).to_have_text(["Ada: one"])
    say(other, "two")
    expect(chat(ada)).to_have_text(["Ada: one", "Ada: two"])


def test_a_double_tap_acts_once_even_if_the_first_has_been_answered(screens, table):
    phone = screens.phone(table.join())
    sent = []

    def answer_but_show_nothing(route):
        sent.append(route.request.post_data_json["do"])
        route.fulfill(json={"warnings": [], "entries": []})

    phone.route("**/commands", answer_but_show_nothing)
    with phone.expect_response("**/commands"):
        button(phone, "That's me").click()
    expect(button(phone, "That's me")).to_have_attribute("aria-busy", "false")
    phone.mouse.down(click_count=2)
    phone.mouse.up(click_count=2)
    with phone.expect_response(lambda response: "Done" in (response.request.post_data or "")):
        say(phone, "Done")
    assert sent == ["add", "post"]


def test_a_refusal_says_why_and_gives_the_typing_back(table, ada):
    leaver = table.join("Bo").id
    log(ada)
    button(ada, "Whisper").click()
    button(ada, "Bo").click()
    table.request("DELETE", f"/seats/{leaver}")
    expect(button(ada, "Bo")).to_have_count(0)
    say(ada, "For your ears only")
    expect(toast(ada)).to_contain_text("no seat")
    expect(ada.get_by_label("Message")).to_have_value("For your ears only")
    assert table.chat() == []


def test_a_complaint_about_the_connection_goes_once_the_command_lands(table, ada):
    ada.route("**/commands", lambda route: route.abort())
    say(ada, "Hello?")
    expect(toast(ada)).to_contain_text("isn't answering")
    ada.unroute("**/commands")
    expect(chat(ada)).to_have_text(["Ada: Hello?"])
    expect(ada.get_by_text("Waiting to send")).to_have_count(0)
    expect(toast(ada)).to_have_count(0, timeout=2000)  # sooner than it would fade
