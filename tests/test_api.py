import doctest
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import drifting
from tests.cli.run_drift import drift
from tests.odds.characters import baddie, scene, sheet

DOCS = Path(__file__).resolve().parents[1] / "docs"


def test_the_examples_of_the_python_api_run_as_shown():
    failed, attempted = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_examples_of_drift_odds_print_what_is_shown():
    lines = (DOCS / "odds.md").read_text(encoding="utf-8").splitlines()
    examples = [(line, lines[number + 1]) for number, line in enumerate(lines) if line.startswith("$ drift ")]
    assert examples
    for command, shown in examples:
        assert drift(*shlex.split(command)[2:]).out.strip() == shown


def test_a_path_gives_what_its_data_gives(tmp_path):
    data = scene(sheet("hero"), baddie("thug"))
    for name, content in {"scene": data, "hero": data["cast"][0]}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    assert drifting.replay(tmp_path / "scene.json")["cast"] == drifting.replay(data)["cast"]
    assert drifting.duel(str(tmp_path / "hero.json"), data["cast"][1]) == drifting.duel(*data["cast"])


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: drifting.roll(10, die=21), "from 1 to 20"),
        (lambda: drifting.versus(9, 9, house_rules={"tie": "coin"}), "house_rules.*tie"),
        (lambda: drifting.duel({}, {}), "attributes"),
        (lambda: drifting.simulate(scene(sheet("a"), baddie("b")), tactic="panic"), "sensible or brawl"),
    ],
)
def test_bad_input_names_the_cause(call, says):
    with pytest.raises(drifting.BadInput, match=says):
        call()


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, drifting; sys.exit(bool({'numpy', 'pydantic'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
