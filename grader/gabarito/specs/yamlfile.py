"""YAML into a validated model, with the file, line and remedy in every error.

Scalars stay text until the schema gives them a type, so `1e-6`, `no` and `010` hold no surprise.
"""

import itertools
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from gabarito.core.errors import Faults, UserError
from gabarito.core.files import shown_path
from gabarito.core.text.maths import split_maths
from gabarito.specs.macros import Macros
from gabarito.specs.origins import origin, place_in
from gabarito.specs.package import describe_error, places_passed
from gabarito.specs.schema_errors import reword
from gabarito.specs.yaml_marks import doubtful_comment, lost_opening

MAX_BYTES = 1_000_000
MAX_NODES = 100_000
MAX_DEPTH = 30
Model = TypeVar("Model")

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x85\u2028\u2029]")
_LIBRARIES = (
    "Mend this code, install the library beside Gabarito, or give --python an environment that has "
    f"it. A compiled library must be for Python {sys.version_info.major}.{sys.version_info.minor}."
)
_QUOTING = "Use single quotes or a block (|), where a backslash is just a backslash."


class Bare(str):
    """A scalar written without quotes."""

    doubtful_comment = ""
    """What YAML dropped after it as a comment, if that may have been meant as more text."""


class ErrorsWithin(ValueError):
    """What a validator finds in the parts of its value. Each message is given by its keys."""

    def __init__(self, messages: dict[tuple[str | int, ...], str]) -> None:
        super().__init__(*messages.values())
        self.messages = messages


class NotPython(ValueError):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Document:
    path: Path
    root: yaml.Node
    lines: list[str]
    _origins: dict[tuple[str | int, ...], str] = field(default_factory=dict, compare=False)

    def scalar(self, key: str) -> str | None:
        """The text of one of the top-level keys, if it has some."""
        pairs = self.root.value if isinstance(self.root, yaml.MappingNode) else []
        found = (node for name, node in pairs if name.value == key)
        return next((node.value for node in found if isinstance(node, yaml.ScalarNode)), None)

    def where(self, *keys: str | int, near: str = "") -> str:
        """`file:line` of the deepest of these keys that is there, or of `near` within its text."""
        node, line = self._find(keys)
        if wanted := near.strip().partition("\n")[0]:
            lines = range(line, min(node.end_mark.line + 1, len(self.lines)))
            line = next((number for number in lines if wanted in self.lines[number]), line)
        return f"{shown_path(self.path)}:{line + 1}"

    def within(self, *keys: str | int) -> "Document":
        """The part of the file at these keys, for errors whose keys start from there."""
        return Document(self.path, self._find(keys)[0], self.lines)

    def origin(self, *keys: str | int) -> str:
        """The file name under which to compile the code at these keys."""
        # It is asked for each time that the code runs, which `verify` does thousands of times.
        if keys not in self._origins:
            self._origins[keys] = self._origin(keys)
        return self._origins[keys]

    def _origin(self, keys: tuple[str | int, ...]) -> str:
        node, line = self._find(keys)
        if not (isinstance(node, yaml.ScalarNode) and node.style == "|"):
            return origin(self.path, line + 1, keeps_lines=False)
        blank_lines = node.value.removesuffix(node.value.lstrip()).count("\n")
        return origin(self.path, node.start_mark.line + 2 + blank_lines, keeps_lines=True)

    def _find(self, keys: tuple[str | int, ...]) -> tuple[yaml.Node, int]:
        node, line = self.root, self.root.start_mark.line
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == key:
                        node, line = value, name.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and key in range(len(node.value)):
                node = node.value[key]
                line = node.start_mark.line
        return node, line


@dataclass(frozen=True)
class SpecFile(Generic[Model]):
    """A course's YAML file, once it has been validated."""

    id: str
    spec: Model
    document: Document
    macros: Macros = field(default_factory=lambda: Macros({}))

    def error(self, message: str, *keys: str | int, near: str = "") -> UserError:
        """An error placed at the line of these nested keys."""
        return UserError(f"{self.document.where(*keys, near=near)}: {message}")

    def failure(self, error: BaseException, *keys: str | int) -> UserError:
        """What the code at these keys raised, placed at the line on which it did."""
        own = [place for name, place in places_passed(error) if name == self.document.origin(*keys)]
        where = own[-1] if own else self.document.where(*keys)
        remedy = _LIBRARIES if isinstance(error, ImportError) else "Mend this code."
        return UserError(f"{where}: {describe_error(error, where)}. {remedy}")


def read_document(path: Path) -> Document:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{shown_path(path)}: larger than {MAX_BYTES:,} bytes. Split it.")
    content = path.read_bytes()
    try:
        _refuse_deep_nesting(path, content)
        # This loader does not guess each scalar's type, which only the schema may give.
        root = yaml.compose(content, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        remedy = (
            _QUOTING
            if "escape" in str(error.problem) or "hexdecimal" in str(error.problem)
            else "Indent with spaces, and put text that holds ': ', a comma or a brace in single "
            "quotes or a block (|)."
        )
        raise UserError(f"{shown_path(path)}:{line}: {error.problem}. {remedy}") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise UserError(f"{shown_path(path)}:{line}: {error.reason}. Save it as UTF-8.") from None
    if root is None:
        raise UserError(f"{shown_path(path)}:1: the file is empty. Fill it in or delete it.")
    return Document(path, root, content.decode("utf-8-sig", errors="replace").splitlines())


def _refuse_deep_nesting(path: Path, content: bytes) -> None:
    # libyaml's composer recurses in C, where running out of stack is a crash.
    depth = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH and event.start_mark:
            place = f"{shown_path(path)}:{event.start_mark.line + 1}"
            raise UserError(f"{place}: nested more than {MAX_DEPTH} deep. Flatten it.")


def validate(document: Document, adapter: TypeAdapter[Model], context: Any = None) -> Model:
    converter = _Converter(document)
    with converter.faults as faults:
        data = converter.convert(document.root)
        # What YAML has misread fails the schema too, on the same line.
        misread = tuple(f"{message.partition(': ')[0]}: " for message in faults.messages)
        try:
            return adapter.validate_python(data, context=context)
        except ValidationError as invalid:
            errors = _first_causes(invalid.errors())
            lines = (line for error in errors for line in _placed(error, document, adapter))
            raise UserError(*dict.fromkeys(x for x in lines if not x.startswith(misread))) from None


def _first_causes(errors: list[Any]) -> Iterator[Any]:
    """pydantic also calls a list too short once it has refused its items."""
    parents = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    return (e for e in errors if e["type"] != "too_short" or e["loc"] not in parents)


def _placed(error: Any, document: Document, adapter: TypeAdapter[Any]) -> list[str]:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, NotPython):
        return [f"{place_in(document.origin(*error['loc']), cause.line)}: {cause}"]
    found = cause.messages if isinstance(cause, ErrorsWithin) else {(): reword(error, adapter)}
    return [f"{document.where(*error['loc'], *keys)}: {text}" for keys, text in found.items()]


class _Converter:
    def __init__(self, document: Document) -> None:
        self.path, self.lines = document.path, document.lines
        self.nodes, self.faults = 0, Faults()

    def fail(self, node: yaml.Node, message: str) -> UserError:
        return UserError(f"{shown_path(self.path)}:{node.start_mark.line + 1}: {message}")

    def note(self, node: yaml.Node, message: str) -> None:
        self.faults.add(self.fail(node, message))

    def convert(self, node: yaml.Node, depth: int = 0) -> Any:
        self.nodes += 1
        if self.nodes > MAX_NODES or depth > MAX_DEPTH:
            raise self.fail(node, "its aliases expand too far. Write the content out.")
        if isinstance(node, yaml.SequenceNode):
            self.refuse_decimal_commas(node.value)
            return [self.convert(child, depth + 1) for child in node.value]
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth)
        assert isinstance(node, yaml.ScalarNode)
        return self.scalar(node)

    def scalar(self, node: yaml.ScalarNode) -> str | None:
        if node.style == '"' and _has_swallowed_backslash(node.value):
            self.note(node, f"double quotes turned LaTeX into a control character. {_QUOTING}")
        if node.style:
            return node.value
        if word := lost_opening(node, self.lines):
            self.note(node, f"YAML drops the opening `{word}`. Put the text in single quotes.")
        if node.value in ("", "~", "null"):
            return None
        text = Bare(node.value)
        text.doubtful_comment = doubtful_comment(node, self.lines)
        return text

    def mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        lines: dict[str, int] = {}
        for (_, value), (key, _) in itertools.pairwise(node.value):
            if _split_number(value, key):
                self.decimal_comma(value, key)
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.note(key, "text that starts with a brace or bracket needs quotes.")
                continue
            if key.value in lines:
                first = lines[key.value]
                self.note(key, f"`{key.value}` is already on line {first}. Keep only one.")
            lines[key.value] = key.start_mark.line + 1
        pairs = [pair for pair in node.value if isinstance(pair[0], yaml.ScalarNode)]
        return {key.value: self.convert(value, depth + 1) for key, value in pairs}

    def refuse_decimal_commas(self, children: list[yaml.Node]) -> None:
        """`[1,2,3]` is three numbers, but `[0,5, 1,5]` mixes two uses of the comma."""
        split = [pair for pair in itertools.pairwise(children) if _split_number(*pair)]
        if 0 < len(split) < len(children) - 1:
            self.decimal_comma(*split[0])

    def decimal_comma(self, whole: yaml.Node, part: yaml.Node) -> None:
        typed, meant = f"{whole.value},{part.value}", f"{whole.value}.{part.value}"
        self.note(whole, f"{typed} is read as two values. Write {meant}, or add a space.")


def _split_number(left: yaml.Node, right: yaml.Node) -> bool:
    end, start = left.end_mark, right.start_mark
    adjacent = (end.line, end.column + 1) == (start.line, start.column)
    return adjacent and bool(re.fullmatch(r"-?\d+,\d+", f"{left.value!s:.30},{right.value!s:.30}"))


def _has_swallowed_backslash(text: str) -> bool:
    formulas = [piece for part, piece in split_maths(text) if part == "maths"]
    return bool(_CONTROL.search(text)) or any(re.search(r"\n[a-z]", f) for f in formulas)
