"""Running a student's cells so that an accident costs only the statement that it happens in."""

import builtins
import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.core.calls import Clue, Failure, Lack
from gabarito.runtime.affected_items import items_after_skipped
from gabarito.runtime.data_paths import LOCATOR, course_data, located
from gabarito.runtime.history import History
from gabarito.runtime.magics import parse_cell
from gabarito.runtime.names import names_bound
from gabarito.runtime.older_habits import with_habit_noted
from gabarito.runtime.protocol import MAX_PROBLEMS, CellsReport, Problem, RunCells
from gabarito.runtime.stand_ins import StandIns
from gabarito.runtime.statements import (
    RECORDER,
    Statement,
    compile_cell,
    could_notice,
    names_in,
)
from gabarito.runtime.variables import VariableRecorder
from gabarito.selfcheck.calling import failure_of
from gabarito.selfcheck.clues import clues_in
from gabarito.selfcheck.figures import close_figures
from gabarito.selfcheck.lacks import needs_a_later_python
from gabarito.selfcheck.outside_data import data_read_from_outside
from gabarito.selfcheck.session import given_value, item_named
from gabarito.values.comparing import numbers_in
from gabarito.values.encoding import encode
from gabarito.values.kinds.others import Opaque

MAX_RETRIES = 10
MAX_ANSWER_NUMBERS = 100
MAX_ANSWER_BYTES = 10_000
_MISSING = object()


class CellRunner:
    def __init__(
        self,
        request: RunCells,
        namespace: dict[str, Any],
        setup: str,
        stand_ins: StandIns,
        report_progress: Callable[[int, int, int], None],
        variables: VariableRecorder,
    ) -> None:
        self.request, self.namespace, self.setup = request, namespace, setup
        self.report_progress, self.variables = report_progress, variables
        self.problems: dict[tuple[int, int], Problem] = {}
        self.answers: dict[str, tuple[tuple[int, int], Any]] = {}
        self.step = (0, 0)
        self.data = course_data()
        self.functions = {name: value for name, value in namespace.items() if _is_code(value)}
        """The last function, class or module that each name has held."""
        self.hidden: set[str] = set()
        """The names among those, and among the builtins, that now hold data."""
        self.stand_ins = stand_ins
        namespace[RECORDER] = self._call_answer
        namespace[LOCATOR] = partial(located, self.data)
        history = History(namespace, request.cells, dict(request.counts))
        namespace["__result__"] = lambda value: history.keep(self.step[0], value)

    def _call_answer(self, *arguments: Any, **named: Any) -> Any:
        """Record an answer, unless the call is meant for a student's own function of that name."""
        own = self.namespace.get("answer")
        is_ours = item_named(named.get("item", (*arguments, None)[0]), self.request.questions)
        return (own if callable(own) and not is_ours else self.answer)(*arguments, **named)

    def answer(self, item: Any, *values: Any, **named: Any) -> None:
        if not (item := item_named(item, self.request.questions)):
            return
        if item in self.variables.observations:
            self.variables.record(item, (*values, *named.values()), self.step)
            self._observe(self.variables.observations[item].names)
            return
        value = given_value((*values, *named.values()))
        if (
            numbers_in(value).size > MAX_ANSWER_NUMBERS
            or len(json.dumps(encode(value))) > MAX_ANSWER_BYTES
        ):
            value = Opaque("array" if isinstance(value, np.ndarray) else type(value).__name__)
        # A blank comes from a copy of the untouched cell, and must not erase the answer. A retried
        # statement runs last, but must not replace the answer of a statement that stands below it.
        blank = value is None or (isinstance(value, str) and not value.strip())
        if not blank and self.step >= self.answers.get(item, (self.step,))[0]:
            self.answers[item] = self.step, encode(value)

    def run(self) -> CellsReport:
        statements = self._plan()
        self.variables.start()
        self._define_ahead(statements)
        errors = {statement.step: self._run(statement) for statement in statements}
        # A moved cell may hold what an earlier statement needed.
        for _ in range(MAX_RETRIES):
            if not (ready := [s for s in statements if self._can_retry(s, statements, errors)]):
                break
            errors |= {statement.step: self._run(statement) for statement in ready}
        self.variables.finish()
        close_figures()
        self.namespace.update(self._hidden_functions())
        functions = {name: self.namespace.get(name) for name in self.request.tasks}
        defined = {name: function for name, function in functions.items() if callable(function)}
        return CellsReport(
            answers={item: value for item, (_, value) in self.answers.items()},
            defined=(*defined, *self.variables.answered),
            problems=tuple(self.problems.values())[:MAX_PROBLEMS],
            outside={
                name: data_read_from_outside(function)
                for name, function in defined.items()
                if self.request.for_feedback
            },
            clues=self._clues(),
            after_skipped=items_after_skipped(self.request, self.namespace),
        )

    def _clues(self) -> tuple[Clue, ...]:
        found: list[Clue] = []
        for cell in self.request.clue_cells:
            # A cell that cannot be parsed has been reported already.
            with suppress(Exception):
                found += clues_in(parse_cell(self.request.cells[cell], f"<cell {cell}>"), cell)
        return tuple(found[:MAX_PROBLEMS])

    def _can_retry(
        self,
        statement: Statement,
        statements: list[Statement],
        errors: dict[tuple[int, int], BaseException | None],
    ) -> bool:
        """Whether it lacked a name that exists now, and would not undo a later statement."""
        error = errors[statement.step]
        if not isinstance(error, NameError) or error.name not in self.namespace:
            return False
        later = (s for s in statements if s.step > statement.step and not errors[s.step])
        return all(statement.binds.isdisjoint(other.binds) for other in later)

    def _plan(self) -> list[Statement]:
        """The statements to run, in order."""
        request = self.request
        given = {self.setup, request.opening} if request.shortcuts else set()
        demonstrations = request.demonstrations if request.shortcuts and not request.counts else ()
        statements: list[Statement] = []
        names: set[str] = set()
        for cell, source in request.cells.items():
            text = source.strip()
            if cell in demonstrations:
                continue
            if text in given and not (names and could_notice(names, names_bound(text))):
                continue  # It has just run, and nothing has touched what it made.
            compiled = self._compile(cell)
            names.update(*(names_in(statement.code) for statement in compiled))
            statements += compiled
        if any(
            could_notice(names, names_bound(request.cells[cell].strip())) for cell in demonstrations
        ):
            statements += [each for cell in demonstrations for each in self._compile(cell)]
            statements.sort(key=lambda statement: statement.cell)
        written = {statement.defines for statement in statements if not statement.is_starter}
        return [
            statement
            for statement in statements
            if statement.step not in request.skip
            and (statement.is_essential or not request.essentials_only)
            and not (statement.is_starter and statement.defines in written)
        ]

    def _compile(self, cell: int) -> list[Statement]:
        def report(error: Exception, whole_cell: bool = False) -> None:
            line = getattr(error, "lineno", None) or 1
            text = str(getattr(error, "msg", error))[:300]
            lacked: Lack = "python" if needs_a_later_python(error) else ""
            failure = Failure(type(error).__name__, text, lacked=lacked)
            self.problems[cell, -line] = Problem(cell, line, failure, whole_cell)

        if (cell, 0) in self.request.skip:
            return []
        self.report_progress(cell, 0, 1)
        try:
            return list(compile_cell(cell, self.request.cells[cell], self.data, report))
        except Exception as error:
            report(error, whole_cell=True)
            return []

    def _define_ahead(self, statements: list[Statement]) -> None:
        """Students run cells in any order, so a function exists even above its own cell."""
        self._rebind({name: self.stand_ins.of(name) for name in self.request.stand_ins})
        for name, statement in {s.defines: s for s in statements if s.defines}.items():
            if name not in self.namespace and not hasattr(builtins, name):
                self._execute(statement)

    def _run(self, statement: Statement) -> BaseException | None:
        error = self._execute(statement)
        if error and (functions := self._hidden_functions()):
            # After `rss = rss(X, y, beta)`, later code may want the number or the function.
            data = {name: self.namespace[name] for name in functions if name in self.namespace}
            self.namespace.update(functions)
            # If the retry fails too, the first error is the one to report.
            if self._execute(statement) is None:
                error = None
            self._rebind({n: v for n, v in data.items() if self.namespace.get(n) is functions[n]})
        self.problems.pop(self.step, None)
        if error:
            failure = with_habit_noted(failure_of(error, self.namespace))
            binds = tuple(sorted(statement.binds))
            self.problems[self.step] = Problem(statement.cell, statement.line, failure, binds=binds)
            # The traceback would keep alive all that the statement had in hand.
            error.__traceback__ = None
        return error

    def _execute(self, statement: Statement) -> BaseException | None:
        if statement.cell != self.step[0]:
            close_figures()
        self.step = statement.step
        self.report_progress(*self.step, statement.line)
        if statement.is_starter and callable(self.namespace.get(statement.defines)):
            return None
        try:
            statement.run(self.namespace)
        except MemoryError:
            raise
        except BaseException as error:
            return error
        finally:
            self._put_stand_ins_back()
            self._observe(statement.code.co_names)
        return None

    def _put_stand_ins_back(self) -> None:
        """A stand-in displaces the student's function, but not a number of the same name."""
        for name in self.request.stand_ins:
            stand_in = self.stand_ins.of(name)
            if callable(own := self.namespace.get(name)) and own is not stand_in:
                self.stand_ins.displaced[name], self.namespace[name] = own, stand_in

    def _rebind(self, values: dict[str, Any]) -> None:
        self.namespace.update(values)
        self._observe(values)

    def _observe(self, names: Iterable[str]) -> None:
        """Note which of these names now hold code, and which hold data in place of code."""
        for name in names:
            value = self.namespace.get(name, _MISSING)
            if _is_code(value):
                self.functions[name] = value
                self.hidden.discard(name)
            elif name in self.functions or (value is not _MISSING and hasattr(builtins, name)):
                self.hidden.add(name)

    def _hidden_functions(self) -> dict[str, Any]:
        """What the hidden names held, for those that the student's code calls."""
        found = {}
        for name in self.hidden:
            held = self.functions[name] if name in self.functions else getattr(builtins, name)
            sign = r"\." if isinstance(held, ModuleType) else r"\("
            use = re.compile(rf"(?<![\w.])(?<!def ){name}\s*{sign}")
            if name in self.request.tasks or any(map(use.search, self.request.cells.values())):
                found[name] = held
        return found


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
