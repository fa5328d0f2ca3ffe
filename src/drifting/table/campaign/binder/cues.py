"""Lines such as `Clock: Air, 30 minutes`, which the Space Man acts on with one tap."""

import re
from collections.abc import Callable
from typing import get_args

from drifting.errors import BadInput
from drifting.maps.room_names import room_ids
from drifting.phrases import listed
from drifting.table.campaign.binder.links import Links
from drifting.table.campaign.binder.naming import title_key
from drifting.table.campaign.binder.shapes import CueBlock, CueWord, Span, TargetKind
from drifting.table.campaign.binder.spans import after, plain

BACKDROPS = (
    *("bridge", "galley", "corridor", "engine", "hold", "airlock", "sickbay", "bunks", "vents", "computer"),
    *("derelict", "space", "dock", "market", "bar", "office", "cell", "town", "desert", "jungle", "cave"),
    *("ice", "camp"),
)

_LONGEST_CUE = 2000
_LONGEST_NAME = 120
_WORDS: dict[str, CueWord] = {word: word for word in get_args(CueWord)}
_OPENING = re.compile(rf" *({'|'.join(_WORDS)}) ?:\s*", re.IGNORECASE | re.ASCII)
_NOUNS: dict[TargetKind, str] = {
    "page": "page",
    "person": "person in the roster",
    "encounter": "encounter",
    "map": "map",
}
_SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600),
    **dict.fromkeys(["day", "days"], 86400),
    **dict.fromkeys(["week", "weeks"], 604800),
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT = {"half an": 0.5, "half a": 0.5, "an": 1, "a": 1} | {word: n for n, word in enumerate(_NUMBERS, 1)}
_SPAN = re.compile(rf"(?:([0-9]{{1,6}}(?:\.[0-9]+)?) ?|({'|'.join(_SPELT)}) )([a-z]+)(?: and | |$)")
_WHOLE = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9])|[0-9]{1,9}"
_CREDITS = re.compile(
    rf"([-−–+]?) ?({_WHOLE})(?: (?:space )?credits?\b)?(?:$|[,;:] *(?![0-9])|[,;:]? +(?![0-9]{{3}}\b))(.*)",
    re.I,
)
_QUANTITY = re.compile(rf"(.*?)(?:, *[x×]?| [x×] ?)({_WHOLE})")


def cue_in(line: list[Span], links: Links) -> CueBlock | None:
    opening = _OPENING.match(plain(line))
    if not opening:
        return None
    cue = CueBlock(
        kind="cue",
        cue=_WORDS[opening[1].lower()],
        spans=after(line, opening.end()),
        problem=None,
        targets=[],
        name=None,
        amount=None,
        command=None,
    )
    words = " ".join(plain(cue["spans"]).split()).rstrip(".")
    try:
        if not 0 < len(words) <= _LONGEST_CUE:
            raise BadInput("This is too long for a cue." if words else "Write something after the colon.")
        _READERS[cue["cue"]](cue, words, links)
    except BadInput as error:
        cue["problem"] = str(error)
    return cue


def _targets(
    cue: CueBlock, kind: TargetKind, links: Links, unlinked: list[str], most: int | None = None
) -> None:
    """Its links are read as that kind of thing, whatever else has the same name."""
    missing, linked = [], [span for span in cue["spans"] if span["kind"] == "link"][:most]
    for span in linked:
        span["to"] = links.find(span["name"], [kind]) if span["name"] or kind != "page" else span["to"]
    named = [(span["name"], span["to"]) for span in linked]
    for name, target in named or [(name, links.find(name, [kind])) for name in unlinked]:
        if not target:
            missing.append(f"“{name}”")
        elif target not in cue["targets"]:
            cue["targets"].append(target)
    if missing:
        raise BadInput(f"There is no {_NOUNS[kind]} called {listed(missing).replace('” and “', '” or “')}.")


def _here(cue: CueBlock, words: str, links: Links) -> None:
    _targets(cue, "person", links, re.split(r",? and |, ?", words))


def _next(cue: CueBlock, words: str, links: Links) -> None:
    _targets(cue, "page", links, [])


def _encounter(cue: CueBlock, words: str, links: Links) -> None:
    _targets(cue, "encounter", links, [words])


def _handout(cue: CueBlock, words: str, links: Links) -> None:
    _targets(cue, "page", links, [words])


def _place(cue: CueBlock, words: str, links: Links) -> None:
    spans = cue["spans"]
    linked = [index for index, span in enumerate(spans) if span["kind"] == "link"]
    if not linked:
        cue["name"] = _name(words)
        return
    room = plain(spans[linked[0] + 1 :]).strip(" ,.:;")
    cue["name"] = _name(room or spans[linked[0]]["text"])
    _targets(cue, "map", links, [], most=1)  # a second link is to the room's own page
    [chart] = cue["targets"]
    if room:
        rooms = links.names.rooms(chart["id"])
        called = [each for each in rooms if title_key(each.name) == title_key(room)]
        renamed = [each for each in rooms if each.id == room_ids([room])[room]]  # an id is a first name
        found = next(iter(called + renamed), None)
        if not found:
            known = listed(list(dict.fromkeys(each.name for each in rooms if each.name)), "no named rooms")
            raise BadInput(f"{chart['name']} has no room called “{room}”. It has {known}.")
        cue["name"] = found.name
        cue["command"] = {"do": "go_to_room", "map": chart["id"], "room": found.id}


def _backdrop(cue: CueBlock, words: str, links: Links) -> None:
    if words.lower() not in BACKDROPS:
        raise BadInput(f"There is no backdrop called “{words}”. There are {listed(BACKDROPS)}.")
    cue["name"] = words.lower()


def _clock(cue: CueBlock, words: str, links: Links) -> None:
    """Read from the end, as a clock's name may hold commas."""
    flags = set()
    while flag := re.search(r",? \(?(secret|real)(?:[ -]time)?\)?$|,(secret|real)$", words, re.I | re.A):
        flags.add((flag[1] or flag[2]).lower())
        words = words[: flag.start()]
    name, _, length = (each.strip() for each in words.rpartition(","))
    sign = {"+": 1, "-": -1, "−": -1, "–": -1}.get(length[:1])
    span = _length(length[1:] if sign else length)
    if not name or not span:
        raise BadInput("Write a name, a comma and a length, such as “Air, 30 minutes” or “Fuse, 4 rounds”.")
    amount, in_rounds = span
    if in_rounds and "real" in flags:
        raise BadInput("A clock that runs in real time needs minutes or seconds, not rounds.")
    cue["name"], cue["amount"] = _name(name), amount * (sign or 1)
    if sign:
        cue["command"] = {
            "do": "wind_clock",
            "clock": name,
            "rounds" if in_rounds else "seconds": cue["amount"],
        }
    else:
        kind = "rounds" if in_rounds else "real" if "real" in flags else "story"
        secret = "secret" in flags
        cue["command"] = {"do": "add_clock", "name": name, "kind": kind, "value": amount, "secret": secret}


def _time(cue: CueBlock, words: str, links: Links) -> None:
    span = _length(words) or _length(words.partition(", ")[0])
    if not span or span[1]:
        raise BadInput("Write how much time passes, such as “10 minutes” or “2 hours”.")
    cue["amount"] = span[0]
    cue["command"] = {"do": "pass_time", "seconds": span[0]}


def _length(words: str) -> tuple[float, bool] | None:
    """In seconds or rounds, and whether it is rounds. It may be several, as in "1 hour 30 minutes"."""
    words, total = words.strip().lower().replace(", ", " "), 0.0
    while found := _SPAN.match(words):
        number, words = float(found[1] or _SPELT[found[2]]), words[found.end() :]
        if found[3] in ("round", "rounds"):
            return None if total or words or not number else (number, True)
        if found[3] not in _SECONDS:
            return None
        total += number * _SECONDS[found[3]]
    return (total, False) if 0 < total < 1e10 and not words else None


def _thing(cue: CueBlock, words: str, links: Links) -> None:
    counted = _QUANTITY.fullmatch(words)
    name, quantity = (counted[1], int(counted[2].replace(",", ""))) if counted else (words, 1)
    if not name or not quantity:
        raise BadInput("Write a name, and how many if it is more than one, such as “Ration tin, 6”.")
    cue["name"], cue["amount"] = _name(name), quantity


def _credits(cue: CueBlock, words: str, links: Links) -> None:
    found = _CREDITS.fullmatch(words)
    amount = int(found[2].replace(",", "")) if found else 0
    if not found or not amount:
        raise BadInput("Write a whole number and what it is for, such as “200, salvage” or “-50, the fine”.")
    amount = amount if found[1] in "+" else -amount
    cue["name"], cue["amount"] = _name(found[3]), amount
    cue["command"] = {"do": "pay", "amount": amount, "reason": found[3]}


def _name(words: str) -> str:
    if len(words) > _LONGEST_NAME:
        raise BadInput(f"Shorten this to {_LONGEST_NAME} characters.")
    return words


_READERS: dict[CueWord, Callable[[CueBlock, str, Links], None]] = {
    "here": _here,
    "place": _place,
    "backdrop": _backdrop,
    "encounter": _encounter,
    "clock": _clock,
    "time": _time,
    "handout": _handout,
    "thing": _thing,
    "credits": _credits,
    "next": _next,
}
