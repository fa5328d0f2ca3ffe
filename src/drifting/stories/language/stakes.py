"""What a step is seen to put at stake, and how players are told of it."""

from collections.abc import Hashable
from typing import NamedTuple

from drifting.phrases import signed
from drifting.stories.language.english import counted
from drifting.table.story.shapes import Stake

_A_CROWD = 3


class Change(NamedTuple):
    """Such as "Parts +2" or "a fight". It is a stake beforehand, and a line of the log afterwards."""

    words: str
    weight: float = 0
    amount: int | None = None
    sure: bool = True
    trust_of: str | None = None  # the person whose trust it is
    loss_of: str | None = None  # the person who is lost
    physical: bool = False  # it costs Health, time or a thing, or is a fight

    @property
    def text(self) -> str:
        text = self.words if self.amount is None else f"{self.words} {signed(self.amount)}"
        return text if self.sure else f"perhaps {text}"

    def as_stake(self) -> Stake:
        return {"text": self.text, "weight": self.weight}


def tidied(changes: list[Change]) -> list[Change]:
    """The trust of those who are lost is left out, and the same change in a crowd's trust is one stake."""
    if not any(each.trust_of for each in changes):
        return changes
    lost = {(each.loss_of, each.sure) for each in changes if each.loss_of}
    alike: dict[Hashable, list[Change]] = {}
    for number, each in enumerate(changes):
        if (each.trust_of, each.sure) not in lost:
            key = ("trust", each.amount) if each.trust_of and each.sure else number
            alike.setdefault(key, []).append(each)
    return [
        each for group in alike.values() for each in (group if len(group) < _A_CROWD else [_crowd(group)])
    ]


def _crowd(group: list[Change]) -> Change:
    words = f"{counted(len(group), 'person')}'s trust"
    return Change(words, sum(each.weight for each in group), group[0].amount)


def in_one_line(changes: list[Change]) -> str:
    """ "Parts +1" straight after "Parts +2" makes "Parts +3"."""
    joined = changes[:1]
    for each in changes[1:]:
        last = joined[-1]
        if each.words == last.words and each.amount and last.amount and each.amount * last.amount > 0:
            joined[-1] = last._replace(amount=last.amount + each.amount)
        else:
            joined.append(each)
    return " · ".join(each.text for each in joined)
