"""A story's lines are its own words, so the log only says which kind each is."""

from typing import Literal

from drifting.table.core.wording import Wording

LineKind = Literal[
    "story_begins",
    "story_chosen",
    "story_heading",
    "story_prose",
    "story_speech",
    "story_clue",
    "story_change",
    "voyage_leg",
    "story_lapsed",
]

WORDINGS = {
    "story_begins": Wording("A story begins.", tone="quiet"),
    "story_chosen": Wording("{text}"),
    "story_heading": Wording("{text}", tone="story"),
    "story_prose": Wording("{text}", tone="story"),
    "story_speech": Wording("{speaker}: “{text}”", tone="story"),
    "story_clue": Wording("{text}", tone="story"),
    "story_change": Wording("{text}", tone="quiet"),
    "story_lapsed": Wording("The deadline has passed, so the story goes on without {text}."),
    # These two are for the journal.
    "captains_log": Wording(""),
    "voyage_leg": Wording(""),
}
