import pytest

from drifting.stories import plain_text
from drifting.stories.runtime import space_man
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State
from tests.stories.small_stories import ALWAYS, NEVER, Friends, attempt, first_seed, sheet, tale


def playing(seed=1, begin=True, **action):
    return Friends(tale(actions={"a": attempt(**action)}), seed=seed, begin=begin)


def test_an_option_shows_who_has_what_chance_and_what_care_and_help_cost():
    ways = playing(modifier=-4, tags="computers").option("Try")["ways"]
    assert [(way["label"], way["chance"], way["time"], way["note"]) for way in ways] == [
        ("Vex", 0.75, 4, "hacking +2"),
        ("Doc", 0.35, 4, "afraid of robots −2"),
        ("Tank", 0.15, 4, ""),
        ("Vex, carefully", 0.85, 6, "hacking +2"),
        ("Doc, carefully", 0.45, 6, "afraid of robots −2"),
        ("Tank, carefully", 0.25, 6, ""),
        ("Vex and Doc", pytest.approx(1 - 0.15 * 0.55), 10, "hacking +2, afraid of robots −2"),
    ]


@pytest.mark.parametrize(
    ("way", "totals", "time"), [("doc", [7], 4), ("careful:0", [17], 6), ("team:", [17, 9], 10)]
)
def test_the_roll_that_is_made_is_the_one_that_was_shown(way, totals, time):
    friends = playing(modifier=-4, tags="computers")
    friends.choose("Try", way)
    assert [fact.total for event in friends.events for fact in event.facts if hasattr(fact, "die")] == totals
    assert friends.left == 100 - time


def test_a_super_success_and_a_boo_boo_have_results_of_their_own():
    def outcome(modifier, wanted):
        def works(seed):
            friends = playing(seed, modifier=modifier)
            friends.choose("Try")
            return wanted in friends.lines and friends.lines[-2:]

        return first_seed(works)

    assert outcome(ALWAYS, "Superbly.") == ["It works.", "Superbly."]
    assert outcome(NEVER, "Badly.") == ["It fails.", "Badly."]


def test_a_biscuit_buys_one_reroll():
    friends = playing(modifier=NEVER)
    friends.rule({"do": "biscuit", "who": "vex", "count": 5})
    friends.choose("Try")
    assert friends.prompt["kind"] == "reroll"
    before = friends.state.cast["vex"].biscuits
    friends.choose("Spend a biscuit")
    assert friends.state.cast["vex"].biscuits == before - 1 - ("Badly." in friends.lines)
    assert sum("Rolled" in line for line in friends.lines) == 2
    assert (friends.lines.count("It fails."), friends.prompt["kind"], friends.left) == (1, "hub", 96)


def test_a_player_corrects_a_tag_before_the_story_starts_and_not_after():
    friends = playing(begin=False, tags="computers")
    correction = {"do": "retag", "who": "tank", "text": "karaoke", "tags": ["computers"]}
    friends.send(correction)
    friends.choose("Begin")
    assert friends.option("Try")["ways"][2]["note"] == "karaoke +2"
    with pytest.raises(Refused, match="only before"):
        friends.send(correction)


def test_the_walk_costs_time_and_what_is_done_to_a_room_stays():
    friends = Friends(
        tale(
            walk=2,
            marks={"fire": {"label": "on fire", "slows": 7, "worth": -1}},
            actions={
                "go": {"label": "Go", "at": "first(neighbours(bridge))", "do": {"set": "bridge.fire = 1"}},
                "back": {"label": "Back", "at": "bridge"},
            },
        )
    )
    friends.choose("Go")
    where = friends.view["whereabouts"]
    room = next(room["name"] for room in friends.view["decks"][0]["rooms"] if room["id"] == where["here"])
    assert (friends.left, friends.state.cast["vex"].zone) == (94, room)
    assert where["marks"] == {"@bridge": [{"text": "on fire", "tone": "bad"}]}
    assert friends.option("Back")["ways"][0]["time"] == 2 + 7 + 4


def test_an_option_that_opens_a_menu_counts_what_the_menu_leads_to():
    actions = {
        "a": {"label": "Think", "time": 1, "do": {"next": "menu"}},
        "b": {"label": "Leave", "time": 101},
    }
    menu = {"text": "How?", "options": [{"label": "Open", "time": 1, "do": {"next": "box"}}]}
    box = {"text": "A box.", "options": [attempt(time=7, do={"next": "menu"})]}
    friends = Friends(tale(actions=actions, situations={"menu": menu, "box": box}))
    assert friends.option("Think")["further"] == 1 + 7


def test_an_option_that_opens_a_situation_counts_its_usual_time_too():
    actions = {"a": {"label": "Open", "time": 1, "do": {"next": "box"}}, "b": {"label": "Leave", "time": 101}}
    box = {"text": "A box.", "options": [attempt(time=2), attempt(time=7), attempt(time=30)]}
    friends = Friends(tale(actions=actions, situations={"box": box}))
    assert [each["further"] for each in friends.prompt["options"]] == [7, 0]
    assert plain_text.prompt_text(friends.view).splitlines()[-3::2] == [
        "    about 8 min",
        "    101 min (more than is left)",
    ]


@pytest.mark.parametrize(
    ("modifier", "edge", "way", "test", "terms"),
    [
        (-1, 0, "vex", "tricky −1", "− tricky 1 = 16"),
        (-3, 1, "careful:0", "tough −3, head start +1", "− tough 3 + head start 1 + care 2 = 17"),
        (-2, 0, "careful:0", "hard −2", "− hard 2 + care 2 = 17"),
        (0, -2, "team:", "setback −2", "− setback 2 + teamwork 2 = 17"),
    ],
)
def test_each_share_of_a_modifier_is_named(modifier, edge, way, test, terms):
    friends = Friends(tale(opening={"edge": edge}, actions={"a": attempt(modifier=modifier)}))
    assert friends.option("Try")["test"] == f"Brain + Fingers, {test}"
    friends.choose("Try", way)
    assert any(line.startswith(f"Vex: Brain 9 + Fingers 8 {terms}.") for line in friends.lines)


def test_chances_follow_wounds():
    trip = {"label": "Trip", "do": {"hurt": 2, "whom": "crew"}}
    friends = Friends(tale(actions={"a": attempt(), "b": trip}))
    assert friends.option("Try")["ways"][0]["note"] == ""
    friends.choose("Trip")
    assert friends.option("Try")["ways"][0]["note"].startswith("wounds −")


def test_the_trust_of_somebody_who_is_lost_is_not_at_stake():
    people = {"cook": {"role": "the cook", "name": "Beryl"}}
    actions = {"eat": {"label": "Eat", "do": {"set": "cook.trust -= 2; cook.alive = 0"}}}
    stakes = Friends(tale(people=people, actions=actions)).option("Eat")["certain"]
    assert [each["text"] for each in stakes] == ["Beryl is lost"]


def test_the_captains_log_does_not_repeat_itself():
    friends = Friends(tale(opening=[{"log": "Sank."}] * 3))
    assert [each["text"] for each in friends.view["journal"]] == ["Sank.", "Sank. Again."]


def test_nobody_shares_a_name():
    people = {
        each: {"role": "a passenger", "name": ["Dr Vex", "Dr Oak", "Mr Oak", "Ms Ash"]} for each in "ab"
    }
    for seed in range(8):
        cast = Friends(tale(people=people), seed=seed, begin=False).view["people"]
        assert sorted(each["name"].split()[1] for each in cast) == ["Ash", "Oak"]
    for seed in range(40):
        told = space_man.begin(State(), [tale()], seed).told
        words = [word for each in told[1:] for word in each.command.character.name.split()]
        assert len(words) == len(set(words))


def test_people_remember_and_their_feelings_show():
    steps = [{"set": "cook.trust -= 2"}, {"remember": "You ate it.", "by": "cook"}]
    people = {
        "cook": {"role": "the cook", "name": "Beryl", "at": "galley"},
        "spy": {"role": "a spy", "met": False},
    }
    friends = Friends(tale(people=people, actions={"eat": {"label": "Eat", "do": steps}}))
    assert friends.option("Eat")["certain"] == [{"text": "Beryl's trust −2", "weight": -2}]
    friends.choose("Eat")
    [cook] = friends.view["people"]
    assert (cook["feeling"], cook["remembers"], cook["room"]) == ("hostile", ["You ate it."], "@galley")


def test_a_crowds_trust_is_one_stake():
    people = {name: {"role": "a passenger"} for name in "abc"}
    shout = {"label": "Shout", "do": {"each": "people", "then": {"set": "it.trust -= 1"}}}
    friends = Friends(tale(people=people, actions={"shout": shout}))
    assert friends.option("Shout")["certain"] == [{"text": "three people's trust −1", "weight": -3}]


def test_events_keep_to_the_clock_and_then_it_runs_out():
    friends = Friends(tale(pace=20, events={"bell": {"every": 30, "do": "Bong."}}))
    for bongs in (1, 2, 3):
        friends.choose("Wait")
        assert friends.lines.count("Bong.") == bongs
    assert (friends.view["ending"]["id"], friends.left) == ("late", 0)


def test_trying_something_else_reaches_an_aim_with_any_pair_and_gets_harder():
    friends = playing(modifier=ALWAYS)
    friends.answer("improvise", who="tank", attributes=["arms", "skin"], aim="1", text="Sit on <it> {now}")
    assert "Tank tries something else: Sit on <it> {now}" in friends.lines
    assert any(
        line.startswith("Tank: Arms 10 + Skin 9 + very easy 20 − improvising 2") for line in friends.lines
    )
    assert "It works." in friends.lines
    assert friends.prompt["improvise"] == -3


def test_trying_something_else_with_no_aim_helps_the_next_roll():
    def works(seed):
        friends = playing(seed)
        friends.answer("improvise", who="tank", attributes=["arms", "skin"])
        return "Next roll +2" in friends.lines and friends

    friends = first_seed(works)
    assert (friends.option("Try")["test"], friends.left) == ("Brain + Fingers, head start +2", 96)


def test_the_oracle_leans_as_asked_and_leaves_the_choice_open():
    situations = {"door": {"text": "A door.", "options": [attempt(), attempt("Kick")]}}
    friends, yeses = Friends(tale(opening={"next": "door"}, situations=situations)), {}
    for odds in ("likely", "unlikely"):
        for _ in range(30):
            friends.answer("oracle", text="Is it locked?", odds=odds)
            yeses[odds] = yeses.get(odds, 0) + friends.lines[-1].startswith("Yes")
    assert yeses["likely"] > 15 > yeses["unlikely"]
    assert (friends.labels, friends.lines.count("A door."), friends.left) == (["Try", "Kick"], 1, 40)


def test_the_dying_get_first_aid_before_anything_else_and_survivors_carry_on():
    def works(seed):
        friends = Friends(tale(opening={"hurt": 3, "whom": "first(crew)"}), seed=seed)
        while friends.prompt["kind"] == "rescue":
            friends.choose("First Aid for Vex")
        return friends.state.cast["vex"].status == "dead" and friends

    friends = first_seed(works)
    assert any("Vex" in entry["text"] for entry in friends.view["journal"])
    friends.rule({"do": "hurt", "who": "tank", "damage": 4})
    friends.start(tale())
    assert "vex" not in friends.state.cast
    assert friends.state.cast["tank"].health == 9
    assert [actor.owner for actor in friends.state.actors()] == ["ana"] * 3


def test_a_crew_that_is_all_down_ends_the_story():
    ending = Friends(tale(opening={"hurt": 10, "whom": "crew"})).view["ending"]
    assert (ending["id"], ending["survivors"], ending["seed"]) == ("dead", [], 1)
    assert ending["captains_log"].endswith("drift story play test --seed 1")


@pytest.mark.parametrize(
    ("fatal", "survivors"),
    [
        *[(yes, []) for yes in (True, "True", "TRUE", "not FALSE")],
        *[(no, ["Vex", "Doc", "Tank"]) for no in ("1 > 2", "False", "FALSE")],
    ],
)
def test_a_fatal_ending_leaves_nobody_to_carry_on(fatal, survivors):
    endings = {"gasp": {"title": "Gasp", "won": False, "fatal": fatal, "text": "<who> stops breathing."}}
    friends = Friends(tale(opening={"end": "gasp"}, endings=endings))
    assert friends.view["ending"]["survivors"] == survivors
    friends.start(tale())
    assert [name for name in ("Vex", "Doc", "Tank") if name.lower() in friends.state.cast] == survivors


def test_players_cannot_roll_unasked_tell_the_story_or_bring_spare_crew():
    friends = playing()
    with pytest.raises(Refused, match="calls for the rolls"):
        friends.send({"do": "task", "who": "vex", "attributes": ["brain", "fingers"]})
    with pytest.raises(Forbidden):
        friends.send({"do": "tell", "told": [], "panels": {}})
    with pytest.raises(Refused, match="already have"):
        friends.send({"do": "add", "character": {**sheet("Tank"), "id": "spare"}})
    with pytest.raises(Refused, match="not on offer"):
        friends.answer("choose", option="99")


def test_a_mix_shares_one_clock_and_is_won_only_if_every_plot_is():
    win = {"actions": {"a": {"label": "Win", "do": {"end": "won"}}}}
    win["endings"] = {"won": {"title": "Won", "won": True, "text": "Won."}}
    meeting = {"meets": "other", "text": "They meet."}
    long = tale(
        clock={"name": "Long", "size": 200}, situations={"meet": meeting}, actions={"a": {"label": "Idle"}}
    )
    friends = Friends(tale(id="other", **win), long)
    assert [friends.option(label)["ways"][0]["time"] for label in ("Win", "Idle")] == [3, 2]
    while "They meet." not in friends.lines:
        friends.choose("Idle")
    friends.choose("Win")
    while friends.prompt:
        friends.choose("Wait")
    assert (friends.view["ending"]["id"], friends.view["ending"]["won"]) == ("other:won+test:late", False)
