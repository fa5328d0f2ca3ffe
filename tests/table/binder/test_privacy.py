"""His own words never get into what is read aloud or handed out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drifting.table.campaign.binder.markup import blocks
from drifting.table.campaign.binder.walking import every_block
from tests.table.binder.pages import scene, spans_in

HIDDEN_FROM_BOTH = [
    "> Hello %%SECRET%%",
    "> Hello %%one\n> SECRET\n>\n> SECRET%%",
    "> Hello %%one\n\nSECRET\n\n> SECRET%%",
    "> Hello\n\n%%\n> SECRET\n%%",
    "> Hello\n\n%% never closed\n\n> SECRET",
    "> Hello <!-- SECRET -->",
    "<!--\n> SECRET\n-->\n> Hello",
    "> Hello `%%SECRET%%`",
    "Type `%%` for a comment.\n\n> Hello %%SECRET%%",
    "> Hello, it`s %%SECRET ` SECRET%%",
    "```mermaid\n%% a chart's own comment\n```\n\n> Hello %%SECRET%%",
    "- ```\n  never closed\n\n> Hello %%one\n> ```\n> SECRET%%",
    "> Hello\n> ```\n> %%SECRET%%\n> ```",
    "> Hello [[SECRET|you]], [you](SECRET.md) ![[SECRET]] ![[SECRET.png]] ![SECRET](x.png)",
    "> Hello [[SECRET/You#SECRET]] [you %%SECRET%%](https://example.com 'SECRET') [[a|you %%SECRET%%]]",
    "> [!secret] SECRET\n> SECRET\n>\n> SECRET\n\n> Hello",
    ">[!Any Word|wide]- SECRET\n> > SECRET\n\n> Hello",
    "> [!secret]\nSECRET\n> SECRET\n\n> Hello",
    "> [!secret]: SECRET\n\n> Hello",
    "> [!secret] SECRET | b\n> --|--\n> SECRET | d\n\n> Hello",
    "> [!secret] SECRET\n> ===\n> SECRET\n\n> Hello",
    ">\n> [!secret]\n> SECRET\n\n> Hello",
    "> %%a%% [!secret] SECRET\n\n> Hello",
    "> [!secret] %%one\ntwo%%\n> SECRET\n\n> Hello",
    "> Hello\n> [!secret]\n> SECRET",
    "> Hello\n>       [!secret] SECRET",
    "> Hello\n>\u00a0[!secret] SECRET",
    "> - Hello\n> [!secret] SECRET\n> - SECRET",
    "> Hello\n> > [!secret]\n> > SECRET\n> SECRET",
    "> Hello\n> > [!secret]\n> > - SECRET\n> > > SECRET",
    "> Hello\n\n```\nnever closed\n\n> [!secret] SECRET",
    "> Hello\n> ```\n> [!secret]\n> SECRET",
    "- > [!secret]\n  > SECRET\n\n> Hello",
    "---\nnote: >\n  SECRET\n> SECRET\n---\n> Hello",
    "\ufeff---\r\ntwist: SECRET\r\n---\r\n> Hello",
    "> Hello[^SECRET]\n\n[^SECRET]: SECRET\n\n    > SECRET",
    "> Hello[^1]\n> [^1]: SECRET\n> SECRET",
    "> Hello^[SECRET [[SECRET]] SECRET]",
    "> Hello\n\nClock: SECRET, 4 rounds, secret\nNext: [[SECRET]]\nEncounter: SECRET",
]
NOT_READ_ALOUD = [
    "> Hello\nSECRET",
    "> > Hello\nSECRET",
    "- > Hello\n  SECRET",
    "> Hello %%one\ntwo%% SECRET",
    "> Hello\n\n```\n> SECRET\n```",
    "> Hello\n\n    > SECRET",
    "> Hello\n> ```\nSECRET",
    "> Hello\n\n\\> SECRET",
    "> Hello\nSECRET | b\n--|--",
]


@pytest.mark.parametrize("text", HIDDEN_FROM_BOTH)
def test_what_is_private_is_neither_read_aloud_nor_handed_out(text):
    binder = scene(text)
    assert "SECRET" not in binder.all_that_players_could_get()
    [quote] = binder.scene().quotes
    assert quote.text.startswith("Hello")


@pytest.mark.parametrize("text", NOT_READ_ALOUD)
def test_his_notes_beside_a_quote_are_not_read_aloud(text):
    assert [quote.text for quote in scene(text).scene().quotes] == ["Hello"]


def test_a_quote_goes_on_after_a_callout_or_a_comment_inside_it():
    binder = scene("> One %%a\n> b%% two\n> > [!tip] c\n>\n> Three\n> > A sign")
    assert [quote.text for quote in binder.scene().quotes] == ["One  two\n\nThree\n\nA sign"]
    assert [each["text"] for each in spans_in(binder.open("Scene")["blocks"], "comment")] == ["a\nb"]


def test_a_handout_is_the_whole_page_with_links_as_words():
    text = "# Scene\nTime: midnight\n\n> **Nub:** Ask [[Odile|her]].\n\na|b\n-|-\n1 %%x%% | Brain + Eyes"
    handout = scene(text).handout()
    assert handout.text == "Time: midnight\n\nNub: Ask her.\n\na, b\n1 , Brain + Eyes"
    assert not spans_in(handout.blocks, "link") + spans_in(handout.blocks, "roll")


def test_html_is_text_and_only_web_and_mail_addresses_are_links():
    found = blocks(
        "<img src=x onerror=a()> [a](javascript:b()) [c](JaVa&#83;cript:d) ![e](data:image/png;base64,AA) "
        "[f](//example.com) <file:///g> ![h](https://example.com/h.png) <mailto:i@example.com> http://example.com/j."
    )
    assert [each["url"] for each in spans_in(found, "url")] == [
        "https://example.com/h.png",
        "mailto:i@example.com",
        "http://example.com/j",
    ]
    assert not spans_in(found, "picture") + spans_in(found, "link")
    assert found[0]["spans"][0]["text"].startswith("<img src=x onerror=a()>")


PIECES = [
    *(
        "> ",
        ">",
        "\n",
        "\n\n",
        "\n> ",
        "- ",
        "1. ",
        "    ",
        "\t",
        "# ",
        "---",
        "===",
        "|",
        "|-|-|",
        "word",
        " ",
    ),
    *(
        "*",
        "**",
        "~~",
        "==",
        "[",
        "]",
        "[[",
        "]]",
        "![[",
        "](",
        ")",
        "<",
        "\\",
        "[!tip]",
        "[^1]",
        "[^1]: ",
        ":",
    ),
    *(
        "Here: ",
        "Clock: a, ",
        "Place: ",
        "Credits: ",
        "5",
        "Brain + Eyes",
        "http://a.b",
        "&#xF0001;",
        "&#10;",
    ),
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "%%SECRET%%", "%%a\n\n> SECRET%%", "<!--SECRET-->"]), max_size=25))
def test_any_jumble_is_read_and_keeps_its_comments(pieces):
    binder = scene("".join(pieces))
    assert "SECRET" not in binder.all_that_players_could_get()
    indexes = [each.get("index") for each in every_block(binder.open("Scene")["blocks"])]
    assert [each for each in indexes if each is not None] == list(range(len(binder.scene().quotes)))


@pytest.mark.parametrize(
    "text",
    [">" * 50_000, ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "b\n" * 250 + "\n") * 60],
    ids=["deep", "wide"],
)
def test_a_page_of_nothing_but_markup_is_shown_as_typed_and_gives_players_nothing(text):
    binder = scene(text)
    [callout] = binder.open("Scene")["blocks"]
    assert callout["blocks"][0]["spans"][0]["text"] == text
    assert (binder.scene().quotes, binder.handout().blocks) == ([], [])
