import gzip
import re

from tests.browser.screens import built_client


def gzipped_size(scripts):
    return sum(len(gzip.compress(script.read_bytes())) for script in scripts)


def test_the_javascript_of_the_first_load_is_under_60_kb_gzipped():
    page = (built_client() / "index.html").read_text(encoding="utf-8")
    scripts = [built_client() / name for name in re.findall(r'(?:src|href)="([^"]+\.js)"', page)]
    assert any(script.parent.name == "assets" for script in scripts)
    assert gzipped_size(scripts) < 60_000


def test_all_the_javascript_together_is_under_240_kb_gzipped():
    assert 0 < gzipped_size(built_client().rglob("*.js")) < 240_000


def test_the_notices_of_bundled_code_and_fonts_ship_with_it():
    notices = (built_client() / "licences.txt").read_text(encoding="utf-8")
    for words in ("preact", "Permission is hereby granted", "@fontsource/caveat", "SIL OPEN FONT LICENSE"):
        assert words in notices
