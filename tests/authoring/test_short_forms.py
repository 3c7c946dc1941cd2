"""What an author may leave out: a task's own file, a variable's id, and an item's points."""

import json

import pytest

import kit
from gabarito.core.records.correction import Correction
from gabarito.course.course import Course
from gabarito.grading.grader import Grader, Settings
from gabarito.release.correcting import with_correction
from kit import items

LAB = """
title: Lab
body:
  - task:
      statement: Double it.
      points: 0
      solution: 'def doubled(x): return 2 * x'
      cases: {public: doubled(1), hidden: [doubled(2), doubled(3)]}
  - variable:
      prompt: Set `x` to the first five even numbers.
      points: 0
      solution: |
        steps = np.arange(5)
        x = doubled(steps)
  - variable:
      prompt: Set `low` and `high` to the ends of `x`.
      points: 2
      solution: low, high = x.min(), x.max()
  - computed: {id: sum, prompt: Add them., solution: x.sum(), decimals: 0, points: 0}
  - {question: why, points: 0}
  - {question: two, points: 0}
  - question: three
"""
QUESTIONS = {
    "why": "type: written\nexplanation: So.\nrubric: [{text: Says so., points: 1}]",
    "two": "type: short-text\naccepted: two",
    "three": "type: short-text\naccepted: three",
}
UNGRADED = {"doubled", "x", "sum", "why", "two"}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = kit.course_with_lab(tmp_path_factory.mktemp("short"), LAB)
    (course.root / "quizzes/topic").mkdir()
    for name, text in QUESTIONS.items():
        (course.root / f"quizzes/topic/{name}.yaml").write_text(f"title: A\nprompt: B\n{text}")
    return course


@pytest.fixture(scope="module")
def lab(course):
    return kit.build("lab", course.root.parent / "release", root=course.root)


def test_it_verifies_and_an_inline_task_is_a_part_of_its_own(course):
    checks = course.verify(seeds=2)
    assert [check.detail for check in checks if not check.sound] == []
    assert "lab/doubled" in [check.subject for check in course.verify("doubled", seeds=2)]


def test_ids_come_from_the_solutions(lab):
    assert lab.release.order == ("doubled", "x", "low-high", "sum", "why", "two", "three")
    assert lab.question("low-high").variable.observation.names == ("low", "high")


def test_ungraded_items_get_feedback_cost_nothing_and_wait_for_nobody(lab, tmp_path):
    wrong = {"x": "x = np.arange(1, 6)", "two": '"one"', "why": "Who knows?", "sum": "3"}
    wrong["doubled"] = "def doubled(x): return x"
    kit.save(lab.cells(wrong), tmp_path / "in/ana.ipynb")
    kit.gabarito("grade", lab.folder, tmp_path / "in", "--out", tmp_path / "out")
    result = json.loads((tmp_path / "out/results.jsonl").read_text())
    assert (result["status"], result["score"], result["max_score"]) == ("graded", 3, 3)
    assert {item["id"]: item["outcome"] for item in result["items"]} == {
        **dict.fromkeys(UNGRADED, "wrong"),
        **{"why": "ungraded", "low-high": "right_given_prerequisites", "three": "right"},
    }
    assert all(item["max_score"] == 0 for item in result["items"] if item["id"] in UNGRADED)


def test_an_ungraded_question_can_be_given_points_later(lab):
    stored, _ = with_correction(lab.stored, Correction("why", reason="It counts.", points=2.0))
    with Grader(stored, Settings()) as grader:
        why = items(grader.grade(kit.submission(lab.cells({"why": "Who knows?"}))))["why"]
    assert (why.outcome, why.max_score) == ("pending", 2)


def test_an_export_leaves_ungraded_questions_out(course, tmp_path):
    exported = course.export("lab", "moodle", tmp_path, variants=1)
    assert "Ungraded Perguntas are left out: why, two." in exported.notes
    assert "three" in exported.path.read_text() and "two" not in exported.path.read_text()


TASK = "statement: A\nsolution: 'def f(x): return x'\ncases: {public: f(1), hidden: [f(2), f(3)]}"


def lab_of(block):
    return {"exercises/lab/assignment.yaml": f"title: Lab\nbody:\n- {block}"}


def inline(task):
    return lab_of("task:\n    " + task.replace("\n", "\n    "))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (inline(TASK.replace("def f(x)", "def f(x=y)")), "assignment.yaml:5: NameError"),
        (inline(f"{TASK}\npoint: 2"), ":7: `point` is not a key here. Did you mean `points`?"),
        (inline(TASK) | {"exercises/lab/f.yaml": TASK}, "`f` is also written in f.yaml"),
        (inline(f"{TASK}\npoints: 0"), "every item has `points: 0`"),
        (lab_of("variable: {prompt: Draw., solution: print(1)}"), "`id` is missing"),
        (
            lab_of("variable: {prompt: Set a., solution: a = 1; b = 2}"),
            "sets `b`, which the",
        ),
        (
            {"quizzes/a/b.yaml": f"title: A\nprompt: B\npoints: 0\n{QUESTIONS['two']}"},
            "write `points: 0` beside the Pergunta's `question`",
        ),
    ],
)
def test_a_fault_has_its_line_and_its_remedy(faults, files, said):
    found = faults(files)
    assert said in found and "\n" not in found


def test_a_last_line_that_changes_a_table_asks_for_that_table(root):
    block = "variable:\n    prompt: Add a column to `t`.\n    solution: t['b'] = 1"
    for name, text in lab_of(block).items():
        (root / name).parent.mkdir()
        (root / name).write_text(text)
    assert Course(root).assignment("lab").spec.body[0].variable.variables == ("t",)
