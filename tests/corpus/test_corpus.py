from pathlib import Path

import pytest
import yaml

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.selfcheck.findings import FINDINGS

CORPUS = yaml.safe_load(Path(__file__).with_name("ols-mle.yaml").read_bytes())
RIGHT = [(task, answer) for task in CORPUS for answer in CORPUS[task]["right"]]
WRONG = [(task, answer) for task in CORPUS for answer in CORPUS[task]["wrong"]]


@pytest.fixture(scope="module")
def results(ols):
    with Grader(ols.stored, Settings()) as grader:
        return {
            (task, answer["name"]): grader.grade(kit.submission(ols.cells({task: answer["code"]})))
            for task, answer in RIGHT + WRONG
        }


def test_the_corpus_goes_well_beyond_the_course_s_own_answers(ols):
    assert len(RIGHT) >= 40
    assert len(WRONG) >= 60
    solutions = [ols.drawer.course.tasks("ols-mle").solutions(task) for task in CORPUS]
    listed = {answer.cell.splitlines()[-1] for each in solutions for answer in each.right}
    new_right = sum(answer["code"].splitlines()[-1] not in listed for _, answer in RIGHT)
    new_wrong = sum("mistake" not in answer for _, answer in WRONG)
    assert new_wrong >= 30
    assert new_right + new_wrong >= len(RIGHT + WRONG) / 2


def test_no_right_answer_loses_a_point(results):
    lost = {(task, a["name"]): kit.lost(results[task, a["name"]]) for task, a in RIGHT}
    assert {answer: items for answer, items in lost.items() if items} == {}


def test_each_wrong_answer_loses_its_own_task_with_a_true_diagnosis(results):
    for task, answer in WRONG:
        result = results[task, answer["name"]]
        assert kit.lost(result) == {task}, answer["name"]
        item = kit.items(result)[task]
        known = item.mistake if item.outcome == "known_mistake" else None
        assert known == answer.get("mistake"), answer["name"]


def test_nine_in_ten_wrong_answers_get_more_than_a_failing_case(results):
    found = [kit.items(results[task, answer["name"]])[task] for task, answer in WRONG]
    vague = [item for item in found if item.safe_message == FINDINGS["values"]("en")]
    assert len(vague) <= len(WRONG) / 10
    assert all(item.safe_case for item in vague)


def test_shortcuts_change_no_grade(ols):
    """A sample: `benchmarks/shortcuts.py` tries the whole corpus, which takes minutes."""
    notebooks = [
        ols.cells({task: CORPUS[task][kind][index]["code"] for task in CORPUS})
        for kind, index in [("right", 1), ("right", -1), ("wrong", 2), ("wrong", 7)]
    ]
    graded = []
    for shortcuts in (True, False):
        with Grader(ols.stored, Settings(shortcuts=shortcuts)) as grader:
            graded.append([grader.grade(kit.submission(cells)) for cells in notebooks])
    for quick, slow in zip(*graded, strict=True):
        assert [item.score for item in quick.items] == [item.score for item in slow.items]


def test_a_demonstration_runs_if_the_student_uses_its_name(ols, grade):
    untouched = dict.fromkeys(ols.release.order)
    result = grade(ols.cells(untouched | {"sample-slope": "len(show_fit.__name__)"}))
    assert kit.items(result)["sample-slope"].given == "8"
