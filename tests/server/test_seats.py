from types import SimpleNamespace

import ifaddr
import pytest

from drifting.server import links
from drifting.server.config import Config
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


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, ("http://10.0.0.7:80", "room")),
        (
            {"eth0": "169.254.3.3", "tun0": "10.8.0.2", "en0": "192.168.1.9"},
            ("http://192.168.1.9:80", "room"),
        ),
        ({"lo": "127.0.0.1"}, ("http://127.0.0.1:80", "machine")),
    ],
)
def test_the_rooms_address_is_the_real_networks(monkeypatch, adapters, expected):
    listed = [SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    assert links.advertised(Config(port=80, lan=True)) == expected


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
