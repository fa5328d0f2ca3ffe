"""An adventure's own files, for the zip that also holds its pages and pictures."""

import io
from collections.abc import Callable, Iterator

from drifting.files.writing import as_yaml
from drifting.maps import tiling
from drifting.table.campaign.adventures.manifest import MANIFEST
from drifting.table.campaign.adventures.saving import Saved
from drifting.table.core.places import Picture

_QUALITY = 92


def manifest_and_plans(adventure: Saved) -> Iterator[tuple[str, bytes]]:
    yield MANIFEST, as_yaml(adventure.manifest.model_dump(mode="json", exclude_defaults=True)).encode()
    for path, plan in adventure.plans.items():
        yield path, plan.model_dump_json(exclude_defaults=True).encode()


def joined(picture: Picture, tile: Callable[[int, int], bytes | None]) -> bytes:
    """A map's picture, from its sharpest tiles, by column and row. A missing one is left black."""
    from PIL import Image

    whole, file = Image.new("RGB", (picture.width, picture.height)), io.BytesIO()
    for level, column, row in tiling.grid(picture.width, picture.height):
        if level == 0 and (jpeg := tile(column, row)):
            whole.paste(
                Image.open(io.BytesIO(jpeg), formats=["JPEG"]), (column * tiling.TILE, row * tiling.TILE)
            )
    whole.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()
