"""Puts sheets, cards and the rules summary together as one PDF."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from drifting.errors import BadInput
from drifting.rules.character import Character
from drifting.sheets import PaperSize
from drifting.sheets.baddie_cards import baddie_cards
from drifting.sheets.character_sheet import character_sheet
from drifting.sheets.page_parts import continuation
from drifting.sheets.paper import Paper
from drifting.sheets.rules_summary import rules_summary

_MOST_LETTERS_NAMED = 40


class Printout(NamedTuple):
    pdf: bytes
    warnings: list[str]


def printout(
    characters: Sequence[Character] = (),
    *,
    size: PaperSize = "a4",
    cards: bool = False,
    blank: bool = False,
    rules: bool = False,
    font: Path | None = None,
) -> Printout:
    """A sheet or a card for each character; then a blank sheet or page of cards; then the rules summary.

    `font` is a font file for the letters that ours lack; without it, DRIFT_FONT may name one.
    """
    if not (characters or blank or rules):
        raise BadInput("There is nothing to print: name a character's file, or ask for --blank or --rules.")
    warnings = []
    with new_paper(size, font) as paper:
        paper.pdf.set_title(characters[0].name if len(characters) == 1 else "Drifting Through Space")
        batches = [characters] if cards and characters else [[each] for each in characters]
        for batch in [*batches, []] if blank else batches:
            if cards:
                baddie_cards(paper, batch)
            else:
                character_sheet(paper, batch[0] if batch else None)
            if paper.overleaf:
                whose = "A card" if cards else f"The sheet of {batch[0].name}"
                warnings.append(f"{whose} has more text than fits, so a continuation sheet follows it.")
                continuation(paper)
        if rules:
            rules_summary(paper)
        return finished(paper, warnings)


@contextmanager
def new_paper(size: PaperSize, font: Path | None = None) -> Iterator[Paper]:
    if font is None and os.environ.get("DRIFT_FONT"):
        font = Path(os.environ["DRIFT_FONT"])
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Paper(size, Path(folder), font)


def finished(paper: Paper, warnings: Sequence[str] = ()) -> Printout:
    missing = [_missing_letters(list(paper.missing))] if paper.missing else []
    return Printout(bytes(paper.pdf.output()), [*warnings, *missing])


def _missing_letters(letters: list[str]) -> str:
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters[:_MOST_LETTERS_NAMED])
    if len(letters) > _MOST_LETTERS_NAMED:
        named += f" and {len(letters) - _MOST_LETTERS_NAMED} more"
    return (
        f"The font lacks {named}, so each is printed as a question mark. "
        "Supply a font that has them with `drift sheet --font FILE`, or by setting DRIFT_FONT."
    )
