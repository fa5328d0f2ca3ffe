"""Write the client's types from the server's OpenAPI description. Needs `npm ci` to have run in web/."""

import json
import subprocess
from pathlib import Path
from typing import Any

WEB = Path(__file__).resolve().parents[1] / "web"
TYPES = WEB / "src" / "api" / "types.ts"
SCHEMA = WEB / "src" / "api" / "schema.ts"
BANNER = "// Written by scripts/client_types.py from the server's OpenAPI description. Do not edit."
TABLE_PATH = "/api/tables/{table}"

Json = dict[str, Any]


def _for_typescript(schema: Any) -> Any:
    """Drop the titles and list lengths that would each become a type, and spell tuples the older way."""
    if isinstance(schema, list):
        return [_for_typescript(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": schema["$ref"].replace("#/components/schemas/", "#/$defs/")}
    kept = {
        key: {name: _for_typescript(each) for name, each in value.items()}
        if key == "properties"
        else _for_typescript(value)
        for key, value in schema.items()
        if key not in ("title", "default", "discriminator")
    }
    if "prefixItems" in kept:
        kept["items"] = kept.pop("prefixItems")
    else:
        kept.pop("maxItems", None)
        kept.pop("minItems", None)
    return kept


def _object(properties: Json, required: list[str]) -> Json:
    return {"type": "object", "properties": properties, "required": required}


def _json_in(message: Json, otherwise: str) -> Json:
    schema: Json | None = message["content"].get("application/json", {}).get("schema")
    return schema or {"tsType": otherwise}


def _route(operation: Json) -> Json:
    """What a route takes and gives. The client fills in the table's id and the headers by itself."""
    success = next(reply for status, reply in operation["responses"].items() if status.startswith("2"))
    parts = {"reply": _json_in(success, "unknown") if "content" in success else {"tsType": "undefined"}}
    required = ["reply"]
    for place in ("path", "query"):
        given = [p for p in operation.get("parameters", []) if p["in"] == place and p["name"] != "table"]
        needed = [p["name"] for p in given if p["required"]]
        if given:
            parts[place] = _object({p["name"]: p["schema"] for p in given}, needed)
        if needed:
            required.append(place)
    if body := operation.get("requestBody"):
        parts["body"] = _json_in(body, "Blob")
        required.append("body")
    return _object(parts, required)


def _types(description: Json) -> str:
    routes = {
        f"{method.upper()} {path.replace(TABLE_PATH, '~')}": _route(operation)
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    }
    models = {**description["components"]["schemas"], "Routes": _object(routes, list(routes))}
    definitions = {name: _for_typescript(model) for name, model in models.items()}
    # The server builds an offered command as a plain dict, so its description says only "object".
    definitions["Choice"]["properties"]["command"] = {"$ref": "#/$defs/AnyCommand"}
    every = {name: {"$ref": f"#/$defs/{name}"} for name in models}
    return subprocess.run(
        [WEB / "node_modules" / ".bin" / "json2ts", "--bannerComment", BANNER, "--no-additionalProperties"],
        input=json.dumps({"title": "Models", "properties": every, "$defs": definitions}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def _roll_fields(description: Json) -> str:
    """Types are gone when the client runs, and it must know then what can be added to an offered roll."""
    models = description["components"]["schemas"]
    commands = [models[each["$ref"].rpartition("/")[2]] for each in models["AnyCommand"]["anyOf"]]
    lines = [
        f"  {verb}: {json.dumps([field for field in fields if field not in command['required']])},"
        for command in commands
        if "modifier" in (fields := command["properties"])
        for verb in fields["do"].get("enum") or [fields["do"]["const"]]
    ]
    about = "/** The optional fields of each command that rolls. */"
    opening = "export const ROLL_FIELDS: Record<string, string[]> = {"
    return "\n".join([BANNER, "", about, opening, *lines, "};", ""])


def generated(description: Json) -> dict[Path, str]:
    return {TYPES: _types(description), SCHEMA: _roll_fields(description)}


if __name__ == "__main__":
    from drifting.server.app import description

    for path, text in generated(description()).items():
        path.write_text(text, encoding="utf-8", newline="\n")
