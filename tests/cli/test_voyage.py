import io
import json

from drifting.stories.bots.scorecard import blanks
from tests.cli.run_drift import drift
from tests.stories.small_voyage import episode_data


def test_a_bot_sails_a_whole_season_on_one_ship_with_an_episode_from_a_file(tmp_path):
    (tmp_path / "alpha.json").write_text(json.dumps(episode_data("alpha") | {"scenes": _one_way()}))
    run = drift(
        "voyage", "play", "--bot", "careful", "--seed", 1, "--episode", tmp_path / "alpha.json", "--json"
    ).json
    episodes = run["episodes"]
    assert (run["seed"], run["ending"], run["slips"]) == (1, episodes[-1]["ending"], [])
    assert 8 <= len({each["story"] for each in episodes}) == len(episodes) <= 10
    assert len({each["ship"] for each in episodes}) == 1
    assert all(each["choices"] == len(each["beats"]) and not blanks(each["text"]) for each in episodes)
    assert all(each["recalls"] for each in episodes[2:])


def _one_way():
    return {"meeting": {"options": [{"label": "Win a goat", "do": {"end": "won"}}]}}


def test_a_voyage_in_the_terminal_is_saved_at_every_choice(tmp_path, monkeypatch):
    def play(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return drift("voyage", "play", "--data", tmp_path, *flags).out

    first = play("1\n1\nv\n", "--seed", 3, "--ship", "the Sieve")
    assert "The Sieve, with at least eight episodes to go" in first
    again = play("")
    question = again.split("\n 1. ")[1].splitlines()[0]
    assert question == first.split("\n 1. ")[-1].splitlines()[0]
    assert question != first.split("\n 1. ")[1].splitlines()[0]
    play("the Colander\n", "--new")
    tables = drift("table", "list", "--data", tmp_path, "--json").json
    assert [each["name"] for each in tables] == ["The Colander", "The Sieve"]
