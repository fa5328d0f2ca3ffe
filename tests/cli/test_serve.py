import io
import socket
import sys
from contextlib import redirect_stdout

import pytest
import segno
from rich.console import Console
from rich.text import Text

from drifting.cli.qr import print_qr
from drifting.server import process
from tests.adapters import HOME_AND_VPN, plug_in
from tests.cli.run_drift import drift

LINK = "http://192.168.1.9:8642/#/join/table/invite"


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs `drift serve` as far as its announcement, on a machine with Wi-Fi and a VPN."""
    plug_in(monkeypatch, *HOME_AND_VPN)
    listen = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: listen(("127.0.0.1", 0)))
    monkeypatch.setattr(process, "run", lambda hub, listener, ready: ready())
    return lambda *flags: drift("serve", "--no-browser", "--port", 0, "--data", tmp_path, *flags)


def test_the_terminal_gives_the_wifis_address_and_says_how_to_choose_another(serve):
    said = serve("--lan").out
    assert "http://192.168.1.9:" in said
    assert "--lan --address 10.8.0.2         (tun0)" in said


def test_the_host_chooses_the_address(serve):
    assert serve("--lan", "--address", "10.8.0.2", "--json").json["url"].startswith("http://10.8.0.2:")


@pytest.mark.parametrize(
    ("flags", "cure"),
    [(["--lan", "--address", "10.8.0.3"], "192.168.1.9 (wlan0)"), (["--address", "10.8.0.2"], "add --lan")],
)
def test_an_address_that_cannot_work_is_refused_with_the_cure(serve, flags, cure):
    refused = serve(*flags)
    assert refused.status == 2
    assert cure in refused.err


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (["--share"], "Install it"),
        (["--share", "--public-url", "https://example.org"], "only one"),
        (["--proxy", "nginx"], "10.0.0.0/24"),
    ],
)
def test_a_way_to_the_internet_that_cannot_work_is_refused_with_the_cure(serve, monkeypatch, flags, cure):
    monkeypatch.setenv("DRIFT_CLOUDFLARED", "no-such-program")
    refused = serve(*flags)
    assert refused.status == 2
    assert cure in refused.err


def squares_seen(line):
    """For each half of a line, whether each column is black. No colour may be left to the theme."""
    halves = ([], [])
    for column, glyph in enumerate(line.plain):
        style = line.get_style_at_offset(Console(), column)
        for half, inked in zip(halves, ("█▀", "█▄"), strict=True):
            colour = style.color if glyph in inked else style.bgcolor
            half.append({16: 1, 231: 0}[colour.number])
    return halves


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_terminals_qr_code_is_black_on_white_whatever_the_theme(monkeypatch, encoding):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)):
        print_qr(LINK)
        sys.stdout.seek(0)
        lines = [squares_seen(Text.from_ansi(line)) for line in sys.stdout.read().splitlines()]
    if encoding == "utf-8":
        rows = [half for halves in lines for half in halves][:-1]  # an odd number, so half a line is spare
    else:
        rows = [upper[::2] for upper, _ in lines]
    assert rows == [list(row) for row in segno.make_qr(LINK).matrix_iter(border=2)]
