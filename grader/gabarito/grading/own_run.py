"""What a notebook's saved outputs show of how its code ran for the student."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import msgspec

from gabarito.core.records.submission import Cell
from gabarito.core.saved_checks import SavedCheck, SavedRun, Versions, block_digests, cell_digest
from gabarito.values.encoding import decode


class OwnRun:
    def __init__(self, cells: Mapping[int, Cell]) -> None:
        self._cells = cells
        runs = list(_saved_runs(cells))
        code = [cell.source for cell in cells.values() if runs and cell.kind == "code"]
        digests = set(map(cell_digest, code)).union(*map(block_digests, code))
        self._checks = [
            check
            for run in runs
            for check in run.checks
            if not any(map(digests.isdisjoint, check.cells))
        ]
        self.versions: Versions = {k: v for run in runs for k, v in run.versions.items()}
        self.are_outputs_lost = any(cell.outputs.are_lost for cell in cells.values())
        self.was_run = self.are_outputs_lost or any(cell.execution_count for cell in cells.values())

    def check_of(self, item: str) -> SavedCheck | None:
        """The best outcome that the item had, with its code as it was handed in."""
        checks = [check for check in reversed(self._checks) if check.item == item]
        return max(checks, key=lambda check: (check.passed, not check.error), default=None)

    def error_in(self, cell: int) -> str:
        return self._cells[cell].outputs.error if cell in self._cells else ""


def _saved_runs(cells: Mapping[int, Cell]) -> Iterator[SavedRun]:
    for cell in cells.values():
        for text in cell.outputs.runs:
            with suppress(ValueError, RecursionError, msgspec.DecodeError):
                run = msgspec.json.decode(text, type=SavedRun)
                for check in run.checks:
                    decode(check.value)
                yield run
