"""The report's figures, against scipy, statsmodels and pandas."""

from itertools import groupby

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from gabarito.core.records.result import with_items
from gabarito.reports.analysis import analyse_item, reliability
from gabarito.reports.class_report import distribution
from gabarito.reports.responses import gather
from gabarito.reports.statistics import correlation, cronbach_alpha, proportion


def wilson(values):
    interval = proportion_confint(values.sum(), len(values), method="wilson")
    return pytest.approx((values.mean(), *interval), abs=1e-9)


def pearson(x, y):
    found = stats.pearsonr(x, y)
    return pytest.approx((found.statistic, *found.confidence_interval()))


def feldt(table):
    """Alpha as the two-way analysis of variance gives it."""
    rows, columns = table.shape
    residuals = table - table.mean(0) - table.mean(1)[:, None] + table.mean()
    freedom = rows - 1, (rows - 1) * (columns - 1)
    ratio = (residuals**2).sum() / freedom[1] / (columns * table.mean(1).var(ddof=1))
    limits = 1 - ratio * stats.f.ppf([0.975, 0.025], *freedom)
    return pytest.approx((1 - ratio, *limits), abs=0.003)


@pytest.fixture(scope="module")
def untidy(results):
    """Every seventh student has an answer that is pending, unreadable or voided."""
    changes = [
        {"outcome": "pending", "score": None},
        {"outcome": "unreadable", "score": 0.0},
        {"outcome": "voided", "score": 0.0, "max_score": 0.0},
    ]
    untidy = list(results)
    for number in range(0, len(untidy), 7):
        items = list(untidy[number].items)
        items[number % 10] = replace(items[number % 10], **changes[number % 3])
        untidy[number] = with_items(untidy[number], items)
    return [*untidy, replace(results[0], status="superseded")]


@pytest.fixture(scope="module")
def table(quiz, untidy):
    part_of = {q.id: q.part.of for v in quiz.variants for q in v.questions if q.part}
    table = pd.DataFrame(
        (r.student, r.variant, place, i.id, i.score, i.max_score, i.marks, i.followed)
        for r in untidy[:-1]
        for place, (_, parts) in enumerate(groupby(r.items, lambda i: part_of.get(i.id, i.id)))
        for i in parts
        if i.outcome not in ("pending", "unreadable", "voided")
    )
    table.columns = ["student", "variant", "place", "id", "score", "most", "marks", "followed"]
    sums = table.groupby("student")[["score", "most"]].transform("sum")
    return table.assign(rest=(sums.score - table.score) / (sums.most - table.most))


@pytest.fixture(scope="module")
def responses(quiz, untidy):
    return gather(quiz.stored, untidy)


def test_items(responses, table):
    assert table.id.nunique() > 10
    for name, rows in table.groupby("id"):
        item = analyse_item(name, responses.items[name])
        assert item.count == len(rows)
        assert item.mean_score == wilson(rows.score / rows.most)
        shares = rows.score / rows.most
        assert item.item_rest == (pearson(shares, rows.rest) if len(rows) >= 20 else None)


def statements(question):
    """A table's cells and a matching's rows count as statements that are true."""
    return [(o.id, o.truth) for o in question.options] or [(p.id, True) for p in question.parts]


def test_options_go_by_id_and_by_their_truth_in_each_variant(quiz, responses, table):
    questions = {(v.id, q.id): q for v in quiz.variants for q in v.questions}
    marks = pd.DataFrame(
        {"key": (row.id, name, truth), "mark": row.marks.get(name), "rest": row.rest}
        for row in table.itertuples()
        if not row.followed
        for name, truth in statements(questions[row.variant, row.id])
    )
    found = {
        (name, row.option.id, row.option.truth): row
        for name, answers in responses.items.items()
        for row in analyse_item(name, answers).options
    }
    assert set(found) == set(marks.key)
    assert {("candidate-lines", "1", True), ("candidate-lines", "1", False)} <= set(found)
    for key, rows in marks.groupby("key"):
        row, answered = found[key], rows.dropna()
        right = (answered.mark == key[2]).astype(float)
        assert (row.yes, row.yes + row.no) == (answered.mark.sum(), len(answered))
        assert row.blank == rows.mark.isna().sum()
        assert row.right == wilson(right)
        enough = len(answered) >= 20 and right.nunique() > 1
        assert row.item_rest == (pearson(right, answered.rest) if enough else None)


def test_reliability(responses, table, untidy):
    items = {result.student: len(result.items) for result in untidy}
    assert len(set(items.values())) > 1
    whole = table[table.groupby("student").id.transform("size") == table.student.map(items)]
    complete = whole.pivot_table("score", "student", "place", aggfunc="sum")
    found = reliability(responses)
    assert (found.students, found.parts) == complete.shape == (171, 10)
    assert found.alpha == feldt(complete.to_numpy())


def test_distribution(responses, table):
    sums = table.groupby("student")[["score", "most"]].sum()
    shares = sums.score / sums.most
    found = distribution(responses.totals)
    expected = [shares.mean(), *shares.quantile([0.25, 0.5, 0.75])]
    assert list(found.figures.values()) == pytest.approx(expected)
    assert found.counts == np.histogram(shares, np.arange(11) / 10)[0].tolist()


@pytest.mark.parametrize(("students", "parts"), [(20, 2), (25, 10), (2000, 30)])
def test_alpha_at_any_size(students, parts):
    rng = np.random.default_rng(students)
    scores = rng.normal(size=(students, 1)) + rng.normal(size=(students, parts))
    assert cronbach_alpha(scores) == feldt(scores)


def test_no_figure_without_enough_students_or_variation():
    steps = np.arange(20.0)
    assert correlation(steps, steps**2)
    assert correlation(steps[1:], steps[1:] ** 2) is None
    assert correlation(np.full(20, 0.1), steps) is None
    assert correlation(steps, -steps) == pytest.approx((-1, -1, -1))
    assert cronbach_alpha(np.ones((30, 4))) is None
    assert proportion(0, 0) is None
    assert proportion(0, 3) == wilson(np.zeros(3))
