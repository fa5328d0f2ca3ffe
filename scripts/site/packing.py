"""The engine's downloads. Each is named by its contents, and all but the scripts are gzipped."""

import gzip
import hashlib
import json
import shutil
import zipfile
from collections.abc import Callable, Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

from drifting.stories import library
from drifting.stories.language.folders import is_part
from drifting.stories.language.packing import unpacked
from scripts.site.libraries import ROOT

PYODIDE = ROOT / "web/node_modules/pyodide"

_SOURCE = ROOT / "src"
_WORD_TABLE = ("drifting/meaning/vectors.bin", "drifting/meaning/words.txt.gz")
_TALES = "drifting/stories/tales"
_SERVER_ONLY = ("drifting/client", "drifting/cli", "drifting/store", "drifting/adventures/shelf")
_UNUSED = (
    *("_pyrepl", "pydoc", "pydoc_data", "unittest", "doctest", "pdb", "xml", "xmlrpc", "multiprocessing"),
    *("wsgiref", "sqlite3", "dbm", "_pydecimal", "_pydatetime", "_pyio", "mailbox", "imaplib", "tarfile"),
    *("pickletools", "optparse", "pydantic/v1", "pydantic/mypy", "idna", "ctypes", "argparse", "smtplib"),
    *(
        "ftplib",
        "bdb",
        "trace",
        "pstats",
        "profile",
        "plistlib",
        "socketserver",
        "modulefinder",
        "http/server",
    ),
    *("http/cookiejar", "urllib/request", "logging/handlers", "logging/config", "starlette/testclient"),
)
_OTHER_ALPHABETS = (
    "encodings/cp1",
    "encodings/cp5",
    "encodings/cp7",
    "encodings/cp8",
    "encodings/iso",
    "encodings/mac",
)

Files = dict[str, bytes]


def pack_engine(libraries: Path, scratch: Path, site: Path, node: Callable[..., None]) -> dict[str, Any]:
    """Writes `engine/` in the site, and gives the list of it that `web/src/site/built.d.ts` describes."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        zipped = {name: standard.read(name) for name in standard.namelist() if not name.endswith("/")}
    installed, own = _files(libraries, libraries), _files(_SOURCE / "drifting", _SOURCE)
    extensions = {name: installed[name] for name in installed if name.endswith(".so")}
    # Python imports straight from a zip, unless a package has C or reads files of its own.
    with_c = {name.partition("/")[0] for name in extensions}
    loose = _without(own, (*_SERVER_ONLY, _TALES, *_WORD_TABLE)) | _within(installed, with_c)
    loose[f"{_TALES}/shelf.toml"] = own[f"{_TALES}/shelf.toml"]
    zipped = _without(zipped | _code_only(installed), (*_UNUSED, *with_c))
    zipped = {name: data for name, data in zipped.items() if not name.startswith(_OTHER_ALPHABETS)}

    bytecode = _bytecode(zipped, loose, scratch, node)
    # Only Python's search looks at these files: the worker links the real ones before Python starts.
    loose |= dict.fromkeys(extensions, b"")
    late = {name: {name: own[name]} for name in _WORD_TABLE} | _tales(own)

    def written(name: str, data: bytes, suffix: str = ".bin") -> dict[str, Any]:
        data = data if suffix == ".js" else gzip.compress(data, mtime=0)
        stem, digest = Path(name).name.partition(".")[0].strip("_"), hashlib.sha256(data).hexdigest()[:12]
        address = f"engine/{stem}-{digest}{suffix}"
        (site / "engine").mkdir(exist_ok=True)
        (site / address).write_bytes(data)
        return {"address": address, "size": len(data)}

    binaries = {"pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(), **extensions}
    folders = [name for name in late if name.startswith(_TALES)]
    return {
        "lock": {**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}},
        "loader": written("loader", (PYODIDE / "pyodide.mjs").read_bytes(), ".js"),
        "runtime": written("runtime", (PYODIDE / "pyodide.asm.mjs").read_bytes(), ".js"),
        "binaries": {name: written(name, data) for name, data in binaries.items()},
        "libraries": written("libraries", _zip(_compiled(zipped, bytecode))),
        "imported": written("imported", _zip(_compiled(_within(loose, bytecode), bytecode))),
        "others": written("others", _zip(_without(loose, bytecode), folders)),
        "late": {name: written(name, _zip(files)) for name, files in late.items()},
    }


def _files(folder: Path, root: Path) -> Files:
    paths = (each for each in folder.rglob("*") if each.is_file() and "__pycache__" not in each.parts)
    return {each.relative_to(root).as_posix(): each.read_bytes() for each in paths if each.suffix != ".pyi"}


def _code_only(files: Files) -> Files:
    return {
        name: data for name, data in files.items() if name.endswith((".py", "/METADATA", "/entry_points.txt"))
    }


def _within(files: Files, places: Iterable[str]) -> Files:
    """A place is a file, a folder, or a module without its `.py`."""
    starts = tuple(start for place in places for start in (f"{place}/", f"{place}.py/"))
    return {name: data for name, data in files.items() if f"{name}/".startswith(starts)}


def _without(files: Files, places: Iterable[str]) -> Files:
    dropped = _within(files, places)
    return {name: data for name, data in files.items() if name not in dropped}


def _tales(own: Files) -> dict[str, Files]:
    """Each folder as one JSON file, which a browser reads far sooner than YAML."""
    folders = {name.rpartition("/")[0] for name in _within(own, [_TALES]) if is_part(name)}
    return {
        folder: {f"{folder}/story.json": _as_json(unpacked(library.shipped(Path(folder).name).copy))}
        for folder in sorted(folders)
    }


def _as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _bytecode(zipped: Files, loose: Files, scratch: Path, node: Callable[..., None]) -> Files:
    """Of each module that the engine imports as it starts, by the name of its source."""
    sources, compiled = scratch / "sources", scratch / "bytecode"
    for name, data in loose.items():
        (sources / name).parent.mkdir(parents=True, exist_ok=True)
        (sources / name).write_bytes(data)
    (scratch / "sources.zip").write_bytes(_zip(zipped))
    compiled.mkdir()
    node(
        "build/bytecode.js",
        scratch / "sources.zip",
        sources,
        compiled,
        Path(__file__).with_name("bytecode.py"),
    )
    shutil.rmtree(sources)
    return _files(compiled, compiled)


def _compiled(files: Files, bytecode: Mapping[str, bytes]) -> Files:
    return {name + "c" * (name in bytecode): bytecode.get(name, data) for name, data in files.items()}


def _zip(files: Files, folders: Iterable[str] = ()) -> bytes:
    """The same files give the same bytes. Folders are listed, which a package with no `__init__` needs."""
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for folder in sorted({*folders, *(name.rpartition("/")[0] for name in files)} - {""}):
            archive.writestr(zipfile.ZipInfo(f"{folder}/"), b"")
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return out.getvalue()
