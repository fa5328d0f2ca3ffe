"""An evening in sentences: a paragraph for each scene, a title, and a summary for "Previously".

Every list and every quotation is cut to a length, so a long evening makes no long text.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from drifting.phrases import capitalised, counted, listed
from drifting.table.core.records import Seat
from drifting.table.core.sheets import unnumbered
from drifting.table.view.journal.chronicle import Moment
from drifting.table.view.journal.happenings import BigRoll, Fight, Scene, happenings

MOST_SCENES = 12
_MOST_NAMES = 5
_MOST_OF_A_KIND = 2  # sentences in one scene
_MOST_LOGGED = 60  # lines of the captain's log in one scene, since the last may stand for many
_LONGEST_NAME, _LONGEST_QUOTATION = 60, 180
_SENTENCES_IN_A_SUMMARY = 4
_THE_CREW = "The crew "

_PHRASES: dict[str, list[str]] = tomllib.loads((files(__package__) / "phrasing.toml").read_text("utf-8"))
# What "Previously" picks from, the likeliest first.
_NEWS = (
    *("crew_dead", "unmasked", "unfinished_fight", "fight", "met", "clue", "others_dead", "alarm"),
    *("booboo", "super", "arrivals", "unfinished_scare", "scare", "saying", "recruits"),
)


class Telling(NamedTuple):
    title: str
    text: str
    summary: str
    as_of: float
    uneventful: bool = False


class _Sentence(NamedTuple):
    kind: str
    text: str


def told(moments: Sequence[Moment], seats: Sequence[Seat], number: int, rolls: int) -> Telling:
    """As all of these seats know it. `number` varies the wording from one evening to the next."""
    scenes, passed_through, as_of = happenings(moments, seats, MOST_SCENES)
    writer = _Writer(number)
    paragraphs = list(filter(None, (list(writer.scene(each)) for each in scenes)))
    if passed_through:
        paragraphs[-1].append(writer.say("passed_through", titles=_some(map(_quoted, passed_through))))
    if not paragraphs:
        nothing = (
            writer.say("uneventful", rolls="once" if rolls == 1 else _count(rolls, "time"))
            if rolls
            else writer.say("all_talk")
        )
        return Telling("A quiet shift", nothing.text, nothing.text, as_of, uneventful=True)
    news = _most_newsworthy([sentence for each in paragraphs for sentence in each])
    summary = list(_Writer(number).summary(scenes, passed_through, news))
    text = "\n\n".join(map(_joined, paragraphs))
    return Telling(_title(scenes), text, _joined(summary or paragraphs[0][:1]), as_of)


def _joined(sentences: list[_Sentence]) -> str:
    """The crew are named once in a run of sentences about them."""
    texts = [each.text for each in sentences]
    return " ".join(
        text.replace(_THE_CREW, "They ", 1)
        if before.startswith(_THE_CREW) and text.startswith(_THE_CREW)
        else text
        for before, text in pairwise(["", *texts])
    )


def _most_newsworthy(sentences: list[_Sentence]) -> list[_Sentence]:
    """The latest of each kind, in the order in which they happened."""
    latest = {each.kind: place for place, each in enumerate(sentences)}
    places = [latest[kind] for kind in _NEWS if kind in latest][:_SENTENCES_IN_A_SUMMARY]
    return [sentences[place] for place in sorted(places)]


def _title(scenes: list[Scene]) -> str:
    candidates = (
        (f"The last of {_short(name)}" for each in scenes for name in each.crew_dead.values()),
        (_short(each.title) for each in scenes if each.title),
        (
            f"Trouble with {_group(fight.foes.values())}"
            for each in scenes
            for fight in each.fights
            if fight.foes
        ),
        (f"Enter {_short(name)}" for each in scenes for name in (*each.met, *each.arrivals)),
        ("Signing on" for each in scenes if each.recruits),
    )
    return next((title for some in candidates for title in some), "Business as usual")


class _Writer:
    def __init__(self, number: int) -> None:
        self._number = number
        self._used: Counter[str] = Counter()

    def say(self, kind: str, **blanks: object) -> _Sentence:
        phrases = _PHRASES[kind]
        phrase = phrases[(self._number - 1 + self._used[kind]) % len(phrases)]
        self._used[kind] += 1
        return _Sentence(kind, capitalised(phrase.format(**blanks)))

    def scene(self, scene: Scene) -> Iterator[_Sentence]:
        if scene.title:
            kind = "next_scene" if self._used["first_scene"] else "first_scene"
            yield self.say("same_scene" if scene.again else kind, title=_short(scene.title))
        if scene.description and not scene.again:
            yield _Sentence("description", f"“{_excerpt(scene.description)}”")
        yield from self._people(scene)
        yield from self._rolls(scene.rolls)
        yield from self._fights(scene)
        yield from self._takings(scene)
        if scene.logged:
            yield self.say("logged", words=" ".join(map(_excerpt, scene.logged[-_MOST_LOGGED:])))

    def summary(
        self, scenes: list[Scene], passed_through: list[str], news: list[_Sentence]
    ) -> Iterator[_Sentence]:
        """The story comes first, and then the whole evening's takings."""
        *earlier, last = [each.title for each in scenes] + passed_through
        if visited := [title for title in dict.fromkeys(earlier) if title and title != last]:
            yield self.say("visited", titles=_some(map(_quoted, visited)))
        yield from news
        if last:
            yield self.say("left_off", title=_short(last))
        yield from self._gains(sum((each.gained for each in scenes), Counter[str]()))
        if amounts := [amount for each in scenes for amount, _ in each.payments]:
            net = sum(amounts)
            yield self.say("richer" if net > 0 else "poorer" if net else "even", credits=_credits(abs(net)))

    def _people(self, scene: Scene) -> Iterator[_Sentence]:
        met = [
            f"{_short(name)} ({_in_mid_sentence(role)})" if role else _short(name)
            for name, role in scene.met.items()
        ]
        for kind, names in (
            ("recruits", list(map(_short, scene.recruits))),
            ("met", met),
            ("arrivals", list(map(_short, scene.arrivals))),
        ):
            if names:
                yield self.say(kind, names=_some(names))
        for name, words in scene.sayings[:1]:
            yield self.say("saying", name=_short(name), words=_excerpt(words))
        if scene.shown:
            yield self.say("shown", titles=_some(map(_quoted, scene.shown)))
        for words in scene.clues[:_MOST_OF_A_KIND]:
            yield self.say("clue", words=_excerpt(words))
        for alias, name in scene.unmasked[:_MOST_OF_A_KIND]:
            yield self.say("unmasked", alias=_short(alias), name=_short(name))

    def _rolls(self, rolls: list[BigRoll]) -> Iterator[_Sentence]:
        """The first of each level is told, and the rest are counted."""
        first: dict[bool, BigRoll] = {}
        for roll in rolls:
            first.setdefault(roll.booboo, roll)
        for roll in first.values():
            yield self.say(
                "booboo" if roll.booboo else "super", name=_short(roll.who) or "the team", doing=_doing(roll)
            )
        more = Counter(roll.booboo for roll in rolls) - Counter(first.keys())
        nouns = {
            False: ("more Super Success", "more Super Successes"),
            True: ("more Boo-Boo", "more Boo-Boos"),
        }
        if more:
            yield self.say("more_rolls", tally=listed([_count(n, *nouns[bad]) for bad, n in more.items()]))

    def _fights(self, scene: Scene) -> Iterator[_Sentence]:
        dead = scene.crew_dead.keys() | scene.others_dead.keys()
        if scene.alarms:
            yield self.say("alarm", titles=_some(map(_quoted, scene.alarms)))
        for fight in scene.fights[-_MOST_OF_A_KIND:]:
            yield self._fight(fight)
            for kind, fallen in (("fallen", fight.fallen), ("crew_down", fight.crew_down)):
                if names := [name for who, name in fallen.items() if who not in dead]:
                    yield self.say(kind, names=_group(names))
        if earlier := len(scene.fights[:-_MOST_OF_A_KIND]):
            yield self.say("more_fights", fights=_count(earlier, "other Dramatic Situation"))
        if scene.others_dead:
            yield self.say("others_dead", names=_group(scene.others_dead.values()))
        if scene.crew_dead:
            yield self.say("crew_dead", names=_some(map(_short, scene.crew_dead.values()), 2 * _MOST_NAMES))

    def _fight(self, fight: Fight) -> _Sentence:
        kind = ("" if fight.over else "unfinished_") + ("fight" if fight.foes else "scare")
        return self.say(kind, foes=_group(fight.foes.values()), round=_spelt(fight.rounds))

    def _gains(self, things: Counter[str]) -> Iterator[_Sentence]:
        if things:
            yield self.say("gained", things=_some(_times(*each) for each in things.items()))

    def _takings(self, scene: Scene) -> Iterator[_Sentence]:
        yield from self._gains(scene.gained)
        for kind, sign in (("earned", 1), ("spent", -1)):
            if payments := [(amount * sign, why) for amount, why in scene.payments if amount * sign > 0]:
                total = sum(amount for amount, _ in payments)
                reasons = _some(dict.fromkeys(_short(why) for _, why in payments if why))
                yield self.say(kind, credits=_credits(total), reasons=f" ({reasons})" if reasons else "")
        for name, what, value in scene.lessons[:_MOST_NAMES]:
            yield self.say(
                "improves" if value else "learns", name=_short(name), what=_short(what), value=value
            )


def _doing(roll: BigRoll) -> str:
    """Such as " while attacking Grub"."""
    other = _short(roll.against)
    if roll.defending:
        return f" while fending off {other}" if other else ""
    verbs = {"attack": "attacking", "first_aid": "patching up", "trip": "tripping", "grab": "grabbing"}
    if other and roll.kind in verbs:
        return f" while {verbs[roll.kind]} {other}"
    if roll.label and roll.kind in ("task", "custom", "versus", "team_any", "team_all"):
        return f" at {_quoted(roll.label)}"
    return f" against {other}" if other else ""


def _credits(amount: int) -> str:
    return f"{amount:,} Space Credit{'s' * (amount != 1)}"


def _spelt(number: int) -> str:
    words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    return words[number - 1] if 0 < number <= len(words) else f"{number:,}"


def _count(number: int, one: str, many: str | None = None) -> str:
    _, noun = counted(number, one, many).split(" ", 1)
    return f"{_spelt(number)} {noun}"


def _times(name: str, count: int) -> str:
    return f"{_short(name)} (×{count:,})" if count > 1 else _short(name)


def _group(names: Iterable[str]) -> str:
    """Clones are named once."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(unnumbered(name), []).append(name)
    return _some(_times(stem if each[1:] else each[0], len(each)) for stem, each in alike.items())


def _some(items: Iterable[str], most: int = _MOST_NAMES) -> str:
    every = list(items)
    if len(every) > most:
        every[most - 1 :] = [_count(len(every) - most + 1, "other")]
    return listed(every, "")


def _in_mid_sentence(role: str) -> str:
    return re.sub("^(A|An|The) ", lambda article: article[0].lower(), _short(role).removesuffix("."))


def _quoted(title: str) -> str:
    return f"“{_short(title)}”"


def _short(text: str, longest: int = _LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _within_quotes(text: str) -> str:
    """The journal adds its own quotation marks, so a pair around it all goes, and any others turn single."""
    if whole := re.fullmatch(r'["“]([^"“”]+)["”]', text.strip()):
        return whole[1]
    return re.sub(r'["“]([^"“”]+)["”]', r"‘\1’", text)


def _excerpt(text: str) -> str:
    """As many whole sentences as fit, or else the start of the first."""
    text = _short(_within_quotes(text), _LONGEST_QUOTATION)
    sentences = re.match(r".*[.!?][”’\"']?(?= |$)", text)
    if text.endswith("…"):
        return sentences[0] if sentences else text
    return text if sentences and sentences[0] == text else f"{text}."
