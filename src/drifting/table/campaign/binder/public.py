"""What players may see of some blocks. It is built from the permitted kinds, never stripped."""

from collections.abc import Iterable

from drifting.table.campaign.binder.shapes import (
    Block,
    CodeBlock,
    CueBlock,
    HeadingBlock,
    ListBlock,
    ParagraphBlock,
    PictureSpan,
    QuoteBlock,
    RuleBlock,
    Span,
    TableBlock,
    TextSpan,
)
from drifting.table.campaign.binder.spans import plain


def public(blocks: Iterable[Block]) -> list[Block]:
    """No callout, comment or footnote. A link or a roll is only its words."""
    return [shown for block in blocks if (shown := _block(block))]


def _block(block: Block) -> Block | None:
    if block["kind"] == "rule":
        return RuleBlock(kind="rule")
    if block["kind"] == "paragraph" and (spans := _spans(block["spans"])):
        return ParagraphBlock(kind="paragraph", spans=spans)
    if block["kind"] == "heading" and (spans := _spans(block["spans"])):
        return HeadingBlock(kind="heading", level=block["level"], anchor="", spans=spans)
    if block["kind"] == "code" and (spans := _spans(block["spans"])):
        return CodeBlock(kind="code", spans=spans)
    if block["kind"] == "list" and (items := list(filter(None, map(public, block["items"])))):
        return ListBlock(kind="list", start=block["start"], items=items)
    if block["kind"] == "table":
        return TableBlock(
            kind="table", rows=[list(map(_spans, row)) for row in block["rows"]], align=block["align"]
        )
    if block["kind"] == "quote" and (inside := public(block["blocks"])):
        if block["speaker"] and inside[0]["kind"] == "paragraph":
            inside[0]["spans"].insert(
                0, TextSpan(kind="text", text=f"{block['speaker']['name']}: ", styles=["bold"])
            )
        return QuoteBlock(kind="quote", index=None, speaker=None, blocks=inside)
    if block["kind"] == "cue" and _reads_as_prose(block):
        opening = TextSpan(kind="text", text=f"{block['cue'].capitalize()}: ", styles=[])
        return ParagraphBlock(kind="paragraph", spans=[opening, *_spans(block["spans"])])
    return None


def _reads_as_prose(cue: CueBlock) -> bool:
    """An invitation may well say "Place: the docks" and "Time: midnight". The rest are his own."""
    linked = cue["targets"] or any(span["kind"] == "link" for span in cue["spans"])
    return not linked and cue["cue"] not in ("backdrop", "clock", "encounter", "handout")


def _spans(spans: list[Span]) -> list[Span]:
    shown: list[Span] = []
    for span in spans:
        if span["kind"] == "text" or span["kind"] == "url":
            shown.append(span)
        elif span["kind"] == "link" and not span["embedded"]:
            shown.append(TextSpan(kind="text", text=span["text"], styles=span["styles"]))
        elif span["kind"] == "roll":
            shown.append(TextSpan(kind="text", text=span["text"], styles=[]))
        elif span["kind"] == "picture" and span["picture"]:  # its name and description may give it away
            shown.append(
                PictureSpan(kind="picture", text="", name="", picture=span["picture"], width=span["width"])
            )
    return shown if plain(shown).strip() or any(span["kind"] == "picture" for span in shown) else []
