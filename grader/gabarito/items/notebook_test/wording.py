"""What a test's result says, to each of its readers.

Hidden cases run in the student's own process, which could keep their inputs and repeat them in any
output or error. So discreet wording quotes nothing that the student's code produced.
"""

import builtins
from collections.abc import Sequence
from typing import NamedTuple

from gabarito.core.calls import Failure
from gabarito.core.messages import Language, phrase, plural, say
from gabarito.items.notebook_test.work import Verdict
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.protocol import Problem
from gabarito.selfcheck.explain import explain_failure
from gabarito.selfcheck.findings import FAILURES
from gabarito.values.showing import as_code

NOT_HANDED_IN = phrase("Its notebook was not handed in.")
NOT_READ = phrase("Its notebook was not found, or could not be read. A person will look.")
HIDDEN_FAILS = phrase("A hidden case fails, which this assignment does not show.")
_CASES_SHOWN = 5
_LONGEST_OUTPUT = 1000


class Account(NamedTuple):
    message: str
    cases: str


def account_of(
    verdicts: Sequence[Verdict], text: NotebookText, *, with_hidden: bool, is_discreet: bool
) -> Account:
    language = text.language
    shown = [
        v for v in verdicts if with_hidden or not v.case.is_hidden or v.fails_before_hidden_part
    ]
    failed = [verdict for verdict in shown if not verdict.passed]
    said = [_count(len(failed), len(shown), len(shown) < len(verdicts), language)]
    if failed:
        said += _causes(failed[0], text, is_discreet)
    notes = (v.case.success_message if v.passed else v.case.failure_message for v in shown)
    cases = (_worked(verdict, language, is_discreet) for verdict in failed[:_CASES_SHOWN])
    return Account(" ".join([*said, *dict.fromkeys(filter(None, notes))]), "\n\n".join(cases))


def _count(failed: int, shown: int, has_hidden: bool, language: Language) -> str:
    if not shown:
        return say(language, "It has hidden tests, which are not shown.")
    if not failed:
        passes = phrase("Every public case passes.") if has_hidden else phrase("Every case passes.")
        return passes(language)
    if has_hidden:
        return plural("{count} public case fails.", "{count} public cases fail.", failed)(language)
    return plural("{count} case fails.", "{count} cases fail.", failed)(language)


def _causes(verdict: Verdict, text: NotebookText, is_discreet: bool) -> list[str]:
    language, said = text.language, []
    if verdict.failure and verdict.failure.kind != "AssertionError":
        said += [text.place_of(verdict.failure), _explained(verdict.failure, language, is_discreet)]
    elif verdict.run.stderr:
        said.append(say(language, "It prints a warning or an error, which fails this test."))
    if needs := verdict.run.needs:
        problem = describe_problem(text, needs, is_discreet)
        said.append(say(language, "It needs a cell that failed. {problem}", problem=problem))
    return list(filter(None, said))


def describe_problem(text: NotebookText, problem: Problem, is_discreet: bool) -> str:
    if not is_discreet:
        return text.describe(problem)
    what = _explained(problem.failure, text.language, is_discreet)
    return f"{text.place(problem.cell, problem.line)} {what}"


def _explained(failure: Failure, language: Language, is_discreet: bool) -> str:
    if is_discreet and failure.kind not in FAILURES:
        # A notebook can give a class of its own any name.
        known = (name for name in (failure.kind, *failure.classes) if _is_built_in_error(name))
        error = as_code(next(known, "Exception"))
        return say(language, "The code fails with `{error}`.", error=error)
    return explain_failure(failure, language)


def _is_built_in_error(name: str) -> bool:
    found = getattr(builtins, name, None)
    return isinstance(found, type) and issubclass(found, BaseException)


def _worked(verdict: Verdict, language: Language, is_discreet: bool) -> str:
    failure, run = verdict.failure, verdict.run
    parts = [(phrase("expected"), verdict.expected)]
    if not is_discreet:
        is_raised = failure and failure.kind not in FAILURES
        error = (
            f"{failure.kind}: {failure.text}".removesuffix(": ") if failure and is_raised else ""
        )
        parts += [(phrase("returned"), verdict.got or run.value)]
        parts += [(phrase("error"), error or run.stderr.strip())]
    labelled = (f"{label(language)}: {text[:_LONGEST_OUTPUT]}" for label, text in parts if text)
    return "\n".join(filter(None, [f"# {verdict.case.name}", verdict.code, *labelled]))
