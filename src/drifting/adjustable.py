"""Limits that the host can change: each is the variable DRIFT_MAX_ and its name in capitals."""

import os
import re

from drifting.errors import BadInput


def variable(limit: str) -> str:
    return f"DRIFT_MAX_{limit.upper()}"


def adjustable(limit: str, default: int) -> int:
    setting = os.environ.get(variable(limit))
    if setting is None:
        return default
    if not re.fullmatch("[1-9][0-9]{0,11}", setting.strip()):
        raise BadInput(f"{variable(limit)} is {setting!r}; set it to a whole number, 1 or more.")
    return int(setting)
