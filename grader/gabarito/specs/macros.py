"""A course's LaTeX macros. They are expanded as text is read, so no route needs to know them."""

import re
from collections.abc import Mapping

from math_core import LatexError

from gabarito.core.errors import UserError
from gabarito.core.text.maths import split_maths

_MOST_TOKENS = 20_000
# A placeholder for a value is one token, so that it can be an argument as it is.
_TOKEN = re.compile(r"<<.*?>>|\\[A-Za-z]+|\\.|#[1-9]|.", re.DOTALL)
_COMMAND = re.compile(r"\\[A-Za-z]+")
_PARAMETER = re.compile(r"#[1-9]")
_OPENING, _CLOSING = re.compile(r"\\(?:begin|left)\b"), re.compile(r"\\(?:end|right)\b")
_DEPTH = {"{": 1, "}": -1}


class Macros:
    def __init__(self, definitions: Mapping[str, str]) -> None:
        """The names have their backslash."""
        self._bodies = {
            name: _TOKEN.findall(" ".join(body.split())) for name, body in definitions.items()
        }

    def argument_count(self, name: str) -> int:
        numbers = [int(token[1]) for token in self._bodies[name] if _PARAMETER.fullmatch(token)]
        return max(numbers, default=0)

    def reached_from(self, name: str) -> set[str]:
        """The macros that it calls, directly or not."""
        found: set[str] = set()
        waiting = [name]
        while waiting:
            called = self._bodies.keys() & self._bodies[waiting.pop()]
            waiting += called - found
            found |= called
        return found

    def in_text(self, text: str) -> str:
        """The text, with the macros in its formulas expanded."""
        if not self._bodies or "\\" not in text:
            return text
        pieces = split_maths(text)
        return "".join(self._in_signs(p) if part == "maths" else p for part, p in pieces)

    def _in_signs(self, formula: str) -> str:
        sign = "$$" if formula.startswith("$$") else "$"
        return f"{sign}{self.in_formula(formula[len(sign) : -len(sign)])}{sign}"

    def in_formula(self, latex: str) -> str:
        if self._bodies.keys().isdisjoint(_COMMAND.findall(latex)):
            return latex
        waiting, done, made = _TOKEN.findall(latex)[::-1], [""], 0
        while waiting:
            if (token := waiting.pop()) not in self._bodies:
                # Otherwise `\alpha` and a following `x` would become one command.
                is_joined = token[0].isalpha() and _COMMAND.fullmatch(done[-1])
                done.append(f" {token}" if is_joined else token)
                continue
            expansion = self._expansion(token, waiting)
            if (made := made + len(expansion) + 1) > _MOST_TOKENS:
                raise UserError(f"the macro `{token}` expands without end, or too far. Mend it.")
            waiting += reversed(expansion)
        return "".join(done)

    def _expansion(self, name: str, waiting: list[str]) -> list[str]:
        count = self.argument_count(name)
        arguments = {f"#{number + 1}": _take_argument(waiting) for number in range(count)}
        expansion: list[str] = []
        for token in self._bodies[name]:
            if (tokens := arguments.get(token, [token])) is None:
                raise UserError(f"the macro `{name}` takes {count} argument(s), each in braces.")
            expansion += tokens
        return expansion


def _take_argument(waiting: list[str]) -> list[str] | None:
    """The next token or group, from the end of the list. None if there is neither."""
    while waiting and waiting[-1].isspace():
        waiting.pop()
    tokens, depth = [], 0
    while waiting and depth >= 0:
        tokens.append(waiting.pop())
        depth += _DEPTH.get(tokens[-1], 0)
        if depth == 0:
            return tokens[1:-1] if tokens[0] == "{" else tokens
    return None


def macro_faults(definitions: Mapping[str, str]) -> dict[str, str]:
    """By name, what is wrong with each macro, unless that follows from one that it calls."""
    macros = Macros(definitions)
    faults = {name: fault for name in definitions if (fault := _fault(macros, name))}
    reached = {name: macros.reached_from(name) & faults.keys() for name in faults}
    return {n: fault for n, fault in faults.items() if n in reached[n] or not reached[n]}


def _fault(macros: Macros, name: str) -> str:
    # Markdown's library is slow to import, and many courses have no macro.
    from gabarito.core.text.markdown import mathml

    if not _COMMAND.fullmatch(name):
        return f"`{name}` cannot name a macro. Use only the letters A to Z."
    if name in macros.reached_from(name):
        return f"the macro `{name}` calls itself, so it would never end. Mend it."
    try:
        latex = macros.in_formula(name + "{x}" * macros.argument_count(name))
        if re.search(r"(?<!\\)\$", latex):
            return f"the macro `{name}` is used inside a formula. Remove its `$`."
        # One that only opens or closes something can be checked only where it is used.
        if len(_OPENING.findall(latex)) == len(_CLOSING.findall(latex)):
            mathml(latex, True)
    except UserError as error:
        return str(error)
    except LatexError as error:
        return f"the macro `{name}` is not valid LaTeX ({error}). Mend it."
    return ""
