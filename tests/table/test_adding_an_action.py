"""The example in docs/contributing.md, added to a copy of the package, and what every action must have."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import drifting
from drifting.table.catalogue import BY_VERB, WORDINGS
from drifting.table.combat.action import RollingAction
from drifting.table.combat.actions import ACTIONS
from tests.serving import Server
from tests.table.playing import CAST, WIN

ROOT = Path(__file__).parents[2]


def listing(named):
    page = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    return re.search(rf"`{re.escape(named)}`:\s+```python\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="module")
def with_taunt(tmp_path_factory):
    """The environment for a process in which the package has that one file more."""
    source = tmp_path_factory.mktemp("src")
    package = shutil.copytree(Path(drifting.__file__).parent, source / "drifting")
    (package / "table/combat/actions/taunt.py").write_text(listing("taunt.py"), encoding="utf-8")
    return {"PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])}


def test_the_examples_own_test_passes(with_taunt, tmp_path):
    (tmp_path / "test_taunt.py").write_text(listing("tests/table/test_taunt.py"), encoding="utf-8")
    env = os.environ | with_taunt | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ran = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout


def test_one_new_file_is_offered_accepted_logged_and_undone_over_http(with_taunt, tmp_path):
    with Server(tmp_path, env=with_taunt) as server:
        space_man = server.open_table()
        ada = space_man.join("Ada")
        space_man.do("add", character=CAST["vex"], owner=ada.id)
        space_man.do("add", character=CAST["grub"], zone="galley", secret_numbers=False)
        space_man.do("start")
        before = ada.view()["cast"]

        [offer] = [each for each in ada.get("/offers", who="vex")["offers"] if each["label"] == "Taunt"]
        [choice] = offer["choices"]
        assert (choice["label"], choice["total"], choice["why_not"]) == ("Grub", 6 + 5, None)
        assert 0.5 < choice["chance"] < 1

        space_man.do(**choice["command"] | {"target": "grub", "dice": WIN})
        lines = [line["text"] for line in ada.log()[-1]["lines"]]
        assert (lines[0], lines[-1]) == ("Vex taunts Grub.", "Grub is rattled.")
        assert ada.view()["cast"] != before

        space_man.do("undo")
        assert ada.view()["cast"] == before
        ada.do(**choice["command"])
        assert ada.log()[-1]["lines"][0]["text"] == "Vex taunts Grub."


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.verb())
def test_an_action_has_its_own_verb_and_wordings_and_a_rule_on_the_rules_page(action):
    assert BY_VERB[action.verb()] is action
    assert f"### {action.rule} " in (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    for key, wording in action.wordings.items():
        assert WORDINGS[key] is wording, f"something else has a wording called {key}"
    if issubclass(action, RollingAction) and action.announce.__func__ is RollingAction.announce.__func__:
        assert f"tries_{action.verb()}" in action.wordings
