"""How long a huge import takes: python -m benchmarks.map_imports"""

import io
import json
import tempfile
import time

import numpy as np
from PIL import Image

from tests.maps.small_maps import uvtt
from tests.serving import Server, bearer


def painted(width, height, grain):
    """Blotches of colour. The finer the grain, the worse it compresses."""
    noise = np.random.default_rng(1).integers(0, 256, (height // grain, width // grain, 3), np.uint8)
    return Image.fromarray(noise).resize((width, height), Image.Resampling.BILINEAR)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def files():
    yield "9000x12000.jpg", saved(painted(9000, 12000, 12), "JPEG", quality=90)
    yield "150-mb.dd2vtt", uvtt(saved(painted(7000, 5620, 2), "PNG", compress_level=0))
    yield "too-large.png", bytes(257 * 2**20)
    yield "not-a-picture.png", bytes(50 * 2**20)


def upload(seat, name, data):
    """The lines of the reply."""
    headers = {**bearer(seat.token), "Accept": "application/x-ndjson"}
    url = f"{seat.server.url}/api/tables/{seat.table}/maps"
    chunks = (data[start : start + 2**20] for start in range(0, len(data), 2**20))
    headers["Content-Length"] = str(len(data))
    reply = seat.server.http.post(url, params={"name": name}, content=chunks, headers=headers, timeout=300)
    return [json.loads(each) for each in reply.iter_lines()]


def main():
    print("file                  MB  seconds  reports  result")
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        importer = server.open_table()
        for name, file in files():
            start = time.perf_counter()
            lines = upload(importer, name, file)
            print(
                f"{name:18} {len(file) / 2**20:5.0f} {time.perf_counter() - start:8.1f} {len(lines):8}  "
                f"{lines[-1]['error'] or 'imported'}",
                flush=True,
            )


if __name__ == "__main__":
    main()
