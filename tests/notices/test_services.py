"""What Apprise really sends to each service, with its endpoint moved to a listener on loopback."""

import html
import logging
import re
import smtplib
from email import message_from_string, policy
from unittest.mock import MagicMock

import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.slack import NotifySlack
from apprise.plugins.telegram import NotifyTelegram
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from drifting.errors import BadInput
from drifting.host.access import new_token
from drifting.notices import services
from drifting.notices.due import Notice
from drifting.notices.inert import inert
from tests.listeners import PASSWORD, Listener

TRICKS = [
    *("@everyone", "@here", "<@123>", "<@&123>", "<#123>", "<!channel>", "@ada_bot", "#general", "/start"),
    *("**bold**", "_slant_", "~~gone~~", "||spoiler||", "`code`", "```", "<b>bold</b>", ":tada:", "$USD"),
    *("# Heading", "-# small", "> quote", "- item", "1. item", "===", "    code", "&commat;here", "\\n"),
    *("[here](https://example.org)", "<https://example.org|here>", "example.org", "www.example.org/a"),
    *("example。org", "example.\u200dorg", "192.0.2.1", "ada@example.org", "mailto:ada", "tg://user?id=1"),
]
HOSTILE = Notice(" ".join(TRICKS[:12]), "\n".join(["Ada & Bo", *TRICKS]))
LIVE = re.compile(r"[@#*_~`|<>\[\]\\/]|\w[.。:]\u200d?\w|:\w|\$[A-Z]|&\w+;|^([-+=]|\d+\. |  )", re.MULTILINE)
DISCORD = f"discord://{'1' * 18}/{'t' * 64}"
SLACK = "slack://T0000000/B0000000/tttttttttttttttttttttttt"
TELEGRAM = f"tgram://123456789:{'t' * 35}/-100"


@pytest.fixture
def listener(monkeypatch):
    with Listener() as listening:
        monkeypatch.setattr(NotifyDiscord, "notify_url", f"http://{listening.host}")
        monkeypatch.setattr(NotifySlack, "webhook_url", f"http://{listening.host}")
        monkeypatch.setattr(NotifyTelegram, "notify_url", f"http://{listening.host}/bot")
        yield listening


def assert_harmless(shown):
    assert "Ada & Bo" in shown
    assert "(at)everyone" in shown
    assert not LIVE.findall(shown)


def posted(listener, address, notice=HOSTILE):
    assert services.send(address, [notice])
    [post] = listener.posts
    return post


def test_the_pattern_of_these_tests_knows_every_trick():
    assert [trick for trick in TRICKS if not LIVE.search(trick)] == []


def test_discord_gets_no_mention_markup_or_link(listener):
    assert_harmless(posted(listener, DISCORD)["content"])


def test_discord_gets_no_mention_in_the_mode_where_apprise_looks_for_them(listener):
    post = posted(listener, f"{DISCORD}?format=markdown")
    assert post.keys().isdisjoint({"content", "allow_mentions"})
    assert "@" not in str(post["embeds"])


def test_slack_gets_no_mention_markup_or_link(listener):
    post = posted(listener, SLACK)
    [attachment] = post["attachments"]
    assert post["mrkdwn"] is False
    assert "Ada &amp; Bo" in attachment["text"]
    assert_harmless(html.unescape(f"{attachment['title']}\n{attachment['text']}"))


def test_telegram_gets_no_markup_but_the_bold_of_the_title(listener):
    post = posted(listener, TELEGRAM)
    assert post["parse_mode"] == "HTML"
    assert re.findall("<.*?>", post["text"]) == ["<b>", "</b>"]
    assert_harmless(html.unescape(re.sub("</?b>", "", post["text"])))


def test_ntfy_gets_plain_text(listener):
    post = posted(listener, f"ntfy://{listener.host}/friday?mode=private")
    assert "X-Markdown" not in listener.headers[0]
    assert_harmless(f"{post['title']}\n{post['message']}")


def test_mail_is_plain_text_and_a_title_adds_no_header(monkeypatch):
    smtp = MagicMock()
    smtp.return_value.sendmail.return_value = {}
    monkeypatch.setattr(smtplib, "SMTP", smtp)
    notice = HOSTILE._replace(title="Friday\r\nBcc: eve")
    assert services.send("mailto://127.0.0.1?from=ship@example.org&to=crew@example.org", [notice])
    mail = message_from_string(smtp.return_value.sendmail.call_args.args[2], policy=policy.default)
    assert (mail["Subject"], mail["Bcc"], mail.get_content_type()) == ("Friday Bcc: eve", None, "text/plain")
    assert_harmless(mail.get_content())


def test_a_long_recap_is_one_message_that_discord_will_take(listener):
    content = posted(listener, DISCORD, Notice("Friday " * 40, "The crew ran. " * 500))["content"]
    assert 1900 < len(content) <= 2000
    assert content.endswith("(The rest is at the table.)")


@given(st.lists(st.sampled_from([*TRICKS, " ", "\n", "\n\n", "a", "\u202e", "\x00"])).map("".join))
def test_markdown_finds_nothing_but_paragraphs_in_any_mix_of_tricks(text):
    blocks = MarkdownIt("commonmark").enable("strikethrough").parse(inert(text))
    kinds = {token.type for block in blocks for token in (block, *(block.children or ()))}
    assert kinds <= {"paragraph_open", "paragraph_close", "inline", "text", "softbreak"}
    assert not LIVE.findall(inert(text))


def test_ordinary_prose_is_left_alone():
    prose = (
        "“Run,” said Zoë O'Neill-Fotheringay-Smythe. They ran (mostly): 3 of them, for $5!\n\n宇宙。船 👩‍🚀"
    )
    assert inert(prose) == prose


def test_a_pasted_link_or_token_is_left_out():
    token = new_token()
    assert (
        inert(f"Join at https://example.org/#/join/1/{token} or with {token}") == "Join at (a link) or with …"
    )


@pytest.mark.parametrize(
    ("address", "service"),
    [
        (f"https://discord.com/api/webhooks/{'1' * 18}/{'t' * 64}", "Discord"),
        ("https://hooks.slack.com/services/T0000000/B0000000/tttttttttttttttttttttttt", "Slack"),
        (TELEGRAM, "Telegram"),
        ("ntfys://ntfy.sh/TOPIC", "ntfy"),
        ("mailtos://ship:PASSWORD@example.org?to=crew@example.org", "E-Mail"),
    ],
)
def test_the_forms_of_address_that_the_lobby_suggests_are_understood(address, service):
    assert services.service_of(address) == service


@pytest.mark.parametrize(
    ("address", "why"),
    [
        *(
            (f"{scheme}://", "own desktop")
            for scheme in ("syslog", "SYSLOG", "dbus", "kde", "gnome", "windows")
        ),
        *((f"{scheme}://", "own desktop") for scheme in ("macosx", "glib", "blink1")),
        *((f"{scheme}://127.0.0.1/{PASSWORD}", "own desktop") for scheme in ("rsyslog", "growl", "cups")),
        (f"{DISCORD}?template={PASSWORD}.json", "can't name"),
        (f"{DISCORD}?TEMPL%41TE={PASSWORD}.json", "can't name"),
        (f"mailto://a:b@example.org?pgpkey={PASSWORD}", "can't name"),
        *((each, "can't use") for each in ("", PASSWORD, f"file:///{PASSWORD}", f"discord://{PASSWORD}")),
        (f"json://127.0.0.1/{PASSWORD}\nsyslog://", "one line"),
        (f"json://127.0.0.1/{PASSWORD * 200}", "one line"),
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(address, why):
    with pytest.raises(BadInput, match=why) as refusal:
        services.service_of(address)
    assert PASSWORD not in str(refusal.value)


def test_a_failure_is_not_tried_again_and_nothing_of_it_is_logged(listener, monkeypatch):
    heard = MagicMock(level=logging.DEBUG)
    monkeypatch.setattr(logging.root, "handlers", [heard])
    listener.status = 500
    assert not services.send(f"{listener.url}?retry=3", [HOSTILE])
    assert len(listener.posts) == 1
    heard.handle.assert_not_called()
