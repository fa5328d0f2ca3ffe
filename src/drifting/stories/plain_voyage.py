"""A voyage as plain text, for the terminal."""

from collections.abc import Iterable

from drifting.stories.language.english import capitalised, counted
from drifting.table.story.voyage_shapes import VoyageView


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    found = [f"  {each}" for each in lines]
    return [heading, *found] if found else []


def previously_text(voyage: VoyageView) -> str:
    return (
        "\n".join([f"== Previously, on {voyage['ship']} ==", *voyage["previously"]])
        if voyage["previously"]
        else ""
    )


def voyage_text(voyage: VoyageView) -> str:
    """The way so far and the ways on, and all that the ship has gathered."""
    gates = {each["id"]: each for each in voyage["gates"]}
    rooms = {each["id"]: each["name"] for each in voyage["deck"]["rooms"]}
    onward = (gates[each] for each in gates[voyage["path"][-1]]["to"])
    return "\n".join(
        [
            f"{capitalised(voyage['ship'])}, with at least {counted(voyage['to_go'], 'episode')} to go",
            " → ".join(gates[each]["name"] for each in voyage["path"]),
            *_section("Ahead", (f"{each['name']}. {each['note']}".rstrip() for each in onward)),
            *_section("Owed and owned", (f"{each['name']}: {each['count']:,}" for each in voyage["stores"])),
            *_section(
                "Aboard",
                (
                    f"{rooms[room]}: {each['text']}"
                    for room, marks in voyage["marks"].items()
                    for each in marks
                ),
            ),
            *_section("Left by earlier episodes", (each["text"] for each in voyage["relics"])),
        ]
    )


def book_text(voyage: VoyageView) -> str:
    """The season's log."""
    lines = [f"The log of {voyage['ship']}"]
    for number, chapter in enumerate(voyage["chapters"], 1):
        lines += ["", f"{number}. {chapter['title']}, to {chapter['gate']}", ""]
        lines += [f"{each['when']:>9}  {each['text']}" for each in chapter["log"]]
        lines += ["", *chapter["closing"]]
    return "\n".join(lines)
