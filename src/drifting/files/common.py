"""What the JSON and YAML parsers share."""

from typing import Self

MAX_DEPTH = 64
TOO_MANY = "it holds too many values; if it is the right file, raise DRIFT_MAX_FILE_MB"
TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep; look for brackets that never close"


class Numeral(float):
    """Remembers its spelling, so that a Specialty typed as 1.10 doesn't come back as 1.1."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        numeral = super().__new__(cls, spelling)
        numeral.spelling = str(spelling)
        return numeral

    def __str__(self) -> str:
        return self.spelling
