import io

import pytest
from PIL import Image

from tests.server.cast import LURKER, VEX
from tests.serving import HOST_KEY, Seat, Server, ok
from tests.test_pictures import HOME, photo, saved


def post(seat, data=None, **params):
    return seat.request("POST", "/pictures", params={"name": "a.jpg", **params}, content=data or photo())


def upload(seat, data=None, **params):
    reply = post(seat, data, **params)
    assert reply.status_code == 201, reply.text
    return reply.json()["picture"]


def fetch(seat, picture):
    return seat.request("GET", f"/pictures/{picture}")


def who_sees(picture, *seats):
    return [fetch(seat, picture).status_code == 200 for seat in seats]


def test_an_upload_is_stored_cleaned(space_man):
    reply = fetch(space_man, upload(space_man))
    assert reply.headers["content-type"] == "image/jpeg"
    assert Image.open(io.BytesIO(reply.content)).size == (32, 64)
    assert HOME not in reply.content


def test_a_portrait_is_kept_small(ada):
    picture = upload(ada, saved(Image.new("RGB", (2000, 1000))), portrait=True)
    assert Image.open(io.BytesIO(fetch(ada, picture).content)).size == (640, 320)


def test_an_unshown_picture_gets_the_same_answer_as_an_unknown_one(space_man, ada):
    secret, unknown = fetch(ada, upload(space_man)), fetch(ada, "0123456789abcdef")
    assert (secret.status_code, secret.text) == (404, unknown.text)


def test_uploading_the_same_bytes_opens_nobody_elses_picture(space_man, ada):
    his, hers = upload(space_man), upload(ada)
    assert who_sees(his, ada) == [False]
    assert who_sees(hers, ada, space_man, space_man.join("Bo")) == [True, True, False]


def test_a_picture_goes_to_the_chosen_seats_until_it_is_undone(space_man, ada):
    picture, bo, television = upload(space_man), space_man.join("Bo"), space_man.television()
    space_man.do("show", picture=picture, to=[ada.id])
    assert who_sees(picture, ada, bo, television) == [True, False, False]
    assert [each["picture"] for each in ada.get("/shown")["shown"]] == [picture]
    shown = ada.view()["showing"]["up"][0]["shown"]
    assert [seat.request("GET", f"/shown/{shown}").status_code for seat in (ada, bo)] == [200, 404]
    space_man.do("undo")
    assert who_sees(picture, ada) == [False]


def test_a_player_who_joins_later_gets_what_everyone_was_shown(space_man):
    picture = upload(space_man)
    space_man.do("show", picture=picture)
    assert who_sees(picture, space_man.join("Late"), space_man.television()) == [True, True]


def test_a_portrait_is_seen_with_its_face_and_not_under_a_mask(space_man, ada):
    hers, masked, hidden = upload(ada), upload(space_man), upload(space_man)
    ada.do("add", character=VEX)
    ada.do("set_portrait", who="vex", picture=hers)
    space_man.do("add", character=LURKER | {"picture": masked}, alias="A nun")
    space_man.do("add", character=LURKER | {"id": "other", "picture": hidden}, hidden=True)
    bo = space_man.join("Bo")
    assert [who_sees(each, bo) for each in (hers, masked, hidden)] == [[True], [False], [False]]


def test_naming_a_secret_picture_as_a_portrait_does_not_open_it(space_man, ada):
    secret = upload(space_man)
    assert "left off" in ada.do("add", character=VEX | {"picture": secret})["warnings"][0]
    ada.do("edit", who="vex", character=VEX | {"picture": secret})
    refusals = [ada.attempt("set_portrait", who="vex", picture=each) for each in (secret, "unknown")]
    assert [(each.status_code, each.text) for each in refusals] == [(404, refusals[1].text)] * 2
    assert ada.view()["cast"][0]["picture"] is None
    assert who_sees(secret, ada) == [False]


def test_a_television_cannot_upload_and_a_bad_file_is_named(space_man):
    assert post(space_man.television()).status_code == 403
    reply = post(space_man, b"not a picture")
    assert reply.is_client_error
    assert "a.jpg" in reply.json()["error"]


def test_pictures_and_who_may_see_them_travel_in_an_export(server, space_man):
    shown, secret = upload(space_man), upload(space_man)
    space_man.do("show", picture=shown)
    file = space_man.request("GET", "/export").content
    made = ok(server.request("POST", "/api/imports", HOST_KEY, content=file))
    copy = Seat(server, made["table"], made["token"], made["invite"])
    player = copy.join()
    assert fetch(copy, secret).content == fetch(space_man, secret).content
    assert who_sees(shown, player) + who_sees(secret, player) == [True, False]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"PICTURES": "3", "PLAYER_PICTURES": "2", "PICTURE_MB": "1"}
    env = {f"DRIFT_MAX_{name}": value for name, value in limits.items()}
    with Server(tmp_path_factory.mktemp("strict"), env=env) as running:
        yield running


def test_each_limit_is_named(strict):
    space_man = strict.open_table()
    ada = space_man.join()
    assert "DRIFT_MAX_PICTURE_MB" in post(ada, bytes(2**20 + 1)).text
    upload(ada), upload(ada), upload(space_man)
    assert "DRIFT_MAX_PLAYER_PICTURES" in post(ada).text
    assert "DRIFT_MAX_PICTURES" in post(space_man).text
