import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.story_tables import story_after, upload
from tests.serving import Seat, eventually, ok
from tests.stories.small_stories import sheet
from tests.stories.small_voyage import episode_data

ALPHA = upload(json.dumps(episode_data("alpha")).encode(), "alpha.json")


def voyage_table(server, **launch):
    opened = ok(server.request("POST", "/api/voyage-tables", server.host_key, json=launch))
    return Seat(server, opened["table"], opened["token"], opened["invite"])


def play_to_an_ending(seat):
    """By the first option, which at a chart table is an episode from a file, if there is one."""
    story = story_after(seat)
    while prompt := story["prompt"]:
        seat.do("choose", prompt=prompt["id"], option=prompt["options"][0]["id"])
        story = story_after(seat, prompt)
    return story


def sail_on(seat):
    leg = seat.view()["voyage"]["leg"]
    seat.do("sail_on", leg=leg)
    eventually(lambda: seat.view()["voyage"]["leg"] > leg)


def test_a_voyage_plays_an_episode_from_a_file_and_is_handed_over_and_back(server):
    ada = voyage_table(server, ship="the *Sieve*", seed=1, episodes=[ALPHA], player="Ada")
    assert (ada.view()["table"]["name"], ada.view()["ship"]["name"]) == ("The *Sieve*", "the *Sieve*")
    assert ada.request("POST", "/story", json={"stories": ["hunt"]}).status_code == 409
    play_to_an_ending(ada)
    sail_on(ada)
    assert play_to_an_ending(ada)["billing"]["title"] == "Alpha"

    bo = ada.join("Bo")
    assert bo.request("PUT", "/chair", json={"seat": bo.id}).status_code == 403
    with bo.socket() as screen:
        ok(ada.request("PUT", "/chair", json={"seat": bo.id}))
        with pytest.raises(ConnectionClosed, match="1013"):
            screen.until(lambda: False)
    assert "The thread" in json.dumps(bo.get("/binder"))
    assert ada.request("GET", "/binder").status_code == 403
    assert ada.get("/chair")["outcomes"] == []

    ending = bo.get("/chair")["outcomes"][0]["id"]
    ok(bo.request("PUT", "/chair", json={"seat": None, "ending": ending}))
    eventually(lambda: ada.view()["story"])
    assert [each["ending"] for each in ada.view()["voyage"]["chapters"]] == ["won", ending]
    assert bo.request("GET", "/binder").status_code == 403


def test_a_campaign_that_began_with_a_person_is_handed_over_with_its_ship_and_crew(server):
    space_man = server.open_table()
    ada = space_man.join("Ada")
    space_man.do("add", character=sheet("Vex"), owner=ada.id)
    space_man.do("name_ship", name="the Colander")
    space_man.do("add_thing", name="Anvil")
    ok(space_man.request("PUT", "/chair", json={"seat": None}))
    eventually(lambda: ada.view()["story"])
    view = ada.view()
    assert (view["voyage"]["ship"], [each["name"] for each in view["stores"]["hold"]]) == (
        "the Colander",
        ["Anvil"],
    )
    assert [card["mine"] for card in view["cast"]] == [True] * 3
    play_to_an_ending(ada)
    ok(space_man.request("PUT", "/chair", json={"seat": space_man.id}))
    assert space_man.view()["me"]["role"] == "space_man"


@pytest.mark.parametrize(
    ("launch", "complaint"),
    [
        ({"episodes": [upload()]}, "an episode is a story in scenes"),
        (
            {"episodes": [upload(json.dumps(episode_data("hunt")).encode(), "a.json")]},
            "another story has this",
        ),
        ({"ship": ""}, "ship"),
        ({"veterans": [{"name": "Vex"}]}, "veterans"),
    ],
)
def test_a_bad_launch_is_refused(server, launch, complaint):
    reply = server.request("POST", "/api/voyage-tables", server.host_key, json=launch)
    assert reply.is_client_error
    assert complaint in reply.json()["error"]
