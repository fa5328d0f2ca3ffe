"""All that we assume of Cloudflare's `cloudflared`: where it is, how to start it, and what it prints."""

import os
import platform
import re
import shutil
import sys

CAVEATS = (
    "Everything that is played passes through Cloudflare, who can read it.",
    "It is a free service, with no guarantee that it stays up.",
    "The address changes at each start. One message then brings everyone back.",
)
# It logs to standard error. Its errors name api.trycloudflare.com, so the address counts only in its box.
ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
# Cloudflare forgets a quick tunnel that has been away, as on a laptop that slept. It is then retried in vain.
FORGOTTEN = re.compile("Unauthorized: Tunnel not found")

_LOGGED = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) (.*)")
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf", "armv6l": "arm", "i686": "386"}


def find() -> str | None:
    return shutil.which(os.environ.get("DRIFT_CLOUDFLARED") or "cloudflared")


def install_command(system: str = sys.platform, processor: str = platform.machine()) -> str:
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if system == "darwin":
        return "brew install cloudflared"
    file = f"cloudflared-linux-{_PROCESSORS.get(processor, processor)}"
    return f"curl -fLO {_RELEASES}/{file} && sudo install {file} /usr/local/bin/cloudflared"


def command(program: str, port: int) -> list[str]:
    """The host's own config.yml would take the requests, and an update would start a process of its own."""
    return [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]


def environment(host_header: str) -> dict[str, str]:
    """Each of its flags is also a variable. Unlike a flag, that is hidden from the machine's other users."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "TUNNEL_TRANSPORT_PROTOCOL" or not name.startswith(("TUNNEL_", "DRIFT_"))
    }
    return kept | {"TUNNEL_HTTP_HOST_HEADER": host_header}


def complaint(line: str) -> str | None:
    """What a line says is wrong, if anything. Its last words before it exits have no time or level."""
    logged = _LOGGED.match(line)
    if logged and (logged[1] not in ("ERR", "FTL") or logged[2].endswith("was empty")):
        return None
    return "".join(filter(str.isprintable, logged[2] if logged else line))[:300] or None
