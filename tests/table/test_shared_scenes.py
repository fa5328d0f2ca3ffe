import json

from drifting.table.scenes.replay import read_scene, replay
from tests.needs import shared


def test_every_shared_scene_ends_as_expected_and_without_a_warning():
    paths = sorted(shared("scenes").glob("*.json"))
    assert paths
    for path in paths:
        run = replay(read_scene(path), path.name)
        assert run.result() == json.loads(path.with_suffix(".expected").read_text()), path.name
        assert run.warnings == []
