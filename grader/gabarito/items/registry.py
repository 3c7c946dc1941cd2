"""The table of the kinds of item. A kind's modules are imported only when it is met."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gabarito.core.errors import UserError

if TYPE_CHECKING:
    from gabarito.core.records.release import Item
    from gabarito.items.kind import Kind
    from gabarito.items.question_spec import QuestionSpec

QUESTION_KINDS = {
    "true-false": "choice",
    "single": "choice",
    "multiple": "choice",
    "numeric": "numeric",
    "numbers": "numbers",
    "matching": "matching",
    "formula": "formula",
    "short-text": "short_text",
    "written": "written",
    "parts": "parts",
}
"""Each `type` of Pergunta, and its folder."""

TASK_EXAMPLES = ("three-files", "function", "class", "random")
VARIABLE_EXAMPLES = ("table", "model", "plot", "marked", "random")
"""The `--type`s of `gabarito new`. The first of each is the default."""

_FOLDERS = QUESTION_KINDS | {
    "task": "task",
    "computed": "computed",
    "variable": "variable",
    "marked-code": "marked_code",
    "notebook-test": "notebook_test",
    "open-test": "open_test",
    "marked-cells": "marked_cells",
}


def kind_of(item: "Item") -> "Kind[Any]":
    return _kind_named(item.kind)


@cache
def _kind_named(name: str) -> "Kind[Any]":
    if name not in _FOLDERS:
        raise UserError(
            f"This release has an item of kind `{name}`, from a newer Gabarito. Upgrade."
        )
    kind: Kind[Any] = import_module(f"{__package__}.{_FOLDERS[name]}.kind").KIND
    return kind


def spec_named(name: str) -> "type[QuestionSpec]":
    spec: type[QuestionSpec] = import_module(f"{__package__}.{_FOLDERS[name]}.spec").SPECS[name]
    return spec


def example_file(kind: str, name: str) -> Path:
    """One of the files that `gabarito new` copies."""
    return Path(__file__).parent / _FOLDERS[kind] / "examples" / name
