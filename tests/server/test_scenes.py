"""A story in scenes at a real server: what each seat can learn, typed ideas, zips, and a restart."""

import json

import pytest

from tests.server.story_tables import story_after, story_table, take, upload, vote
from tests.serving import Server, eventually, ok
from tests.stories.small_stories import PICNIC, zipped

ZIP = upload(zipped({f"picnic/{each.name}": each.read_bytes() for each in PICNIC.iterdir()}), "picnic.zip")


def prompt_of(seat):
    return story_after(seat)["prompt"]


def test_nothing_private_reaches_another_seat_or_a_watcher(server):
    ada = story_table(server, file=ZIP, seed=1)
    others = [ada.join("Bo"), ada.television()]  # Bo comes late, so has no private scene of his own
    take(ada, "Look for the key", "Stay out", "Stay down")

    def heard(seat):
        routes = ("", "/log", "/journal", "/journal/previously", "/recap?format=json", "/met", "/offers")
        asked = [
            seat.server.request("GET", f"/api/tables/{seat.table}{each}", seat.token).text for each in routes
        ]
        found = [seat.get("/log/search", q="hushed"), seat.get("/search", q="hushed")]
        typed = seat.request("POST", "/ideas", json={"text": "take the money from the purse"})
        return json.dumps([asked, found, typed.text]).lower()

    with others[0].socket() as his, others[1].socket() as its:
        for _ in range(2):
            ada.do("oracle", prompt=prompt_of(ada)["id"], text="Is it hushed?")
            eventually(lambda: "." in prompt_of(ada)["id"])
            during = [heard(each) for each in others]
            take(ada, "Take the hushed money")
        ending = take(ada, "Eat")["ending"]
        for screen in (his, its):
            screen.until(lambda screen=screen: screen.view["story"]["ending"])
    for text in (*during, *map(heard, others), json.dumps([his.frames, its.frames, ending]).lower()):
        assert "locked" in text
        assert "hushed" not in text and "zorblat" not in text
    assert "hushed" not in json.dumps(ada.get("/recap", format="json", public=True))
    for route, asked in (("/log/search", {"q": "hushed"}), ("/journal", {}), ("", {})):
        assert "hushed" in json.dumps(ada.get(route, **asked))


def test_speech_and_the_captains_log_are_in_the_journal_the_recap_and_a_search(server):
    ada = story_table(server, file=ZIP, seed=1)
    take(ada, "Look for the key")
    [evening] = ada.get("/journal")["evenings"]
    assert "Beryl said: “The hamper is locked.”" in evening["text"]
    assert "The captain's log reads: “Went looking for a key.”" in evening["text"]
    assert "Beryl: “The hamper is locked.”" in ada.get("/recap", format="json")["sections"]["Overheard"]
    [entry] = ada.get("/log/search", kind="talk", q="beryl locked")["entries"]
    [speaker] = [line["who"] for line in entry["lines"] if line["text"].endswith("“I can see that.”")]
    assert entry in ada.get("/log/search", kind="talk", who=speaker)["entries"]


def test_asking_what_an_idea_means_changes_nothing_and_its_answer_can_be_chosen(server):
    ada = story_table(server, file=ZIP, seed=1)
    before = ada.view(), ada.log()
    best = ada.post("/ideas", text="cut the hamper open with a saw")["ideas"][0]
    nothing = ada.post("/ideas", text="aaaa")
    assert (best["label"], nothing["ideas"], bool(nothing["reply"])) == ("Saw the lid off", [], True)
    assert (ada.view(), ada.log()) == before
    ada.do("choose", prompt=prompt_of(ada)["id"], option=best["id"])
    assert eventually(lambda: ada.view()["story"]["ending"])["won"]
    assert ada.request("POST", "/ideas", json={"text": "saw"}).status_code == 409


@pytest.mark.parametrize("body", [{}, {"text": "saw " * 76}, {"text": "saw\a"}, {"text": ["saw"]}])
def test_an_idea_that_is_not_a_short_text_is_refused(server, body):
    reply = story_table(server, file=ZIP).request("POST", "/ideas", json=body)
    assert reply.is_client_error
    assert "text" in reply.json()["error"]


def test_ideas_are_for_a_player_in_a_story(server, ada):
    watcher = story_table(server, file=ZIP).television()
    assert [each.request("POST", "/ideas", json={"text": "saw"}).status_code for each in (watcher, ada)] == [
        403,
        409,
    ]


def test_a_zip_that_swells_is_refused(server):
    play = {"file": upload(zipped({"big.yaml": b"#" * 50 * 2**20}), "big.zip")}
    reply = server.request("POST", "/api/story-tables", server.host_key, json={"play": play})
    assert (reply.status_code, "unpacks to more than 2 MB" in reply.json()["error"]) == (413, True)


def test_a_split_goes_on_after_a_crash(tmp_path):
    with Server(tmp_path) as server:
        ada = story_table(server)
        seats = [ada, ada.join("Bo"), ada.join("Cy")]
        ok(ada.request("POST", "/story", json={"file": ZIP, "seed": 1}))
        for seat in seats[:2]:
            vote(seat, "Look for the key")
        eventually(lambda: all("apart" in prompt_of(each) for each in seats))
        before = [prompt_of(each) for each in seats]
        server.kill()
        server.start()
        assert [prompt_of(each) for each in seats] == before
        assert len({each["id"] for each in before}) == 2
        for seat, prompt in zip(seats, before, strict=True):
            seat.do("choose", prompt=prompt["id"], option="2")
        eventually(lambda: all(prompt_of(each).get("apart") == "private" for each in seats))
