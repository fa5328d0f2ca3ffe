"""A player's view as plain text, for the terminal and for transcripts."""

from collections.abc import Sequence
from itertools import zip_longest

from drifting.table.story.shapes import Case, Evidence, Meter, Option, Stake, StoryView, Way
from drifting.table.story.voyage_shapes import Gate
from drifting.table.view.shapes import Line

_FORMS = {
    "story_chosen": "\n> {}",
    "story_heading": "\n== {} ==",
    "story_change": "[{}]",
    "story_clue": "Clue: {}",
}
_LITTLE, _LOT = 2, 6


def line_text(line: Line) -> str:
    if line["what"] in ("story_prose", "story_speech"):
        return line["text"]
    return _FORMS.get(line["what"], "  {}").format(line["text"])


def _stake(text: str, weight: float) -> str:
    arrows = (weight != 0) + (abs(weight) > _LITTLE) + (abs(weight) > _LOT)
    return f"{text} {('▲' if weight > 0 else '▼') * arrows}".rstrip()


def _stakes(heading: str, stakes: list[Stake], rated: bool = True) -> str:
    if not stakes:
        return ""
    return (
        f" · {heading}{', '.join([_stake(each['text'], each['weight'] if rated else 0) for each in stakes])}"
    )


def way_text(way: Way, unit: str, further: int = 0) -> str:
    time = f"about {way['time'] + further} {unit}" if further else f"{way['time']} {unit}"
    if way["chance"] is None:
        return way["label"] or time
    note = f" ({way['note']})" if way["note"] else ""
    return f"{way['label']} {way['chance']:.0%}{note}" + (f", {time}" if way["time"] or further else "")


def option_text(option: Option, unit: str, left: int) -> str:
    test, bet = option["test"], option["bet"]
    text = f"{option['id']:>2}. {option['label']}\n    "
    if test:
        text += f"{test}: "
    way = option["ways"][0]
    text += way_text(way, unit, option["further"])
    if way["time"] > left:
        text += " (more than is left)"
    if option["certain"]:
        text += _stakes("", option["certain"])
    if bet:
        text += _stakes("if right: ", option["success"]) + _stakes("if wrong: ", bet["wrong"])
    elif option["success"]:
        text += _stakes("success: " if test else "", option["success"])
    return text + _stakes("failure: ", option["failure"]) if test else text


def scene_option_text(option: Option, unit: str) -> str:
    """Only the chance, the time and what is physically at risk."""
    way, facts = option["ways"][0], [f"Specialty: {option['needs']}"] if "needs" in option else []
    if way["chance"] is not None:
        note = f" ({way['note']})" if way["note"] else ""
        facts.append(f"{option['test']}: {way['label']} {way['chance']:.0%}{note}")
    elif way["label"]:
        facts.append(way["label"])
    facts += [f"{way['time']} {unit}"] if way["time"] else []
    stakes = _stakes("", [*option["certain"], *option["success"]], False) + _stakes(
        "risks: ", option["failure"], False
    )
    details = (" · ".join(facts) + stakes).removeprefix(" · ")
    return f"{option['id']:>2}. {option['label']}" + (f"\n    {details}" if details else "")


def _meter_text(meter: Meter) -> str:
    if meter["unit"] == "%":
        return f"{meter['name']} {meter['value']}%"
    most = f"/{meter['most']}" if meter["most"] else ""
    return f"{meter['name']} {meter['value']}{most} {meter['unit']}".rstrip()


def status_text(view: StoryView) -> str:
    clock, here = view["clock"], view["whereabouts"]["here"]
    room = next(room["name"] for deck in view["decks"] for room in deck["rooms"] if room["id"] == here)
    meters = map(_meter_text, view["meters"])
    time = [f"{clock['name']}: {clock['left']} {clock['unit']}"] if clock.get("started", True) else []
    return " · ".join([*time, room, *meters])


def case_text(case: Case) -> str:
    lines = [case["question"]]
    for suspect in case["suspects"]:
        lines.append(f"  {suspect['name']}. {suspect['note']}".rstrip())
        traits = [
            f"{name.replace('_', ' ').capitalize()}: {each}." for name, each in suspect["traits"].items()
        ]
        lines.append(f"    {' '.join(traits)}")
    for clue in case["clues"]:
        source = f"From {clue['source']}: " if clue["source"] else ""
        lines.append(f"  Clue: {source}{clue['text']}")
    return "\n".join(lines)


def evidence_text(page: Evidence) -> str:
    widths = [max(map(len, column)) for column in zip_longest(*page["rows"], fillvalue="")]
    rows = (
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)) for row in page["rows"]
    )
    heading = f"{page['group']}: {page['title']}" if page["group"] else page["title"]
    return "\n".join([heading, *(f"  {each.rstrip()}" for each in (page["text"], *rows) if each)])


def prompt_text(view: StoryView, gates: Sequence[Gate] = ()) -> str:
    """In a voyage, it begins with the notes of the `gates` that the options lead to."""
    prompt, unit = view["prompt"], view["clock"]["unit"]
    assert prompt
    lines = [""]
    if prompt["kind"] == "opening":
        lines += [*view["billing"]["goals"], *map(case_text, view["cases"]), ""]
    if prompt["kind"] in ("opening", "hub"):
        lines.append(f"({status_text(view)})")
    lines += [f"{foe['name']} ({foe['health']}/{foe['skin']}) {foe['intent']}." for foe in prompt["foes"]]
    ahead = {each.get("gate") for each in prompt["options"]}
    lines += [f"{gate['name']}: {gate['note']}" for gate in gates if gate["id"] in ahead]
    lines.append(prompt["question"])
    if prompt["kind"] == "opening":
        return "\n".join([*lines, *(f"{each['id']:>2}. {each['label']}" for each in prompt["options"])])
    if "scene" in prompt:
        return "\n".join([*lines, *(scene_option_text(each, unit) for each in prompt["options"])])
    group = ""
    for option in prompt["options"]:
        if option["group"] != group:
            group = option["group"]
            lines.append(f"-- {group or 'The crew'} --")
        lines.append(option_text(option, unit, view["clock"]["left"] or option["ways"][0]["time"]))
    return "\n".join(lines)


def ending_text(view: StoryView) -> str:
    ending = view["ending"]
    assert ending
    if "leg" in view["billing"] and not ending["seed"]:
        return f"\n{ending['title']}." if view["billing"]["leg"] == "port" else ""
    return f"\n{'You win' if ending['won'] else 'You lose'}. Seed {ending['seed']}."
