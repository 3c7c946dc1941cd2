"""Saying how a student's draws differ from the model's."""

import math
import re

import numpy as np

from gabarito.core.messages import phrase
from gabarito.values.kind import Differs
from gabarito.values.kinds.draws.measuring import ROLES, Draws, Measure, count_distinct
from gabarito.values.kinds.draws.testing import Tested, distinct_in_a_run
from gabarito.values.tolerance import Tolerance

_STANDARD_ERRORS = 4
"""A difference of this many is worth naming. It decides only the words, and never the verdict."""


def difference(failed: list[Tested], got: Draws, expected: Draws, tolerance: Tolerance) -> Differs:
    found = min(
        failed,
        key=lambda c: (c.measure.depends_on_order, ROLES.index(c.measure.role)),
    )
    if (found.measure in got.measures) != (found.measure in expected.measures):
        return wrong_form(found.measure, expected)
    what = _shown(found.measure)
    mine, right = (cells[np.isfinite(cells)] for cells in (found.mine, found.right))
    if len(right) == len(found.right) and len(mine) < len(found.mine):
        return Differs("not_finite", phrase("`{what}` is sometimes NaN or missing.", what=what))
    if found.measure.role == "size" and np.ptp(found.right) == 0:
        return wrong_size(what, mine[np.argmax(mine != right[0])], right[0])
    if all(count_distinct(cells) == 1 for cells in got.measures.values()):
        return Differs(
            "unvarying",
            phrase(
                "Every draw gives the same value. See whether the result really depends on what "
                "is drawn. A seed that is set before each draw also does this, as does drawing "
                "only once, or averaging a whole sample that was only shuffled."
            ),
        )
    if found.measure.role == "link":
        why = phrase("These do not vary together as they should: `{what}`.", what=what)
        return Differs("distribution", why)
    if found.is_about_repeats:
        counts = {
            "got": round(distinct_in_a_run(found.mine, got.runs, tolerance)),
            "want": round(distinct_in_a_run(found.right, expected.runs, tolerance)),
        }
        why = phrase(
            "`{what}` has {got} different values, and should have about {want}. See whether it "
            "should be drawn with or without replacement.",
            what=what,
            **counts,
        )
        return Differs("distribution", why)
    is_numeric = "text" not in found.measure.role and len(mine) > 1 and len(right) > 1
    return (is_numeric and _centre_or_spread(what, mine, right)) or Differs(
        "distribution",
        phrase("The values of `{what}` do not come up as often as they should.", what=what),
    )


def _centre_or_spread(what: str, mine: np.ndarray, right: np.ndarray) -> Differs | None:
    with np.errstate(all="ignore"):
        centres, spreads = (mine.mean(), right.mean()), (mine.std(), right.std())
        ratio = abs(np.log(spreads[0] / spreads[1]))
    error = math.hypot(spreads[0] / math.sqrt(len(mine)), spreads[1] / math.sqrt(len(right)))
    if abs(centres[0] - centres[1]) > _STANDARD_ERRORS * error:
        got, want = (f"{centre:.4g}" for centre in centres)
        why = phrase(
            "The centre is off: `{what}` averages `{got}`, where about `{want}` is right.",
            what=what,
            got=got,
            want=want,
        )
        return Differs("centre", why)
    if ratio > _STANDARD_ERRORS / math.sqrt(2 * len(mine)):
        got, want = (f"{spread:.3g}" for spread in spreads)
        why = phrase(
            "The spread is off: `{what}` has a standard deviation of `{got}`, where about `{want}` "
            "is right. Look at how many items each draw takes, and how.",
            what=what,
            got=got,
            want=want,
        )
        return Differs("spread", why)
    return None


def wrong_size(what: str, got: float, want: float) -> Differs:
    sizes = {"got": f"{got:.0f}", "want": f"{want:.0f}"}
    why = phrase("The size is off: `{what}` is {got}, and should be {want}.", what=what, **sizes)
    return Differs("shape", why)


def wrong_form(measure: Measure, expected: Draws) -> Differs:
    """`measure` is in only one of the two."""
    what = _shown(measure, whole=True)
    if measure not in expected.measures:
        names = f"`{what}`"
        return Differs("shape", phrase("The result should not have {names}.", names=names))
    if "text" in measure.role:
        return Differs("shape", phrase("There should be text in `{what}`.", what=what))
    return Differs("shape", phrase("There should be numbers in `{what}`.", what=what))


def _shown(measure: Measure, *, whole: bool = False) -> str:
    """With `whole`, it is the part of the result itself, and not a summary of that part."""
    code = measure.code
    if (whole or measure.role == "text summary") and (part := re.search(r"result.*", code)):
        code = part[0].rstrip(")")
    return code.replace("`", "'").replace("\n", "`, `")
