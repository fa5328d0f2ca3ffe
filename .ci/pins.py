"""Writes pins.txt from pyproject.toml. --check fails if it is out of date, and --upgrade moves every pin."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "pins.txt"
COMPILE = "uv pip compile pyproject.toml --universal --python-version 3.11 --all-extras --quiet"
PLAIN = "--group dev --group benchmarks --no-header --no-annotate"

with tempfile.TemporaryDirectory() as folder:
    # uv keeps the versions that it finds in its output file.
    fresh = Path(shutil.copy(PINS, folder))
    upgrade = ["--upgrade"] if "--upgrade" in sys.argv else []
    subprocess.run([*f"{COMPILE} {PLAIN}".split(), *upgrade, "--output-file", fresh], cwd=ROOT, check=True)
    if "--check" not in sys.argv:
        shutil.copy(fresh, PINS)
    elif fresh.read_text() != PINS.read_text():
        sys.exit("pins.txt is out of date: run `python .ci/pins.py`.")
