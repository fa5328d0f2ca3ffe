"""The notebook: testimony, tables and whatever else a puzzle is worked out from."""

from typing import Any

from drifting.stories.language.limits import CHARACTERS_A_TOIL
from drifting.stories.language.run import Run
from drifting.stories.language.scope import Scope, effect, function
from drifting.stories.language.steps import NOTHING
from drifting.stories.language.story import Step
from drifting.table.story.commands import Found
from drifting.table.story.shapes import Evidence


@function("found")
def found(run: Run, name: str) -> bool:
    key = f"{run.story.id}.{name}"
    run.toil(len(run.panels.evidence or ()) // 4)
    has = any(each["id"] == key for each in run.panels.evidence or ())
    run.informed |= has
    return has


@effect("find")
def find(scope: Scope, name: Any) -> Step:
    if not (scope.has_scenes() and scope.knows(name, scope.file.evidence, "evidence")):
        return NOTHING
    written, texts, place = scope.file.evidence[name], scope.story.texts, f"evidence.{name}"
    key = f"{scope.file.id}.{name}"

    def do(run: Run) -> None:
        page = Evidence(
            id=key,
            title=texts[f"{place}.title"](run),
            group=written.group,
            text=texts[f"{place}.text"](run),
            rows=[
                [texts[f"{place}.rows #{row} #{column}"](run) for column, _ in enumerate(cells, 1)]
                for row, cells in enumerate(written.rows, 1)
            ],
        )
        pages, party = run.panels.evidence, run.memory.party
        earlier = next((each for each in pages if each["id"] == key), None)
        if party and party.private and (earlier is None or "seats" in earlier):
            page["seats"] = list(dict.fromkeys([*(earlier["seats"] if earlier else ()), *party.seats]))
        if page != earlier:
            run.panels.evidence = (
                [page if each is earlier else each for each in pages] if earlier else [*pages, page]
            )
            text = as_text(page)
            run.told.append(Found(page, text))
            run.toil(2 + len(text) // CHARACTERS_A_TOIL)

    return Step(do)


def as_text(page: Evidence) -> str:
    """A table has a line for each row."""
    title = page["title"] if page["title"].endswith((".", "?", "!", "”")) else f"{page['title']}."
    return "\n".join([f"{title} {page['text']}".rstrip(), *(" · ".join(row) for row in page["rows"])])
