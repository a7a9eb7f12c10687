"""The API reference: a plain page made from the OpenAPI document, with no script."""

import re
from html import escape
from typing import Any

Json = dict[str, Any]

STYLE = """\
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; border-top: 1px solid #8886; padding-top: 1rem; font-size: 1.2rem; }
h3 { margin-bottom: 0.25rem; font-size: 1rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.25rem 1rem; margin: 0; }
dd { margin: 0; }
"""


def reference_page(document: Json) -> str:
    title = escape(document["info"]["title"])
    sections = "".join(
        _section(f"{method.upper()} {path}", operation, document["components"]["schemas"])
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    )
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="stylesheet" href="docs.css"><link rel="icon" href="data:,">'
        f"<main><h1>{title}</h1><p>{_prose(document['info']['description'])}</p>"
        f'<p>Also as an <a href="openapi.json">OpenAPI document</a>.</p>{sections}</main></html>'
    )


def _section(heading: str, operation: Json, schemas: Json) -> str:
    inputs = {each["name"]: each["schema"] for each in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        inputs |= _resolved(body["content"]["application/json"]["schema"], schemas)["properties"]
    takes = {
        name: f"{schema.get('description', '')} (`{_shape(schema, schemas)}`)"
        for name, schema in inputs.items()
    }
    answers = {status: each["description"] for status, each in operation["responses"].items()}
    success = operation["responses"]["200"]["content"]["application/json"]["schema"]
    answers["200"] = f"`{_shape(success, schemas)}`"
    return (
        f"<h2><code>{escape(heading)}</code></h2><p>{_prose(operation['description'])}</p>"
        + _definitions("JSON body" if body else "Query", takes)
        + _definitions("Answers", answers)
    )


def _definitions(heading: str, terms: dict[str, str]) -> str:
    rows = "".join(
        f"<dt>{escape(term)}</dt><dd>{_prose(text)}</dd>" for term, text in terms.items()
    )
    return f"<h3>{heading}</h3><dl>{rows}</dl>" if rows else ""


def _shape(schema: Json, schemas: Json) -> str:
    """A schema in the shorthand of a type: {verdict: "winnable" | "unknown", moves: [string]}."""
    match _resolved(schema, schemas):
        case {"anyOf": choices}:
            return " | ".join(_shape(choice, schemas) for choice in choices)
        case {"enum": values}:
            return " | ".join(f'"{value}"' for value in values)
        case {"items": items}:
            return f"[{_shape(items, schemas)}]"
        case {"properties": fields}:
            pairs = (f"{name}: {_shape(field, schemas)}" for name, field in fields.items())
            return "{" + ", ".join(pairs) + "}"
        case plain:
            return str(plain["type"])


def _resolved(schema: Json, schemas: Json) -> Json:
    return schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _prose(text: str) -> str:
    return re.sub(r"`(.+?)`", r"<code>\1</code>", escape(text))
