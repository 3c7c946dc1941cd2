"""Scoring rules for a block of statements or options."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from gabarito.core.records.result import exact
from gabarito.core.records.variant import Scoring


def block_fraction(
    scoring: Scoring, truths: Sequence[bool], marks: Sequence[bool | None]
) -> Fraction:
    """The fraction of the points earned. A mark of None is a blank."""
    return _fraction(scoring, tuple(truths), tuple(marks))


# Arithmetic on fractions is slow, and a block has few possible answers.
@lru_cache(maxsize=4096)
def _fraction(
    scoring: Scoring, truths: tuple[bool, ...], marks: tuple[bool | None, ...]
) -> Fraction:
    blank = sum(mark is None for mark in marks)
    right = sum(mark == truth for mark, truth in zip(marks, truths, strict=True))
    wrong = len(truths) - right - blank
    if blank == len(truths):
        return Fraction(0)
    if scoring.rule in ("by-statement", "penalty"):
        penalty = exact(scoring.penalty) if scoring.rule == "penalty" else 0
        earned = right + blank * exact(scoring.blank) - wrong * penalty
        return max(earned / len(truths), Fraction(0))
    errors = wrong + blank * (1 - exact(scoring.blank))
    if errors == 0:
        return Fraction(1)
    return Fraction(1, 2) if scoring.rule == "half-for-one-error" and errors <= 1 else Fraction(0)
