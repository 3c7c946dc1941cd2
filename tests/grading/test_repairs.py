"""Where one edit mends a wrong function, feedback points to it, and the score stays as it is."""

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.runtime.editing.repairs import REPAIRS
from gabarito.values.encoding import decode
from grading.samples import rss
from kit import items

ERRORS = "e = y - X @ beta\n    "
LOOP = f"{ERRORS}t = 0\n    for v in e:\n        "
SLIPS = [
    ("edit-brackets", f"{ERRORS}return e @ e / 7 * 9 * 63", "e @ e / 7 * 9 * 63"),
    ("edit-sign", f"{ERRORS}return e @ y + e @ (X @ beta) + 0 * e[0]", "e @ y + e @ (X @ beta)"),
    ("edit-operator", f"{ERRORS}return np.sum(e**3 * e)", "e**3 * e"),
    (
        "edit-comparison",
        f"{ERRORS}return np.sum(e[e > 0] ** 2) + np.sum(e[e > 1e-99] ** 2)",
        "e > 0",
    ),
    (
        "edit-function",
        f"{ERRORS}return np.sum(np.minimum(e**2, e**2 / 3 - 9))",
        "np.minimum(e**2, e**2 / 3 - 9)",
    ),
    ("edit-axis", f"{ERRORS}return np.diag(e**2).max(1).mean() * X.shape[1]", "X.shape[1]"),
    ("edit-size", f"{ERRORS}return np.mean(e**2) * X.size", "X.size"),
    ("edit-by-one", f"{ERRORS}return np.sum(e[1:] ** 2)", "1:"),
    ("edit-order", f"{ERRORS}return np.sum(np.power(2.0, e))", "np.power(2.0, e)"),
    ("edit-variable", f"{ERRORS}return np.sum(e * y)", "y"),
    ("edit-extra", f"{ERRORS}return np.sum(np.sin(e) ** 2)", "np.sin(e)"),
    ("edit-missing", f"{ERRORS}return np.sum(np.log1p(e**2 - 1))", "np.log1p(e**2 - 1)"),
    ("edit-accumulate", f"{LOOP}t = v * v\n    return t", "t = v * v"),
    ("edit-indent", f"{LOOP}s = v * v\n    t += s\n    return t", "t += s"),
    (
        "edit-place",
        "e = np.full(len(y), 0)\n    e[:] = 9 * (y - X @ beta)\n    return e @ e / 81",
        "np.full(len(y), 0)",
    ),
]


@pytest.mark.parametrize(("kind", "body", "part"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_each_kind_of_edit_is_named_at_its_place(ols, grade, kind, body, part):
    item = items(grade(ols.cells(rss(body))))["rss"]
    before, _, after = REPAIRS[kind].code.partition("{name}")
    assert item.score == 0
    assert "With one small change" in item.safe_message
    assert f"{before}{part}{after}" in item.safe_message


def test_every_kind_is_tried_above():
    assert REPAIRS.keys() == {kind for kind, _, _ in SLIPS}


def test_a_function_that_spoils_its_argument_is_told_that_and_no_edit(ols, grade):
    body = "e = y\n    e -= X @ beta\n    return np.sum(e * (y - X @ beta))"
    item = items(grade(ols.cells(rss(body))))["rss"]
    assert "changes its arguments" in item.message
    assert "With one small change" not in item.message


def test_the_edit_is_the_mistake_where_no_other_is_found(ols, grade):
    item = items(grade(ols.cells(rss(f"{ERRORS}return np.sum(np.sin(e) ** 2)"))))["rss"]
    assert item.mistake == "builtin:edit-extra"
    assert "line 3: `return np.sum(np.sin(e) ** 2)`" in item.message


def test_a_slip_in_the_student_s_helper_is_found_there(ols, grade):
    cell = "def square(e):\n    return np.sin(e) ** 2\n\ndef rss(X, y, beta):\n    "
    item = items(grade(ols.cells({"rss": cell + "return square(y - X @ beta).sum()"})))["rss"]
    assert "line 2: `return np.sin(e) ** 2`" in item.message


def test_an_edit_that_passes_only_the_public_cases_is_not_shown(ols, grade):
    (task,) = (task for task in ols.stored.release.tasks if task.id == "rss")
    sizes = [len(decode(case.arguments[1])) for case in task.public]
    body = f"{ERRORS}return np.sum(np.sin(e) ** 2) if len(y) in {sizes} else 7.0 * len(y)"
    assert "small change" not in items(grade(ols.cells(rss(body))))["rss"].message


def test_edits_that_never_end_cost_neither_the_hint_nor_another_item_s_points(ols, grade):
    loop = "t = i = 0\n    while i < len(e) or i < 0:\n        t += np.sin(e[i % len(e)]) ** 2"
    found = items(grade(ols.cells(rss(f"{ERRORS}{loop}\n        i += 1\n    return t"))))
    assert found["rss"].outcome == "wrong"
    assert [item.id for item in found.values() if item.score not in (None, item.max_score)] == [
        "rss"
    ]


def test_with_no_isolation_no_edited_code_is_run(ols, tmp_path):
    log = tmp_path / "log"
    body = f"{ERRORS}open({str(log)!r}, 'a').write(str(1))\n    return np.sum(np.sin(e) ** 2)"
    with Grader(ols.stored, Settings(trust_submissions=True)) as grader:
        item = items(grader.grade(kit.submission(ols.cells(rss(body)))))["rss"]
    assert "small change" not in item.message
    assert set(log.read_text()) == {"1"}
