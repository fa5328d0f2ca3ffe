"""The table of word vectors, which `scripts/word_vectors.py` makes and NOTICE credits.

Each line of words.txt.gz has the forms of one word, commonest words first. vectors.bin has a row for each
line, of half-bytes that stand for -7.5 to 7.5. Both are read at first use.
"""

import gzip
import math
from functools import cache, lru_cache
from pathlib import Path

from drifting.late_files import needed

Vector = tuple[float, ...]

_ROW_BYTES = 96


def _read(name: str) -> bytes:
    return needed(Path(__file__).with_name(name)).read_bytes()


@cache
def rows() -> dict[str, int]:
    """The row of every word that the table knows."""
    lines = gzip.decompress(_read("words.txt.gz")).decode().splitlines()
    return {form: row for row, line in enumerate(lines) for form in line.split()}


@cache
def _packed() -> bytes:
    return _read("vectors.bin")


@lru_cache(maxsize=8192)
def _vector(row: int) -> Vector:
    packed = _packed()[row * _ROW_BYTES : (row + 1) * _ROW_BYTES]
    levels = [byte >> 4 for byte in packed] + [byte & 15 for byte in packed]
    length = math.dist(levels, [7.5] * len(levels))
    values = [(level - 7.5) / length for level in range(16)]  # shared, so that a vector is only its pointers
    return tuple(map(values.__getitem__, levels))


def cosine(row: int, other: int) -> float:
    # For vectors of length 1, the distance gives the dot product, in one call into C.
    return 1 - math.dist(_vector(row), _vector(other)) ** 2 / 2
