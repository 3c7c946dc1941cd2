"""An item's drawn values, and the author's code and text that use them."""

import ast
import builtins
import importlib
import re
import symtable
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from gabarito.core.author_code import last_value
from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.notebook_lines import plain_python
from gabarito.core.text.maths import split_maths
from gabarito.core.text.numbers import list_separator, rounded, write_number
from gabarito.specs.fields import Translations, Values, translate
from gabarito.specs.package import Package, off_screen
from gabarito.specs.time_limit import cpu_time_limit
from gabarito.specs.yamlfile import SpecFile

Keys = tuple[str | int, ...]

# `<< x >>` is a placeholder too, but `a << b and c >> d` is text.
_PLACEHOLDER = re.compile(
    r"<<(?: +(?=\S+ *>>))?(?P<code>[^\s<].*?)(?::(?P<sign>\+?)(?P<decimals>\d*))? *>>"
)
_OPERAND_BEFORE, _OPERAND_AFTER = re.compile(r"[\w)\]] *\Z"), re.compile(r" *[\w(]")


class UnfairDraw(Exception):
    """This draw is unfair or ambiguous; another may be fine."""


def run_code(code: str, namespace: dict[str, Any], origin: str = "<yaml>") -> Any:
    """Run an author's code in `namespace`, and give the value of its last line."""
    with cpu_time_limit(), off_screen():
        return last_value(plain_python(code), namespace, origin)


def _parsed(code: str) -> ast.Module:
    return ast.parse(plain_python(code.strip()))


@cache
def names_used(code: str) -> frozenset[str]:
    nodes = ast.walk(_parsed(code))
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name))


@cache
def names_needed(code: str) -> frozenset[str]:
    """Those that must exist already, unlike its parameters, its own variables and the builtins."""
    needed: set[str] = set()
    needed_in_functions: set[str] = set()
    bound = set(dir(builtins))
    for statement in _parsed(code).body:
        table = symtable.symtable(ast.unparse(statement), "code", "exec")
        symbols = table.get_symbols()
        own = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
        read = {s.get_name() for s in symbols if s.is_referenced()} | set(_globals_within(table))
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            needed_in_functions |= read
        elif isinstance(statement, ast.AugAssign):
            needed |= (read | own) - bound
        else:
            # `x = x[:3]` needs an `x`, but a loop that binds `x` and then reads it does not.
            needed |= read - bound - (set() if isinstance(statement, ast.Assign) else own)
        bound |= own
    return frozenset(needed | (needed_in_functions - bound))


def _globals_within(table: symtable.SymbolTable) -> Iterator[str]:
    for inner in table.get_children():
        yield from (symbol.get_name() for symbol in inner.get_symbols() if symbol.is_global())
        yield from _globals_within(inner)


def without_values(code: str) -> str:
    """Code that has placeholders, as Python that can be parsed."""
    return _PLACEHOLDER.sub("0", code)


@cache
def _has_caret(code: str) -> bool:
    return any(isinstance(node, ast.BitXor) for node in ast.walk(_parsed(code)))


def placeholders(text: str) -> list[str]:
    """Those outside code, where `<<` and `>>` may be operators."""
    pieces = _template(text)
    return [piece[0] for part, piece in pieces if part != "code" and not isinstance(piece, str)]


def _is_operators(match: re.Match[str], part: str) -> bool:
    """Whether the brackets are two shifts, as in `8 << 2 >> 1`, and no placeholder."""
    text, is_spaced = match.string, match[0].startswith("<< ")
    if not (
        _OPERAND_BEFORE.search(text, 0, match.start()) and _OPERAND_AFTER.match(text, match.end())
    ):
        return False
    # A bare whole number needs no placeholder.
    return match[0].strip("<> ").isdigit() or (is_spaced and part == "code")


@cache
def _template(text: str) -> tuple[tuple[str, str | re.Match[str]], ...]:
    """Literal pieces and placeholders, each with the part of the text that it stands in."""
    pieces: list[tuple[str, str | re.Match[str]]] = []
    for part, piece in split_maths(text):
        position = 0
        for match in _PLACEHOLDER.finditer(piece):
            if _is_operators(match, part):
                continue
            pieces += [(part, piece[position : match.start()]), (part, match)]
            position = match.end()
        pieces.append((part, piece[position:]))
    return tuple(pieces)


class Scope:
    """The values drawn so far. Any error in the author's code is placed at the given `keys`."""

    def __init__(
        self, entry: SpecFile[Any], reference: Package, language: Language, **names: Any
    ) -> None:
        self.entry, self.language = entry, language
        self.names: dict[str, Any] = {"np": np, "ref": reference, **names}
        self.decimals: dict[str, int] = {}

    def evaluate(self, code: str, *keys: str | int, **extra: Any) -> Any:
        try:
            if _has_caret(code):
                raise UserError("`^` is not a power in Python: write `**` (or `np.bitwise_xor`)")
            namespace = {**self.names, **extra}
            if "stats" in names_used(code):
                namespace.setdefault("stats", importlib.import_module("scipy.stats"))
            return run_code(code, namespace, self.entry.document.origin(*keys))
        except (Exception, SystemExit) as error:
            raise self.entry.failure(error, *keys) from None

    def truth(self, code: str, *keys: str | int) -> bool:
        value = code == "True" if code in ("True", "False") else self.evaluate(code, *keys)
        if not isinstance(value, bool | np.bool_):
            raise self.entry.error(f"this gives {value!r}. Make it give True or False.", *keys)
        return bool(value)

    def number(self, code: str, *keys: str | int, **extra: Any) -> float:
        value = self.evaluate(code, *keys, **extra)
        if not isinstance(value, int | float | np.integer | np.floating):
            raise self.entry.error(f"this gives {value!r}. Make it give one number.", *keys)
        return float(value)

    def draw(self, values: Values) -> None:
        for name, spec in values.items():
            value = self.evaluate(spec.value, "values", name)
            if spec.decimals is not None:
                self.decimals[name] = spec.decimals
                value = self._rounded(value, spec.decimals, name)
            self.names[name] = value

    def _rounded(self, value: Any, decimals: int, name: str) -> Any:
        try:
            array = np.asarray(value, dtype=float)
        except (TypeError, ValueError):
            raise self.entry.error("only numbers take `decimals`.", "values", name) from None
        if not np.isfinite(array).all():
            raise UnfairDraw(f"`{name}` is not finite")
        return np.round(array, decimals) if array.ndim else float(rounded(float(array), decimals))

    def text(self, text: Translations, *keys: str | int, explains: bool = False) -> str:
        """The text with its values filled in.

        Only an explanation may round a value further, since keys use values as they are shown.
        """
        return "".join(
            piece if isinstance(piece, str) else self._fill(piece, part, keys, explains)
            for part, piece in _template(text[self.language])
        )

    def code(self, code: str, *keys: str | int) -> str:
        """Code for the student, with values written as Python."""

        def literal(match: re.Match[str]) -> str:
            if _is_operators(match, "code"):
                return match[0]
            value = self.evaluate(match["code"], *keys)
            return repr(value.tolist() if isinstance(value, np.ndarray | np.generic) else value)

        return _PLACEHOLDER.sub(literal, translate(code, self.language)).strip()

    def _fill(self, match: re.Match[str], part: str, keys: Keys, explains: bool) -> str:
        code = match["code"].strip()
        if match["decimals"] and not explains:
            remedy = "Make it a value with `decimals`, so that the key uses it as shown."
            raise self.entry.error(f"{match[0]} rounds only what is shown. {remedy}", *keys)
        value = self.names[code] if code in self.names else self.evaluate(code, *keys)
        decimals = int(match["decimals"]) if match["decimals"] else self.decimals_of(code)
        shown = self.show(value, decimals, part, keys)
        return f"+{shown}" if match["sign"] and shown[0] not in "-−" else shown

    def decimals_of(self, code: str) -> int | None:
        name = re.fullmatch(r"(\w+)(\[[^\]]*\])*", code)
        return self.decimals.get(name[1]) if name else None

    def _with_macros(self, value: str, part: str, keys: Keys) -> str:
        macros = self.entry.macros
        try:
            return {"maths": macros.in_formula, "prose": macros.in_text}.get(part, str)(value)
        except UserError as error:
            raise self.entry.error(str(error), *keys) from None

    def show(self, value: Any, decimals: int | None, part: str, keys: Keys) -> str:
        if isinstance(value, dict) and self.language in value:
            return self._with_macros(str(value[self.language]), part, keys)
        if isinstance(value, str):
            return self._with_macros(value, part, keys)
        if isinstance(value, list | tuple | np.ndarray):
            separator = ", " if part == "code" else f"{list_separator(self.language)} "
            return separator.join(self.show(each, decimals, part, keys) for each in value)
        if not isinstance(value, int | float | np.number):
            raise self.entry.error(f"{value!r} cannot be shown. Give a number or text.", *keys)
        number = float(value)
        if not np.isfinite(number):
            raise UnfairDraw("a number that is shown is not finite")
        if decimals is None and abs(number - round(number, 6)) > 1e-12 * abs(number):
            raise self.entry.error(f"{value} has no rounding. Give it `decimals`.", *keys)
        if isinstance(value, int | np.integer) and rounded(number, None) != int(value):
            raise self.entry.error(f"{value} has too many digits. Show `str(...)` of it.", *keys)
        language = "en" if part == "code" else self.language
        return write_number(number, language, decimals, in_maths=part != "prose")
