import pytest

from tests.stories.small_stories import ATTRIBUTES, Friends, first_seed, sheet, tale


def fighting(seed=1, value=1, foe=(), players=("ana",), **outcomes):
    baddie = {"name": "Grub", "attributes": dict.fromkeys(ATTRIBUTES, value) | {"skin": 5}, **dict(foe)}
    fight = {"foes": {"grub": 1}, "won": "Won.", "fled": "Fled.", **outcomes}
    story = tale(
        baddies={"grub": baddie},
        opening={"next": "brawl"},
        situations={"brawl": {"text": "Oh.", "fight": fight}},
    )
    return Friends(story, seed=seed, players=players)


def keep_choosing(friends, label):
    while friends.prompt and friends.prompt["kind"] in ("fight", "rescue", "reroll"):
        friends.choose(next((each for each in friends.labels if each.startswith(label)), friends.labels[0]))
    return friends


def test_a_foe_does_what_it_said_it_would():
    friends = fighting(
        foe={"tactic": "weakest", "weapon": {"name": "fork", "size": "small", "type": "melee"}}
    )
    assert friends.prompt["foes"][0]["intent"] == "means to attack Vex (fork, 2 damage)"
    for _ in range(3):
        friends.choose("Feint")
    assert "Grub attacks Vex: fork." in friends.lines


@pytest.mark.parametrize(
    ("label", "outcomes", "line"),
    [
        ("Attack", {}, "Won."),
        ("Run", {}, "Fled."),
        ("Talk", {"talked": "Talked."}, "Talked."),
        ("Try a trick", {"tricked": "Tricked."}, "Tricked."),
    ],
)
def test_a_fight_can_be_won_fled_talked_down_or_tricked_and_is_cleared_away(label, outcomes, line):
    friends = first_seed(
        lambda seed: line in (each := keep_choosing(fighting(seed, **outcomes), label)).lines and each
    )
    assert friends.state.situation is None
    assert list(friends.state.cast) == ["vex", "doc", "tank"]
    assert friends.prompt["kind"] == "hub"


def test_a_biscuit_changes_a_bad_die_before_the_blow_lands():
    def works(seed):
        friends = fighting(seed)
        friends.rule({"do": "biscuit", "who": "vex"})
        friends.choose("Attack")
        return friends.prompt["kind"] == "reroll" and seed

    def rolled(label):
        friends = fighting(first_seed(works))
        friends.rule({"do": "biscuit", "who": "vex"})
        friends.choose("Attack")
        shown = int(friends.prompt["question"].split()[3].strip(","))
        friends.choose(label)
        [die] = [f.die for e in friends.events for f in e.facts if hasattr(f, "die") and f.who.id == "vex"]
        return die == shown, "Vex hands over a biscuit." in friends.lines

    assert (rolled("Live with it"), rolled("Spend a biscuit")) == ((True, False), (False, True))


def test_a_foe_with_no_nerve_left_bolts():
    friends = fighting(foe={"nerve": 5}, routed="Routed.")
    assert friends.prompt["foes"][0]["intent"] == "means to run"
    assert "Routed." in keep_choosing(friends, "Feint").lines


def test_foes_who_take_prisoners_kill_nobody():
    cannon = {"weapon": {"name": "anvil", "size": "heavy", "type": "melee"}}
    friends = keep_choosing(fighting(value=15, foe=cannon, lost="Captured."), "Feint")
    assert "Captured." in friends.lines
    assert [(each.status, each.health) for each in friends.state.actors()] == [("ok", 1)] * 3


def test_a_turn_in_a_fight_is_its_owners_choice():
    friends = fighting(players=("ana", "bo", "cy"))
    assert (friends.prompt["question"], friends.prompt["deciders"]) == ("Vex's turn.", ["ana"])
    friends.choose("Feint")
    assert (friends.prompt["question"], friends.prompt["deciders"]) == ("Doc's turn.", ["bo"])


def test_a_latecomer_joins_the_fight_with_their_traits_tagged():
    friends = fighting(players=("ana", "bo", "cy"))
    friends.rule({"do": "set", "who": "tank", "owner": "ana"})
    friends.send({"do": "add", "character": {**sheet("Tank"), "id": "new", "name": "New"}}, by="cy")
    friends.choose("Feint")
    assert "new" in friends.state.situation.order
    assert sum(each["who"] == "new" for each in friends.view["traits"]) == 5
