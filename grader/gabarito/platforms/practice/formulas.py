"""What a page's script needs to read and judge formulas as the grader does."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from gabarito.core.records.variant import Question
from gabarito.items.forms import items_of
from gabarito.items.formula.comparing import points_of, tree_of, value_or_nan, variables_of
from gabarito.selfcheck.formulas import spelling


def spelling_tables(questions: Iterable[Question]) -> dict[str, Any]:
    variables = (variables_of(item) for whole in questions for item in items_of(whole))
    return {
        "characters": spelling.CHARACTERS,
        "raised": _for_javascript(spelling.RAISED),
        "latex": _for_javascript(spelling.LATEX),
        "signs": _for_javascript(spelling.SIGNS),
        "number": spelling.NUMBER,
        "vocabularies": {
            " ".join(names): list(spelling.vocabulary(names).items())
            for names in dict.fromkeys(filter(None, variables))
        },
    }


def _for_javascript(rules: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(pattern, re.sub(r"\\(?=\d)", "$", replacement)) for pattern, replacement in rules]


def marking(question: Question) -> dict[str, Any]:
    """The key and each mistake are given by their values, with None where they have none."""
    points = points_of(question)

    def values(text: str) -> list[float | None]:
        tree = tree_of(text, question)
        found = (value_or_nan(tree, point) for point in points)
        return [value if math.isfinite(value) else None for value in found]

    return {
        "variables": variables_of(question),
        "samples": [list(point.values()) for point in points],
        "key": values(question.accepted[0]),
        "slips": [values(str(slip.value)) for slip in question.slips],
        "tolerance": question.tolerance,
    }
