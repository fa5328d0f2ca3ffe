import json
from urllib.parse import unquote

import pytest

from tests.server.cast import LURKER, VEX
from tests.serving import Server, ok

TWO_PAIRS = {"brain": 9, "skin": 9, "arms": 2, "fingers": 2, "legs": 5, "eyes": 7, "mouth": 8, "heart": 3}


def test_random_crew_and_the_check_follow_the_tables_house_rules(space_man, ada):
    draft = VEX | {"attributes": TWO_PAIRS}
    assert ada.post("/characters/check", **draft)["problems"] == []
    space_man.do("configure", house_rules={"duplicates": "one_pair"})
    check = ada.post("/characters/check", **draft)
    assert (check["repeats"], check["points_left"], len(check["problems"])) == ([2, 9], 0, 1)
    assert ada.post("/characters/check", **draft | {"attributes": check["nearest"]})["problems"] == []
    for seed in range(10):
        ada.do("add", character=ada.get("/characters/random", seed=seed))


def test_a_baddie_has_its_tiers_points(space_man):
    assert sum(space_man.get("/characters/baddie", tier="master")["attributes"].values()) == 55


@pytest.mark.parametrize("kind", ["yaml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_character_reads_back_the_same(ada, kind, encoding):
    vex = VEX | {"name": 'Зоя "/.." \n', "specialties": ["007", "no", "1.10"], "looks": "a: b\n# c"}
    file = ada.request("POST", "/characters/file", params={"format": kind}, json=vex)
    assert file.headers["content-disposition"] == (
        f"attachment; filename=\"drift.{kind}\"; filename*=UTF-8''%D0%97%D0%BE%D1%8F.{kind}"
    )
    data = file.text.replace("\n", "\r\n").encode(encoding)
    read = ok(ada.request("POST", "/characters/parse", params={"name": f"vex.{kind.upper()}"}, content=data))
    assert (read["name"], read["specialties"], read["looks"]) == (
        'Зоя "/.."',
        vex["specialties"],
        vex["looks"],
    )


def test_a_bad_character_file_is_named_with_its_field(ada):
    typo = json.dumps(VEX | {"flaw": []})
    reply = ada.request("POST", "/characters/parse", params={"name": "vex.json"}, content=typo)
    assert reply.status_code == 422
    assert reply.json()["error"].startswith("vex.json: 'flaw'")


def test_a_printout_is_a_pdf_with_its_warnings_in_a_header(ada):
    reply = ada.request("POST", "/printout", json={"characters": [VEX | {"name": "Vex 船"}]})
    assert reply.content.startswith(b"%PDF")
    assert "船" in json.loads(unquote(reply.headers["x-warnings"]))[0]


def test_the_library_outlasts_a_table_and_moves_as_a_file(server, space_man):
    action = {"name": "GRENADE", "attributes": ["arms", "eyes"], "damage": 9}
    space_man.post("/library", baddies=[LURKER], actions=[action])
    ok(space_man.request("DELETE"))

    other = server.open_table()
    saved = other.get("/library")
    assert "Lurker" in [each["name"] for each in saved["baddies"]]
    assert [each["damage"] for each in saved["actions"] if each["name"].lower() == "grenade"] == [9]
    file = other.request("GET", "/library/file").content

    ok(other.request("DELETE", "/library/baddies", params={"name": "lurker"}))
    emptied = ok(other.request("DELETE", "/library/actions", params={"name": "Grenade"}))
    assert "Lurker" not in [each["name"] for each in emptied["baddies"]]
    assert "Grenade" in [each["name"] for each in emptied["actions"]]
    assert set(emptied["ready_made"]) - set(saved["ready_made"]) == {"Grenade"}
    assert b"ready_made" not in file
    assert ok(other.request("POST", "/library/file", params={"name": "library.yaml"}, content=file)) == saved


def test_a_library_file_in_which_one_baddie_would_replace_another_is_refused(space_man):
    twins = json.dumps({"baddies": [LURKER | {"name": "Zo\u00eb"}, LURKER | {"name": "ZOE\u0308"}]})
    reply = space_man.request("POST", "/library/file", params={"name": "mine.json"}, content=twins)
    assert reply.status_code == 422
    assert reply.json()["error"].startswith("mine.json: baddies: two are called 'Zoë'")


def test_the_check_leaves_experience_alone_whether_or_not_it_is_on_record(space_man, ada):
    veteran = VEX | {"attributes": VEX["attributes"] | {"skin": VEX["attributes"]["skin"] + 1}}
    space_man.do("add", character=veteran, owner=ada.id)
    [card] = ada.view()["cast"]
    recorded = ada.post("/characters/check", **veteran, experience=["skin"])
    standing = ok(ada.request("POST", "/characters/check", params={"who": card["id"]}, json=veteran))
    for check in (recorded, standing):
        assert (check["problems"], check["nearest"]) == ([], veteran["attributes"])
    assert len(ada.post("/characters/check", **veteran)["unrecorded"]) == 1


def test_a_full_library_reads_back_from_its_own_file(tmp_path):
    baddies = [LURKER | {"name": f"Lurker {n}", "background": "Lurks a lot. " * 300} for n in range(300)]
    with Server(tmp_path, env={"DRIFT_MAX_LIBRARY": "300", "DRIFT_MAX_FILE_MB": "1"}) as server:
        space_man = server.open_table()
        space_man.post("/library", baddies=baddies[:150])
        saved = space_man.post("/library", baddies=baddies[150:])
        file = space_man.request("GET", "/library/file").content
        assert len(file) > 2**20
        assert ok(space_man.request("POST", "/library/file", content=file)) == saved


@pytest.mark.parametrize(
    "text", ["a\u2028b \u2029", "\ufeffa\x0b\x0c", " a\r\n\tb ", "<<", "~", "🚀\uffff", "1e3"]
)
def test_awkward_text_in_the_library_reads_back(space_man, text):
    action = {"name": "Odd", "attributes": ["arms", "eyes"], "words": {"fail": text}}
    baddie = LURKER | {"name": "Odd", "looks": text, "gear": [text]}
    saved = space_man.post("/library", baddies=[baddie], actions=[action])
    file = space_man.request("GET", "/library/file").content
    assert ok(space_man.request("POST", "/library/file", content=file)) == saved


def test_the_library_takes_no_words_that_its_file_could_not_hold(space_man):
    action = {"name": "Odd", "attributes": ["arms", "eyes"], "words": {"fail": "a\0"}}
    assert space_man.request("POST", "/library", json={"actions": [action]}).status_code == 422
