import gzip

from tests.browser.screens import built_client


def test_all_the_javascript_together_is_under_150_kb_gzipped():
    sizes = [len(gzip.compress(script.read_bytes())) for script in built_client().rglob("*.js")]
    assert 0 < sum(sizes) < 150_000


def test_the_notices_of_bundled_code_and_fonts_ship_with_it():
    notices = (built_client() / "licences.txt").read_text(encoding="utf-8")
    for words in ("preact", "Permission is hereby granted", "@fontsource/caveat", "SIL OPEN FONT LICENSE"):
        assert words in notices
