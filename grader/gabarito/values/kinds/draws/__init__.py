"""Random results, which are right if they are distributed as the model answer's are."""

from dataclasses import replace
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase
from gabarito.values.kind import (
    Arranging,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    Unsupported,
    ValueKind,
    require_within_limit,
    shortened,
)
from gabarito.values.kinds.draws.measuring import MAX_MEASURES, ROLES, Draws, Measure, sample_of
from gabarito.values.kinds.draws.testing import MODEL_DRAWS_PER_DRAW, tested_measures
from gabarito.values.kinds.draws.wording import difference, wrong_form, wrong_size
from gabarito.values.tolerance import Tolerance

_MEASURES_SHOWN = 4


class DrawsKind(ValueKind):
    tag = "draws"
    types = (Draws,)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        columns = [[*measure, encode_part(cells)] for measure, cells in value.measures.items()]
        return [value.runs, value.is_sample, columns]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        runs, is_sample, listed = payload
        if type(runs) is not int or runs < 1 or len(listed) > MAX_MEASURES:
            raise ValueError("not a number of runs or of measures")
        require_within_limit(runs * max(len(listed), 1))
        columns = {}
        for code, role, depends_on_order, encoded in listed:
            cells = decode_part(encoded)
            is_whole = len(cells) % runs == 0 if is_sample else len(cells) == runs
            if not (is_whole and cells.ndim == 1 and cells.dtype == float and role in ROLES):
                raise ValueError("not a column of draws")
            columns[Measure(str(code)[:500], role, depends_on_order is True)] = cells
        return Draws(columns, runs, is_sample is True)

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        draws = replace(_as_draws(got, expected), ignores_order=how.comparison.order == "ignored")
        if how.explains:
            found = tested_measures(draws, expected, how.tolerance)
            if failed := [each for each in found if each.distance > 1]:
                raise difference(failed, draws, expected, how.tolerance)
        return draws

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        return _as_draws(got, expected)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        return max(
            (each.distance for each in tested_measures(got, expected, tolerance)), default=0.0
        )

    def show(self, value: Any, show_part: ShowPart) -> str:
        with np.errstate(all="ignore"):
            parts = [
                f"{measure.code} ~ {cells.mean():.4g} ± {cells.std():.2g}"
                for measure, cells in value.measures.items()
                if measure.role in ("number", "summary") and cells.size
            ]
        return f"<{shortened(parts, _MEASURES_SHOWN) or '...'}>"

    def describe(self, value: Any) -> Message:
        return phrase("random values")


def _as_draws(got: Any, expected: Draws) -> Draws:
    """A student's sample arrives as the plain array or table that it is."""
    if expected.is_sample and not isinstance(got, Draws) and got is not None:
        try:
            got = sample_of([got])
        except Unsupported:
            raise Mismatch("type", got, expected) from None
    if not isinstance(got, Draws) or got.is_sample != expected.is_sample:
        raise Mismatch("type", got, expected)
    # Too few draws would pass any test, and only a forged reply has fewer than were asked for.
    if not expected.is_sample and got.runs * MODEL_DRAWS_PER_DRAW < expected.runs:
        raise Mismatch("type", got, expected)
    if expected.is_sample:
        for measure in expected.measures | got.measures:
            if measure not in got.measures or measure not in expected.measures:
                raise wrong_form(measure, expected)
            mine, right = (len(each.measures[measure]) // each.runs for each in (got, expected))
            if mine != right:
                raise wrong_size(f"len({measure.code})", mine, right)
    return got


KINDS = (DrawsKind(),)
