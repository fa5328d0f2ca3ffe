"""A JSON Schema of story files, for editors. No top-level key is required, so it fits a folder's parts."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

import drifting.stories.effects  # noqa: F401 - fills the registry of effects
from drifting.rules.attributes import ATTRIBUTES
from drifting.stories.language.format import NAME_PATTERN, StoryFile, as_list
from drifting.stories.language.scope import EFFECTS
from drifting.stories.language.speech import MANNERS
from drifting.stories.language.tags import TAGS
from drifting.table.campaign.binder.cues import BACKDROPS

Schema = dict[str, Any]

WORDS: dict[str, dict[str, Any]] = tomllib.loads((files(__package__) / "schema.toml").read_text("utf-8"))

_SPEAKER = rf"^\w+(\(\S.*\))?(\.\w+)*( \(({'|'.join(MANNERS)})\))?$"
# Any key may be a speaker, so a misspelt effect is told from speech by what follows it.
_SPEECH = r"^[^a-z]|[^\w\s]\s*$"


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _one_or_more(each: Schema) -> Schema:
    return {"anyOf": [each, {"type": "array", "items": each}]}


def _among(names: Iterable[str]) -> Schema:
    return {"enum": list(names)}


class _AsPeopleWrite(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        found = super().function_before_schema(schema)
        return {"anyOf": [found["items"], found]} if schema["function"]["function"] is as_list else found

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Schema:
        """Ours hold one kind of thing, and editors know `items` better than `prefixItems`."""
        found = super().tuple_schema(schema)
        if "prefixItems" in found:
            found["items"] = found.pop("prefixItems")[0]
        return found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _step() -> Schema:
    values = {
        **{name: _ref(name) for name in ("steps", "formula", "name")},
        "words": _one_or_more({"type": ["string", "number"]}),
        "names": {"type": "array", "items": _ref("name")},
        "alternatives": {"type": "array", "items": _ref("steps"), "minItems": 1},
        "cases": {"type": "object", "additionalProperties": _ref("steps")},
        "number": {"type": "integer"},
        "flag": {"type": "boolean"},
        "mood": _among(("best", "worst")),
        "attribute": _among(ATTRIBUTES),
    }
    led_by: dict[str, list[str]] = {}
    for key, effect in EFFECTS.items():
        for companion in effect.companions:
            led_by.setdefault(companion, []).append(key)
    keys: Schema = {}
    for key in (*EFFECTS, *led_by):
        value, description = WORDS["effects"].get(key, ("", ""))
        keys[key] = {"allOf": [values.get(value, {})], "description": description}
    return {
        "type": "object",
        "properties": keys,
        "dependencies": {
            key: {"anyOf": [{"required": [each]} for each in effects]} for key, effects in led_by.items()
        },
        "propertyNames": {"pattern": _SPEAKER},
        "additionalProperties": {
            "description": "Speech, by the person whom the key names.",
            **_one_or_more({"type": "string", "pattern": _SPEECH}),
        },
    }


def _linked(part: Any) -> Any:
    if isinstance(part, list):
        return [_linked(each) for each in part]
    if not isinstance(part, dict):
        return part
    return ({"allOf": [_ref(part["x-is"])]} if "x-is" in part else {}) | {
        key: _linked(each) for key, each in part.items() if key != "x-is"
    }


def story_schema() -> Schema:
    schema: Schema = _linked(StoryFile.model_json_schema(schema_generator=_AsPeopleWrite))
    del schema["required"]
    models = schema["$defs"]
    for option in (models["OptionFile"], models["IdeaFile"]):
        option["properties"] |= {key: _one_or_more(_among(TAGS)) for key in ("tags", "needs")}
    models["SituationFile"]["properties"]["backdrop"] = _among(BACKDROPS)
    for model, section in (
        *((schema, "story"), (models["SituationFile"], "scene"), (models["PersonFile"], "person")),
        *((models["OptionFile"], "option"), (models["IdeaFile"], "option"), (models["EndingFile"], "ending")),
    ):
        for key, each in model["properties"].items():
            each.update({"description": WORDS[section][key]} if key in WORDS[section] else {})
    models["name"] = {"type": "string", "pattern": f"^{NAME_PATTERN}$"}
    models["formula"] = _one_or_more({"type": ["string", "number", "boolean", "null"]})
    models["steps"] = {
        "anyOf": [{"type": ["string", "null"]}, {"type": "array", "items": _ref("steps")}, _step()]
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "title": "A story, or part of one",
    }
