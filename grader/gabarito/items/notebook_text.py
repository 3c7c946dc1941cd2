"""A submission's cells, for finding an item's code and quoting a line that failed."""

import re
from collections.abc import Sequence
from functools import cached_property

from gabarito.core.calls import Clue, Failure
from gabarito.core.handout import work_in
from gabarito.core.messages import Language, say
from gabarito.core.records.submission import Cell
from gabarito.core.text.conflicts import UNRESOLVED_CONFLICT, has_conflict_markers
from gabarito.runtime.protocol import Problem
from gabarito.selfcheck.explain import explain_clue, explain_failure
from gabarito.values.showing import as_code

_CELL_FILE = re.compile(r"<cell (\d{1,6})>")


class NotebookText:
    """Cells are numbered from 1, text cells included, as an editor numbers them."""

    def __init__(self, cells: Sequence[Cell], language: Language) -> None:
        self.cells, self.language = dict(enumerate(cells, 1)), language
        self.code = {n: cell.source for n, cell in self.cells.items() if cell.kind == "code"}

    @cached_property
    def _work_by_cell(self) -> dict[int, frozenset[str]]:
        return {number: work_in(cell.source) for number, cell in self.cells.items()}

    def cells_with(self, item: str, kind: str = "code") -> list[int]:
        """The cells that define this task, or fill in this answer."""
        found = [number for number, items in self._work_by_cell.items() if item in items]
        return [number for number in found if self.cells[number].kind == kind]

    def problem_with(self, item: str, problems: Sequence[Problem]) -> Problem | None:
        return next((p for p in problems if p.cell in self.cells_with(item)), None)

    def line(self, cell: int, line: int) -> str:
        lines = self.code.get(cell, "").split("\n")
        return lines[line - 1].strip() if 0 < line <= len(lines) else ""

    def place(self, cell: int, line: int) -> str:
        code = as_code(self.line(cell, line)[:80])
        place = say(self.language, "Cell {cell}, line {line}", cell=cell, line=line)
        return f"{place}: `{code}`." if code else f"{place}."

    def place_of(self, failure: Failure) -> str:
        """The line that failed and, if that is in a helper, the line that called the helper."""
        place, caller = self._in_file(failure.file, failure.line), self._in_file(*failure.called_at)
        if not (caller and place) or caller == place:
            return caller or place
        return say(
            self.language, "{caller} It fails inside a call: {place}", caller=caller, place=place
        )

    def _in_file(self, file: str, line: int) -> str:
        cell = _CELL_FILE.fullmatch(file)
        return self.place(int(cell[1]), line) if cell else ""

    def describe_clue(self, clue: Clue) -> str:
        return explain_clue(clue, self.place(clue.cell, clue.line), self.language)

    def describe(self, problem: Problem) -> str:
        what = explain_failure(problem.failure, self.language)
        if has_conflict_markers(self.code.get(problem.cell, "")):
            what = UNRESOLVED_CONFLICT(self.language)
        return f"{self.place(problem.cell, problem.line)} {what}"
