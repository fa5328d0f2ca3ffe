"""Small maps for tests."""

import base64
import io
import json
from itertools import pairwise

from PIL import Image

from drifting.maps.layout import Layout
from drifting.maps.walls import wall

SHUT = frozenset()


def run(*points, kind="wall", drop=0):
    return [wall(kind, a, b, drop) for a, b in pairwise(points)]


def layout(*runs, size=(20, 20)):
    return Layout(*size, [each for walls in runs for each in walls])


def picture(size=(64, 64), colour="red", kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def uvtt(image=b"", **changes):
    """Ten squares by eight, split by a wall with a shut door and an open portal in it."""
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": 10, "y": 8},
                "pixels_per_grid": 8,
            },
            "line_of_sight": [spots((5, 0), (5, 2)), spots((5, 3), (5, 5)), spots((5, 6), (5, 8))],
            "portals": [
                {"bounds": spots((5, 2), (5, 3)), "closed": True},
                {"bounds": spots((5, 5), (5, 6)), "closed": False},
            ],
            "image": base64.b64encode(image).decode(),
            **changes,
        }
    ).encode()
