"""Which cells of a student's notebook run, and where each test stands among them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from gabarito.core.records.existing import SourceCell, SourceNotebook
from gabarito.core.records.submission import Cell
from gabarito.runtime.faithful.protocol import NotebookCell


class Restored(NamedTuple):
    cells: tuple[NotebookCell, ...]
    put_back: frozenset[str] = frozenset()
    """The tests whose cells the student's notebook no longer had."""


def restored(source: SourceNotebook, cells: Mapping[int, Cell]) -> Restored:
    """Locked cells get their source and their type back. otter has none, and so changes nothing."""
    originals = _originals(source, cells)
    missing = _missing_tests(source, cells, originals)
    running = []
    for number, cell in cells.items():
        running += [NotebookCell(number, tests=(test,)) for test in missing.get(number, ())]
        original = originals.get(number, SourceCell(cell.kind, ""))
        if original.role == "test":
            running.append(NotebookCell(number, tests=(original.item,)))
        elif not cell.labels.is_ignored or source.cells:
            code = original.source if original.role == "locked" else cell.source
            tests = () if source.cells else cell.labels.checks
            if (code.strip() and original.kind == "code") or tests:
                running.append(NotebookCell(number, code * (original.kind == "code"), tests))
    running += [NotebookCell(0, tests=(test,)) for test in missing.get(0, ())]
    put_back = frozenset(test for tests in missing.values() for test in tests)
    return Restored(tuple(running), put_back)


def _originals(source: SourceNotebook, cells: Mapping[int, Cell]) -> dict[int, SourceCell]:
    """By the number of the student's cell that stands for each.

    Copying a cell copies its id. The copy that is most like the original stands for it, or else
    the last, and the others run as the student left them.
    """
    copies = defaultdict(list)
    for number, cell in cells.items():
        copies[cell.labels.grade_id].append(number)
    found = {}
    for original in source.cells:
        if original.grade_id and (numbers := copies[original.grade_id]):
            is_fixed = original.role in ("locked", "test")
            lines = set(original.source.split("\n"))
            changes = {
                number: is_fixed
                and len(lines.symmetric_difference(cells[number].source.split("\n")))
                for number in reversed(numbers)
            }
            found[min(changes, key=changes.__getitem__)] = original
    return found


def _missing_tests(
    source: SourceNotebook, cells: Mapping[int, Cell], originals: dict[int, SourceCell]
) -> dict[int, list[str]]:
    """By the number of the cell that each must run before, or by 0 for the notebook's end."""
    by_id = {original.grade_id: number for number, original in originals.items()}
    by_text = defaultdict(list)
    for number, cell in cells.items():
        by_text[cell.source.strip()].append(number)
    missing: dict[int, list[str]] = defaultdict(list)
    following = 0
    for original in reversed(source.cells):
        same_text = by_text[original.source.strip()] if original.source.strip() else []
        if original.grade_id in by_id:
            following = by_id[original.grade_id]
        elif original.role == "test":
            missing[following].insert(0, original.item)
        elif len(same_text) == 1:
            following = same_text[0]
    return missing
