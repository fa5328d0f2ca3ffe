"""The site is built once for all workers, or is taken from DRIFT_SITE_DIR."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.site.libraries import ROOT, find_uv
from tests.needs import missing


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    if given := os.environ.get("DRIFT_SITE_DIR"):
        return Path(given)
    if not (find_uv() and (ROOT / "web/node_modules/pyodide").exists()):
        missing("the site needs uv and the client's packages: run `python3 run.py test`")
    scratch = tmp_path_factory.getbasetemp()
    folder = (scratch if worker_id == "master" else scratch.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "scripts.site", "--out", folder], cwd=ROOT, check=True)
    return folder
