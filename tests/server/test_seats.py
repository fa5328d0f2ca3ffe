import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from drifting.host.access import dump_access, load_access
from drifting.host.rows import Write
from drifting.store import log
from drifting.store.migrating import open_database
from tests.server.cast import VEX
from tests.serving import Seat, ok


def token_in(link):
    return link["link"].rpartition("/")[2]


def test_the_host_gets_back_into_an_old_table_from_the_lobby(server, space_man):
    space_man.do("configure", name="Renamed")
    latest = ok(server.request("GET", "/api/tables", server.host_key))["tables"][0]
    assert (latest["table"], latest["name"]) == (space_man.table, "Renamed")
    again = space_man.holding(space_man.holding(server.host_key).post("/owner")["token"])
    assert again.token != space_man.token
    assert again.view() == space_man.view()


def test_a_renewed_invite_shuts_out_the_old_one_but_no_seat(space_man, ada):
    assert space_man.get("/invite")["invite"] == space_man.invite
    renewed = space_man.post("/invite")
    assert renewed["link"].endswith(f"/#/join/{space_man.table}/{renewed['invite']}")
    assert ada.request("POST", "/seats", json={"invite": ada.invite, "name": "Bo"}).status_code == 403
    assert ada.post("/preview", invite=renewed["invite"])["seats"] == [{"seat": ada.id, "name": "Ada"}]


def test_the_invite_says_how_to_open_the_server_to_the_room(space_man):
    invite = space_man.get("/invite")
    assert invite["reach"] == "machine"
    assert "--lan" in invite["advice"]
    assert invite["qr"].startswith("data:image/svg+xml")


def test_a_link_uses_the_name_by_which_the_server_was_reached(ada):
    link = ok(ada.request("GET", "/link", headers={"Host": "laptop.test:81"}))
    assert link["link"] == f"http://laptop.test:81/#/seat/{ada.table}/{ada.token}"


def test_a_reissued_seat_keeps_its_characters_and_its_old_token_stops_working(space_man, ada):
    ada.do("add", character=VEX)
    before = ada.view()
    found = ada.holding(token_in(space_man.post(f"/seats/{ada.id}/link")))
    assert found.view() == before
    assert ada.request("GET").status_code == ada.attempt("say", text="Hello?").status_code == 401


def test_a_removed_seat_is_gone_and_the_owners_cannot_be_removed(space_man, ada):
    ok(space_man.request("DELETE", f"/seats/{ada.id}"))
    assert ada.request("GET").status_code == 401
    assert space_man.request("DELETE", f"/seats/{space_man.id}").status_code == 409
    assert [seat["role"] for seat in space_man.view()["seats"]] == ["space_man"]


def test_televisions_share_one_seat(space_man):
    first, second = space_man.television(), space_man.television()
    assert first.view()["me"] == second.view()["me"]
    assert first.view()["me"]["role"] == "watcher"


def test_someone_who_was_here_before_gets_their_seat_back_when_the_owner_agrees(space_man, ada):
    seat, stranger = ada.id, ada.holding(None)
    with space_man.socket() as laptop, ada.socket() as old_phone:
        claims = [stranger.post("/claims", invite=ada.invite, seat=seat) for _ in range(3)]
        impostor, rival, real = (ada.holding(claim["token"]) for claim in claims)
        laptop.until(lambda: len(laptop.claims) == 3)
        assert [(each["name"], each["word"]) for each in laptop.claims] == [
            ("Ada", c["word"]) for c in claims
        ]
        assert (real.get("/claim"), real.request("GET").status_code) == ({"status": "waiting"}, 401)
        space_man.do("say", text="One moment")
        assert old_phone.next()["type"] == "update"

        space_man.post(f"/claims/{laptop.claims[0]['claim']}", grant=False)
        assert [each.get("/claim")["status"] for each in (impostor, rival)] == ["refused", "waiting"]
        space_man.post(f"/claims/{laptop.claims[2]['claim']}", grant=True)
        laptop.until(lambda: laptop.claims == [])
    assert [each.get("/claim")["status"] for each in (rival, real)] == ["refused", "granted"]
    assert real.id == seat
    assert ada.request("GET").status_code == 401


def claim_for(ada, **more):
    return ada.holding(ada.holding(None).post("/claims", invite=ada.invite, seat=ada.id, **more)["token"])


def waiting_at(space_man):
    with space_man.socket() as laptop:
        return [claim["claim"] for claim in laptop.next()["claims"]]


def age_claims(seat, seconds):
    with closing(open_database(seat.server.data)) as database, database.writing() as connection:
        heading = log.heading(connection, seat.table)
        access = load_access(heading.access)
        aged = replace(
            access, claims=tuple(replace(each, made=each.made - seconds) for each in access.claims)
        )
        log.write(
            connection,
            [Write(heading._replace(access=dump_access(aged), revision=heading.revision + 1), [])],
        )


@pytest.mark.parametrize(
    "end",
    [lambda claimant: ok(claimant.request("DELETE", "/claim")), lambda claimant: age_claims(claimant, 901)],
    ids=["withdrawn", "lapsed"],
)
def test_a_claim_that_has_ended_leaves_the_screen_and_cannot_be_granted(space_man, ada, end):
    claimant = claim_for(ada)
    [claim] = waiting_at(space_man)
    end(claimant)
    assert waiting_at(space_man) == []
    assert space_man.request("POST", f"/claims/{claim}", json={"grant": True}).status_code == 404
    assert claimant.get("/claim") == {"status": "refused"}
    assert ada.view()["me"]["name"] == "Ada"


def test_an_attended_claim_is_shown_only_while_its_phone_keeps_asking(space_man, ada):
    claimant = claim_for(ada, attended=True)
    shown = waiting_at(space_man)
    age_claims(ada, 11)
    assert waiting_at(space_man) == []
    assert claimant.get("/claim") == {"status": "waiting"}
    assert waiting_at(space_man) == shown != []


def test_granting_an_attended_claim_signs_nobody_out_until_it_is_taken_up(space_man, ada):
    seat, claimant = ada.id, claim_for(ada, attended=True)
    space_man.post(f"/claims/{waiting_at(space_man)[0]}", grant=True)
    assert (waiting_at(space_man), ada.id) == ([], seat)
    assert claimant.get("/claim") == {"status": "granted"}
    assert (claimant.id, ada.request("GET").status_code) == (seat, 401)


def test_granting_a_scripts_claim_moves_the_seat_at_once(space_man, ada):
    seat, claimant = ada.id, claim_for(ada)
    space_man.post(f"/claims/{waiting_at(space_man)[0]}", grant=True)
    assert (ada.request("GET").status_code, claimant.id) == (401, seat)


@pytest.mark.parametrize(
    "name", ["Space Man", "spaceman", "The  SPACE-man!", "Space\u200b Man", "\uff33pace Mán", "gary"]
)
def test_no_player_can_pass_for_the_space_man(server, space_man, ada, name):
    space_man.do("prefer", name="Gary")
    joining = ada.request("POST", "/seats", json={"invite": ada.invite, "name": name})
    for reply in (joining, ada.attempt("prefer", name=name)):
        assert (reply.status_code, reply.json()["error"]) == (
            409,
            "That name is the Space Man's. Choose another.",
        )


def test_nor_can_the_owner_of_a_story(server):
    reply = server.request("POST", "/api/story-tables", server.host_key, json={"player": "space man"})
    assert reply.status_code == 409


def test_other_names_are_free_even_twice(space_man):
    names = ["Spaceman Spiff", "Ada", "Ada", "🚀"]
    space_man.do("prefer", name="👽")
    assert [space_man.join(name).view()["me"]["name"] for name in names] == names


def made_once(server, path, token=None, **body):
    """The reply that three tries with one key all get, two of them at once."""
    key = uuid.uuid4().hex

    def attempt(_):
        return ok(server.request("POST", path, token, {"Idempotency-Key": key}, **body))

    with ThreadPoolExecutor(2) as threads:
        first, *others = threads.map(attempt, range(3))
    assert others == [first, first]
    stored = b"".join(file.read_bytes() for file in server.data.glob("drift.db*"))
    assert key.encode() not in stored
    assert first["token"].encode() not in stored
    return first


def test_a_retry_makes_no_second_seat_or_claim(server, space_man):
    here, invite = f"/api/tables/{space_man.table}", space_man.invite
    seated = made_once(server, f"{here}/seats", json={"invite": invite, "name": "Ada"})
    assert space_man.holding(seated["token"]).id == seated["seat"]
    assert [seat["name"] for seat in space_man.view()["seats"]] == ["Space Man", "Ada"]
    made_once(server, f"{here}/claims", json={"invite": invite, "seat": seated["seat"]})
    assert len(waiting_at(space_man)) == 1


@pytest.mark.parametrize("path", ["/api/tables", "/api/story-tables", "/api/imports"])
def test_a_retry_makes_no_second_table(server, space_man, path):
    def tables():
        return {each["table"] for each in ok(server.request("GET", "/api/tables", server.host_key))["tables"]}

    body = {
        "/api/tables": {"json": {"name": "Friday"}},
        "/api/story-tables": {"json": {}},
        "/api/imports": {"content": space_man.request("GET", "/export").content},
    }[path]
    before = tables()
    made = made_once(server, path, server.host_key, **body)
    assert tables() - before == {made["table"]}
    assert Seat(server, made["table"], made["token"]).get("/invite")["invite"] == made["invite"]


def test_a_key_that_could_be_guessed_is_refused(space_man):
    body = {"invite": space_man.invite, "name": "Ada"}
    assert space_man.request("POST", "/seats", json=body, headers={"Idempotency-Key": "1"}).status_code == 422


def test_nobody_can_claim_the_owners_seat(space_man):
    claim = {"invite": space_man.invite, "seat": space_man.id}
    assert space_man.holding(None).request("POST", "/claims", json=claim).status_code == 404


def test_an_imported_table_is_a_new_one_where_players_claim_their_seats(server, space_man, ada):
    ada.do("add", character=VEX)
    export = space_man.request("GET", "/export")
    assert 'filename="The-Leaky-Bucket.drift"' in export.headers["content-disposition"]
    made = ok(server.request("POST", "/api/imports", server.host_key, content=export.content))
    copy = Seat(server, made["table"], made["token"], made["invite"])
    assert copy.table != space_man.table
    assert (copy.view(), copy.log()) == (space_man.view(), space_man.log())
    assert copy.holding(ada.token).request("GET").status_code == 401
    assert copy.post("/preview", invite=copy.invite)["seats"] == [{"seat": ada.id, "name": "Ada"}]
    copy.do("undo")
    assert (copy.view()["cast"], len(space_man.view()["cast"])) == ([], 1)
