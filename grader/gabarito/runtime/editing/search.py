"""Looking for one edit with which a student's function passes its public cases.

Only feedback depends on this. The worker that does it is used for nothing that is scored.
"""

import ast
import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import groupby, product
from typing import Any

from gabarito.core.calls import Calls, Clue
from gabarito.runtime.editing.edits import Rule, edited_sources
from gabarito.runtime.editing.repairs import OPEN_ENDED, additions, changes
from gabarito.runtime.magics import parse_cell
from gabarito.selfcheck.checking import public_standard
from gabarito.selfcheck.standard import Example
from gabarito.selfcheck.steps import Caller
from gabarito.values.encoding import decode

_SECONDS_IN_ALL = 1.0
_SECONDS_EACH = 0.25
"""Both are of CPU time. An edit can make a loop endless."""


class _TooSlow(BaseException):
    """Neither the student's `except Exception` nor ours catches it."""


class RepairSearch:
    def __init__(self, calls: Calls, caller: Caller) -> None:
        assert calls.repair_by is not None
        self.calls, self.caller, self.namespace = calls, caller, caller.notebook
        self.standard = public_standard(calls.repair_by)
        self.examples = [
            Example.decoded(case["arguments"], case["expected"], {})
            for case in calls.repair_by["cases"]
        ]

    def repair(self, cells: Mapping[int, str], tasks: Mapping[str, Any]) -> Clue | None:
        """If one is found, the edited function stays in the notebook, to be tried further."""
        # Where the public cases already pass, they cannot tell a repair from a harmless edit.
        if not hasattr(signal, "setitimer") or self._passes_after(""):
            return None
        signal.signal(signal.SIGVTALRM, _stop)
        self.deadline = time.process_time() + _SECONDS_IN_ALL
        own = list(_own_code(self.calls.task, cells, tasks))
        for rule, (cell, definition) in product((changes, additions), own):
            name, original = definition.name, self.namespace.get(definition.name)
            if found := self._first_that_passes(definition, rule):
                kind, node = found
                return Clue(kind, cell, node.lineno, name, _as_typed(node, definition, cells[cell]))
            self.namespace[name] = original
        return None

    def _first_that_passes(self, definition: ast.stmt, rule: Rule) -> tuple[str, Any] | None:
        edits = edited_sources(ast.Module([definition], []), rule)
        for node, at_node in groupby(edits, key=lambda edit: edit[1]):
            if time.process_time() > self.deadline:
                break
            kinds: dict[str, str] = {}
            for kind, _, _, source in at_node:
                kinds.setdefault(source, kind)
            if passing := list(filter(self._passes_after, kinds)):
                kind = kinds[passing[0]]
                self._passes_after(passing[0])
                return "edit-place" if passing[1:] and kind in OPEN_ENDED else kind, node
        return None

    def _passes_after(self, source: str) -> bool:
        with suppress(Exception, _TooSlow):
            try:
                if source:
                    signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_EACH, _SECONDS_EACH)
                exec(source, self.namespace)
                return all(map(self._passes_case, range(len(self.examples))))
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return False

    def _passes_case(self, position: int) -> bool:
        tried = self.caller.attempt(self.namespace[self.calls.task], self.calls, position)
        example = self.examples[position]
        is_known = example.outcome_is_known(tried)
        return is_known and self.standard.error(decode(tried.value), example) <= 1


def _stop(*_: object) -> None:
    raise _TooSlow


def _own_code(
    task: str, cells: Mapping[int, str], tasks: Mapping[str, Any]
) -> Iterator[tuple[int, ast.FunctionDef | ast.ClassDef]]:
    """The task's last definition, and then those of the helpers that it names, with their cells."""
    definitions = {}
    for cell, source in cells.items():
        with suppress(SyntaxError):
            for statement in parse_cell(source, f"<cell {cell}>"):
                if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                    definitions[statement.name] = cell, statement
    if task in definitions:
        named = {getattr(node, "id", "") for node in ast.walk(definitions[task][1])}
        yield definitions[task]
        yield from (found for name, found in definitions.items() if name in named - tasks.keys())


def _as_typed(node: Any, definition: ast.stmt, cell: str) -> str:
    if isinstance(node, ast.Constant):
        # A bare number could be any of several on its line.
        parents = (each for each in ast.walk(definition) if node in ast.iter_child_nodes(each))
        node = next(parents, node)
    return (ast.get_source_segment(cell, node) or ast.unparse(node)).split("\n")[0]
