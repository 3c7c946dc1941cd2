"""Finding what is wrong with a function from its outputs alone. `explain` words the finding."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from gabarito.core.calls import Attempt
from gabarito.core.messages import Message, phrase
from gabarito.selfcheck.closer.look import closer_look
from gabarito.selfcheck.closer.remarks import Remark, in_part
from gabarito.selfcheck.derived import VAGUE_FINDINGS, derived_mistake
from gabarito.selfcheck.derived_hints import is_declared_pair
from gabarito.selfcheck.figures import only_drew
from gabarito.selfcheck.patterns import few_wrong_entries, find_pattern
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import conform, conform_columns, numbers_in, wrong_label
from gabarito.values.encoding import decode, encode
from gabarito.values.kind import Mismatch
from gabarito.values.kinds.others import Raised
from gabarito.values.numeric import items_of
from gabarito.values.showing import as_code, explain_mismatch
from gabarito.values.single_differences import single_difference

_LARGEST_BUNDLE = 20
_VAGUE = ("near", "part", "sometimes", "values", "values_at", "entries", "property")
_MAY_BE_NEAR = (*_VAGUE, "rounded", "factor", "offset", "offset_each", "not_finite", "failure")
"""The findings that may be near misses. Any other shows another formula, such as a constant."""


@dataclass(frozen=True)
class Finding:
    """`kind` is "right", "mistake" or what else was seen. `case` is the first that shows it."""

    kind: str
    case: int | None = None
    mistake: str | None = None
    """The id of one of the author's mistakes, and never of a built-in one."""
    details: dict[str, Any] = field(default_factory=dict)
    is_near_miss: bool = False
    how_far: Message | None = None
    """It has a number that the student's code produced, so a discreet message leaves it out."""
    closer: Remark | None = None
    """What a closer look adds to a vague finding. A discreet message leaves that out too."""


def diagnose(
    name: str, standard: Standard, examples: Sequence[Example], attempts: Sequence[Attempt]
) -> Finding:
    finding = _find(name, standard, examples, attempts)
    if finding.case is None:
        return finding
    shown = attempts[finding.case], examples[finding.case]
    may_be_near = finding.kind in _MAY_BE_NEAR and not broken_rule(standard, attempts)
    if standard.near and may_be_near and standard.near_miss_gap(examples, attempts) is not None:
        return _as_near_miss(finding, standard, examples, attempts, _how_far(standard, *shown))
    if standard.measure and finding.kind in _VAGUE:
        return replace(finding, how_far=_how_far(standard, *shown))
    if finding.kind in VAGUE_FINDINGS:
        values = [decode(attempt.value) for attempt in attempts]
        pairs = list(zip(values, examples, strict=True))
        return replace(finding, closer=closer_look(standard, pairs, finding.case))
    return finding


def _as_near_miss(
    finding: Finding,
    standard: Standard,
    examples: Sequence[Example],
    attempts: Sequence[Attempt],
    how_far: Message | None,
) -> Finding:
    if finding.kind not in _VAGUE:
        return replace(finding, is_near_miss=True, how_far=how_far)
    for index, (example, attempt) in enumerate(zip(examples, attempts, strict=True)):
        if example.extreme and standard.gap(decode(attempt.value), example) > standard.near:
            return Finding("extreme", index, is_near_miss=True)
    return Finding("near_miss", finding.case, is_near_miss=True, how_far=how_far)


def _how_far(standard: Standard, attempt: Attempt, example: Example) -> Message | None:
    """On the case that is shown alone, since a number from a hidden one could carry its input."""
    found = 0.0 if attempt.failure else standard.gap(decode(attempt.value), example)
    if not 0 < found < np.inf:
        return None
    if standard.measure is None:
        share = f"{100 * found:.2g}%"
        return phrase("The error reaches `{number}` of the right value.", number=share)
    number, allowed = f"{found:.3g}", f"{standard.check_allows:g}"
    return phrase(
        "The error reaches `{number}`, where `{allowed}` is allowed.",
        number=number,
        allowed=allowed,
    )


def _find(
    name: str, standard: Standard, examples: Sequence[Example], attempts: Sequence[Attempt]
) -> Finding:
    for index, attempt in enumerate(attempts):
        if (failure := attempt.failure) and not examples[index].outcome_is_known(attempt):
            unwritten = failure.kind == "NotImplementedError" and failure.function == name
            return Finding("starter" if unwritten else "failure", index)
    values = [decode(attempt.value) for attempt in attempts]
    pairs = list(zip(values, examples, strict=True))
    failing = [index for index, pair in enumerate(pairs) if not standard.error(*pair) <= 1]
    broken = broken_rule(standard, attempts)
    if not failing:
        return Finding("mistake", None, broken) if broken else Finding("right")
    first = failing[0]
    matches = [
        mistake
        for mistake in examples[0].mistaken
        if all(standard.distance_to_mistake(*pair, mistake) <= 1 for pair in pairs)
    ]
    if len(matches) == 1:
        # A mistake's partial credit is for an answer that is otherwise acceptable.
        return Finding("mistake", first, matches[0], {"broken_rule": broken})
    if all(_passes_flattened(standard, *pairs[index]) for index in failing):
        return Finding("mistake", None, broken) if broken else Finding("column", first)
    if all(_passes_reversed(standard, *pairs[index]) for index in failing):
        return Finding("reversed", first)
    if isinstance(asked := examples[first].expected, Raised):
        return Finding("should_raise", first, None, {"name": asked.class_name})
    if isinstance(values[first], Raised):
        return Finding("failure", first)
    if values[first] is None or only_drew(values[first], examples[first].expected):
        return Finding("printed" if attempts[first].printed else "none", first)
    if all(_passes_in_part(standard, *pairs[index]) for index in failing):
        return Finding("bundled", first)
    if attempts[first].single_pass and standard.near_miss_gap(examples, attempts) is None:
        return Finding("single_pass", first)
    return _derived_or(_unknown_mistake(standard, pairs, failing), standard, pairs, broken)


def _derived_or(
    generic: Finding, standard: Standard, pairs: list[tuple[Any, Example]], broken: str | None
) -> Finding:
    """A derived mistake replaces a vague finding. A pair of the author's own replaces any."""
    found = derived_mistake(standard.derived, [(value, case.expected) for value, case in pairs])
    if is_declared_pair(found) or (found and generic.kind in VAGUE_FINDINGS):
        details = {"broken_rule": broken, "why": generic.details.get("why")}
        return Finding("mistake", generic.case, found, details)
    return generic


def broken_rule(standard: Standard, attempts: Sequence[Attempt]) -> str | None:
    for rule in standard.rules:
        if any(rule.target in attempt.called for attempt in attempts) != rule.required:
            return rule.mistake
    return None


def _passes_flattened(standard: Standard, value: Any, example: Example) -> bool:
    try:
        value = standard.arranged(value, example)
        return standard.error(conform_columns(value, example.expected), example) <= 1
    except Mismatch:
        return False


def _passes_reversed(standard: Standard, value: Any, example: Example) -> bool:
    items = items_of(value)
    return items is not None and standard.error(items[::-1], example) <= 1


def _passes_in_part(standard: Standard, value: Any, example: Example) -> bool:
    """Whether the right value is one item of a tuple or a dict, such as `lstsq` returns."""
    if not isinstance(value, tuple | dict) or len(value) > _LARGEST_BUNDLE:
        return False
    items = value.values() if isinstance(value, dict) else value
    return any(standard.error(item, example) <= 1 for item in items)


def _place_of_mismatch(standard: Standard, value: Any, example: Example, why: Message) -> str:
    """The item of a tuple or a dict, such as `['train']`, that `why` is about. It may be none."""
    expected = example.expected
    if isinstance(expected, dict) and isinstance(value, dict):
        keys = [key for key in expected if key in value]
    elif isinstance(expected, tuple) and isinstance(value, tuple | list):
        keys = list(range(len(expected))) if len(value) == len(expected) else []
    else:
        return ""
    for key in keys:
        part = replace(example, expected=expected[key])
        try:
            conform(standard.arranged(value[key], part, explains=True), part.expected)
        except Mismatch as mismatch:
            if explain_mismatch(mismatch) == why:
                return f"[{key!r}]{_place_of_mismatch(standard, value[key], part, why)}"
    return ""


def _unknown_mistake(
    standard: Standard, pairs: list[tuple[Any, Example]], failing: list[int]
) -> Finding:
    wrong = [(pairs[index][0], pairs[index][1].expected) for index in failing]
    if not standard.measure and (
        miss := single_difference(wrong, standard.tolerance, standard.comparison)
    ):
        return Finding(miss.kind, failing[0], None, {"why": miss.why})
    conformed = []
    for index, (value, example) in enumerate(pairs):
        try:
            arranged = standard.arranged(value, example, explains=index in failing)
            conformed.append(conform(arranged, example.expected))
        except Mismatch as mismatch:
            why = explain_mismatch(mismatch)
            part = _place_of_mismatch(standard, value, example, why)
            return Finding(mismatch.kind, index, None, {"why": in_part(part, why), "part": part})
    for index in failing:
        should_be_finite = np.isfinite(numbers_in(pairs[index][1].expected))
        if not np.isfinite(numbers_in(conformed[index])[should_be_finite]).all():
            return Finding("not_finite", index)
    first = failing[0]
    if len(pairs) > 1 and all(encode(value) == encode(conformed[0]) for value in conformed):
        return Finding("constant", first)
    if standard.measure is None:
        examples = [example for _, example in pairs]
        arguments = [example.arguments for example in examples]
        expected = [example.expected for example in examples]
        if pattern := find_pattern(conformed, expected, arguments, standard.tolerance, first):
            return Finding(pattern[0], first, None, pattern[1])
        if place := wrong_label(conformed[first], expected[first], standard.tolerance):
            return Finding("values_at", first, None, {"place": as_code(place)})
        if len(failing) == len(pairs) and (
            place := few_wrong_entries(conformed, expected, standard.tolerance)
        ):
            return Finding("entries", first, None, {"place": place})
        # A check may pass a small case only for want of evidence, so this is not said of one.
        if not all(at in failing or _is_easy(value) for at, value in enumerate(expected)):
            return Finding("sometimes", first)
    return Finding("values" if standard.measure is None else "property", first)


def _is_easy(expected: Any) -> bool:
    """Nearly any formula gives an exact 0 or 1 where that is right, as for a perfect fit."""
    return isinstance(expected, float) and expected in (0, 1)
