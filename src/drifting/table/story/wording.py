"""A story's lines are its own words, so the log only says which kind each is."""

from drifting.table.core.wording import Wording

WORDINGS = {
    "story_chosen": Wording("{text}"),
    "story_heading": Wording("{text}", tone="story"),
    "story_prose": Wording("{text}", tone="story"),
    "story_clue": Wording("{text}", tone="story"),
    "story_change": Wording("{text}", tone="quiet"),
}
