"""The view's sections for the prompts."""

from typing_extensions import TypedDict


class PromptsSections(TypedDict):
    pass
