"""Cleaning an uploaded picture. Only the worker imports Pillow."""

from pathlib import Path


def clean_picture(upload: Path, name: str, portrait: bool = False) -> tuple[bytes, str]:
    """Its bytes and its media type."""
    from drifting import pictures

    longest_side = pictures.LONGEST_SIDE_OF_A_PORTRAIT if portrait else pictures.LONGEST_SIDE
    data, media_type = pictures.clean(upload.read_bytes(), name, longest_side)
    return data, media_type
