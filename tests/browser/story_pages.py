"""The parts of the story screen, and a short story in scenes to fill them."""

import re
from pathlib import Path

from tests.server.story_tables import upload

KETTLE = upload(Path(__file__).with_name("kettle.yaml").read_bytes(), "kettle.yaml")
NEXT_STORY = re.compile("Another story, with")
MOST_CHOICES = 200


def option(page, label):
    return page.locator(".story-option", has_text=label)


def passage(page):
    return page.locator(".story-page.now")


def verdict(page):
    return page.get_by_role("heading", name=re.compile("^You (win|lose)$"))


def choices_until_the_end(page):
    """Yields each new prompt's options, once the last has been answered."""
    answered = None
    for _ in range(MOST_CHOICES):
        news = page.locator(f'[data-prompt]:not([data-prompt="{answered}"]), .story-verdict')
        if not (answered := news.get_attribute("data-prompt")):
            return
        yield page.locator(".story-option")
    raise AssertionError("the story never ended")
