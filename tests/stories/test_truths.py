import json
from random import Random

from drifting.stories.bots.players import careful
from drifting.stories.effects.truths import fits
from drifting.table.story.records import panel
from drifting.table.view.table import view
from tests.stories.small_stories import BEAST, Friends, tale

SEEDS = range(1, 13)


def cure(weakness):
    return {
        "label": f"Use {weakness}",
        "bet": f"beast.weakness == '{weakness}'",
        "success": {"end": "won"},
        "wrong": {"hurt": 1},
    }


HUNT = tale(
    truths={"beast": BEAST},
    secrets={"mood": "roll(6)"},
    meters={"parts": {"name": "Parts", "worth": 4}},
    people={"thing": {"role": "it", "name": "It", "pronoun": "it", "unseen": True, "at": "pick(rooms)"}},
    actions={
        "look": {"label": "Look", "do": {"clue": "beast"}},
        "deny": {"label": "Deny", "do": {"rule_out": "beast"}},
        "ask": {"label": "Ask", "do": {"hearsay": "beast", "from": "a liar", "lie": True}},
        "peek": {
            "label": "Peek",
            "do": {"if": "beast.id == 'slug' or thing.at == here", "then": {"hurt": 2}},
        },
        "poke": {"label": "Poke", "do": [{"set": "parts -= mood"}, {"delay": "mood"}, {"edge": "mood"}]},
        "prod": {"label": "Prod", "do": [{"biscuit": "mood"}, {"hurt": "mood"}, {"heal": "mood"}]},
        "salt": cure("salt"),
        "light": cure("light"),
    },
    endings={"won": {"title": "Won", "won": True, "text": "Won."}},
)


def answer(friends):
    return panel(friends.state, "stage")["answers"]["@test.beast"]["id"]


def test_what_is_offered_is_the_same_whatever_the_truth():
    tables = [Friends(HUNT, seed=seed) for seed in SEEDS]
    assert {answer(each) for each in tables} == {"slug", "moth", "yeti"}
    shown = {json.dumps([each.prompt["options"], each.view["cases"], each.view["people"]]) for each in tables}
    assert len(shown) == 1
    assert tables[0].option("Peek")["certain"] == [{"text": "perhaps Health −2", "weight": -1.5}]


def test_the_seed_and_the_answer_reach_players_only_at_the_end():
    friends = Friends(HUNT, seed=918273645)
    assert "918273645" not in repr((view(friends.state, friends.seats["ana"]), friends.lines))
    assert friends.view["cases"][0]["answer"] is None
    for weakness in ("salt", "light"):
        if friends.prompt:
            friends.choose(f"Use {weakness}")
    assert (friends.view["ending"]["seed"], friends.view["cases"][0]["answer"]) == (
        918273645,
        answer(friends),
    )


def test_true_clues_leave_exactly_the_truth():
    for seed in SEEDS:
        friends = Friends(HUNT, seed=seed)
        for label in ("Deny", "Look", "Look"):
            friends.choose(label)
        [case] = friends.view["cases"]
        left = [each["id"] for each in case["suspects"] if all(fits(each, clue) for clue in case["clues"])]
        assert left == [answer(friends)]
        assert friends.option("Look")["certain"] == [{"text": "no useful clue", "weight": 0}]


def test_a_lie_is_false_and_is_marked_with_its_source():
    for seed in SEEDS:
        friends = Friends(HUNT, seed=seed)
        friends.choose("Ask")
        [clue] = friends.view["cases"][0]["clues"]
        assert clue["source"] == "a liar"
        assert clue["value"] != BEAST["suspects"][answer(friends)]["traits"]["trail"]


def test_a_lost_bet_rules_out_the_suspects_that_it_backed():
    friends = next(each for seed in SEEDS if answer(each := Friends(HUNT, seed=seed)) == "slug")
    assert friends.option("Use light")["bet"]["suspects"] == ["moth", "yeti"]
    friends.choose("Use light")
    clues = friends.view["cases"][0]["clues"]
    assert [(clue["value"], clue["holds"]) for clue in clues] == [("Moth", False), ("Yeti", False)]


def test_the_careful_bot_acts_on_the_evidence_in_the_case_book():
    for seed in SEEDS:
        friends = Friends(HUNT, seed=seed)
        friends.choose("Look")
        friends.choose("Look")
        option, _ = careful(friends.view, Random(0))
        assert option["label"] == f"Use {BEAST['suspects'][answer(friends)]['traits']['weakness']}"
