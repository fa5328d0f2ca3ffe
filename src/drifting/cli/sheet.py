"""`drift sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from drifting.cli.output import AsJson, harmless, print_json, warn
from drifting.errors import BadInput
from drifting.files import read_character
from drifting.rules.creation import crew_problems
from drifting.sheets import PaperSize

app = typer.Typer()


@app.command()
def sheet(
    out: Annotated[Path, typer.Option(help="The PDF to write.")],
    files: Annotated[list[Path] | None, typer.Argument(help="Characters, in JSON or YAML.")] = None,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The size of paper.")] = "a4",
    cards: Annotated[bool, typer.Option("--cards", help="Print baddie cards, six to a page.")] = False,
    blank: Annotated[bool, typer.Option("--blank", help="Add a page to fill in by hand.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="Add the one-page rules summary.")] = False,
    font: Annotated[Path | None, typer.Option(help="A font file for letters that ours lacks.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a PDF of sheets, baddie cards or the rules."""
    from drifting.sheets.printout import printout

    if out.is_file() and out.suffix.lower() != ".pdf":
        raise BadInput(
            f"{out}: --out would overwrite a file that is not a PDF; give a name that ends in .pdf."
        )
    characters = [(file, read_character(file)) for file in files or []]
    printed = printout(
        [character for _, character in characters],
        size=paper,
        cards=cards,
        blank=blank,
        rules=rules,
        font=font,
    )
    try:
        out.write_bytes(printed.pdf)
    except OSError as error:
        raise BadInput(f"{out}: it can't be written ({error.strerror}); choose another --out.") from None
    warnings = [
        f"{file}: {problem}"
        for file, character in characters
        if character.kind == "crew"
        for problem in crew_problems(character)
    ] + printed.warnings
    for warning in warnings:
        warn(warning)
    if as_json:
        print_json({"out": str(out), "warnings": warnings})
    else:
        print(harmless(f"Wrote {out}."))
