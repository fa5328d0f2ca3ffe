"""Stories in scenes, for one seat: the order of play, the clock, and who does what."""

import pytest

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.language.story import SHARED_SCENES
from drifting.stories.runtime import mustering, space_man
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC
from drifting.table.story.records import panel
from drifting.table.view.log import lines_of
from tests.stories.small_stories import ALWAYS, ATTRIBUTES, NEVER, Friends, attempt, first_seed, in_scenes

WAIT = {"options": [{"label": "Wait", "stay": True}, {"label": "Stop", "do": {"end": "late"}}]}


def playing(scenes, seed=1, **parts):
    return Friends(in_scenes(scenes, **parts), seed=seed)


def prose(friends):
    return [
        fact.text
        for event in friends.events
        for fact in event.facts
        if getattr(fact, "what", "") == "story_prose"
    ]


def told(*steps, **parts):
    return playing({"only": {"text": list(steps), **WAIT}}, **parts)


def again(*options):
    """A scene that is offered over and over."""
    return {"only": {"options": list(options), "then": {"next": "only"}}}


def test_a_story_opens_in_its_first_scene_with_no_prompt_before_it():
    friends = playing({"only": {"title": "Tea", "at": "galley", "question": "Milk?", **WAIT}})
    assert (friends.prompt["kind"], friends.prompt["question"], friends.labels) == (
        "situation",
        "Milk?",
        ["Wait", "Stop"],
    )
    assert (friends.prompt["scene"]["title"], friends.prompt["scene"]["place"]) == ("Tea", "Galley")


def test_each_queued_scene_plays_with_all_that_it_leads_to_before_the_next():
    scenes = {"a": {"text": "A.", "then": {"next": "c"}}, "b": {"text": "B.", **WAIT}, "c": {"text": "C."}}
    assert prose(playing(scenes, opening=[{"next": "a"}, {"next": "b"}])) == ["A.", "C.", "B."]


@pytest.mark.parametrize(
    ("label", "expected"), [("Plain", ["Plain.", "Then."]), ("Onward", ["Other."]), ("Stay", [])]
)
def test_then_follows_an_option_that_neither_leads_on_nor_stays(label, expected):
    options = [
        {"label": "Plain", "do": "Plain."},
        {"label": "Onward", "do": {"next": "other"}},
        {"label": "Stay", "stay": True},
    ]
    scenes = {
        "a": {"options": options, "then": ["Then.", {"end": "late"}]},
        "other": {"text": "Other.", **WAIT},
    }
    friends = playing(scenes)
    friends.choose(label)
    assert [each for each in prose(friends) if each != "Too late."] == expected


def test_an_option_that_stays_leaves_the_rest_on_offer_and_the_text_is_not_told_again():
    friends = told("Once.")
    friends.choose("Wait")
    assert (friends.labels, prose(friends)) == (["Stop"], ["Once."])


def test_a_cut_drops_what_was_waiting():
    scenes = {
        "a": {"text": {"cut": "c"}, **WAIT},
        "b": {"text": "B."},
        "c": {"text": "C.", "then": {"end": "late"}},
    }
    assert prose(playing(scenes, opening=[{"next": "a"}, {"next": "b"}])) == ["C.", "Too late."]


def test_a_story_that_runs_out_of_scenes_names_the_last():
    ending = panel(playing({"lonely": {"text": "Oh."}}).state, "ending")
    assert ending["id"] == space_man.BROKEN
    assert "scenes.lonely: the story stops here" in ending["title"]


def test_events_and_endings_wait_for_the_gap_between_scenes():
    friends = playing(
        {
            "a": {"options": [{"label": "Go", "do": {"set": "n = 1"}}], "then": ["Then.", {"next": "b"}]},
            "b": {"text": "B."},
        },
        vars={"n": 0},
        events={"bang": {"when": "n == 1", "do": ["Bang.", {"set": "n = 2"}]}},
        endings={"over": {"title": "Over", "won": True, "when": "n == 2", "text": "Over."}},
    )
    friends.choose("Go")
    assert prose(friends) == ["Then.", "Bang.", "Over."]


def test_a_draw_takes_each_scene_that_can_be_staged_once_and_then_its_else():
    scenes = {
        "deal": {"then": [{"draw": "cards", "else": {"end": "late"}}, {"next": "deal"}]},
        "open": {"pool": "cards", "text": "Open."},
        "barred": {"pool": "cards", "when": "cook.alive", "text": "Barred."},
        "dead": {"pool": "cards", "cast": "cook", "text": "Dead."},
        "nobodys": {"pool": "cards", "for": "expert('explosives')", "text": "Nobody's."},
    }
    friends = playing(
        scenes, people={"cook": {"role": "cook"}}, opening=[{"set": "cook.alive = 0"}, {"next": "deal"}]
    )
    assert prose(friends) == ["Open.", "Too late."]


def test_nothing_takes_time_until_the_clock_is_revealed():
    friends = playing(again({"label": "Nap", "time": 10}, {"label": "Look", "do": {"reveal": "clock"}}))
    friends.choose("Nap")
    friends.answer("oracle")
    assert (friends.left, friends.view["clock"]["started"]) == (100, False)
    friends.choose("Look")
    friends.choose("Nap")
    friends.answer("oracle")
    assert (friends.left, friends.view["clock"]["started"]) == (89, True)


def test_the_timeout_is_played_once_and_may_cut_to_a_last_scene():
    scenes = {
        **again({"label": "Nap", "time": 100}),
        "last": {"options": [{"label": "Gasp"}, *WAIT["options"]], "then": {"next": "last"}},
    }
    friends = playing(
        scenes, opening=[{"reveal": "clock"}, {"next": "only"}], timeout=["Time.", {"cut": "last"}]
    )
    for label in ("Nap", "Gasp", "Gasp"):
        friends.choose(label)
    assert prose(friends) == ["Time."]


def test_the_captains_log_never_runs_backwards_and_the_ending_has_its_best_and_worst():
    steps = [
        {"reveal": "clock"},
        {"delay": 30},
        {"log": "Low.", "as": "worst"},
        {"delay": -20},
        {"log": "High.", "as": "best"},
    ]
    friends = told(*steps)
    assert [each["when"] for each in friends.view["journal"]] == ["30 min", "30 min"]
    friends.choose("Stop")
    assert (friends.view["ending"]["best"], friends.view["ending"]["worst"]) == ("High.", "Low.")


def test_meters_goals_and_evidence_appear_when_they_first_matter():
    steps = [{"set": "heat += 1"}, {"reveal": "damp"}, {"goal": "Run."}, {"find": "bill"}, {"find": "bill"}]
    friends = playing(
        again({"label": "Look", "do": steps}, {"label": "Pay", "when": "found('bill')"}),
        meters={name: {"name": name} for name in ("heat", "damp", "dust")},
        evidence={"bill": {"title": "The bill", "rows": [["Item", "Price"], ["Egg", "<1 + 1>"]]}},
    )
    assert (friends.view["meters"], friends.view["evidence"], friends.labels) == ([], [], ["Look"])
    friends.choose("Look")
    assert [each["name"] for each in friends.view["meters"]] == ["Heat", "Damp"]
    assert (friends.view["billing"]["goals"], friends.labels) == (["Run."], ["Look", "Pay"])
    assert [each["rows"] for each in friends.view["evidence"]] == [[["Item", "Price"], ["Egg", "Two"]]]
    assert sum(each.startswith("The bill.") for each in friends.lines) == 1


def test_a_line_carries_its_page_whatever_is_in_the_cells():
    rows = [["Item", "Price"], ["Egg · chips", "Two"]]
    friends = playing(
        again({"label": "Look", "do": {"find": "bill"}}),
        evidence={"bill": {"title": "The bill", "text": "Tea · extra.", "rows": rows}},
    )
    friends.choose("Look")
    lines = [line for event in friends.events for line in lines_of(event.facts, AUTOMATIC)]
    assert [line["page"] for line in lines if "page" in line] == [
        {"title": "The bill", "text": "Tea · extra.", "rows": rows}
    ]


@pytest.mark.parametrize(("text", "time"), [("Oh.", 0), ({"reveal": "clock"}, 1)])
def test_a_turn_in_a_fight_takes_time_only_once_the_clock_has_started(text, time):
    grub = {"name": "Grub", "attributes": dict.fromkeys(ATTRIBUTES, 1)}
    fight = {"foes": {"grub": 1}, "won": "Won.", "fled": "Fled."}
    scene = {"text": text, "fight": fight, "then": {"end": "late"}}
    friends = playing({"brawl": scene}, baddies={"grub": grub})
    assert {way["time"] for option in friends.prompt["options"] for way in option["ways"]} == {time}


def test_people_enter_and_exit_and_are_listed_once_met():
    people = {name: {"name": name.title(), "role": name} for name in ("cook", "mate", "spy")}
    steps = [{"enter": "cook"}, {"enter": "mate"}, {"exit": "cook"}, "<[p for p in people if present(p)]>."]
    friends = told(*steps, people=people)
    assert prose(friends) == ["Mate."]
    assert [each["name"] for each in friends.prompt["scene"]["cast"]] == ["Mate"]
    assert [each["name"] for each in friends.view["people"]] == ["Cook", "Mate"]


@pytest.mark.parametrize(("deadly", "health"), [(False, 1), (True, 0)])
def test_harm_in_a_scene_is_deadly_only_if_it_says_so(deadly, health):
    friends = told({"hurt": 3, "whom": "expert('computers')", "deadly": deadly})
    assert friends.state.cast["vex"].health == health


def rollers(friends, label="Try"):
    return {way["id"] for way in friends.option(label)["ways"]}


def test_whoever_rolled_last_leaves_the_next_roll_to_the_others():
    friends = playing(again(attempt(modifier=ALWAYS)))
    friends.choose("Try", "vex")
    assert (rollers(friends), friends.prompt["scene"]["busy"]) == ({"doc", "tank"}, "vex")


def test_an_option_may_need_a_specialty_and_is_gone_while_its_bearer_is_away():
    away = {"label": "Send", "do": {"set": "expert('computers').away = 'on watch'"}}
    friends = playing(again(attempt(needs="computers"), away))
    assert (rollers(friends), friends.option("Try")["needs"]) == ({"vex"}, "hacking")
    friends.choose("Send")
    assert (friends.labels, friends.prompt["scene"]["crew"]) == (["Send"], ["doc", "tank"])
    assert friends.view["roles"][0]["away"] == "on watch"


def test_a_star_makes_their_scenes_rolls_and_their_player_decides():
    scenes = {"only": {"for": "first([c for c in crew if c.name == 'Doc'])", "options": [attempt()]}}
    friends = Friends(in_scenes(scenes), players=("ana", "bo"))
    assert (rollers(friends), friends.prompt["deciders"]) == ({"doc"}, ["bo"])


def test_each_of_the_crew_has_a_want_and_a_tie_of_their_own():
    ties = {name: {"to": "cook", "text": f"{name} <cook>"} for name in ("owes", "loves", "fears")}
    friends = told("<tied('owes')>.", people={"cook": {"name": "Beryl", "role": "cook"}}, ties=ties)
    roles = {each["tie"]: each for each in friends.view["roles"]}
    assert roles.keys() == {"owes Beryl", "loves Beryl", "fears Beryl"}
    assert len({each["wants"] for each in roles.values()}) == 3
    assert prose(friends) == [f"{roles['owes Beryl']['who'].title()}."]


def test_only_what_is_physically_at_risk_is_shown():
    option = attempt(
        success={"set": "rope += 1"},
        fail=[{"hurt": 1}, {"set": "mood -= 1"}],
        do={"set": "rope -= 1"},
        risk="the ladder",
    )
    friends = playing(
        again(option),
        items={"rope": {"name": "rope", "start": 1}},
        meters={"mood": {"name": "Mood", "start": 3}},
    )
    shown = [
        [each["text"] for each in friends.option("Try")[key]] for key in ("certain", "success", "failure")
    ]
    assert shown == [["rope −1"], [], ["Health −1", "the ladder"]]


def test_second_thoughts_say_what_living_with_it_means_and_are_not_the_option_over_again():
    option = attempt(modifier=NEVER, fail={"hurt": 1}, needs="computers", stay=True)

    def failed(seed):
        friends = playing(
            {"only": {"text": [{"set": "who = expert('computers')"}, {"biscuit": 1}], "options": [option]}},
            seed,
        )
        friends.choose("Try")
        return friends.prompt and friends.prompt["kind"] == "reroll" and friends

    retry, accept = first_seed(failed).prompt["options"]
    assert [each["text"] for each in accept["certain"]] == ["the roll fails", "Health −1"]
    assert [each["text"] for each in (*retry["certain"], *retry["failure"])] == ["biscuit −1", "Health −1"]
    assert not {"needs", "stays"} & retry.keys()


@pytest.mark.parametrize(("pace", "times"), [(1, 1), (3, 3), (60, 60)])
def test_the_stock_of_ideas_takes_time_at_the_storys_pace(pace, times):
    friends = told({"reveal": "clock"}, pace=pace)
    run = space_man.resumed(friends.state, stories_at(friends.state))
    run.story = run.stories[SHARED_SCENES]
    assert run.ticks(3) == times


def test_a_renamed_crew_member_is_called_by_the_new_name():
    friends = playing(
        again({"label": "Hail", "do": ["<hacker> waves.", {"hacker": "Hello."}]}),
        vars={"hacker": "expert('computers')"},
    )
    friends.send(
        {"do": "edit", "who": "vex", "character": {**friends.state.sheet("vex").model_dump(), "name": "Zed"}}
    )
    friends.choose("Hail")
    assert friends.lines[-2:] == ["Zed waves.", "Zed: “Hello.”"]


def test_prose_uses_what_a_person_is_called_and_their_card_the_whole_name():
    people = {
        "cook": {"name": ["Beryl Crumb", "Enid Crust"], "called": ["Beryl", "Enid"], "role": "cook"},
        "boss": {"regular": "hild", "role": "boss"},
        "twin": {"regular": "hild", "name": "Madge Ark", "role": "boss"},
    }
    friends = told({"enter": "people"}, "<people>.", "<[p for p in people if regular(p)]>.", people=people)
    cook, boss, _ = (each["name"] for each in friends.view["people"])
    assert prose(friends) == [f"{cook.split()[0]}, Hild and Madge Ark.", "Hild."]
    assert (cook in people["cook"]["name"], boss) == (True, "Hild Ollerenshaw")


def test_no_recruit_shares_a_name_with_a_regular():
    shared = library.shipped(SHARED_SCENES)
    regulars = {word for each in shared.file.regulars.values() for word in each.name.split()}

    def names(stories):
        hired = (each for seed in range(60) for each in mustering.recruits(State(), seed, stories, ()))
        return {word for each in hired for word in each.character.name.split()}

    assert names([]) & regulars
    assert not names([shared]) & regulars


def slips(*steps):
    friends = told(*steps, people={"cook": {"role": "cook"}}, items={"flare": {"name": "flare"}})
    return [each.rpartition(": ")[2] for each in panel(friends.state, "memory")["slips"]]


HERE, DEAD = {"enter": "cook"}, {"set": "cook.alive = 0"}
NOT_HERE, IS_DEAD = "it names 'cook', who is not here.", "it names 'cook', who is dead."


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["<cook> waves."], [NOT_HERE]),
        ([{"cook": "Hello."}], [NOT_HERE]),
        ([HERE, {"exit": "cook"}, "<cook> waves."], [NOT_HERE]),
        ([HERE, "<cook> waves.", {"cook": "Hello."}], []),
        (["<absent cook> is out.", {"who": "Where is <cook>?"}, {"cook (radio)": "Hello."}], []),
        ([DEAD, "<absent cook> is out."], [IS_DEAD]),
        ([DEAD, {"cook (radio)": "Hello."}], [IS_DEAD]),
        ([DEAD, {"log": "Met <cook>."}], [IS_DEAD]),
        ([DEAD, "<late cook> is missed.", {"cook (recording)": "Hello."}], []),
        (["Up goes the <our flare>."], ["it names the flare, which the crew don't have."]),
        ([{"set": "flare = 1"}, "Up goes the <our flare>."], []),
    ],
)
def test_a_line_that_names_what_cannot_be_there_is_a_slip(steps, expected):
    assert slips(*steps) == expected


def test_lines_and_options_that_need_more_crew_are_left_out():
    text = ["<other> nods.", {"third": "Yes."}, "Alone."]
    friends = playing(
        {"only": {"with": "who", "text": text, "options": [{"label": "Ask <other>"}, {"label": "Sit"}]}}
    )
    assert (friends.lines[-1], prose(friends), friends.labels) == ("Alone.", ["Alone."], ["Sit"])


@pytest.mark.parametrize(
    ("scene", "complaint"),
    [
        ({"text": {"interlude": 4}}, "from 1 to 3"),
        ({"text": {"split": ["only"]}}, "two to six scenes"),
        ({"text": {"privately": "nothing"}}, "there is no pool called 'nothing'"),
        ({"text": {"find": "nothing"}}, "there is no evidence called 'nothing'"),
        ({"text": {"reveal": "clok"}}, "did you mean 'clock'"),
        ({"text": {"who (radoi)": "Hello."}}, "did you mean 'radio'"),
        ({"meets": "air"}, "only for 'format: drift-story/1'"),
    ],
)
def test_a_mistake_in_a_scene_is_named_with_its_place(scene, complaint):
    with pytest.raises(BadInput, match=f"test.yaml: scenes.only.*{complaint}"):
        in_scenes({"only": scene})


@pytest.mark.parametrize(
    ("blank", "words"),
    [
        ("main", "Test."),
        ("trouble", "The leak."),
        ("'yes' if grounded else 'no'", "Yes."),
        ("flawed('machines', 'computers').flaw", "Afraid of robots."),
        ("due(2)", "Doc."),
        ("'yes' if past('cat') else 'no'", "No."),
    ],
)
def test_a_scenes_formulas_know_the_story_and_the_crew(blank, words):
    assert prose(told(f"<{blank}>.", trouble="the leak", grounded=True)) == [words]


def test_a_step_or_an_ending_leaves_a_legacy_and_another_step_clears_it():
    friends = told(
        *({"leave": "cat"}, {"leave": "dent"}, {"clear": "dent"}),
        legacies={name: {"kind": "object", "text": name} for name in ("cat", "dent", "debt")},
        endings={"late": {"title": "Late", "won": False, "text": "Late.", "leaves": "debt"}},
    )
    friends.choose("Stop")
    assert panel(friends.state, "memory")["legacies"] == ["cat", "debt"]


def test_an_aimed_idea_is_offered_only_for_things_of_its_kind():
    taste = {
        "label": "Marinate <it>",
        "aim": "thing",
        "when": "kind(it, 'food')",
        "do": "<it> soaks.",
        "stay": True,
    }
    things = {"the trout": "food", "the anvil": "heavy"}
    friends = playing({"only": {"things": things, "ideas": [taste], **WAIT}})

    def meant(text):
        return {each["label"]: each["id"] for each in space_man.meanings(friends.state, "ana", text)[0]}

    assert "Marinate the anvil" not in meant("marinate the anvil")
    friends.answer("choose", option=meant("marinate the trout")["Marinate the trout"])
    assert prose(friends)[0] == "The trout soaks."


def test_a_fight_leads_to_its_outcome_and_then_to_what_follows_the_scene():
    grub = {"name": "Grub", "attributes": dict.fromkeys(ATTRIBUTES, 1)}
    fight = {"foes": {"grub": 1}, "won": "Won.", "fled": "Fled.", "talked": "Talked."}
    scene = {"fight": fight, "options": [{"label": "Apologise", "do": {"stop": "talked"}}]}
    friends = playing({"brawl": {**scene, "then": ["Then.", {"end": "late"}]}}, baddies={"grub": grub})
    assert friends.prompt["kind"] == "fight"
    friends.choose("Apologise")
    assert prose(friends)[-3:] == ["Talked.", "Then.", "Too late."]


def test_an_interlude_takes_no_time_and_the_crew_come_back_to_where_they_were():
    first = {"at": "engine", "text": {"reveal": "clock"}, "then": [{"interlude": 1}, {"next": "after"}]}
    friends, lull = playing({"first": first, "after": WAIT}), 0
    while friends.labels != ["Wait", "Stop"]:
        friends.choose(friends.labels[0])
        lull += 1
    assert lull > 0
    assert (friends.left, friends.prompt["scene"]["place"]) == (100, "Engine Room")
