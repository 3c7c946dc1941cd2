"""pydantic's errors in an author's words: which key is at fault, and what to write there."""

import difflib
import re
from typing import Any

from pydantic import TypeAdapter

ID_PATTERN = r"^[A-Za-z0-9][\w-]*$"
DOTTED_PATTERN = r"^\w+(\.\w+)+$"
_PATTERNS = {
    ID_PATTERN: "an id: letters, digits, `-` and `_`, starting with a letter or a digit",
    DOTTED_PATTERN: "a function of the reference, as `module.function`",
}
_A_LIST = "a list. Start each entry with `- `, or put them all in [brackets]"
_KEYS = "keys with their values. Write each as `key: value`, on a line of its own"
_WANTED = {
    "string": "text. Put text that holds `: ` or starts with a bracket in single quotes",
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "bool": "`true` or `false`",
    "tuple": _A_LIST,
    "list": _A_LIST,
    "dict": _KEYS,
    "model": _KEYS,
}
"""By the first word of the error's type, as in `int_parsing` and `int_type`."""
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}


def reword(error: Any, adapter: TypeAdapter[Any]) -> str:
    location, given, context = error["loc"], error["input"], error.get("ctx", {})
    key = next((part for part in reversed(location) if isinstance(part, str)), "")
    subject = f"`{key}`" if key else "the file"
    if location and isinstance(location[-1], int):
        subject = f"entry {location[-1] + 1} of {subject}"
    match error["type"]:
        case "missing":
            return f"{subject} is missing. Add it."
        case "extra_forbidden" if given is None:
            return f"`{key}` is read as a key. Put text that holds a comma in single quotes."
        case "extra_forbidden":
            return f"`{key}` is not a key here. {_remedy_for_unknown(key, adapter)}"
        case _ if given is None:
            return f"{subject} is empty. Give it a value, or remove it."
        case "float_parsing" | "int_parsing" if re.fullmatch(r"-?\d+,\d+", given):
            return f"{subject} has a decimal comma. Write {given.replace(',', '.')}."
        case "too_short":
            return f"{subject} needs at least {_entries(context['min_length'])}. Add to it."
        case "too_long":
            return (
                f"{subject} takes at most {_entries(context['max_length'])}. A decimal comma "
                "splits a number in two: use a point. Put text with a comma in single quotes."
            )
        case "value_error":
            return str(context["error"])
    if wanted := _wanted(error["type"], context):
        return f"{subject} is {_described(given)}, but must be {wanted}."
    return f"{subject} cannot be {_described(given)}. See docs/yaml.md for what it takes."


def _remedy_for_unknown(key: str, adapter: TypeAdapter[Any]) -> str:
    schema = adapter.json_schema()
    models = [schema, *schema.get("$defs", {}).values()]
    known = {name for model in models for name in model.get("properties", ())} - {key}
    close = difflib.get_close_matches(key.lower(), sorted(known), 1)
    return f"Did you mean `{close[0]}`?" if close else "Remove it."


def _wanted(kind: str, context: dict[str, Any]) -> str:
    if kind == "literal_error":
        return str(context["expected"]).replace("'", "`")
    if kind == "string_pattern_mismatch":
        return _PATTERNS.get(context["pattern"], "")
    for bound in context.keys() & _BOUNDS:
        return f"{_BOUNDS[bound]} {context[bound]:g}"
    return _WANTED.get(kind.partition("_")[0], "")


def _described(given: Any) -> str:
    if isinstance(given, list | dict):
        return "a list" if isinstance(given, list) else "keys with values"
    text = " ".join(str(given).split())
    return f"`{text}`" if len(text) <= 40 else f"`{text[:37]}...`"


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count} entries"
