"""Whether a case passed, by the rules of the tool that it was written for."""

from contextlib import suppress

from gabarito.core.records.existing import Test, TestCase
from gabarito.items.notebook_test.doctests import (
    examples_in,
    is_as_expected,
    is_as_expected_on_any_numpy,
)
from gabarito.items.notebook_test.work import Verdict
from gabarito.runtime.faithful.protocol import CaseRun


def verdict_on(test: Test, case: TestCase, run: CaseRun) -> Verdict:
    if run.failure:
        lines = (test.source or case.code).split("\n")
        code = lines[run.line - 1].strip() if 0 < run.line <= len(lines) else ""
        return Verdict(case, run, 0.0, False, run.failure, code)
    if test.style == "doctest":
        return _on_doctest(case, run)
    if test.style == "cell":
        return _on_cell(case, run)
    return Verdict(case, run, case.points, True)


def _on_doctest(case: TestCase, run: CaseRun) -> Verdict:
    examples = examples_in(case.code)
    if len(examples) != len(run.outputs):
        return Verdict(case, run, 0.0, False)
    wrong = [pair for pair in zip(examples, run.outputs, strict=True) if not is_as_expected(*pair)]
    if not wrong:
        return Verdict(case, run, case.points, True)
    example, output = wrong[0]
    return Verdict(
        case,
        run,
        earned=0.0,
        passed=False,
        failure=output.failure,
        code=example.source.strip(),
        expected=example.want.strip(),
        got=output.printed.strip(),
        differs_only_in_printing=all(is_as_expected_on_any_numpy(*pair) for pair in wrong),
    )


def _on_cell(case: TestCase, run: CaseRun) -> Verdict:
    if run.stderr:
        return Verdict(case, run, 0.0, False)
    with suppress(ValueError):
        if (claimed := float(run.value)) >= 0:
            earned = claimed if claimed <= case.points else None
            return Verdict(case, run, earned, claimed == case.points)
    return Verdict(case, run, case.points, True)
