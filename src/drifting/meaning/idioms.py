"""Verbs that mean something else with a second word, as "pass out" has little to do with passing."""

from collections.abc import Sequence
from functools import cache

from drifting.meaning.table import rows

_PLAINLY = {
    "activate": "turn on, switch on, power up, fire up, start up, boot up",
    "agree": "play along, go along",
    "befriend": "make friends",
    "confess": "own up, come clean",
    "continue": "carry on, keep going, press on, push on",
    "deactivate": "turn off, switch off, shut down, shut off, power down, hang up",
    "disguise": "dress up",
    "dismantle": "take apart, pull apart",
    "examine": "look at, check out, look over",
    "explode": "blow up",
    "extinguish": "put out, blow out, stamp out",
    "faint": "pass out, black out",
    "enter": "climb in, climb into, climb inside, crawl in, crawl into, get into",
    "flatter": "butter up, suck up",
    "flee": "run away, run off, leg it, get away",
    "flirt": "chat up, hit on",
    "give": "hand over",
    "ignite": "set fire, set alight",
    "mention": "point out, bring up",
    "mock": "make fun",
    "retreat": "back away, back off, go back, head back",
    "scold": "tell off",
    "search": "look for, look inside, look in, look under, hunt for, track down",
    "shoot": "open fire, fire at",
    "solve": "work out, figure out",
    "surrender": "give up, give in",
    "take": "pick up",
    "telephone": "ring up, call up",
    "vomit": "throw up",
    "wait": "hang back, hold back, hang around, sit tight",
    "wear": "put on, try on",
}
_MOST_BETWEEN = 3  # words, as in "blow the wretched thing up"
_AFTER_A_CLAUSE = {"and", "with", "so", "to", "then", "before", "first", "again", "using", "for"}


@cache
def _idioms() -> dict[tuple[int | None, str], str]:
    """By the verb's row, which all its forms share, and the second word."""
    pairs = ((idiom.split(), plain) for plain, idioms in _PLAINLY.items() for idiom in idioms.split(", "))
    return {(rows()[verb], second): plain for (verb, second), plain in pairs}


def plainly(spellings: Sequence[str]) -> list[str]:
    """With one plain verb in place of each idiom."""
    said = list(spellings)
    for at, verb in enumerate(said):
        for later in range(at + 1, min(len(said), at + 2 + _MOST_BETWEEN)):
            # "Put the hat on" is an idiom, and "put the hat on the table" is not.
            belongs = later in (at + 1, len(said) - 1) or said[later + 1] in _AFTER_A_CLAUSE
            if belongs and (plain := _idioms().get((rows().get(verb), said[later]))):
                said[at], said[later] = plain, ""
                break
    return list(filter(None, said))
