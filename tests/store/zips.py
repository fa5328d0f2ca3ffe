"""Exports that have been tampered with."""

import io
import json
import zipfile


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A number stands for that many megabytes of zeros."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            with archive.open(name, "w") as member:
                for chunk in [bytes(2**20)] * content if isinstance(content, int) else [content]:
                    member.write(chunk)
    return out.getvalue()


def with_manifest(files, **changes):
    return files | {"manifest.json": json.dumps(json.loads(files["manifest.json"]) | changes).encode()}
