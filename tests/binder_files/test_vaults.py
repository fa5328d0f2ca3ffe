import stat
import zipfile

import pytest

from drifting.binder_files import zips
from drifting.binder_files.vaults import read_page, read_vault
from drifting.errors import BadInput
from tests.binder_files.zipping import zipped


@pytest.fixture
def read(tmp_path):
    def read(data, most_mb=100):
        (tmp_path / "file").write_bytes(data)
        with zips.read_zip(tmp_path / "file", "vault.zip", most_mb) as files:
            return read_vault(files)

    return read


AS_ZIPPED = {
    "plain": {"Act/Café.md": "> Olé\n"},
    "obsidian": {
        "Vault/": "",
        "Vault/Act/Café.md": "> Olé\n",
        "Vault/.obsidian/app.json": "{}",
        "Vault/.trash/Old.md": "",
    },
    "mac": {
        "Vault/Act/Cafe\u0301.md".encode(): "> Olé\n",
        "Vault/.DS_Store": b"\0",
        "__MACOSX/Vault/Act/._Cafe\u0301.md".encode(): b"\0",
        "Vault/Act/._Other.md": b"\0",
    },
    "windows": {"Vault\\Act\\Café.md".encode("cp437"): "\ufeff> Olé\r\n", "Vault\\Act\\Thumbs.db": b"\0"},
}


@pytest.mark.parametrize("maker", AS_ZIPPED)
def test_a_vault_reads_the_same_whoever_zipped_it(read, maker):
    files = AS_ZIPPED[maker] | ({".obsidian/app.json": ""} if maker == "plain" else {})
    vault = read(zipped(files))
    assert (vault.pages, vault.warnings()) == ([("Act/Café.md", "> Olé\n")], [])


def test_whatever_is_left_out_is_named(read):
    files = {"Good.MD": "", "Map.pdf": "", "Old.md": "é".encode("cp1252"), "Long.md": "a" * 100_001}
    vault = read(zipped(files | {".binder.json": "[", "art/a.PNG": ""}))
    assert (vault.pages, list(vault.pictures)) == ([("Good.MD", "")], ["art/a.PNG"])
    labels, long, pdf, old = vault.warnings()
    assert (".binder.json" in labels, "Map.pdf" in pdf) == (True, True)
    assert old == "Left out (it is not UTF-8 text; save it again as UTF-8): Old.md."
    assert long == "Left out (a page can hold 100,000 characters; split it): Long.md."


def link():
    entry = zipfile.ZipInfo("link.md")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({entry: "../elsewhere"})


def encrypted():
    data = bytearray(zipped({"a.md": "a"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def understated():
    data = bytearray(zipped({"a.md": "a" * 1_000_000}))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (10).to_bytes(4, "little")
    return bytes(data)


REFUSED = {
    "climbing": (lambda: zipped({"a.md": "", "x/../../b.md": ""}), "points outside"),
    "climbing on Windows": (lambda: zipped({"..\\b.md": ""}), "points outside"),
    "from the root": (lambda: zipped({"/b.md": ""}), "points outside"),
    "from a drive": (lambda: zipped({"C:\\b.md": ""}), "points outside"),
    "a link": (link, "points outside"),
    "deep": (lambda: zipped({"a/" * 14 + "b.md": ""}), "too deep"),
    "encrypted": (encrypted, "encrypted"),
    "a bomb": (lambda: zipped({"a.png": bytes(11 * 2**20)}), "swells"),
    "a bomb that lies": (understated, "damaged at a.md"),
    "bzip2": (lambda: zipped({"a.md": ""}, zipfile.ZIP_BZIP2), "unusual way"),
    "cut short": (lambda: zipped({"a.md": "a"})[:-30], "not a zip, or is damaged"),
    "twice": (lambda: zipped({"é.md": "", "e\u0301.md": ""}), "two files called é.md"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_zip_that_cannot_be_trusted_is_refused(read, kind):
    make, why = REFUSED[kind]
    with pytest.raises(BadInput, match=why):
        read(make())


def test_a_zip_that_unpacks_past_the_limit_is_refused(read):
    with pytest.raises(BadInput, match=r"more than 1 MB.*DRIFT_MAX_ZIP_MB"):
        read(zipped({f"{number}.png": bytes(2**19) for number in range(3)}), most_mb=1)


@pytest.mark.parametrize("files", [1001, 8000], ids=["when counted", "before they are listed"])
def test_too_many_files_are_refused(read, monkeypatch, files):
    monkeypatch.setattr(zips, "MOST_FILES", 1000)
    with pytest.raises(BadInput, match="can hold 1,000 files"):
        read(zipped({f"{number}.md": "" for number in range(files)}, zipfile.ZIP_STORED))


def test_one_file_is_named_without_its_path_and_must_be_markdown(tmp_path):
    (file := tmp_path / "file").write_bytes(b"\xef\xbb\xbfa\r\nb")
    assert read_page(file, "C:\\Notes\\Cafe\u0301.TXT") == ("Café.md", "a\nb")
    with pytest.raises(BadInput, match="takes a Markdown file"):
        read_page(file, "Notes.docx")
