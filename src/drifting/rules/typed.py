"""The base of every model that people type by hand."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from drifting.rules.attributes import Attribute

_SYNONYMS = {"eyes and ears": "eyes", "eyes & ears": "eyes", "armor": "armour"}


def fixed_word(word: Any) -> Any:
    """Keys and fixed words match in any letter case, and under their other spellings."""
    if not isinstance(word, str):
        return word
    folded = word.strip().lower()
    return _SYNONYMS.get(folded, folded)


AnyCase = BeforeValidator(fixed_word)
TypedAttribute = Annotated[Attribute, AnyCase]
TypedPair = tuple[TypedAttribute, TypedAttribute]


class Typed(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        folded = {fixed_word(key): value for key, value in given.items()}
        if len(folded) < len(given):
            keys = [fixed_word(key) for key in given]
            twice = next(key for key in keys if keys.count(key) > 1)
            raise ValueError(f"'{twice}' is given twice; keep one of them")
        return folded
