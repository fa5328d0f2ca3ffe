import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cli.run_drift import drift
from tests.server.cast import HACK, LURKER, VEX
from tests.serving import ok, said


def test_the_same_id_again_changes_nothing_and_gets_the_first_reply(space_man):
    space_man.do("add", character=VEX)
    first = space_man.attempt("task", id="roll", **HACK)
    before = space_man.log()
    assert ok(first)["entries"] == before[-1:]
    assert space_man.attempt("task", id="roll", **HACK).content == first.content
    assert space_man.attempt("say", id="roll", text="Something else").content == first.content
    assert space_man.log() == before


def test_a_retry_gets_its_first_reply_although_it_would_now_be_refused(space_man):
    first = space_man.do("add", id="arrive", character=VEX)
    assert space_man.attempt("add", character=VEX).status_code == 409
    assert space_man.do("add", id="arrive", character=VEX) == first


def test_two_seats_may_use_the_same_id(space_man, ada):
    space_man.do("say", id="1", text="mine")
    ada.do("say", id="1", text="and mine")
    assert ada.chat() == ["mine", "and mine"]


def test_a_refused_command_changes_nothing_and_leaves_its_id_free(space_man):
    before = space_man.log()
    refusal = space_man.attempt("task", id="1", **HACK)
    assert (refusal.status_code, space_man.log()) == (404, before)
    assert "nobody here" in refusal.json()["error"]
    space_man.do("add", id="1", character=VEX)
    assert [card["id"] for card in space_man.view()["cast"]] == ["vex"]


def test_commands_repeats_and_refusals_at_once_at_several_tables_each_get_their_own_answer(server):
    tables = [server.open_table() for _ in range(3)]
    sends = [(table, n // 2) for n in range(40) for table in tables]

    def send(each):
        table, n = each
        return table.attempt("say", id=str(n), text=str(n), **({"to": "nobody"} if n % 5 == 0 else {}))

    with ThreadPoolExecutor(12) as threads:
        for (_, n), reply in zip(sends, threads.map(send, sends), strict=True):
            assert reply.status_code == 404 if n % 5 == 0 else said(ok(reply)["entries"]) == [str(n)]
    for table in tables:
        assert sorted(map(int, table.chat())) == [n for n in range(20) if n % 5]


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ('{"do": "say", "text": "no id"}', "id: "),
        ('{"id": "", "do": "say", "text": "x"}', "id: "),
        (json.dumps({"id": "x" * 65, "do": "say", "text": "x"}), "id: "),
        (json.dumps({"id": "1", "do": "say", "text": "x" * 4001}), "4000"),
        ('{"id": "1", "do": "sya"}', "'say'"),
        ('{"id": "1", "do": "say", "text": "a\\u0000b"}', "NUL"),
        ('{"id": "\\ud83d", "do": "say", "text": "x"}', "half an emoji"),
        ("[]", "object"),
        ("{", "not valid JSON"),
        ("", "empty"),
        (b"\xff\xfe\xfd", "UTF-8"),
    ],
)
def test_a_malformed_command_is_told_what_is_wrong(space_man, body, complaint):
    reply = space_man.request("POST", "/commands", content=body)
    assert reply.status_code == 422
    assert complaint in reply.json()["error"]


def test_the_log_pages_both_ways_and_a_cursor_gives_no_secret_away(space_man, ada):
    me = space_man.id
    for n in range(230):
        space_man.do("say", text=str(n), **({"to": me} if n % 10 == 0 else {}))
    assert ada.chat() == [str(n) for n in range(230) if n % 10]

    entries = ada.log()
    backwards, cursor = entries[-1:], entries[-1]["id"]
    while cursor:
        page = ada.get("/log", before=cursor)
        backwards, cursor = page["entries"] + backwards, page["next"]
    assert backwards == entries

    whisper = space_man.do("say", text="psst", to=me)["entries"][0]["id"]
    assert ada.get("/log", after=entries[-101]["id"])["next"] is None
    secret, unknown = (ada.request("GET", "/log", params={"after": each}) for each in (whisper, "0" * 16))
    assert (secret.status_code, secret.text) == (404, unknown.text)


def test_offers_and_previews_treat_a_hidden_baddie_as_nobody(space_man, ada):
    ada.do("add", character=VEX)
    space_man.do("add", character=LURKER, hidden=True)
    before = space_man.log()
    assert ada.get("/offers", who="vex")["who"] == "vex"
    assert ada.post("/roll-preview", do="task", **HACK)["throws"][0]["prospects"][0]["total"] == 16
    hidden, unknown = (ada.request("GET", "/offers", params={"who": who}) for who in ("lurker", "nobody"))
    assert (hidden.status_code, hidden.text) == (404, unknown.text)
    assert space_man.log() == before


def test_a_real_time_clock_rings_by_itself(space_man):
    with space_man.socket() as screen:
        space_man.do("add_clock", name="Air", kind="real", value=0.1)
        screen.until(lambda: screen.view["clocks"] and screen.view["clocks"][0]["value"] == 0)


@pytest.mark.parametrize("kind", ["markdown", "html", "json"])
def test_a_recap_keeps_a_secret_from_players_and_from_the_public_copy(space_man, ada, kind):
    ada.do("add", character=VEX)
    space_man.do("add", character=LURKER, hidden=True)
    space_man.do("biscuit", who="vex")
    space_man.do("hurt", who="lurker", damage=20)
    whole, public, players = (
        seat.request("GET", "/recap", params={"format": kind, "public": shared}).text
        for seat, shared in ((space_man, False), (space_man, True), (ada, False))
    )
    assert ["Lurker" in text for text in (whole, public, players)] == [True, False, False]
    assert "Vex" in public


def test_a_fight_saved_as_a_scene_replays_to_the_same_health(space_man, tmp_path):
    assert space_man.request("GET", "/scene").status_code == 409
    space_man.do("add", character=VEX)
    space_man.do("add", character=LURKER)
    space_man.do("start")
    space_man.do("attack", who="vex", target="lurker", weapon="pistol", dice=[3, 20])
    (tmp_path / "fight.json").write_bytes(space_man.request("GET", "/scene").content)
    replayed = drift("replay", tmp_path / "fight.json", "--json").json["cast"]
    health = {card["id"]: card["numbers"]["health"] for card in space_man.view()["cast"]}
    assert {who: each["health"] for who, each in replayed.items()} == health != {"vex": 3, "lurker": 3}
