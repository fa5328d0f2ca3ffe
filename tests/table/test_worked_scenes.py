import json
from pathlib import Path

import pytest

from drifting.table.scenes.replay import read_scene, replay
from tests.needs import shared

SCENES = Path(__file__).parent / "worked_scenes"


@pytest.mark.parametrize("path", sorted(SCENES.glob("*.json")), ids=lambda path: path.stem)
def test_a_worked_scene_ends_as_expected_and_without_a_warning(path):
    run = replay(read_scene(path), path.name)
    assert run.result() == json.loads(path.with_suffix(".expected").read_text(encoding="utf-8"))
    assert run.warnings == []


def test_every_shared_scene_is_copied_here_unchanged():
    def texts(folder):
        return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}

    originals, copies = texts(shared("scenes")), texts(SCENES)
    assert originals
    assert [name for name, text in originals.items() if copies.get(name) != text] == []
