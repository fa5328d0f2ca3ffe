import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from drifting.stories.library import story_ids
from drifting.table.story.voting import PATIENCE_SECONDS
from tests.server.story_tables import PUDDING, story_after, story_table, take, told, upload, vote
from tests.serving import Server, ok
from tests.stories.small_stories import ATTRIBUTES, written
from tests.stories.test_limits import EXCESSES, STEPS

SEED = 918273645


def tables_at(server):
    return ok(server.request("GET", "/api/tables", server.host_key))["tables"]


def test_the_shelf_lists_every_story(server):
    shelf = ok(server.request("GET", "/api/stories"))["stories"]
    assert [each["id"] for each in shelf] == story_ids()
    assert all(each["title"] and each["blurb"] for each in shelf)


def test_a_story_table_opens_at_its_first_prompt_with_the_owner_playing_three(server):
    view = story_table(server, stories=["hunt"], file=upload()).view()
    assert (view["me"]["role"], view["me"]["owner"]) == ("player", True)
    assert [card["mine"] for card in view["cast"]] == [True] * 3
    assert view["story"]["prompt"]["kind"] == "opening"
    assert view["story"]["billing"]["stories"] == ["hunt", "pudding"]
    assert view["table"]["name"].startswith("The Missing Pudding + ")


def test_a_seed_gives_the_same_story_and_no_seed_a_new_one(server):
    def decks(**seed):
        return story_table(server, file=upload(), **seed).view()["story"]["decks"]

    assert decks(seed=0) == decks(seed=0)
    assert decks() != decks()


@pytest.mark.parametrize(
    ("play", "complaint"),
    [
        ({"stories": []}, "one to 3 different stories"),
        ({"stories": ["hunt", "hunt"]}, "one to 3 different stories"),
        ({"stories": [str(PUDDING)[-100:]]}, "There is no story called"),
        ({"stories": ["hunt"], "seed": "lucky"}, "seed"),
        ({"stories": ["hunt", "air"], "main": "crash"}, "main: 'crash' is not in the mix"),
        ({"file": upload(b"")}, "pudding.yaml"),
        ({"file": upload(PUDDING.read_bytes().replace(b"next: rat", b"next: cat"))}, "cat"),
        ({"file": upload(PUDDING.read_bytes().replace(b"locked = 1", b"locked = 1 + 'a'"))}, "mistake"),
    ],
)
def test_a_bad_playbill_is_refused_and_leaves_no_table(server, play, complaint):
    before = len(tables_at(server))
    reply = server.request("POST", "/api/story-tables", server.host_key, json={"play": play})
    assert reply.is_client_error
    assert complaint in reply.json()["error"]
    assert len(tables_at(server)) == before


def test_survivors_carry_on_and_a_story_is_abandoned_only_when_that_is_meant(server):
    ada = story_table(server, file=upload())
    crew = [card["id"] for card in ada.view()["cast"]]
    assert ada.request("POST", "/story", json={"stories": ["hunt"]}).status_code == 409
    take(ada, "Begin", "Give up")
    ada.post("/story", stories=["hunt"])
    assert [card["id"] for card in ada.view()["cast"]] == crew
    ada.post("/story", file=upload(), abandon=True)
    assert story_after(ada)["billing"]["stories"] == ["pudding"]


def test_any_player_begins_the_next_story_but_only_the_owner_begins_the_first_or_abandons_one(server):
    ada = story_table(server)
    bo, television = ada.join("Bo"), ada.television()

    def status(seat, **more):
        return seat.request("POST", "/story", json={"file": upload(), **more}).status_code

    assert status(bo) == 403
    assert status(ada) == 204
    assert status(bo) == status(bo, abandon=True) == 403
    for label in ("Begin", "Give up"):
        prompt = vote(ada, label)
        vote(bo, label)
        story = story_after(bo, prompt)
    assert story["ending"]
    assert status(television) == 403
    assert status(bo) == 204
    assert not bo.view()["story"]["ending"]


def test_a_human_space_man_is_not_replaced_and_an_automatic_one_keeps_his_seat(server, space_man):
    assert space_man.request("POST", "/story", json={"stories": ["hunt"]}).status_code == 409
    ada = story_table(server, file=upload())
    [automatic] = [seat["id"] for seat in ada.view()["seats"] if seat["automatic"]]
    assert ada.request("POST", f"/seats/{automatic}/link").status_code == 403
    assert ada.request("DELETE", f"/seats/{automatic}").is_client_error
    assert ada.request("POST", "/claims", json={"invite": ada.invite, "seat": automatic}).is_client_error


@pytest.mark.parametrize("story", story_ids())
def test_a_kit_gives_the_space_man_secrets_that_players_do_not_get(space_man, ada, story):
    space_man.post("/kit", stories=[story], seed=SEED)
    his, hers = space_man.view(), ada.view()
    assert his["clocks"] and his["zones"] and his["cast"]
    private = {note["title"] for note in his["notes"]} - {note["title"] for note in hers["notes"]}
    assert {title.rpartition(": ")[2] for title in private} == {"secrets", "twists"}
    assert str(SEED) not in json.dumps([hers, ada.log()])


def everything_heard(server, data):
    """What the owner gets by asking, and by the socket, up to the first fight."""
    ada = story_table(server, file=upload(data), seed=SEED)
    heard = []
    with ada.socket() as screen:
        for label in ("Begin", "Sweep up", "Sweep up", "Open the larder"):
            heard += [take(ada, label), ada.view()]
        screen.until(lambda: screen.view["story"] == heard[-1]["story"])
        heard += [ada.log(), ada.get("/recap", format="json"), ada.get("/maps"), screen.entries]
        heard.append(ada.attempt("choose", prompt=screen.view["story"]["prompt"]["id"], option="99").json())
        frames = json.dumps(screen.frames)
    return json.dumps(heard), frames


def test_nothing_that_a_player_receives_before_the_end_tells_the_truth_or_the_seed(server):
    lines = PUDDING.read_bytes().splitlines(keepends=True)
    first = next(n for n, line in enumerate(lines) if b"purser:" in line)
    lines[first : first + 2] = lines[first + 1], lines[first]  # so that one seed draws the other suspect
    answers, blanked = set(), []
    for data in (PUDDING.read_bytes(), b"".join(lines)):
        heard, frames = everything_heard(server, data)
        assert not re.search(f"{SEED}|custard|raisins|spoon in the sink", heard + frames)
        # Ids, times and faces differ from one table to the next, whatever the story.
        blanked.append(re.sub(r'"[0-9a-f]{8,}"|\d{10}\.\d+|"portrait": \d+', "", heard))
        ended = take(story_table(server, file=upload(data), seed=SEED), "Begin", "Give up")
        assert ended["ending"]["seed"] == SEED
        answers.add(ended["cases"][0]["answer"])
    assert answers == {"purser", "parrot"}
    assert blanked[0] == blanked[1]


def with_a_friend(server, friends_server=None):
    ada = story_table(server)
    bo = ada.at(friends_server or server).join("Bo")
    ada.post("/story", file=upload())
    return ada, bo


def test_a_vote_left_open_is_counted_by_the_next_server_and_the_absent_are_not_awaited_again(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        f"import time\nnow = time.time\ntime.time = lambda: now() + {PATIENCE_SECONDS}\n"
    )
    with Server(tmp_path / "data") as server:
        ada, _ = with_a_friend(server)
        prompt = vote(ada, "Begin")
        assert ada.view()["story"]["settles_at"] > time.time()
        server.kill()
        server.env["PYTHONPATH"] = str(tmp_path)  # it comes back when the wait is over
        server.start()
        assert story_after(ada, prompt)["prompt"]["deciders"] == [ada.id]
        assert take(ada, "Give up")["ending"]
        assert told(ada, "story_chosen") == ["Begin", "Give up"]


def test_with_two_servers_the_automatic_space_man_acts_once(postgres, tmp_path):
    url = postgres.new_database()
    labels = ["Begin", *["Look in the sink"] * 8, "Give up"]
    with Server(tmp_path / "a", "--database", url) as one, Server(tmp_path / "b", "--database", url) as two:
        ada, bo = with_a_friend(one, two)
        with ada.socket() as hers, bo.socket() as his, ThreadPoolExecutor(2) as threads:
            for label in labels:
                prompt, _ = threads.map(vote, (ada, bo), (label, label))
                story_after(ada, prompt), story_after(bo, prompt)
            for screen in (hers, his):
                screen.until(lambda screen=screen: screen.view["story"]["ending"])
        assert told(ada, "story_chosen") == told(bo, "story_chosen") == labels
        assert hers.view["story"] == his.view["story"]
        assert hers.view["story"]["clock"]["left"] == 90 - 9 * 3
        assert "Traceback" not in one.stderr + two.stderr


def as_file(**parts):
    return upload(json.dumps(written(**parts)).encode(), "own.json")


def test_a_story_that_asks_too_much_stops_and_its_table_can_be_used_and_deleted(server):
    busy = EXCESSES["log"][0]
    ada = story_table(
        server, file=as_file(vars=busy["vars"], actions={"a": {"label": "Count", "do": busy["opening"]}})
    )
    assert STEPS in take(ada, "Begin", "Count")["ending"]["title"]
    ada.post("/story", file=upload())
    assert take(ada, "Begin")["prompt"]["kind"] == "hub"
    assert ada.request("DELETE", "").is_success


def test_a_story_whose_command_the_table_refuses_stops(server):
    grub = {"name": "Gr\x07ub", "attributes": dict.fromkeys(ATTRIBUTES, 1)}
    brawl = {"text": "Oh.", "fight": {"foes": {"grub": 1}, "won": "Won.", "fled": "Fled."}}
    file = as_file(baddies={"grub": grub}, opening={"next": "brawl"}, situations={"brawl": brawl})
    assert take(story_table(server, file=file), "Begin")["ending"]["id"] == "broken"


def test_the_limit_on_size_is_for_the_file_and_not_its_base64(server):
    def sent(size):
        data = PUDDING.read_bytes().ljust(size, b"#")
        return server.request(
            "POST", "/api/story-tables", server.host_key, json={"play": {"file": upload(data)}}
        )

    assert sent(2 * 2**20).status_code == 201
    for size in (2 * 2**20 + 1, 3 * 2**20):
        assert "larger than 2 MB" in sent(size).json()["error"]


def test_a_story_that_is_begun_twice_under_one_key_begins_once(server):
    ada = story_table(server)
    asking = {"json": {"file": upload(), "abandon": True}, "headers": {"Idempotency-Key": "k" * 16}}
    ok(ada.request("POST", "/story", **asking))
    story_after(ada)
    begun = ada.log()
    ok(ada.request("POST", "/story", **asking))
    assert ada.log() == begun
