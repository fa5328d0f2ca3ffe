"""Folders and zips, the schema for editors, and the graph of scenes."""

import json
import re
import shutil
from pathlib import Path

import jsonschema_rs
import pytest

from drifting.files import parse_data
from drifting.stories import graph, library
from drifting.stories.language.folders import read_folder
from drifting.stories.language.packing import unpacked
from drifting.stories.language.scope import EFFECTS
from drifting.stories.schema import WORDS
from tests.cli.run_drift import drift
from tests.stories.small_stories import PICNIC, in_scenes, released_data, zipped

GUIDE = Path(__file__).parents[2] / "docs" / "writing-stories.md"
PARTS = {each.name: each.read_bytes() for each in PICNIC.iterdir()}


def played(story):
    return drift("story", "play", story, "--bot", "careful", "--seed", 1, "--json").json


@pytest.mark.parametrize("folder", ["", "picnic/", "picnic\\"])
def test_a_zip_plays_as_its_folder_does(folder, tmp_path):
    litter = {"__MACOSX/picnic/._scenes.yaml": b"\0", f"{folder}notes.txt": b"Buy jam."}
    (tmp_path / "picnic.zip").write_bytes(
        zipped({folder + name: each for name, each in PARTS.items()} | litter)
    )
    assert played(tmp_path / "picnic.zip") == played(PICNIC)


ALIASES = b"words: {a: &a [" + b"x" * 900 + b"], b: [" + b"*a," * 900 + b"]}"
BAD_ZIPS = {
    "it is not a zip": b"format: drift-story/2",
    "holds from 1 to 100 YAML files": zipped({f"{n}.yaml": b"a: b" for n in range(101)}),
    "holds from 1 to": zipped({"read me.txt": b"Hello"}),
    "unpacks to more than 2 MB": zipped({"big.yaml": b"#" * 3 * 2**20}),
    "larger than 2 MB": zipped({f"{n}.yaml": ALIASES for n in range(100)}),
    "points outside": zipped({"../picnic.yaml": b"a: b"}),
    "story.zip/more.yaml: goal: another file has this too": zipped(
        {"first.yaml": b"goal: a", "more.yaml": b"goal: b"}
    ),
    "story.zip/scenes.yaml: scenes.hamper.cast": zipped(
        PARTS | {"scenes.yaml": PARTS["scenes.yaml"].replace(b"[cook]", b"[coook]")}
    ),
}


@pytest.mark.parametrize("complaint", BAD_ZIPS)
def test_a_bad_zip_is_refused_with_its_reason(complaint, tmp_path):
    (tmp_path / "story.zip").write_bytes(BAD_ZIPS[complaint])
    ran = drift("story", "check", tmp_path / "story.zip")
    assert ran.status == 2
    assert complaint in ran.err


@pytest.fixture(scope="module")
def mistakes():
    validator = jsonschema_rs.validator_for(drift("story", "schema").json)
    return lambda data: [each.instance_path for each in validator.iter_errors(json.loads(json.dumps(data)))]


def test_every_shipped_story_fits_the_schema_whole_and_so_do_a_folders_parts(mistakes):
    example = parse_data(
        re.search(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1].encode(), "leak.yaml"
    )
    names = [
        *library.playable_ids(),
        "shared_scenes",
        "voyage",
    ]
    stories = {name: unpacked(library.shipped(name).copy) for name in names} | read_folder(PICNIC)
    stories |= {f"released {name}": each for name, each in released_data().items()} | {"leak": example}
    assert {name: found for name, each in stories.items() if (found := mistakes(each))} == {}


@pytest.mark.parametrize(
    "typo",
    [
        "sceens: {}",
        "scenes: {Big Hole: {}}",
        "scenes: {a: {optoins: []}}",
        "scenes: {a: {options: [{label: Go, sucess: Yes.}]}}",
        "scenes: {a: {options: [{label: Go, roll: [brain, arm]}]}}",
        "scenes: {a: {options: [{label: Go, tags: machine}]}}",
        "scenes: {a: {things: {a tin: [fod]}}}",
        "opening: {nxet: hole}",
        "opening: [Hello., {if: wet, then: [{sett: parts += 1}]}]",
        "opening: {hrut: 1}",
        "opening: {then: Hello.}",
        "opening: {log: Hello., as: good}",
        "opening: {cook (radoi): Hello.}",
        "opening: [{The sign says: Keep out.}]",
    ],
)
def test_a_typo_does_not_fit_the_schema(typo, mistakes):
    assert mistakes(parse_data(typo.encode(), "part.yaml"))


def test_the_schema_describes_every_effect():
    assert WORDS["effects"].keys() == {
        *EFFECTS,
        *(key for each in EFFECTS.values() for key in each.companions),
    }


def test_the_graph_is_in_the_order_of_play_and_sees_through_routines():
    story = in_scenes(
        {
            "last": {"options": [{"label": "Back", "do": {"next": "first"}}], "then": {"end": "late"}},
            "first": {"then": [{"draw": "cards"}, {"run": "onward"}]},
            "ace": {"pool": "cards"},
        },
        opening={"next": "first"},
        routines={"onward": {"if": "chance(5)", "then": {"run": "onward"}, "else": {"next": "last"}}},
    )
    assert graph.as_text(story, 80).splitlines()[2:6] == [
        "  opening: ─▶ first",
        "  first ────▶ (cards), last",
        "  (cards) ──▶ ace",
        "  last ─────▶ first↑, [late]",
    ]


@pytest.mark.parametrize(
    ("name", "start", "arrow"), [("a.mmd", "flowchart TD", "-->"), ("a.dot", "digraph", "->")]
)
def test_check_draws_the_graph_or_saves_it(name, start, arrow, tmp_path):
    assert "(offers) ─▶ bribe, threat" in drift("story", "check", PICNIC).out
    assert drift("story", "check", PICNIC, "--graph", tmp_path / name).out.endswith(
        "six scenes and two endings.\n"
    )
    saved = (tmp_path / name).read_text("utf-8")
    assert saved.startswith(start)
    assert f"picnic__scene_blanket {arrow} picnic__ending_rain" in saved


@pytest.mark.parametrize("name", ["picnic.yaml", "no/such.dot"])
def test_a_graph_is_not_saved_under_a_bad_name(name, tmp_path):
    assert drift("story", "check", PICNIC, "--graph", tmp_path / name).status == 2
    assert list(tmp_path.iterdir()) == []


def test_check_reports_a_slip_with_its_place_and_a_seed(tmp_path):
    shutil.copytree(PICNIC, tmp_path / "picnic")
    (tmp_path / "picnic/scenes.yaml").write_bytes(
        PARTS["scenes.yaml"].replace(b"The ducts are", b"<cook> is")
    )
    slip = "Slip, with seed 1: picnic: scenes.ducts.text #1: it names 'cook', who is not here."
    assert slip in drift("story", "check", tmp_path / "picnic", "--runs", 2).out
