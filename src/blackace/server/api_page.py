"""The OpenAPI description as one page, with no script and nothing from elsewhere."""

from html import escape

from blackace.server.disclosure import Json

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: auto; padding: 1rem }
h3 { margin: 2rem 0 .3rem; font-family: monospace; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
td { border-top: 1px solid #ccc; padding: .3rem .8rem .3rem 0; vertical-align: top }
td:first-child { font-family: monospace; width: 7rem }
"""
_BOUNDS = {
    "minimum": "from {:g}",
    "maximum": "to {:g}",
    "maxLength": "of at most {} characters",
    "maxItems": "(at most {})",
}


def render_api_page(spec: Json) -> str:
    title = escape(spec["info"]["title"])
    routes = (
        _route(f"{method.upper()} {path}", operation)
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
    )
    shapes = (_shape(name, shape) for name, shape in spec["components"]["schemas"].items())
    return (
        f'<!doctype html><html lang="en"><title>{title}</title><link rel="icon" href="data:,">'
        '<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="docs.css">'
        f"<main><h1>{title}</h1><p>{escape(spec['info']['description'])}</p>"
        '<p>For programs: <a href="openapi.json">openapi.json</a></p>'
        f"<h2>Routes</h2>{''.join(routes)}<h2>Bodies</h2>{''.join(shapes)}</main></html>"
    )


def _route(heading: str, operation: Json) -> str:
    rows = [
        (each["name"], f"In the {each['in']}", _type(each["schema"]))
        for each in operation.get("parameters", ())
    ]
    if "security" in operation:
        rows.append(("token", "In a header", "Authorization: Bearer TOKEN"))
    if body := operation.get("requestBody"):
        rows.append(("body", "JSON", _content(body)))
    rows += [
        (status, escape(answer["description"]), _content(answer))
        for status, answer in operation["responses"].items()
    ]
    return f"<h3>{escape(heading)}</h3><p>{escape(operation['description'])}</p>{_table(rows)}"


def _shape(name: str, shape: Json) -> str:
    rows = [
        (
            field + ("" if field in shape.get("required", ()) else "?"),
            _type(schema),
            escape(schema.get("description", "")),
        )
        for field, schema in shape["properties"].items()
    ]
    return f'<h3 id="{name}">{name}</h3>{_table(rows)}'


def _content(part: Json) -> str:
    return ", ".join(
        _type(body["schema"]) if "$ref" in body.get("schema", ()) else media
        for media, body in part.get("content", {}).items()
    )


def _type(schema: Json) -> str:
    if reference := schema.get("$ref"):
        name = reference.rpartition("/")[2]
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    kind = " | ".join(schema["enum"]) if "enum" in schema else schema["type"]
    bounds = (text.format(schema[key]) for key, text in _BOUNDS.items() if key in schema)
    return " ".join((f"list of {_type(schema['items'])}" if kind == "array" else kind, *bounds))


def _table(rows: list[tuple[str, str, str]]) -> str:
    return "<table>{}</table>".format(
        "".join("<tr><td>{}<td>{}<td>{}".format(*row) for row in rows)
    )
