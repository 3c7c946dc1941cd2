"""A marimo notebook, which is a `.py` file with a function for each cell, cut into its cells."""

import re
import textwrap
from collections.abc import Iterator

from gabarito.core.records.submission import Cell

MARIMO_APP = re.compile(r"^app = marimo\.App\(", re.MULTILINE)
_START = re.compile(
    r"^(?=@app\.\w|with app\.setup|app\._unparsable_cell\(|if __name__ == .__main__.:)",
    re.MULTILINE,
)
_DECORATOR = re.compile(r"\A@app\.\w+(?:\(.*?\))?\n", re.DOTALL)
_SIGNATURE_END = re.compile(r":[ \t]*\n")
_NAMES = re.compile(r"[\w\s,()]*")
_STRING = re.compile(r"""\(\s*[rf]{0,2}("{3}|'{3}|"|')(?P<text>.*)\1""", re.DOTALL)
_TEXT_CELL = re.compile(
    r"""mo\.md\(\s*[rf]{0,2}("{3}|'{3}|"|')(?>(?P<text>.*?)\1)[\s,]*\)""", re.DOTALL
)
_MARIMO_IMPORT = re.compile(r"^import marimo as mo$", re.MULTILINE)


def split_marimo(text: str) -> Iterator[Cell]:
    cells = [cell for part in _START.split(text)[1:] if (cell := _cell(part))]
    # Where marimo only showed the text cells, the code runs without it.
    is_needed = any(cell.kind == "code" and re.search(r"\bmo\.", cell.source) for cell in cells)
    for cell in cells:
        yield cell if is_needed else Cell(cell.kind, _MARIMO_IMPORT.sub("", cell.source))


def _cell(part: str) -> Cell | None:
    if part.startswith("app._unparsable_cell"):
        literal = _STRING.search(part.rpartition("name=")[0] or part)
        return literal and Cell("code", _unindented(literal["text"]).replace('\\"', '"'))
    if part.startswith("if __name__"):
        return None
    if not part.startswith(("@app.cell", "with app.setup")):
        # A cell that holds one function or class is saved as that definition.
        return Cell("code", _DECORATOR.sub("", part))
    body = _SIGNATURE_END.split(part, 1)[-1]
    code = _unindented(_without_return(body)).strip()
    if literal := _TEXT_CELL.fullmatch(code):
        return Cell("markdown", textwrap.dedent(literal["text"]))
    return Cell("code", code)


def _without_return(body: str) -> str:
    """Most cells end by returning the names that they define."""
    code, keyword, names = body.rpartition("\n    return")
    return code if keyword and _NAMES.fullmatch(names) else body


def _unindented(body: str) -> str:
    """Lines inside a long string may have no indentation, which would stop `textwrap.dedent`."""
    return re.sub(r"(?m)^    ", "", body)
