"""A story's data as a table stores it: JSON, compressed, as text."""

import json
import zlib
from base64 import b85decode, b85encode
from typing import Any

from drifting.adjustable import adjustable
from drifting.errors import BadInput
from drifting.files.parsing import MAX_FILE_MB

_MOST_SWELLING = 8  # from a file to its JSON, with quotes added and aliases written out


def packed(data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return b85encode(zlib.compress(text.encode(), 9)).decode()


def unpacked(copy: str) -> Any:
    """A copy may come from anybody's export."""
    most = _MOST_SWELLING * adjustable("file_mb", MAX_FILE_MB) * 2**20
    try:
        return json.loads(zlib.decompressobj().decompress(b85decode(copy), most))
    except (ValueError, zlib.error):
        raise BadInput("The table's copy of the story is damaged, or too large.") from None
