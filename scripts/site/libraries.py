"""The Python libraries that the engine needs, at the versions in pins.txt."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_WHEELS = ("fastapi", "markdown-it-py", "msgspec")
_FOR_PYODIDE = (
    "--python-platform=wasm32-pyemscripten_2026_0",
    "--python-version=3.14",
    "--only-binary=:all:",
)
_RULE = f"\n{'-' * 72}\n\n"


def find_uv() -> str | None:
    private = os.pathsep.join(str(ROOT / ".uv" / each) for each in ("bin", "Scripts"))
    return os.environ.get("UV") or shutil.which("uv") or shutil.which("uv", path=private)


def install_libraries(target: Path) -> None:
    uv = find_uv() or "uv"
    install = (uv, "pip", "install", "--quiet", "--python", sys.executable, "--no-compile-bytecode")
    subprocess.run(
        [*install, *_FOR_PYODIDE, "--link-mode=copy", "--constraints=pins.txt", "--target", target, *_WHEELS],
        cwd=ROOT,
        check=True,
    )
    shutil.rmtree(target / "bin", ignore_errors=True)
    # PyYAML has no wheel for Pyodide, and runs without its C.
    for file in metadata.files("pyyaml") or ():
        if file.parts[0].endswith(".dist-info") or (file.parts[0] == "yaml" and file.suffix == ".py"):
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), target / file)


def notices(libraries: Path) -> str:
    """Those of everything in the engine. The client's build adds its own."""
    found = [
        f"Drifting Through Space, this program\n\n{_read(ROOT / 'LICENSE')}",
        f"The table of word meanings\n\n{_read(ROOT / 'src/drifting/meaning/NOTICE')}",
        *map(_read, sorted(Path(__file__).with_name("notices").iterdir())),
    ]
    for folder in sorted(libraries.glob("*.dist-info")):
        texts = [_read(each) for each in sorted(folder.rglob("LICEN[CS]E*")) if each.is_file()]
        if not texts:
            raise FileNotFoundError(f"{folder.name} has no licence file.")
        found.append("\n\n".join([folder.stem.replace("-", " "), *texts]))
    return _RULE + _RULE.join(found)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
