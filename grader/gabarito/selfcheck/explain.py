"""Putting a finding into words. Messages are plain text, with `code` in backticks."""

from collections.abc import Sequence

from gabarito.core.calls import AUTHOR_FILE, Attempt, Clue, Failure
from gabarito.core.messages import Language, phrase, quoted, say
from gabarito.selfcheck.closer.remarks import in_part
from gabarito.selfcheck.clues import CLUES
from gabarito.selfcheck.derived_hints import BOTH, hint_for
from gabarito.selfcheck.diagnose import Finding
from gabarito.selfcheck.errors import plain_words
from gabarito.selfcheck.findings import CHECK_HINT, DISCREET, FAILURES, FINDINGS
from gabarito.selfcheck.standard import Example
from gabarito.values.encoding import decode
from gabarito.values.showing import as_code, show

_SHOWN_AS_IS = {"right", "starter"}
_NOT_ABOUT_DATA = {"none", "printed", "column", "bundled", "single_pass"}
_FAILS_THE_CHECK = {"property", "near_miss"}
_SAY_NOTHING = {"values", "sometimes"}
"""The findings whose own words add nothing to those of a closer look."""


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
        hint, why = hint_for(finding.mistake or "", hints, language), finding.details.get("why")
        return f"{why(language)} {hint}" if why and not discreet else hint
    if finding.kind in _SHOWN_AS_IS:
        return FINDINGS[finding.kind](language)
    failure = attempts[finding.case or 0].failure
    if discreet and (finding.details or (failure and failure.kind not in FAILURES)):
        message = DISCREET.get(finding.kind, FINDINGS["values"])(language)
    elif discreet and finding.kind == "extreme":
        # What is special about a hidden case stays hidden.
        message = FINDINGS["sometimes"](language)
    elif failure:
        message = explain_failure(failure, language)
    elif "why" in finding.details:
        message = finding.details["why"](language)
    else:
        message = FINDINGS[finding.kind](language, **finding.details)
    if finding.closer and not discreet:
        _, words, place = finding.closer
        closer = in_part("" if place == finding.details.get("part") else place, words)(language)
        message = closer if finding.kind in _SAY_NOTHING else f"{message} {closer}"
    if finding.how_far and not discreet:
        message += f" {finding.how_far(language)}"
    if finding.kind in _FAILS_THE_CHECK and CHECK_HINT in hints:
        message += f" {hints[CHECK_HINT]}"
    if blames_outside_data(finding, outside):
        reads = say(
            language,
            "The function reads {names} from the notebook, rather than using only its arguments.",
            names=quoted(outside),
        )
        return f"{reads} {message}"
    return message


def wants_clue(finding: Finding, hints: dict[str, str]) -> bool:
    """Whether the answer is wrong, and nothing that was found explains it fully."""
    is_the_authors = (finding.mistake or "").split(BOTH)[0] in hints
    return not (is_the_authors or finding.is_near_miss or finding.kind in _SHOWN_AS_IS)


def explain_clue(clue: Clue, place: str, language: Language) -> str:
    """`place` quotes its line."""
    words = CLUES[clue.kind](language, name=as_code(clue.name[:80]))
    return say(language, "Look at this too. {place} {clue}", place=place, clue=words)


def blames_outside_data(finding: Finding, outside: Sequence[str]) -> bool:
    """Whether reading these variables of the notebook can account for the finding."""
    is_explained = finding.is_near_miss or finding.kind in _NOT_ABOUT_DATA
    return bool(outside) and not is_explained


def unwritten_function(failure: Failure) -> str:
    """The student's function that is still a starter, if that is the failure."""
    is_starter = failure.kind == "NotImplementedError" and failure.function.isidentifier()
    return failure.function if is_starter else ""


def explain_failure(failure: Failure, language: Language) -> str:
    if name := unwritten_function(failure):
        return say(language, "The code uses `{name}`, which is not written yet.", name=name)
    if failure.kind in FAILURES:
        return FAILURES[failure.kind](language)
    error = f"{failure.kind}: {failure.text}" if failure.text else failure.kind
    if failure.file == AUTHOR_FILE:
        if failure.kind == "AssertionError" and failure.text:
            return failure.text
        # The usual advice would send the student to look for a line that they never wrote.
        return say(
            language,
            "The code that tries your answer fails with `{error}`. Check what your answer takes "
            "and gives against the statement.",
            error=as_code(error),
        )
    said = [phrase("The code fails with `{error}`.", error=as_code(error)), *plain_words(failure)]
    return " ".join(message(language) for message in said)


def worked_case(
    parameters: Sequence[str],
    example: Example,
    attempt: Attempt,
    language: Language,
    *,
    only_answer: bool = True,
) -> str:
    """A case with its inputs, the expected value and the one returned, a line each."""
    steps = example.steps
    inputs = zip(steps.names if steps else parameters, example.arguments, strict=True)
    lines = [f"{name} = {show(value)}" for name, value in inputs]
    lines += steps.code.splitlines() if steps else []
    label = phrase("expected") if only_answer else phrase("one right answer")
    lines.append(f"{label(language)}: {show(example.expected)}")
    if not attempt.failure:
        returned = say(language, "returned")
        lines.append(f"{returned}: {show(decode(attempt.value))}")
    return "\n".join(lines)
