"""The face that suits a name and a role."""

import re

from drifting.rules.character import FaceKind

# What someone is counts for more than their age, their age than their trade, and their trade than their sex.
_TELLTALES: dict[FaceKind, str] = {
    "computer": "computer mainframe ai autopilot terminal hologram",
    "robot": "robot bot droid android drone turret automaton mech machine sentrybot cyborg",
    "mutant": "mutant zombie ghoul",
    "beast": "beast creature monster thing animal hound dog cat rat wolf goat spider worm tentacle hatchling",
    "alien": "alien martian native blob xenomorph",
    "child": "child kid boy girl baby toddler urchin orphan schoolboy schoolgirl",
    "old woman": "granny gran grandma grandmother nana crone dowager",
    "old man": "grandad granddad grandpa grandfather gaffer",
    "ninja": "ninja assassin",
    "pirate": "pirate buccaneer corsair bosun",
    "woman": "woman lady mrs miss ms madam dame queen princess duchess countess mother ma aunt auntie sister "
    "widow wife daughter waitress",
    "man": "man gentleman mr mister sir lord king prince duke father pa uncle brother widower husband son",
}
_OLD = {"old", "elderly", "ancient", "aged", "retired"}
_AGED: dict[FaceKind, FaceKind] = {"woman": "old woman", "man": "old man"}
_WORDS = {face: frozenset(words.split()) for face, words in _TELLTALES.items()}
# A role's first words say what someone is. "Keeper of the robots" and "the robot's owner" aren't robots.
_ASIDE = re.compile(r"\b(?:of|to|for|with|from|who|in|on|at)\b.*|\w+['’]s\b")


def guess_face(name: str, role: str = "") -> FaceKind | None:
    """None where the words give nothing away."""
    words = {word for text in (name, role) for word in re.findall(r"\w+", _ASIDE.sub("", text.casefold()))}
    words |= {word.removesuffix("s") for word in words if len(word) > 3}
    face = next((face for face, telltales in _WORDS.items() if words & telltales), None)
    return _AGED.get(face, face) if face and words & _OLD else face
