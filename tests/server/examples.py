"""The least that each command needs, read from its schema, so that a new command is tried unasked."""

from drifting.table.catalogue import BY_VERB
from tests.server.cast import HACK, VEX

_BY_FIELD = {
    "who": "vex",
    "target": "lurker",
    "weapon": "fist",
    "character": VEX | {"id": "second"},
    "members": [HACK, HACK | {"who": "lurker"}],
    "foes": [{"person": "x"}],
}


def example(verb):
    schema = BY_VERB[verb].model_json_schema()
    return _least(schema, schema.get("$defs", {})) | {"do": verb}


def _least(schema, definitions, field=None):
    if field in _BY_FIELD and (field in ("members", "foes") or schema.get("type") != "array"):
        return _BY_FIELD[field]
    if "$ref" in schema:
        return _least(definitions[schema["$ref"].rpartition("/")[2]], definitions, field)
    if either := schema.get("anyOf") or schema.get("oneOf"):
        return _least(either[0], definitions, field)
    if "const" in schema or "enum" in schema:
        return schema.get("const") or schema["enum"][0]
    match schema["type"]:
        case "array" if "prefixItems" in schema:
            items = [_least(each, definitions) for each in schema["prefixItems"]]
            return ["brain", "eyes"] if items == ["brain", "brain"] else items
        case "array":
            return [_least(schema["items"], definitions, field)] * max(1, schema.get("minItems", 1))
        case "object":
            return {
                name: _least(schema["properties"][name], definitions, name)
                for name in schema.get("required", ())
            }
        case "string":
            return "x"
        case "boolean":
            return True
    return max(1, schema.get("minimum", 1))
