"""Apprise: checking an address, and sending to one. Both block, and the first call takes about a second.

An address holds its channel's password, so nothing here puts one in an error or a log.
"""

import logging
from importlib.util import find_spec
from typing import TYPE_CHECKING

from drifting.errors import BadInput
from drifting.notices.due import Notice
from drifting.notices.inert import inert, one_line

if TYPE_CHECKING:
    from apprise import NotifyBase

NOT_INSTALLED = (
    "Notices need Apprise: run `pip install apprise` where drift is installed, and start it again."
)

_LONGEST_ADDRESS = 2000
_LONGEST_TITLE = 150
_LONGEST_NOTICE = 3500  # ntfy makes a file of anything over 4 KB
_LONGEST_SILENCE_SECONDS = 15
_CUT_SHORT = "… (The rest is at the table.)"
# Apprise's plugins for a desktop, a system log, a printer, a lamp or a program of this computer.
_LOCAL_PLUGINS = {
    *("dbus", "glib", "gnome", "growl", "macosx", "windows"),
    *("syslog", "rsyslog", "cups", "ipp", "blink1", "deltachat"),
}
_FILE_OPTIONS = ("template", "keyfile", "subfile", "pgp")  # how their names begin

# Their warnings quote addresses and replies.
for _library in ("apprise", "urllib3", "requests_oauthlib"):
    logging.getLogger(_library).propagate = False
    logging.getLogger(_library).addHandler(logging.NullHandler())


def installed() -> bool:
    return find_spec("apprise") is not None


def require() -> None:
    if not installed():
        raise BadInput(NOT_INSTALLED)


def load() -> None:
    """Apprise imports its plugins when it is first asked for one, which two threads must not do at once."""
    from apprise import NotificationManager

    NotificationManager().load_modules()  # type: ignore[no-untyped-call]


def service_of(address: str) -> str:
    """Its service's name, such as Discord. Raises BadInput for an address that can't be used."""
    return str(_service(address).service_name)


def send(address: str, notices: list[Notice]) -> bool:
    """Whether the service took them all. None is tried twice, since one that timed out may have arrived."""
    from apprise import NotifyFormat

    try:
        service = _service(address)
        for notice in notices:
            title, text = _fitted(notice, service.body_maxlen)
            if not service.notify(title=title, body=text, body_format=NotifyFormat.TEXT):
                return False
    except Exception:  # its message may quote the address
        return False
    return True


def _service(address: str) -> "NotifyBase":
    from apprise import Apprise, AppriseAsset, NotificationManager
    from apprise.plugins import url_to_dict

    load()
    if len(address) > _LONGEST_ADDRESS or not address.isprintable():
        raise BadInput(f"An address is one line of at most {_LONGEST_ADDRESS:,} characters.")
    unusable = BadInput(
        "Apprise can't use that address. Paste the whole of a Discord or Slack webhook's URL, "
        "or an Apprise URL such as ntfys://ntfy.sh/TOPIC."
    )
    try:
        parts = url_to_dict(address)  # type: ignore[no-untyped-call]
        plugin = NotificationManager()[parts["schema"]]  # type: ignore[no-untyped-call]
    except Exception:
        raise unusable from None
    if plugin.__module__.split(".")[2] in _LOCAL_PLUGINS:
        raise BadInput("That address is for the server's own desktop, log or devices. Give a channel's.")
    if any(option.startswith(_FILE_OPTIONS) for option in parts.get("qsd", ())):
        raise BadInput("An address can't name a template or a key file. Leave that option out.")
    sender = AppriseAsset(app_id="Drifting Through Space", app_desc="Drifting Through Space")
    service = Apprise.instantiate(parts, asset=sender)
    if service is None:
        raise unusable
    service.socket_connect_timeout = min(service.socket_connect_timeout, _LONGEST_SILENCE_SECONDS)
    service.socket_read_timeout = min(service.socket_read_timeout, _LONGEST_SILENCE_SECONDS)
    return service


def _fitted(notice: Notice, most: int) -> Notice:
    """As one message. Some services count the title as part of the text."""
    room = min(most, _LONGEST_NOTICE)
    title = inert(one_line(notice.title))[: min(_LONGEST_TITLE, room // 3)]
    text, room = inert(notice.text), room - len(title) - len("\r\n")
    if len(text) > room:
        text = text[: room - len(_CUT_SHORT)].rstrip(" .\n") + _CUT_SHORT
    return Notice(title, text)
