"""Rows that tie in a sort may come in any order, unless the model answer breaks those ties."""

import numpy as np
import pandas as pd
import pytest

import gabarito
from gabarito.core.comparison import Comparison
from gabarito.items.sort_keys import with_sort_keys
from gabarito.values.comparing import distance
from gabarito.values.encoding import plain
from gabarito.values.single_differences import single_difference
from gabarito.values.tolerance import DEFAULT_TOLERANCE

TABLE = pd.DataFrame(
    {
        "name": list("abcdefg"),
        "town": list("xyxzyzw"),
        "score": [0.3, 5, 0.1 + 0.2, 5, np.nan, 1, np.nan],
        "age": [30, 20, 10, 40, 50, 60, 70],
    }
)
BY_SCORE = "t.sort_values('score')"
SWAPPED = "t.sort_values(['score', 'name'], ascending=[True, False])"
THEN_AGE = "t.sort_values(['score', 'age'])"
NUMBERED = ".reset_index(drop=True)"
CHECKED = {"order": "checked"}


@pytest.mark.parametrize(
    ("model", "answer", "options", "is_right"),
    [
        (BY_SCORE, SWAPPED, CHECKED, True),
        (BY_SCORE, "t.round(5).sort_values('score')", CHECKED, True),
        ("t.sort_values(by)", SWAPPED, CHECKED, True),
        (BY_SCORE + NUMBERED, SWAPPED + NUMBERED, CHECKED, True),
        (BY_SCORE + NUMBERED, SWAPPED + NUMBERED, {}, True),
        (BY_SCORE + NUMBERED, SWAPPED, CHECKED | {"index": "ignored"}, True),
        ("t.town.value_counts()", "t.town[::-1].value_counts()", CHECKED, True),
        (
            "t.groupby('town').size().sort_values()",
            "t.town[::-1].value_counts(ascending=True)",
            CHECKED,
            True,
        ),
        ("t.sort_values(['town', 'age'])", "t[::-1].sort_values(['town', 'age'])", CHECKED, True),
        (BY_SCORE, SWAPPED, CHECKED | {"ties": "checked"}, False),
        (BY_SCORE, "t.sort_values('score', ascending=False)", CHECKED, False),
        (BY_SCORE, "t.sort_values('age')", CHECKED, False),
        (BY_SCORE, SWAPPED + ".assign(age=lambda t: t.age.to_numpy()[::-1])", CHECKED, False),
        (BY_SCORE, BY_SCORE + ".iloc[[0, 0, 2, 3, 4, 5, 6]]", CHECKED, False),
        (BY_SCORE + NUMBERED, "t", {}, False),
        (THEN_AGE, SWAPPED, CHECKED, False),
        (THEN_AGE + NUMBERED, SWAPPED + NUMBERED, {}, False),
        ("keys = ['score', 'age']\nt.sort_values(keys)", SWAPPED, CHECKED, False),
        ("t.sort_values(['town', by])", "t.sort_values(['town', 'age'])[::-1]", CHECKED, False),
        ("t.sort_values(['town', by])", "t[::-1].sort_values('town')", CHECKED, False),
        (
            "t.town.value_counts().sort_index().sort_values(kind='stable')",
            "t.town[::-1].value_counts(ascending=True)",
            CHECKED,
            False,
        ),
        ("t[t.age > 25]", "t[t.age > 25][::-1]", CHECKED, False),
    ],
)
def test_a_sort_is_right_if_it_differs_only_among_ties(model, answer, options, is_right):
    *first, last = model.splitlines()
    names = {"t": TABLE, "by": "score"}
    exec("\n".join(first), names)
    expected, got = (plain(eval(code, names)) for code in (last, answer))
    comparison = with_sort_keys(Comparison(**options), model, expected)
    assert (distance(got, expected, DEFAULT_TOLERANCE, comparison) <= 1) == is_right


@pytest.mark.parametrize(
    ("answer", "kind"),
    [(BY_SCORE + NUMBERED, "labels"), (SWAPPED + NUMBERED, "labels"), ("t", "order")],
)
def test_a_sort_that_only_lost_its_index_is_not_called_out_of_order(answer, kind):
    expected, got = (plain(eval(code, {"t": TABLE})) for code in (BY_SCORE, answer))
    comparison = with_sort_keys(Comparison(**CHECKED), BY_SCORE, expected)
    assert single_difference([(got, expected)], DEFAULT_TOLERANCE, comparison).kind == kind


def test_a_built_task_and_variable_accept_swapped_ties(tmp_path):
    course = gabarito.new_course(tmp_path, empty=True, languages=["en"])
    (folder := tmp_path / "exercises/lab").mkdir()
    (folder / "assignment.yaml").write_text("""
title: Ranks
setup: |
  import pandas as pd
  t = pd.DataFrame({"name": list("abcde"), "score": [2, 1, 2, 1, 0]})
body:
  - task: ranked
  - variable:
      id: table
      prompt: Sort it by score.
      solution: table = t.sort_values("score", ignore_index=True)
      right: table = t[::-1].sort_values("score", ignore_index=True)
      mistakes: [{id: down, hint: Upwards., replace: [ignore_, "ascending=False, ignore_"]}]
""")
    (folder / "ranked.yaml").write_text("""
statement: Sort it by score.
solution: 'def ranked(t): return t.sort_values("score")'
right: ['def ranked(t): return t[::-1].sort_values("score")']
mistakes: [{id: name, hint: By score., replace: [score, name]}]
compare: {order: checked}
cases: {public: [ranked(t)], hidden: [ranked(t.head(4)), ranked(t.tail(4))]}
""")
    assert [check.detail for check in course.verify(seeds=1) if not check.sound] == []
