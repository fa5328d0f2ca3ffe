"""Going through a tree of blocks."""

from collections.abc import Iterable, Iterator

from drifting.table.campaign.binder.shapes import Block, Span
from drifting.table.campaign.binder.spans import plain


def every_block(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each, and then those inside it."""
    for block in blocks:
        yield block
        if block["kind"] == "list":
            yield from every_block(inner for item in block["items"] for inner in item)
        elif block["kind"] == "quote" or block["kind"] == "callout":
            yield from every_block(block["blocks"])


def own_spans(block: Block) -> list[Span]:
    """Not those of the blocks inside it."""
    if block["kind"] == "table":
        return [span for row in block["rows"] for cell in row for span in cell]
    if block["kind"] == "callout":
        return block["title"]
    return (
        []
        if block["kind"] == "rule" or block["kind"] == "list" or block["kind"] == "quote"
        else block["spans"]
    )


def pictures_in(blocks: Iterable[Block]) -> list[str]:
    spans = (span for block in every_block(blocks) for span in own_spans(block))
    return list(
        dict.fromkeys(span["picture"] for span in spans if span["kind"] == "picture" and span["picture"])
    )


def as_text(blocks: Iterable[Block]) -> str:
    """Their words alone, with a blank line between paragraphs."""
    paragraphs = []
    for block in every_block(blocks):
        if block["kind"] == "table":
            paragraphs.append("\n".join(", ".join(map(plain, row)) for row in block["rows"]))
        else:
            paragraphs.append(plain(own_spans(block)).strip())
    return "\n\n".join(filter(None, paragraphs))
