"""Chances in a terminal, as tables with bars."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING

from rich.bar import Bar
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from drifting.cli.output import console, harmless, warn

if TYPE_CHECKING:
    from drifting.lab.verdict import Verdict
    from drifting.odds.simulate import Outlook

Row = tuple[str, Fraction | float, str]  # label, chance, colour

QUIET_SECONDS = 1
_BAR = 24
_LONGEST_DENOMINATOR = 10**10
_MOST_ROUND_ROWS = 12


def percent(share: Fraction | float) -> str:
    """Rounding never makes a risk look impossible or a chance look certain."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{float(share):.1%}"


def _bar(out: Console, share: Fraction | float, colour: str, width: int = _BAR) -> Bar | Text:
    if out.options.ascii_only:
        return Text("#" * round(share * width), style=colour)
    return Bar(1, 0, float(share), width=width, color=colour)


def print_chances(title: str, rows: Iterable[Row], *, scale: float = 1) -> None:
    """A bar is full at a chance of `scale`."""
    out = console()
    table = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left", "right"):
        table.add_column(justify=justify)
    for label, chance, colour in rows:
        exact = isinstance(chance, Fraction) and chance.denominator < _LONGEST_DENOMINATOR
        table.add_row(
            harmless(label), percent(chance), _bar(out, chance / scale, colour), str(chance) * exact
        )
    out.print(Text(harmless(title), style="bold"), table)


def _round_rows(outlook: "Outlook") -> list[Row]:
    """In bands of rounds where there are many, with the last hundredth of the fights lumped together."""
    first, last = min(outlook.rounds), outlook.rounds_by(0.99) or 1
    band = (last - first) // _MOST_ROUND_ROWS + 1
    rows: list[Row] = []
    for low in range(first, last + 1, band):
        share = sum(outlook.rounds.get(number, 0) for number in range(low, low + band))
        rows.append((str(low) if band == 1 else f"{low} to {low + band - 1}", share, "blue"))
    if later := sum(share for number, share in outlook.rounds.items() if number >= low + band):
        rows.append(("later", later, "blue"))
    return rows


def print_verdict(verdict: "Verdict") -> None:
    out, outlook = console(), verdict.outlook
    low, high = outlook.interval
    out.print(Text.assemble((f"{verdict.grade}: ", "bold"), f"{verdict.words}."), end="\n\n")
    sides: list[Row] = [
        ("The crew win", outlook.crew_win, "green"),
        ("The baddies win", outlook.baddies_win, "red"),
    ]
    if outlook.unfinished:
        sides.append(("It never ends", outlook.unfinished, "yellow"))
    print_chances(f"Who wins (95% interval for the crew: {percent(low)} to {percent(high)})", sides)

    risks = Table("Crew Member", box=None, pad_edge=False)
    for heading in ("Goes down", "Dies"):
        risks.add_column(heading, justify="right")
        risks.add_column()
    for risk in outlook.crew:
        down, dies = _bar(out, risk.down, "yellow", _BAR // 2), _bar(out, risk.dies, "red", _BAR // 2)
        risks.add_row(harmless(risk.name), percent(risk.down), down, percent(risk.dies), dies)
    out.print("", risks, "")

    if outlook.rounds:
        rows = _round_rows(outlook)
        print_chances("Ends in round", rows, scale=max(float(share) for _, share, _ in rows))
        out.print()
    run = f"Fights: {outlook.fights:,} in {outlook.seconds:.2f} s. "
    run += f"Tactic: {outlook.tactic}. Seed: {outlook.seed}."
    out.print(Text(f"{run}\nLeft out: {'; '.join(outlook.left_out)}.", style="dim"))


@contextmanager
def progress_bar(fights: int) -> Iterator[Callable[[int], None]]:
    """On standard error, for a long run: a bar in a terminal, and elsewhere a line at each tenth."""
    errors = Console(stderr=True)
    bar = Progress(console=errors, transient=True)
    bar.add_task("Fighting", total=fights)
    (task,) = bar.tasks

    def advance(done: int) -> None:
        if (task.elapsed or 0) < QUIET_SECONDS:
            return
        if errors.is_terminal:
            bar.start()
        elif done * 10 // fights > task.completed * 10 // fights:
            warn(f"{done:,} of {fights:,} fights")
        bar.update(task.id, completed=done)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
