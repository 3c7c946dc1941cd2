"""The lines of an author's cell that are for IPython, such as `%matplotlib inline`.

They stay in the handout. Whatever runs or analyses an author's code first takes them out here.
"""

import ast
import re
from functools import lru_cache

_FOR_IPYTHON = re.compile(r"^[ \t]*(?:%%(?:time|capture)\b|%[A-Za-z]|![^=\n])", re.MULTILINE)
_TIMED = re.compile(r"^([ \t]*)%time +")
# These run code or change how it runs, so passing over one would give other values.
_HAS_EFFECT = re.compile(r"[ \t]*%(?:run|load|pylab|prun|cd|env|store|reset)\b")


@lru_cache(maxsize=4096)
def plain_python(code: str) -> str:
    """The code without those lines. Every other line keeps its number."""
    if not _FOR_IPYTHON.search(code):
        return code
    lines = code.split("\n")
    # Only a line that Python refuses is changed, so a `%` in a text or a formula is left alone.
    while (at := _first_refused(lines)) is not None:
        if not _FOR_IPYTHON.match(lines[at]) or _HAS_EFFECT.match(lines[at]):
            break
        _pass_over(lines, at)
    return "\n".join(lines)


def _first_refused(lines: list[str]) -> int | None:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None


def _pass_over(lines: list[str], at: int) -> None:
    if _TIMED.match(lines[at]):
        lines[at] = _TIMED.sub(r"\1", lines[at])
        return
    last = at
    while lines[last].endswith("\\") and last + 1 < len(lines):
        last += 1
    indent = lines[at].removesuffix(lines[at].lstrip())
    lines[at : last + 1] = [f"{indent}pass" if indent else "#", *["#"] * (last - at)]
