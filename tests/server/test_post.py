"""Presence, posts and catching up, over HTTP and the socket."""

import json

from tests.server.cast import VEX

WITH_PRESENCE = {"presence": True}


def post(seat, text, **more):
    return seat.do("post", text=text, **more)["entries"][0]["id"]


def test_only_a_client_that_asks_hears_who_is_connected_and_typing(space_man, ada):
    with space_man.socket(hello=WITH_PRESENCE) as new, space_man.socket() as old:
        with ada.socket() as typist:
            typist.connection.send(json.dumps({"type": "typing"}))
            new.until(lambda: new.presence == ({space_man.id, ada.id}, {ada.id}))
        new.until(lambda: new.presence == ({space_man.id}, set()))
        space_man.do("say", text="Over")
        old.until_said("Over")
    assert {frame["type"] for frame in old.frames} <= {"full", "claims", "update", "beat"}


def test_a_corrected_whisper_stays_private_and_is_found_only_by_its_new_words(space_man, ada):
    bo = space_man.join("Bo")
    entry = post(ada, "The cook did it", to=space_man.id)
    with bo.socket() as eavesdropper:
        for culprit in ("mate", "purser"):
            ada.do("correct", entry=entry, text=f"The {culprit} did it")
        ada.do("say", text="Over")
        eavesdropper.until_said("Over")
    assert "correct" not in json.dumps([eavesdropper.entries, bo.log()])
    assert space_man.chat() == ["The purser did it", "Over"]
    assert not any(word in json.dumps(space_man.log()) for word in ("cook", "The mate"))
    found = {word: ada.get("/log/search", q=word)["entries"] for word in ("cook", "purser")}
    assert (found["cook"], [each["id"] for each in found["purser"]]) == ([], [entry])
    assert space_man.attempt("correct", entry=entry, text="I did it").status_code == 409


def test_the_journal_quotes_a_post_in_character_as_it_was_corrected(space_man, ada):
    space_man.do("add", character=VEX, owner=ada.id)
    entry = post(ada, "I have a bad feeling about this soup.", who="Vex")
    space_man.do("task", who="Vex", attributes=["brain", "eyes"])
    assert "soup" in json.dumps(ada.get("/journal"))
    ada.do("correct", entry=entry, text="I have a bad feeling about this stew.")
    journal = json.dumps(ada.get("/journal"))
    assert ("soup" in journal, "stew" in journal) == (False, True)


def test_a_hidden_characters_post_and_its_correction_reach_nobody_else(space_man, ada):
    bo = space_man.join("Bo")
    space_man.do("add", character=VEX, owner=ada.id, hidden=True)
    before = bo.log()
    ada.do("correct", entry=post(ada, "lurks", who="Vex", emote=True), text="skulks")
    assert (bo.log(), ada.chat()) == (before, ["Vex skulks"])


def test_a_post_can_be_longer_than_a_line_of_chat_and_say_takes_no_commands(ada):
    assert ada.attempt("say", text="a" * 4001).status_code == 422
    assert ada.attempt("post", text="a" * 20_001).status_code == 422
    post(ada, "a" * 20_000)
    ada.do("say", text="/roll brain+eyes")
    assert ada.chat() == ["a" * 20_000, "/roll brain+eyes"]


def test_what_was_missed_is_a_few_lines_that_the_seat_may_know(space_man, ada):
    left = post(ada, "Back soon")
    space_man.do("add", character=VEX, owner=ada.id)
    space_man.do("add", character=VEX | {"id": "lurker", "name": "Lurker"}, hidden=True)
    for _ in range(8):
        space_man.do("task", who="Vex", attributes=["brain", "eyes"], label="hack")
    space_man.do("start")
    space_man.do("hurt", who="lurker", damage=1)
    space_man.do("hurt", who="Vex", damage=1)
    space_man.do("undo")
    space_man.do("say", text="Psst", to=ada.id)
    lines = ada.get("/missed", after=left)["lines"]
    assert lines[-2:] == ["A Dramatic Situation!", "In the log: 8 rolls, 1 whisper."]
    assert len(lines) == 6
    assert "Lurker" not in " ".join(lines)
