import asyncio
from functools import partial

import pytest
import yaml

from drifting import late_files
from drifting.files.yaml_parsing import PurePythonLoader
from scripts.site.building import CannotBuild, build


def test_the_whole_site_is_small_and_carries_its_licences(site):
    assert sum(each.stat().st_size for each in site.rglob("*.*")) < 25_000_000
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for name in ("preact", "idb", "Pyodide", "Python (PSF", "pydantic_core", "msgspec", "fastapi", "WordNet"):
        assert name in licences


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CannotBuild, match="holds other files"):
        build(tmp_path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


def test_a_browser_reads_question_marks_in_yaml_as_libyaml_does():
    text = "a: [Who?, Is it? Yes, {say: Me?}]\n? b\n: 'Why?'\n"
    expected = {"a": ["Who?", "Is it? Yes", {"say": "Me?"}], "b": "Why?"}
    assert yaml.load(text, PurePythonLoader) == yaml.load(text, yaml.CSafeLoader) == expected


def test_work_starts_again_once_a_late_file_is_here_even_if_it_catches_faults(tmp_path, monkeypatch):
    late = tmp_path / "late.txt"
    monkeypatch.setitem(late_files.awaited, late, partial(asyncio.to_thread, late.write_text, "Here"))

    def work():
        try:
            return late_files.needed(late).read_text()
        except Exception:
            return "A fault"

    assert asyncio.run(late_files.with_files(work)) == "Here"
