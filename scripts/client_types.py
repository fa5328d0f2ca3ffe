"""Write web/src/api/types.ts from the server's OpenAPI description. Needs `npm ci` to have run in web/."""

import hashlib
import json
import subprocess
from pathlib import Path
from typing import Any

WEB = Path(__file__).resolve().parents[1] / "web"
TYPES = WEB / "src" / "api" / "types.ts"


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


def json_schema(description: dict[str, Any]) -> str:
    models = description["components"]["schemas"]
    definitions = {name: _for_typescript(model) for name, model in models.items()}
    every = {name: {"$ref": f"#/$defs/{name}"} for name in models}
    return json.dumps({"title": "Models", "properties": every, "$defs": definitions})


def banner(schema: str) -> str:
    digest = hashlib.sha256(schema.encode()).hexdigest()[:16]
    return f"// Written by scripts/client_types.py from the server's models ({digest}). Do not edit."


def write(description: dict[str, Any]) -> None:
    schema = json_schema(description)
    command = [str(WEB / "node_modules" / ".bin" / "json2ts"), "--bannerComment", banner(schema)]
    types = subprocess.run(
        [*command, "--no-additionalProperties"],
        input=schema,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    TYPES.write_text(types, encoding="utf-8")


if __name__ == "__main__":
    from drifting.server.app import description

    write(description())
