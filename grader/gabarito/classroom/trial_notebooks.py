"""The solved and the blank notebooks with which an otter or nbgrader assignment is proved."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nbformat

from gabarito.core.errors import UserError
from gabarito.platforms.nbgrader.regions import without_solution

_IMPORT = re.compile(r"(?m)^(?:import|from) [^(\\\n]*$")


def write_trial_notebooks(
    assignment: Path, solution: Path | None, blank: Path | None, folder: Path
) -> tuple[Path, Path]:
    """Gives the two submissions. A blank that is not given is made from the solution."""
    if not solution and not assignment.is_dir():
        raise UserError(f"{assignment} holds no notebook. Give the official solution after it.")
    solution = solution or assignment
    for path in filter(None, (solution, blank)):
        if not (path.is_file() or any(path.glob("*.ipynb"))):
            raise UserError(f"{path} is not a notebook, or a folder of them.")
    solved, untouched = folder / "solution", folder / "blank"
    _copy(solution, solved)
    _copy(blank or solution, untouched)
    if not blank:
        for path in untouched.glob("*.ipynb"):
            _clear(path, _for_nbgrader if assignment.is_dir() else _for_otter)
    return solved, untouched


def _copy(source: Path, folder: Path) -> None:
    folder.mkdir()
    for path in sorted(source.glob("*.ipynb")) if source.is_dir() else [source]:
        shutil.copyfile(path, folder / path.name)


def _clear(path: Path, without_answer: Callable[[Any], str]) -> None:
    try:
        notebook = nbformat.convert(nbformat.reader.reads(path.read_text("utf-8-sig")), 4)
    except Exception as error:
        raise UserError(
            f"{path.name} cannot be read ({error}). Save it again in Jupyter."
        ) from None
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    cleared = list(map(without_answer, code))
    if cleared == [cell.source for cell in code]:
        # Nothing marks its answers, so only what imports can be known to be none.
        cleared = ["\n".join(_IMPORT.findall(source)) for source in cleared]
    for cell, source in zip(code, cleared, strict=True):
        cell.update(source=source, outputs=[], execution_count=None)
    path.write_text(nbformat.v4.writes(notebook), encoding="utf-8")


def _for_nbgrader(cell: Any) -> str:
    is_answer = cell.metadata.get("nbgrader", {}).get("solution")
    return without_solution(cell.source, "code") if is_answer else str(cell.source)


def _for_otter(cell: Any) -> str:
    from otter.assign.solutions import replace_solutions

    try:
        return "\n".join(replace_solutions(cell.source.split("\n"), "python"))
    except AssertionError:
        # Its markers do not pair up.
        return ""
