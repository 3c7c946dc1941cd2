"""What the grader reads from a submission's text. It never parses that text as Python."""

import re
from collections.abc import Sequence
from functools import cached_property

from gabarito.grading import wording
from gabarito.records.release import Release
from gabarito.records.submission import Cell
from gabarito.records.variant import VARIANT_ID
from gabarito.sandbox.protocol import Problem
from gabarito.selfcheck.calling import Failure
from gabarito.selfcheck.explain import explain_failure
from gabarito.selfcheck.phrase import Language

_CELL_FILE = re.compile(r"<cell (\d{1,6})>")
_ITEM = r"""\s*\(\s*["']([\w-]+)["']"""
_ANSWERED = re.compile(rf"""\banswer{_ITEM}\s*,(?!\s*(?:None|""|'')\s*\))""")
_MENTIONED = re.compile(rf"\b(?:answer|check){_ITEM}")
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_DEFINED = re.compile(r"\bdef[ \t]+(\w+)[ \t]*[(\[]")


def answered_in(source: str) -> list[str]:
    """The items whose `answer` this code fills in."""
    return _ANSWERED.findall(_COMMENT.sub("", source)) if "answer" in source else []


def items_in(source: str) -> set[str]:
    """The items that this code answers or checks, and the functions that it defines."""
    return {*_DEFINED.findall(source), *_MENTIONED.findall(source)}


def variant_ids(cells: Sequence[Cell]) -> set[str]:
    marked = [cell.source for cell in cells if "gab-" in cell.source]
    return {found for source in marked for found in VARIANT_ID.findall(source)}


def belongs_to(release: Release, cells: Sequence[Cell]) -> bool:
    """Assignments can share a few items, so another one's handout must show most of ours."""
    ids = variant_ids(cells)
    if not ids.isdisjoint(release.variants):
        return True
    text = "\n".join(cell.source for cell in cells)
    ours = items_in(text).intersection(release.order)
    if ids:
        return f"# {release.title}\n" in text or 2 * len(ours) > len(release.order)
    return bool(ours) or any(re.search(rf"\b{task.id}\s*=", text) for task in release.tasks)


class Source:
    """Cells are numbered from 1, text cells included, as an editor numbers them."""

    def __init__(self, cells: Sequence[Cell], language: Language) -> None:
        self.cells, self.language = dict(enumerate(cells, 1)), language
        self.code = {n: cell.source for n, cell in self.cells.items() if cell.kind == "code"}

    @cached_property
    def _work_by_cell(self) -> dict[int, set[str]]:
        return {
            number: {*_DEFINED.findall(cell.source), *answered_in(cell.source)}
            for number, cell in self.cells.items()
        }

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
        quoted = self.line(cell, line)[:80].replace("`", "'")
        place = wording.AT_LINE(self.language, cell=cell, line=line)
        return f"{place}: `{quoted}`." if quoted else f"{place}."

    def place_of(self, failure: Failure) -> str:
        cell = _CELL_FILE.fullmatch(failure.file)
        return self.place(int(cell[1]), failure.line) if cell else ""

    def describe(self, problem: Problem) -> str:
        what = explain_failure(problem.failure, self.language)
        return f"{self.place(problem.cell, problem.line)} {what}"
