"""An event as one seat may read it."""

from collections.abc import Iterable, Iterator
from typing import cast

from drifting.phrases import duration, sum_of, terms
from drifting.rules.rolls import LEVEL_NAMES, Level, succeeded
from drifting.table.campaign.posts import entry_corrected_by
from drifting.table.catalogue import WORDINGS
from drifting.table.core.events import Event, Fact, Mention, Rolled
from drifting.table.core.records import SPACE_MAN_ONLY, Seat
from drifting.table.core.secrecy import id_for, knows_numbers, name_in, saw, within
from drifting.table.core.wording import Moment
from drifting.table.story.shapes import FoundPage, Voice
from drifting.table.view.shapes import Amendable, DieView, Line, LogEntry

_MOMENTS: dict[Level, Moment] = {"super": "biscuit", "booboo": "booboo"}


def log_entry(event: Event, seat: Seat) -> LogEntry | None:
    """None where this seat may know nothing of it."""
    lines = lines_of(event.facts, seat)
    if not lines:
        return None
    if event.about:
        text = f"{'Undone' if event.kind == 'undo' else 'Redone'}: {headline(lines)}"
        lines = [_line(event.kind, text)]
    return LogEntry(
        id=event.id,
        at=event.at,
        lines=lines,
        undoes=event.about if event.kind == "undo" else None,
        redoes=event.about if event.kind == "redo" else None,
        echo=event.echo,
    )


def singled_out(event: Event) -> set[str | None]:
    """The seats that may read more of this event than just any player or watcher may, the Space Man aside."""
    seats: set[str | None] = set()
    for fact in event.facts:
        seats.update(fact.audience or ())
        for mention in (fact.who,) if isinstance(fact, Rolled) else (fact.who, fact.target):
            if mention and (mention.alias or mention.secret_numbers or mention.seen_by is not None):
                seats.update((mention.owner, *(mention.seen_by or ())))
    return seats


def lines_of(facts: tuple[Fact | Rolled, ...], seat: Seat) -> list[Line]:
    return list(each_line(facts, seat))


def each_line(facts: tuple[Fact | Rolled, ...], seat: Seat) -> Iterator[Line]:
    for fact in facts:
        if within(fact.audience, seat) and (
            line := _roll_line(fact, seat) if isinstance(fact, Rolled) else _fact_line(fact, seat)
        ):
            if fact.audience:
                line["private"] = True
            yield line


def headline(lines: Iterable[Line]) -> str:
    """The first line that matters, or else the last."""
    text = ""
    for line in lines:
        text = line["text"]
        if line["tone"] != "quiet":
            break
    return text


def _line(what: str, text: str) -> Line:
    return {
        "what": what,
        "text": text,
        "tone": "plain",
        "rule": None,
        "moment": None,
        "who": None,
        "speaker": None,
        "reply_to": None,
        "roll": None,
        "amendable": None,
        "secret": False,
    }


def _if_seen(seat: Seat, mention: Mention | None) -> Mention | None:
    return mention if mention and saw(seat, mention) else None


def _for_space_man_alone(fact: Fact | Rolled) -> bool:
    unseen = fact.who is not None and fact.who.seen_by == SPACE_MAN_ONLY and fact.who.owner is None
    return unseen or fact.audience == SPACE_MAN_ONLY


def _name(seat: Seat, seen: Mention | None) -> str:
    return "something" if seen is None else name_in(seen, seat)


def _fact_line(fact: Fact, seat: Seat) -> Line | None:
    words = WORDINGS[fact.what]
    told = words.listing(dict(fact.values)) if words.listing and fact.values else fact.text
    template: str | None = words.text if told else words.bare or words.text
    who, target = _if_seen(seat, fact.who), _if_seen(seat, fact.target)
    if fact.who and not who:
        template = words.felt if target else None
    elif who and words.vague is not None and not knows_numbers(seat, who):
        template = words.vague
    elif len(fact.parts) == 1 or (fact.parts and fact.target and not target):
        # A sum of one term explains nothing, and an unseen attacker's would name their weapon.
        template = words.vague
    if not template or (words.mutual and not target):
        return None
    text = template.format(
        who=_name(seat, who),
        target=_name(seat, target),
        amount=f"{fact.amount or 0:g}",
        text=told,
        speaker=fact.speaker,
        listener=fact.listener,
        terms=terms(fact.parts) if fact.parts else "nothing to speak of",
        duration=duration(fact.amount or 0) if "{duration}" in template else "",
    )
    line = _line(fact.what, text.strip())
    line["tone"], line["rule"], line["moment"] = words.tone, words.rule, words.moment
    line["secret"] = seat.is_space_man and _for_space_man_alone(fact)
    if who:
        line["who"] = id_for(seat, who)
    if fact.speaker and words.tone in ("chat", "whisper"):
        _as_a_post(line, fact, _name(seat, who))
    if entry := entry_corrected_by(fact):
        line["corrects"] = {"entry": entry, "words": fact.text}
    if fact.what == "story_speech":
        line["voice"] = cast(Voice, {**dict(fact.values), "name": fact.speaker, "words": fact.text})
    if fact.what == "story_clue" and fact.values:
        line["page"] = _found_page(fact)
    if fact.listener and fact.audience and seat.id in fact.audience:
        sender, listener = fact.audience
        line["reply_to"] = listener if seat.id == sender else sender
    return line


def _as_a_post(line: Line, fact: Fact, character: str) -> None:
    """The seat's own name always shows, so that no post can pass for another's or the table's."""
    speaker = f"{character} ({fact.speaker})" if fact.what == "says_as" else fact.speaker
    line["speaker"] = f"{speaker}, to {fact.listener}" if fact.listener else speaker
    if fact.listener:
        line["tone"] = "whisper"
    if fact.what in ("emotes", "emotes_as"):
        line["emote"] = fact.text
    if ("corrected", True) in fact.values:
        line["corrected"] = True


def _found_page(fact: Fact) -> FoundPage:
    named = dict(fact.values)
    rows = [list(value) for _, value in fact.values if isinstance(value, tuple)]
    return FoundPage(title=str(named["title"]), text=str(named["text"]), rows=rows)


def _roll_line(rolled: Rolled, seat: Seat) -> Line | None:
    if not _if_seen(seat, rolled.who):
        return None
    name, result, throw = _name(seat, rolled.who), LEVEL_NAMES[rolled.level], rolled.throw
    blind = rolled.audience == SPACE_MAN_ONLY
    if knows_numbers(seat, rolled.who):
        how = " on a real die" if throw.typed else ""
        mark = " (blind)" if blind else ""
        line = _line("rolled", f"{name}{mark}: {sum_of(rolled.parts)}. Rolled {rolled.die}{how}: {result}")
        line["roll"] = DieView(
            level=rolled.level,
            result=result,
            die=rolled.die,
            total=rolled.total,
            parts=list(rolled.parts),
            typed=throw.typed,
        )
    else:
        line = _line("rolled", f"{name}: {result}")
        line["roll"] = DieView(level=rolled.level, result=result, die=None, total=None, parts=[], typed=False)
    line["who"], line["rule"] = id_for(seat, rolled.who), "R3"
    line["tone"] = "good" if succeeded(rolled.level) else "bad"
    line["moment"] = None if blind or rolled.in_team else _MOMENTS.get(rolled.level)
    if seat.is_space_man:
        line["secret"] = _for_space_man_alone(rolled)
        line["amendable"] = Amendable(
            index=rolled.index,
            attributes=throw.attributes,
            specialty=throw.specialty,
            flaws=list(throw.flaws),
            modifier=throw.modifier,
        )
    return line
