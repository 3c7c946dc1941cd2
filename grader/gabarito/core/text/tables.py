"""Tables in Markdown."""

import re
from collections.abc import Iterable

from gabarito.core.text.maths import split_maths


def markdown_table(rows: Iterable[Iterable[str]]) -> str:
    """The second row is the rule under the header."""
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in rows)


def _cell(text: str) -> str:
    """The text with no `|` that would end a table's cell."""
    return "".join(
        piece.replace(r"\|", r"\Vert ").replace("|", r"\vert ")
        if part == "maths"
        else re.sub(r"\\?\|", r"\|", piece)
        for part, piece in split_maths(text)
    )
