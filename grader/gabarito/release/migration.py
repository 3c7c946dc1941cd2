"""Reading a release of format 1. Its files stay as they are, and are upgraded as they are read."""

from typing import Any


def upgraded_release(release: dict[str, Any]) -> dict[str, Any]:
    """Format 2 tags every value by its kind."""
    for task in release["tasks"]:
        for case in (*task["public"], *task["hidden"]):
            case["arguments"] = [_value(argument) for argument in case["arguments"]]
            case["expected"] = _value(case["expected"])
            case["mistaken"] = {name: _value(value) for name, value in case["mistaken"].items()}
    return release


def upgraded_variant(variant: dict[str, Any]) -> dict[str, Any]:
    """Format 2 tells a question's kind from its form."""
    for question in variant["questions"]:
        question["form"] = question["kind"]
        if question.get("solution"):
            question["kind"] = "computed"
    return variant


def _value(value: Any) -> Any:
    match value:
        case list():
            return {"tuple": [_value(part) for part in value]}
        case {"dtype": _}:
            return {"array": value}
        case {"float": text}:
            return {"number": text}
    return value
