"""What a test needs from outside the project: it skips where that is missing, and fails for it in CI."""

import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def shared(name):
    path = SHARED / name
    if not path.exists():
        missing(f"../shared/{name} is not beside the checkout")
    return path


def program(*names):
    for name in names:
        if found := shutil.which(name):
            return found
    return missing(f"{names[0]} is not on PATH")
