"""A line that does not do what it seems to is pointed out, but only beside a wrong result."""

import ast

import pytest

from gabarito.selfcheck.clues import CLUES, clues_in
from grading.samples import rss
from kit import items

PAIRS = [
    ("comparison-brackets", "return a > 1 & b < 2", "return (a > 1) & (b < 2)"),
    ("needless-one", "return a / 1 + b", "return a / (1 + b)"),
    ("equals-nan", "return a[b != np.nan]", "return a[~np.isnan(b)]"),
    ("length-of-condition", "return len(a == b)", "return len(a[a == b])"),
    ("shared-list", "return [[a] * b] * 3", "return [a] * b"),
    ("shared-list", "c = d = np.zeros(a); return c, d, b", "c = d = 0; return a, b, c, d"),
    ("result-dropped", "np.append(a, b); return a", "a.append(b); return a"),
    ("result-dropped", "a.fillna(b); return a", "a.fillna(b, inplace=True); return a"),
    ("unused-argument", "return a", "return a.query('x > @b')"),
    ("unused-name", "c = a + b; return a", "_ = a + b; return a"),
]


def kinds_in(body):
    return [clue.kind for clue in clues_in(ast.parse(f"def f(a, b):\n    {body}").body)]


@pytest.mark.parametrize(("kind", "trap", "sound"), PAIRS)
def test_a_trap_is_told_from_its_sound_twin(kind, trap, sound):
    assert (kinds_in(trap), kinds_in(sound)) == ([kind], [])


def test_every_clue_is_tried_above():
    assert CLUES.keys() == {kind for kind, _, _ in PAIRS}


def test_the_value_that_a_cell_shows_is_not_lost():
    assert not list(clues_in(ast.parse("table.dropna()").body))
    assert list(clues_in(ast.parse("table.dropna()\ntable").body))


def test_a_wrong_answer_gets_the_clue_with_its_line(ols, grade):
    item = items(grade(ols.cells(rss("return np.sum(np.sin(y) * X[:, -1])"))))["rss"]
    assert (item.score, item.mistake) == (0, "builtin:unused-argument")
    assert (
        "`def rss(X, y, beta):`. The function never uses its argument `beta`" in item.safe_message
    )


def test_a_right_answer_and_a_known_mistake_get_none(ols, grade):
    for factor, mistake in ((1, None), (0.5, "halved")):
        body = f"spare = 3; return {factor} * np.sum((y - X @ beta) ** 2)"
        item = items(grade(ols.cells(rss(body))))["rss"]
        assert item.mistake == mistake
        assert "spare" not in item.message


def test_another_function_s_trap_is_not_blamed(ols, grade):
    other = {"sigma2_mle": "def sigma2_mle(X, y):\n    return 1"}
    item = items(grade(ols.cells(rss("return np.sum((y - X @ beta) ** 4)") | other)))["rss"]
    assert "never uses" not in item.message
