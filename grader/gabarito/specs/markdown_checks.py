"""Finding Markdown that would not reach a student as its author wrote it."""

import re
from collections.abc import Iterator
from itertools import islice

from gabarito.core.text.maths import split_maths

_RULE_OF_TABLE = r"\|? *:?-+:? *(?:\| *:?-+:? *)*\|?"
_TABLE = re.compile(rf"^(.*\|.*)\n[ >]*(?=.*\|)({_RULE_OF_TABLE}) *$((?:\n.*\S.*)*)", re.MULTILINE)
_FOLDED_TABLE = re.compile(r"\| +\| *:?-{3,}:? *\|")
_BAR = re.compile(r"(?<!\\)\|")
_FENCED_CODE = re.compile(r"^ *(```|~~~).*?^ *\1", re.MULTILINE | re.DOTALL)


def damage_in(text: str) -> list[str]:
    """What would be cut or misread, with the remedy."""
    # One misread `$` pairs the following ones wrongly too.
    return [*islice(_misread_prices(text), 1)] or [*_damaged_tables(text)]


def _misread_prices(text: str) -> Iterator[str]:
    pieces = list(split_maths(text))
    # Prose comes first and last, and between any two other pieces.
    for index, (part, piece) in enumerate(pieces):
        is_inline = part == "maths" and not piece.startswith("$$")
        if is_inline and _is_no_formula(pieces[index - 1][1], piece[1:-1], pieces[index + 1][1]):
            yield (
                f"`{piece}` would be set as a formula. Write `\\$` for a dollar sign. If it is a "
                "formula, put the numbers beside it inside it, and no space next to its `$`."
            )


def _is_no_formula(before: str, inside: str, after: str) -> bool:
    """Whether each of the two signs belongs to what is beside it, as in `$3 or $5` or `3$, 5$`."""
    opens_price = re.match(r" ?\.?\d", inside)
    ends_in_space = inside[-1].isspace()
    return bool(
        (opens_price and re.match(r" ?\.?\d" if ends_in_space else r"\d", after))
        or (before[-1:].isdigit() and re.fullmatch(r"[\s,.;/-].*\d", inside, re.DOTALL))
        or (ends_in_space and after[:1].isalnum())
        or re.search(r"\n *\n", inside)
    )


def _damaged_tables(text: str) -> Iterator[str]:
    text = _FENCED_CODE.sub("", text)
    if _FOLDED_TABLE.search(text):
        yield "this table's rows are joined into one line. Write the text in a block (|)."
    for table in _TABLE.finditer(text):
        header, rule, body = table.groups()
        for row in [header, *body.splitlines()[1:]]:
            yield from (cut := list(_cut_cells(row)))
            if not cut and _cells(row) > _cells(rule):
                yield (
                    f"the row `{row.strip()}` has more cells than its table has columns. Write "
                    "`\\|` for a bar inside a cell."
                )


def _cut_cells(row: str) -> Iterator[str]:
    for part, piece in split_maths(row):
        if part == "maths" and "|" in piece:
            yield (
                f"a table takes the bar in {piece} for its own. Write `\\mid` or `\\vert` for `|`, "
                "and `\\Vert` for `\\|`."
            )
        if part == "code" and _BAR.search(piece):
            yield f"a table takes the bar in {piece} for its own. Write `\\|`."


def _cells(row: str) -> int:
    return len(_BAR.split(row.strip("> ").removeprefix("|").removesuffix("|")))
