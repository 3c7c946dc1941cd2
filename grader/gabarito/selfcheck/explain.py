"""Putting a finding into words. Messages are plain text, with `code` in backticks."""

from collections.abc import Sequence

import numpy as np

from . import wording
from .calling import Attempt, Failure
from .diagnose import Example, Finding
from .phrase import Language
from .values import Opaque, Plain, decode, show

_SHOWN_AS_IS = {"right", "starter"}


def explain(
    finding: Finding,
    attempts: Sequence[Attempt],
    hints: dict[str, str],
    outside: Sequence[str],
    language: Language,
    *,
    discreet: bool = False,
) -> str:
    """What went wrong. A `discreet` message has nothing that the student's code produced."""
    if finding.kind == "mistake":
        return hints[finding.mistake or ""]
    if finding.kind in _SHOWN_AS_IS:
        return wording.FINDINGS[finding.kind](language)
    failure = attempts[finding.case or 0].failure
    if discreet and (finding.details or (failure and failure.kind not in wording.FAILURES)):
        message = wording.DISCREET.get(finding.kind, wording.FINDINGS["values"])(language)
    elif failure:
        message = explain_failure(failure, language)
    else:
        details = {
            key: describe(value, language) if key in ("got", "want") else value
            for key, value in finding.details.items()
        }
        message = wording.FINDINGS[finding.kind](language, **details)
    if outside and finding.kind not in ("none", "printed", "column"):
        names = ", ".join(f"`{name}`" for name in outside)
        return f"{wording.READS_OUTSIDE(language, names=names)} {message}"
    return message


def explain_failure(failure: Failure, language: Language) -> str:
    if failure.kind == "NotImplementedError" and failure.function.isidentifier():
        return wording.CALLS_UNWRITTEN(language, name=failure.function)
    if failure.kind in wording.FAILURES:
        return wording.FAILURES[failure.kind](language)
    error = f"{failure.kind}: {failure.text}" if failure.text else failure.kind
    return wording.RAISED(language, error=error.replace("`", "'"))


def describe(value: Plain, language: Language) -> str:
    if isinstance(value, np.ndarray):
        return wording.AN_ARRAY(language, shape=value.shape)
    if isinstance(value, tuple):
        return wording.A_TUPLE(language, count=len(value))
    if isinstance(value, int | float):
        return wording.A_NUMBER(language)
    name = value.type_name if isinstance(value, Opaque) else type(value).__name__
    return wording.AN_OBJECT(language, name=name)


def worked_case(
    parameters: Sequence[str],
    example: Example,
    attempt: Attempt,
    language: Language,
    *,
    only_answer: bool = True,
) -> str:
    """A case with its inputs, the expected value and the one returned, a line each."""
    inputs = zip(parameters, example.arguments, strict=True)
    lines = [f"{name} = {show(value)}" for name, value in inputs]
    label = wording.EXPECTED if only_answer else wording.ONE_RIGHT_ANSWER
    lines.append(f"{label(language)}: {show(example.expected)}")
    if not attempt.failure:
        lines.append(f"{wording.RETURNED(language)}: {show(decode(attempt.value))}")
    return "\n".join(lines)
