import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.errors import BadInput
from drifting.files import parse_data, read_data

LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
DEEP_BY_ALIAS = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))

REFUSALS = {
    "an empty JSON file": ("x.json", b" \n", "it is empty"),
    "a YAML file of comments": ("x.yaml", b"# later\n", "it is empty"),
    "a trailing comma": ("x.json", b'{"a": 1,}', "line 1, column"),
    "a tab": ("x.yaml", b"a:\n\tb: 1", "line 2 is not valid YAML"),
    "two documents": ("x.yaml", b"a: 1\n---\na: 2", "single document"),
    "a repeated JSON key": ("x.json", b'{"a": 1, "a": 2}', "'a' is given twice"),
    "a repeated YAML key": ("x.yaml", b"a: 1\nb: {a: a}\na: 2", "line 3: 'a' is given twice"),
    "JSON in a Windows code page": ("x.json", '"Zoë"'.encode("cp1252"), "save it again as UTF-8"),
    "YAML in a Windows code page": ("x.yaml", "a: Zoë B".encode("cp1252"), "save it again as plain UTF-8"),
    "deep JSON": ("x.json", b"[" * 500_000, "nested more than 64"),
    "JSON just too deep": ("x.json", b"[" * 65 + b"]" * 65, "nested more than 64"),
    "deep YAML": ("x.yaml", b"[" * 500_000, "nest"),
    "YAML just too deep": ("x.yaml", b"[" * 65 + b"]" * 65, "nested more than 64"),
    "YAML made deep by aliases": ("x.yaml", DEEP_BY_ALIAS.encode(), "nested more than 64"),
    "aliases that swell": ("x.yaml", LAUGHS.encode(), "use fewer aliases"),
    "an alias inside itself": ("x.yaml", b"&a [*a]", "no finished anchor"),
    "a tag": ("x.yaml", b"a: !!int many", "put quotes around text that starts with '!'"),
    "an endless number": ("x.json", b"9" * 5000, "thousands of digits"),
    "a huge file": ("x.json", b" " * (2**21 + 1), "larger than 2 MB"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(case):
    name, data, cause = REFUSALS[case]
    with pytest.raises(BadInput, match=f"^{name}: ") as refusal:
        parse_data(data, name)
    assert cause in str(refusal.value)


def test_ordinary_aliases_and_merges_work():
    parsed = parse_data(b"a: &gun {size: small, range: 1.5}\nb: {<<: *gun, size: heavy}", "x.yaml")
    assert parsed["b"] == {"size": "heavy", "range": 1.5}


def test_the_size_limit_can_be_raised(monkeypatch):
    monkeypatch.setenv("DRIFT_MAX_FILE_MB", "3")
    assert parse_data(b" " * 2**21 + b"[1]", "x.json") == [1]


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_path_that_is_no_file_is_named(tmp_path, name):
    with pytest.raises(BadInput, match="can't be read"):
        read_data(tmp_path / name)


@settings(max_examples=300)
@given(st.text("ab01.-: \n[]{},&*<?!|>'\"#~\\u", max_size=30), st.sampled_from(["x.json", "x.yaml"]))
def test_any_text_is_read_or_refused_with_a_sentence(text, name):
    with contextlib.suppress(BadInput):
        assert parse_data(text.encode(), name) is not None


def test_a_file_of_any_size_holds_only_so_many_values(monkeypatch):
    monkeypatch.setenv("DRIFT_MAX_FILE_MB", "1")
    with pytest.raises(BadInput, match="too many values"):
        parse_data(b"[" + b"0," * 2**20 + b"0]", "big.json", any_size=True)
