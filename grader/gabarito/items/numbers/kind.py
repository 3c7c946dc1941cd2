"""Judging and correcting a table of numbers. Each cell is a numeric question."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.variant import Question
from gabarito.items.numeric.kind import KIND as NUMERIC
from gabarito.items.numeric.kind import is_right, slips_matching, unrounded
from gabarito.items.question_kind import Judgement, QuestionKind, with_corrected_key
from gabarito.selfcheck.answers import Entries


class NumbersKind(QuestionKind):
    def judge(self, question: Question, answer: Entries, language: Language) -> Judgement:
        cells = list(zip(question.parts, answer.values, strict=True))
        right = list(self.marks(question, answer).values()).count(True)
        fraction = Fraction(right, len(cells))
        if fraction == 1:
            return Judgement(fraction)
        for slip in question.slips:
            if all(_has_made(slip.mistake, cell, number) for cell, number in cells):
                return Judgement(fraction, slip.mistake, slip.hint)
        hint = say(language, "Right entries: {right} of {count}.", right=right, count=len(cells))
        return Judgement(fraction, hint=hint)

    def marks(self, question: Question, answer: Entries) -> dict[str, bool | None]:
        cells = zip(question.parts, answer.values, strict=True)
        return {cell.id: None if n is None else is_right(cell, n) for cell, n in cells}

    def key_as_value(self, question: Question) -> np.ndarray:
        return _shaped(question, [cell.key for cell in question.parts])

    def values_carried(self, question: Question, answer: Entries) -> list[np.ndarray]:
        """The table as it was written, and then with the digits that its cells may have lost."""
        cells = list(zip(question.parts, answer.values, strict=True))
        if not all(n is not None and NUMERIC.values_carried(cell, n) for cell, n in cells):
            return []
        exact = _shaped(question, [unrounded(cell, number) for cell, number in cells])
        roundings = (exact.round(question.decimals + more) for more in range(3))
        return [_shaped(question, answer.values), exact, *roundings]

    def is_trivial(self, question: Question, value: np.ndarray) -> bool:
        """One number throughout, or only zeros and ones, as in an identity matrix."""
        numbers = value.ravel().tolist()
        return len(set(numbers)) == 1 or all(map(NUMERIC.is_trivial, question.parts, numbers))

    def with_key_from(
        self,
        question: Question,
        sources: Sequence[str],
        names: Mapping[str, Any],
        evaluate: Callable[[str], Any],
    ) -> Question:
        keys = np.asarray_chkfinite(evaluate(sources[0]), dtype=float).ravel().tolist()
        cells = (replace(c, key=key, slips=()) for c, key in zip(question.parts, keys, strict=True))
        return replace(question, parts=tuple(cells), slips=())

    def describe_key(self, item: Question) -> list[str]:
        return [f"cell {cell.id}: {NUMERIC.describe_key(cell)[0]}" for cell in item.parts]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        keys = _new_keys(correction)
        cells = [cell for question in versions for cell in question.parts]
        if correction.key is not None or not keys.keys() <= {cell.id for cell in cells}:
            raise _how_to_correct(correction)
        return any(len({cell.key for cell in cells if cell.id == name}) > 1 for name in keys)

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        keys = _new_keys(correction)
        cells = (
            NUMERIC.corrected(cell, replace(correction, key=keys.get(cell.id)), language)
            for cell in item.parts
        )
        item = replace(item, parts=tuple(cells))
        return with_corrected_key(replace(item, slips=()), correction, language) if keys else item

    def why_unanswerable(self, item: Question) -> str | None:
        return NUMERIC.why_unanswerable(item.parts[0])


def _has_made(mistake: str, cell: Question, number: float | None) -> bool:
    return number is not None and any(s.mistake == mistake for s in slips_matching(cell, number))


def _shaped(question: Question, numbers: Sequence[float]) -> np.ndarray:
    """A single row or column is a vector."""
    assert question.grid
    return np.array(numbers, dtype=float).reshape(len(question.grid.rows), -1).squeeze()


def _new_keys(correction: Correction) -> dict[str, float]:
    """By cell, what `--true 2,1=0.5` gives."""
    keys = {}
    for text, truth in correction.truths.items():
        cell, _, number = text.replace(" ", "").partition("=")
        try:
            keys[cell] = float(number.replace(",", "."))
        except ValueError:
            raise _how_to_correct(correction) from None
        if not (truth and math.isfinite(keys[cell])):
            raise _how_to_correct(correction)
    return keys


def _how_to_correct(correction: Correction) -> UserError:
    return UserError(
        f"{correction.item} is a table. Give a cell's right number with --true ROW,COLUMN=NUMBER, "
        f"as in --true 1,2=0.5. `gabarito correct RELEASE {correction.item}` lists the cells."
    )


KIND = NumbersKind()
