"""What a huge import costs, and what another table feels meanwhile: python -m benchmarks.map_imports"""

import io
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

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
    print("file                  MB  seconds  reports  other table: median ms  worst ms  result")
    with tempfile.TemporaryDirectory() as data, Server(data) as server, ThreadPoolExecutor(1) as pool:
        importer, neighbour = server.open_table(), server.open_table()
        for name, file in files():
            start, waits = time.perf_counter(), []
            importing = pool.submit(upload, importer, name, file)
            while not waits or not importing.done():
                asked = time.perf_counter()
                neighbour.do("say", text="Still here.")
                waits.append(1000 * (time.perf_counter() - asked))
                time.sleep(0.02)
            lines = importing.result()
            print(
                f"{name:18} {len(file) / 2**20:5.0f} {time.perf_counter() - start:8.1f} {len(lines):8} "
                f"{statistics.median(waits):23.1f} {max(waits):9.0f}  {lines[-1]['error'] or 'imported'}",
                flush=True,
            )


if __name__ == "__main__":
    main()
