"""The part of a typed sentence that says what is to be done."""

import re
from typing import NamedTuple

from drifting.meaning.words import spellings

_BREAK = re.compile(r"[,;.!?]|\b(?:but|instead)\b", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"""(?:(?:
        i|im|id|ill|we|lets?|us|ok|okay|right|well|so|um+|er+|hm+|oh|eh
        |fine|yes|yeah|alright|and|then|now|just|please|maybe|perhaps
        |actually|am|are|will|would|should|shall|could|can|do(?=\ not)
        |(?:think|reckon|guess|suppose)(?=\ (?:i|ill|we)\ )
        |(?:like|want|need|going|try|attempt|decide|time|have)\ to|gonna|wanna|try(?!\ on\ )
        |how\ about|what\ if|why\ (?:dont|not)
        |(?:go|walk|run|march|step)\ (?:up|over)\ (?:to\ (?:\w+\ ){1,3}?)?and|go\ and
    )\ )*""",
    re.VERBOSE,
)
_REFUSAL = re.compile(r"(?:dont|not|never|wont|refuses? to|rather not|no way) ")
_STOPPING = re.compile(r"\b(?:stop|quit|cease) (\w+ing)\b")


class Intent(NamedTuple):
    text: str
    refusal: bool  # it says only what is not to be done
    stopped: frozenset[str]  # "cutting", of "stop cutting and listen"


def intent(text: str) -> Intent:
    """Of "don't hit him, I think we should talk", it is "talk"."""
    spelt = ("".join(f"{each} " for each in spellings(clause)) for clause in _BREAK.split(text))
    clauses = [rest for clause in spelt if (rest := _LEAD_IN.sub("", clause, count=1))]
    wanted = [each for each in clauses if not _REFUSAL.match(each)]
    said = "".join(wanted or clauses)
    return Intent(said, bool(clauses) and not wanted, frozenset(_STOPPING.findall(said)))
