"""Honest but messy notebooks. Each scores as the same answers do in a clean one."""

import pytest

from gabarito.core.records.submission import Cell
from grading.samples import (
    ACCIDENTS_IN_ANSWERS,
    ACCIDENTS_IN_SCRATCH,
    HARMLESS,
    position,
    rss,
    with_scratch,
)
from kit import code, items, lost

RSS = "def rss(X, y, beta):\n    return np.sum((y - X @ beta) ** 2)"


def test_the_solved_notebook_earns_everything_and_the_handout_nothing(ols, grade):
    solved = grade(ols.cells())
    assert (solved.status, solved.score, solved.notes) == ("graded", solved.max_score, ())
    blank = grade(ols.cells(dict.fromkeys(ols.release.order)))
    assert (blank.status, blank.score) == ("graded", 0)
    assert {item.outcome for item in blank.items} == {"not_attempted"}


@pytest.mark.parametrize("source", HARMLESS)
def test_scratch_that_works_in_jupyter_leaves_no_trace(ols, grade, source):
    result = grade(with_scratch(ols, source))
    assert lost(result) == set()
    assert [note for note in result.notes if "check(" not in note] == []


@pytest.mark.parametrize(("source", "said"), ACCIDENTS_IN_SCRATCH)
def test_an_accident_in_scratch_costs_only_a_note(ols, grade, source, said):
    cells = with_scratch(ols, f"# a comment\n{source}")
    result = grade(cells)
    assert lost(result) == set()
    (note,) = result.notes
    assert note.startswith(f"Cell {position(cells, '# a comment') + 1}, line 2")
    assert said in note


@pytest.mark.parametrize(
    "above",
    ["from google.colab import drive", "%%time", "\n%%capture", "import os; os._exit(1)", "!ls"],
)
def test_an_answer_below_a_failing_line_or_a_magic_is_graded(ols, grade, above):
    assert lost(grade(ols.cells({"rss": f"{above}\n{RSS}"}))) == set()


def test_a_magic_as_a_script_export_writes_it(ols, grade):
    exported = f"get_ipython().run_cell_magic('time', '', {RSS!r})"
    assert lost(grade(ols.cells({"rss": exported}))) == set()


@pytest.mark.parametrize(("body", "outcome", "said"), ACCIDENTS_IN_ANSWERS)
def test_an_accident_in_an_answer_costs_only_that_task(ols, grade, body, outcome, said):
    result = grade(ols.cells(rss(body)))
    item = items(result)["rss"]
    assert lost(result) == {"rss"}
    assert (item.score, item.outcome) == (0, outcome)
    assert said in item.message


def test_cells_copied_moved_or_pasted_into_a_new_notebook(ols, grade):
    cells, blank = ols.cells(), ols.cells(dict.fromkeys(ols.release.order))
    assert lost(grade([*cells, *cells])) == set()
    assert lost(grade([*cells, *(cell for cell in blank if cell.kind == "code")])) == set()
    moved = [cell for cell in cells if "\ndef " in cell.source and "show_" not in cell.source]
    assert len(moved) == 8
    assert lost(grade([cell for cell in cells if cell not in moved] + moved[::-1])) == set()
    answers = [code(c.source.partition("  # gab-")[0]) for c in cells if 'answer("' in c.source]
    pasted = grade([*moved, *answers])
    assert lost(pasted) == {"housing-residuals"}
    assert items(pasted)["housing-residuals"].outcome == "pending"


def test_a_variable_whose_cell_was_moved_below_its_use(ols, grade):
    cells = ols.cells({"sample-slope": "fitted[1]"})
    cells.append(code("fitted = normal_equations(design_matrix(x_sample), y_sample)"))
    assert lost(grade(cells)) == set()


def test_the_last_definition_wins(ols, grade):
    wrong = code(ols.mistake("rss", "halved"))
    assert lost(grade([wrong, *ols.cells()])) == set()
    assert lost(grade([*ols.cells(), wrong])) == {"rss"}


def test_the_set_up_deleted_or_edited(ols, grade):
    cells = [c for c in ols.cells() if "read_csv" not in c.source and "start(" not in c.source]
    assert lost(grade(cells)) == set()
    edited = [Cell(c.kind, c.source.replace('"data/', '"/content/drive/')) for c in ols.cells()]
    assert lost(grade(edited)) == set()


def test_an_answer_is_recorded_at_the_moment_of_the_call(ols, grade):
    slope = "beta = normal_equations(design_matrix(x_sample), y_sample)\nbeta[1:]"
    cells = ols.cells({"sample-slope": slope})
    assert lost(grade([*cells, code("beta[:] = 0")])) == set()


def test_a_number_that_hides_its_function_is_still_that_number(ols, grade):
    work = (
        "X = design_matrix(x_sample)\n"
        "rss = rss(X, y_sample, normal_equations(X, y_sample))\n"
        "again = sigma2_mle(X, y_sample)\n"
        "rss / 23"
    )
    result = grade(ols.cells({"sample-variance": work}))
    assert {item.outcome for item in result.items} == {"right"}


def test_an_answer_turned_into_markdown_is_flagged(ols, grade):
    cells = ols.cells()
    at = position(cells, "def r_squared(")
    cells[at] = Cell("markdown", cells[at].source)
    result = grade(cells)
    assert lost(result) == {"r_squared"}
    assert any("r_squared is in a text cell" in flag for flag in result.flags)


def test_changing_arguments_in_place_harms_nothing_and_is_mentioned(ols, grade):
    spoiling = (
        "def normal_equations(X, y):\n    beta = np.linalg.pinv(X) @ y\n    y *= 0\n    return beta"
    )
    result = grade(ols.cells({"normal_equations": spoiling}))
    assert lost(result) == set()
    assert "changes its arguments" in items(result)["normal_equations"].message


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("return rss(X, y, normal_equations(X, y)) / N", "N"),
        ("return np.var(y_sample - X0 @ normal_equations(X0, y_sample))", "X0"),
    ],
)
def test_reading_a_global_is_wrong_and_named(ols, grade, body, name):
    cell = f"X0 = design_matrix(x_sample)\nN = len(X0)\ndef sigma2_mle(X, y):\n    {body}"
    item = items(grade(ols.cells({"sigma2_mle": cell})))["sigma2_mle"]
    assert (item.score, item.outcome) == (0, "wrong")
    assert f"`{name}`" in item.safe_message


@pytest.mark.parametrize("wrap", ["list", "tuple", "pd.Series", "lambda b: b.astype(object)"])
def test_any_container_does_for_a_vector(ols, grade, wrap):
    cell = f"def normal_equations(X, y):\n    return ({wrap})(np.linalg.pinv(X) @ y)"
    assert lost(grade(ols.cells({"normal_equations": cell}))) == set()


def test_a_column_is_a_named_mistake_with_half_credit(ols, grade):
    cell = "def normal_equations(X, y):\n    return np.linalg.pinv(X) @ y[:, None]"
    result = grade(ols.cells({"normal_equations": cell}))
    item = items(result)["normal_equations"]
    assert lost(result) == {"normal_equations"}
    assert (item.outcome, item.mistake, item.score) == ("known_mistake", "builtin:column", 1)


def test_unseeded_randomness_is_the_same_every_time(ols, grade):
    draws = "np.random.rand() + np.random.default_rng().random() + random.random() + hash('a') % 7"
    cells = ols.cells({"sample-slope": f"import random\n{draws}"})
    given = {items(grade([*cells, code(f"# {n}")]))["sample-slope"].given for n in range(3)}
    assert len(given) == 1
    assert given != {""}


def test_a_notebook_of_many_endless_loops_still_has_its_functions_graded(ols, grade):
    result = grade([code("while True: pass\n" * 30), *ols.cells()])
    assert not lost(result) & {task.id for task in ols.release.tasks}
    assert any("total time" in flag for flag in result.flags)


@pytest.mark.parametrize(
    "change",
    [
        lambda cells, at: cells.insert(at + 1, Cell("markdown", "My *answer*.")),
        lambda cells, at: cells.__setitem__(at, Cell("markdown", "My *answer*.")),
        lambda cells, at: cells.insert(at, code("My *answer*.")),
        lambda cells, at: cells.__setitem__(
            at - 1, Cell("markdown", f"{cells[at - 1].source}\n\nMy *answer*.")
        ),
    ],
)
def test_a_written_answer_is_found_near_its_question(ols, grade, change):
    cells = ols.cells({"housing-residuals": None})
    change(cells, position(cells, "**Answer ("))
    result = grade(cells)
    item = items(result)["housing-residuals"]
    assert (item.given, item.score, result.status) == ("My *answer*.", None, "pending")


def test_another_assignment_is_not_an_earned_zero(grade):
    result = grade([code("import numpy as np\ndef sigmoid(z):\n    return 1 / (1 + np.exp(-z))")])
    assert (result.status, result.score) == ("wrong_assignment", None)


def test_a_git_conflict_inside_a_cell_is_named(ols, grade):
    conflict = f"<<<<<<< local\n{RSS}\n=======\n{RSS}\n>>>>>>> remote"
    assert "git conflict" in items(grade(ols.cells({"rss": conflict})))["rss"].safe_message
