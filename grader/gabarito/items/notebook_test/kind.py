"""A test's points are worked out here, in the grader, from what its cases gave in the worker."""

import hashlib
from collections.abc import Sequence
from typing import cast

from gabarito.core.calls import Failure
from gabarito.core.messages import phrase
from gabarito.core.records.existing import Test
from gabarito.core.records.result import ItemResult, Outcome, unscored
from gabarito.core.records.variant import Question
from gabarito.items.failures import outcome_of
from gabarito.items.kind import Kind
from gabarito.items.notebook_test.verdicts import verdict_on
from gabarito.items.notebook_test.wording import HIDDEN_FAILS, NOT_HANDED_IN, NOT_READ, account_of
from gabarito.items.notebook_test.work import RunOfNotebook, TestedWork, Verdict
from gabarito.items.work import Work
from gabarito.runtime.faithful.protocol import CaseRun

_NOT_RUN = CaseRun(failure=Failure("out-of-total-time"))
_DECIMALS = 9


class NotebookTestKind(Kind[Question]):
    has_key_by_variant = False

    def grade(self, item: Question, work: Work) -> ItemResult:
        tested = cast(TestedWork, work)
        test = next(test for test in tested.existing.tests if test.item == item.id)
        if not (notebook := tested.notebooks.get(test.notebook)):
            return unscored(item.id, item.points, "not_attempted", NOT_HANDED_IN(work.language))
        if not notebook.text.cells:
            return unscored(item.id, item.points, "pending", NOT_READ(work.language))
        return _graded(item, test, notebook, tested)


def _graded(item: Question, test: Test, notebook: RunOfNotebook, work: TestedWork) -> ItemResult:
    runs = notebook.run.cases.get(test.checked_as, [_NOT_RUN] * len(test.cases))
    verdicts = [verdict_on(test, case, run) for case, run in zip(test.cases, runs, strict=True)]
    existing, text = work.existing, notebook.text
    safe = account_of(verdicts, text, with_hidden=False, is_discreet=existing.has_hidden_cases)
    whole = account_of(verdicts, text, with_hidden=True, is_discreet=False)
    full = whole if existing.shows_hidden else safe
    failed = [verdict for verdict in verdicts if not verdict.passed]
    if not existing.shows_hidden and any(verdict.case.is_hidden for verdict in failed):
        full = safe._replace(message=f"{safe.message} {HIDDEN_FAILS(work.language)}")
    score = _score(item, test, verdicts)
    result = ItemResult(
        item.id,
        score,
        item.points,
        "pending" if score is None else _outcome(score, item, failed),
        message=full.message,
        case=full.cases,
        safe_message=safe.message,
        safe_case=safe.cases,
        produced=f"{whole.message}\n\n{whole.cases}" if failed else "",
        judged_by="test_beside_code",
        returned=_returned(verdicts),
        cases=tuple(verdict.passed for verdict in verdicts),
    )
    if score is None:
        work.notices.append(
            phrase("{item} is pending: its test cell gives more points than it has.", item=item.id)
        )
    if score is None or score == item.points:
        return result
    costly = [verdict for verdict in failed if verdict.case.points or test.all_or_nothing]
    return work.pending_if_environment_differs(result, notebook, test.checked_as, costly)


def _returned(verdicts: Sequence[Verdict]) -> str:
    """A digest of how the cases failed, if one of them shows what the code gave.

    `False`, or an assertion that fails, is the same for code that is wrong in any way at all.
    """
    shown = [(one.got, one.failure and (one.failure.kind, one.failure.text)) for one in verdicts]
    if not any(map(_shows_a_value, verdicts)):
        return ""
    return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def _shows_a_value(verdict: Verdict) -> bool:
    if verdict.failure:
        return verdict.failure.kind != "AssertionError"
    return verdict.got not in ("", "True", "False", "np.True_", "np.False_")


def _score(item: Question, test: Test, verdicts: Sequence[Verdict]) -> float | None:
    if any(verdict.earned is None for verdict in verdicts):
        return None
    if all(verdict.passed for verdict in verdicts):
        return item.points
    possible = sum(case.points for case in test.cases)
    if test.all_or_nothing or not possible:
        return 0.0
    # The item's points may have been corrected since the test was written.
    earned = sum(verdict.earned or 0.0 for verdict in verdicts)
    return item.points if earned == possible else round(earned / possible * item.points, _DECIMALS)


def _outcome(score: float, item: Question, failed: Sequence[Verdict]) -> Outcome:
    if not failed or 0 < score == item.points:
        return "right"
    if score:
        return "partly_right"
    failure = failed[0].failure
    return outcome_of(failure) if failure and failure.kind != "AssertionError" else "wrong"


KIND = NotebookTestKind()
