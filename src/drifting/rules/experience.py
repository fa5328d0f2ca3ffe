"""C5: earning and recording Experience."""

from collections import Counter
from collections.abc import Iterable, Mapping

from drifting.rules.character import Character, Gain

SUCCESSES_FOR_EXPERIENCE = 5


def experience_due(successes: Mapping[str, int]) -> list[str]:
    """C5: the things at which someone has five or more successes."""
    return [thing for thing, count in successes.items() if count >= SUCCESSES_FOR_EXPERIENCE]


def amount_of(character: Character, gain: Gain) -> int:
    """The figure on the sheet that this kind of gain raises."""
    return len(character.specialties) if gain == "specialty" else character.attributes[gain]


def before_experience(character: Character, gain: Gain) -> int:
    return amount_of(character, gain) - character.experience.count(gain)


def gains_in_words(gains: Iterable[Gain]) -> str:
    """Such as "+2 Skin, +1 Specialty"."""
    return ", ".join(
        f"+{count} {'Specialties' if gain == 'specialty' and count > 1 else gain.title()}"
        for gain, count in Counter(gains).items()
    )
