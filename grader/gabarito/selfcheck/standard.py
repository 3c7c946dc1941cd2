"""A task's cases, decoded, and how far a value is from passing one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gabarito.core.calls import Attempt, CallRule, Steps
from gabarito.core.comparison import DEFAULT_COMPARISON, Comparison
from gabarito.selfcheck.near_miss import ARITHMETIC_ERRORS, is_rounding, relative_gap
from gabarito.values.arguments import argument_to_show, decode_argument
from gabarito.values.comparing import arrange, conform, distance, distance_to_wrong
from gabarito.values.encoding import decode, encode
from gabarito.values.kind import Mismatch
from gabarito.values.kinds.others import Raised
from gabarito.values.tolerance import Tolerance


@dataclass(frozen=True)
class Example:
    """One case, decoded, with what each known mistake returns on it."""

    arguments: tuple[Any, ...]
    """Any function among them is only its source."""
    expected: Any
    mistaken: dict[str, Any]
    steps: Steps | None = None
    extreme: bool = False
    encoded_arguments: Sequence[Any] = ()

    def arguments_to_use(self) -> tuple[Any, ...]:
        """They are decoded anew each time, since a function among them may keep a state."""
        return tuple(map(decode_argument, self.encoded_arguments)) or self.arguments

    def outcome_is_known(self, attempt: Attempt) -> bool:
        """False if the call failed, unless a right answer or a known mistake raises the same."""
        if not attempt.failure:
            return True
        raised = [v for v in (self.expected, *self.mistaken.values()) if isinstance(v, Raised)]
        return attempt.value in map(encode, raised)

    @classmethod
    def decoded(
        cls,
        arguments: list[Any],
        expected: Any,
        mistaken: dict[str, Any],
        steps: Steps | None = None,
        extreme: bool = False,
    ) -> "Example":
        outputs = {name: decode(output) for name, output in mistaken.items()}
        shown = tuple(map(argument_to_show, arguments))
        return cls(shown, decode(expected), outputs, steps, extreme, arguments)


Measure = Callable[[Any, Example], float]
"""How far a value of the right form is from passing a case, in tolerances."""


@dataclass(frozen=True)
class Standard:
    """How a task is judged. With no `measure`, values are compared with the expected ones."""

    tolerance: Tolerance
    rules: Sequence[CallRule] = ()
    measure: Measure | None = None
    mistake_measures: dict[str, Measure] = field(default_factory=dict)
    comparison: Comparison = field(default=DEFAULT_COMPARISON, kw_only=True)
    near: float = 0.0
    """The largest gap of a near miss. With 0, there are none."""
    check_allows: float = 1.0
    """The tolerance of `measure`, in the unit of its check."""
    derived: dict[str, str] = field(default_factory=dict)
    """The digests of each derived mistake's outputs."""
    parameters: Sequence[str] = field(default=(), kw_only=True)

    @property
    def watched(self) -> tuple[str, ...]:
        return tuple(rule.target for rule in self.rules)

    def arranged(self, value: Any, example: Example, **purpose: bool) -> Any:
        """The value with the options applied, ready to be conformed. May raise `Mismatch`."""
        purpose.setdefault("judges_contents", self.measure is None)
        return arrange(value, example.expected, self.tolerance, self.comparison, **purpose)

    def error(self, value: Any, example: Example, measure: Measure | None = None) -> float:
        measure = measure or self.measure
        if measure is None or isinstance(example.expected, Raised):
            return distance(value, example.expected, self.tolerance, self.comparison)
        try:
            value = self.arranged(value, example, judges_contents=False)
            return measure(conform(value, example.expected), example)
        except Mismatch:
            return np.inf

    def gap(self, value: Any, example: Example) -> float:
        """How far a value is from right, in the unit of `near`. It is 0 for one that passes."""
        error = self.error(value, example)
        if error <= 1:
            return 0.0
        if self.measure:
            return error * self.check_allows
        return relative_gap(value, example.expected, self.tolerance)

    def near_miss_gap(
        self, examples: Sequence[Example], attempts: Sequence[Attempt]
    ) -> float | None:
        """The largest gap on an ordinary case, or None if the answer is no near miss.

        A near miss stays within `near` on every ordinary case. On an extreme one, which is there
        to catch overflow and the like, it may give any number or an arithmetic error.
        """
        gaps = []
        for example, attempt in zip(examples, attempts, strict=True):
            failure = None if example.outcome_is_known(attempt) else attempt.failure
            if failure and not (example.extreme and failure.kind in ARITHMETIC_ERRORS):
                return None
            if not example.extreme:
                value = decode(attempt.value)
                gaps.append(gap := self.gap(value, example))
                if gap > self.near and not (gap < np.inf and is_rounding(value, example.expected)):
                    return None
        return max(gaps, default=None)

    def distance_to_mistake(self, value: Any, example: Example, mistake: str) -> float:
        if mistake in self.mistake_measures:
            return self.error(value, example, self.mistake_measures[mistake])
        mistaken = example.mistaken[mistake]
        return distance_to_wrong(value, mistaken, example.expected, self.tolerance, self.comparison)
