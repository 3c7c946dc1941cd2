"""Running a test's cases on the notebook's live objects. Only the grader says what passed."""

import ast
import builtins
import inspect
import io
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import dropwhile
from typing import Any

from IPython.lib.pretty import pretty

from gabarito.runtime.dependencies import Dependencies, names_read
from gabarito.runtime.faithful.cells import Interpreter, shows_last_value
from gabarito.runtime.faithful.otter_module import CaseFunction, install_test_files
from gabarito.runtime.faithful.protocol import TEST_FILE, CaseRun, Output, RunTest, TestRun
from gabarito.runtime.protocol import Problem
from gabarito.selfcheck.calling import Sink

MAX_PRINTED = 1 << 20
MAX_QUOTED = 300
# A notebook may replace the built-in ones.
_compile, _exec = compile, exec


class _Printed(io.StringIO):
    """It stops growing at a limit, since a loop may print without end."""

    def write(self, text: str) -> int:
        super().write(text[: max(MAX_PRINTED - self.tell(), 0)])
        return len(text)


class CaseRunner:
    def __init__(
        self, interpreter: Interpreter, dependencies: Dependencies, start: Callable[[int], None]
    ) -> None:
        """`start` is told the position of each case before it runs."""
        self._interpreter, self._dependencies, self._start = interpreter, dependencies, start

    def run(self, test: RunTest, variables: dict[str, Any]) -> TestRun:
        self._start(0)
        # A file's own statements run once, before its first case.
        functions = cache(partial(_functions_in, test.source))
        runs = []
        for position, code in enumerate(test.cases):
            self._start(position)
            if code is None:
                runs.append(CaseRun())
            elif test.style == "doctest":
                runs.append(self._doctest(code, variables))
            elif test.style == "cell":
                runs.append(self._cell(code[0]))
            else:
                runs.append(self._function(functions, position, variables))
        return TestRun(tuple(runs))

    def _doctest(self, examples: Iterable[str], variables: dict[str, Any]) -> CaseRun:
        # As in doctest, what a case binds is lost with it, and what it changes in place stays.
        own = dict(variables)
        sys.displayhook = sys.__displayhook__
        with redirect_stderr(Sink()):
            outputs = tuple(self._example(example, own) for example in examples)
        vars(builtins)["_"] = None
        return CaseRun(outputs, needs=self._needs(partial(_names_in, examples)))

    def _example(self, source: str, variables: dict[str, Any]) -> Output:
        with redirect_stdout(_Printed()) as printed:
            try:
                _exec(_compile(source, TEST_FILE, "single", dont_inherit=True), variables)
            except BaseException as error:
                failure = self._interpreter.failure(error)
                return Output(printed.getvalue(), _as_doctest_expects(error), failure)
        return Output(printed.getvalue())

    def _function(
        self, functions: Callable[[], list[CaseFunction]], position: int, variables: dict[str, Any]
    ) -> CaseRun:
        names: list[str] = []
        try:
            function = functions()[position].function
            names += inspect.signature(function).parameters
            function(**{n: variables if n == "env" else variables.get(n) for n in names})
        except BaseException as error:
            failure = self._interpreter.failure(error)
            needs = self._needs(lambda: [*names, *_keys_of_env(names, functions, position)])
            return CaseRun(failure=failure, line=_line_in_test(error), needs=needs)
        return CaseRun()

    def _cell(self, source: str) -> CaseRun:
        statements: list[ast.stmt] = []
        value, run = None, CaseRun()
        with redirect_stderr(_Printed()) as stderr:
            try:
                statements += self._interpreter.parse(source, TEST_FILE)
                for statement in statements:
                    value = self._interpreter.run(statement, TEST_FILE)
                if value is not None and shows_last_value(source):
                    run = CaseRun(value=pretty(value)[:MAX_QUOTED])
            except BaseException as error:
                run = CaseRun(failure=self._interpreter.failure(error), line=_line_in_test(error))
        needs = self._needs(lambda: set().union(*map(names_read, statements)))
        # Later cells may use what a test cell has made.
        self._dependencies.note(statements)
        return replace(run, stderr=stderr.getvalue()[:MAX_QUOTED], needs=needs)

    def _needs(self, names: Callable[[], Iterable[str]]) -> Problem | None:
        return self._dependencies.cause_of(names()) if self._dependencies.has_problems else None


def _functions_in(source: str) -> list[CaseFunction]:
    kind = install_test_files()
    variables: dict[str, Any] = {}
    _exec(_compile(source, TEST_FILE, "exec", dont_inherit=True), variables)
    return [value for value in variables.values() if isinstance(value, kind)]


def _keys_of_env(
    parameters: list[str], functions: Callable[[], list[CaseFunction]], position: int
) -> list[str]:
    """A case that takes `env` names the notebook's variables as texts."""
    constants = functions()[position].function.__code__.co_consts if "env" in parameters else ()
    return [constant for constant in constants if isinstance(constant, str)]


def _names_in(examples: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for example in examples:
        with suppress(SyntaxError):
            found |= names_read(ast.parse(example))
    return found


def _as_doctest_expects(error: BaseException) -> str:
    lines = traceback.format_exception_only(error)
    # A syntax error starts with the place, which is indented.
    return "".join(dropwhile(lambda line: line.startswith(" "), lines))[:MAX_PRINTED]


def _line_in_test(error: BaseException) -> int:
    frames = traceback.walk_tb(error.__traceback__)
    return next((line for frame, line in frames if frame.f_code.co_filename == TEST_FILE), 0)
