"""How predictions that score badly differ from the model answer's."""

from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase, verbatim
from gabarito.values.numeric import numeric_array

_FAR_CENTRE = 0.5
"""In standard deviations of the model answer's predictions."""
_FAR_SPREAD = 2.0
_UNRELATED = 0.3
"""A correlation."""
_FEWEST_VALUES = 10
"""Fewer distinct ones are classes, which have no centre or spread."""


def beside_model_answer(value: Any, expected: Any) -> Message:
    mine, right = numeric_array(value), numeric_array(expected)
    if mine is None or right is None or right.ndim != 1 or len(np.unique(right)) < _FEWEST_VALUES:
        return verbatim("")
    if np.ptp(mine.astype(float)) <= 1e-9 * np.ptp(right):
        return phrase("Your model predicts the same value for every row.")
    if abs(np.median(mine - right)) > _FAR_CENTRE * right.std():
        return phrase(
            "Your predictions centre on `{got}`, and should centre near `{want}`. Is the model "
            "fitted to the target on its own scale, with an intercept, and are the new rows "
            "prepared just as the training rows were?",
            got=_short(np.median(mine)),
            want=_short(np.median(right)),
        )
    if mine.std() > _FAR_SPREAD * right.std():
        return phrase(
            "Some of your predictions are far too extreme: they run from `{low}` to `{high}`. Look "
            "for too many attributes, or for one that can take very large values.",
            low=_short(mine.min()),
            high=_short(mine.max()),
        )
    if not np.corrcoef(mine, right)[0, 1] > _UNRELATED:
        return phrase(
            "Your predictions hardly follow the target. Are the attributes informative, and are "
            "the rows and columns in the same order as when the model was fitted?"
        )
    return phrase(
        "Your predictions are on the right scale, but miss part of what the data can tell. Try "
        "other attributes, or more of them."
    )


def _short(number: float) -> str:
    return f"{number:.3g}"
