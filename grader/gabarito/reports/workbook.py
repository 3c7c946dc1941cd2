"""The grades as a workbook, whose numbers and text read the same in any locale."""

import io
import re
from collections.abc import Sequence

import xlsxwriter

from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted, final_score
from gabarito.reports.tables import grade_rows

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST = 40


def workbook(release: Release, results: Sequence[Result]) -> bytes:
    """A score that is not final is under `so_far`, so that `score` is safe to copy."""
    rows = grade_rows(release, results)
    at = rows[0].index("score")
    rows[0].insert(at + 1, "so_far")
    for row, result in zip(rows[1:], counted(results), strict=True):
        score = final_score(result)
        row[at : at + 1] = [score, result.score if score is None else None]
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Grades")
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, float | int):
                    sheet.write_number(line, column, cell)
                elif cell:
                    sheet.write_string(line, column, _plain(cell), text if line else bold)
        for column, cells in enumerate(zip(*rows, strict=True)):
            longest = max(len(cell) for cell in cells if isinstance(cell, str))
            sheet.set_column(column, column, min(longest + 3, _WIDEST))
        sheet.freeze_panes(1, 2)
        sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
        sheet.ignore_errors({"number_stored_as_text": f"A1:C{len(rows)}"})
    return content.getvalue()


def _plain(text: str) -> str:
    # XlsxWriter takes a string in <r> tags for its own markup, and would not escape it.
    return _NOT_IN_XML.sub("\ufffd", text) + " " * text.startswith("<r>")
