import nbformat
import pytest

import kit
from gabarito.core.errors import UserError
from gabarito.course.scaffold import new_question, new_task, start_course
from gabarito.grading.grader import Grader, Settings
from gabarito.release.stored import StoredRelease

QUIZ = "regression-quiz"


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_same_seed_gives_the_same_files(tmp_path):
    for out in ("a", "b"):
        kit.gabarito("build", QUIZ, "--out", tmp_path / out, "--seed", 3, "--variants", 3)
    assert files(tmp_path / "a") == files(tmp_path / "b")
    assert (tmp_path / "a/private").stat().st_mode & 0o077 == 0


def test_adding_a_student_changes_nobody_else(tmp_path):
    kit.build(QUIZ, tmp_path, labels=["007", "../Zé"])
    before = files(tmp_path / "student")
    kit.build(QUIZ, tmp_path, labels=["new", "../Zé", "007"])
    after = files(tmp_path / "student")
    assert before.items() < after.items()
    assert {path.parts[0] for path in after} == {"007", "Zé", "new"}


def test_a_release_is_not_overwritten_by_one_with_other_keys(tmp_path):
    kit.build(QUIZ, tmp_path, seed=1)
    before = files(tmp_path)
    with pytest.raises(UserError, match="keys would be lost: it was drawn with --seed 1"):
        kit.build(QUIZ, tmp_path, seed=2)
    assert files(tmp_path) == before


@pytest.fixture
def rebuild(tmp_path):
    """Builds a small assignment into one folder, after an edit to its course."""
    start_course(tmp_path, empty=True)
    new_task(tmp_path, "lab/f")
    new_question(tmp_path, "topic/q", "multiple")
    new_question(tmp_path, "topic/n", "numeric")
    with (tmp_path / "exercises/lab/assignment.yaml").open("a", encoding="utf-8") as listing:
        listing.write("  - question: q\n  - question: n\n")

    def rebuild(variants, file=None, old="", new=""):
        if file:
            text = (tmp_path / file).read_text(encoding="utf-8")
            assert old in text
            (tmp_path / file).write_text(text.replace(old, new), encoding="utf-8")
        return kit.build("lab", tmp_path / "out", root=tmp_path, variants=variants)

    return rebuild


@pytest.mark.parametrize(
    "edit",
    [
        ("quizzes/topic/q.yaml", "n % 4 == 0", "n % 4 != 0"),
        ("quizzes/topic/n.yaml", "\ndecimals: 1", "\ndecimals: 1\ntolerance: 0.2"),
        ("exercises/lab/assignment.yaml", "- question: n", "- text: Gone."),
    ],
)
def test_an_edit_that_changes_a_key_cannot_replace_a_release(rebuild, edit):
    rebuild(1)
    with pytest.raises(UserError, match="the course has changed its variant 1"):
        rebuild(1, *edit)


def test_a_task_that_students_never_saw_cannot_join_their_release(rebuild, tmp_path):
    rebuild(1)
    new_task(tmp_path, "lab/g")
    with pytest.raises(UserError, match="the course has changed its variant 1"):
        rebuild(1)


def test_an_item_that_could_not_be_marked_by_hand_is_refused(rebuild, tmp_path):
    new_task(tmp_path, "lab/variant")
    with pytest.raises(UserError, match=r"assignment\.yaml.* name `variant`"):
        rebuild(1)


def test_a_rebuild_may_reword_and_add_variants_but_loses_no_file(rebuild, tmp_path):
    first = rebuild(1)
    second = rebuild(2, "quizzes/topic/q.yaml", "Consider", "Take")
    assert first.variants[0].id == second.variants[0].id
    with pytest.raises(UserError, match="its variant 2 is not among the new ones"):
        rebuild(1)
    for name in ("student/1/slides.pdf", "private/marks.csv", "private/solutions/mine.ipynb"):
        added = tmp_path / "out" / name
        added.write_text("Mine.")
        before = files(tmp_path / "out")
        with pytest.raises(UserError, match=f"{added.name} was added or edited"):
            rebuild(2)
        assert files(tmp_path / "out") == before
        added.unlink()


def test_a_rebuild_replaces_a_notebook_that_was_run_but_not_one_that_was_edited(rebuild, tmp_path):
    def save_again(change):
        notebook = nbformat.read(handout, 4)
        notebook.cells[-1].update(change)
        nbformat.write(notebook, handout)

    handout = tmp_path / "out/student/lab.ipynb"
    rebuild(1)
    save_again({"outputs": [nbformat.v4.new_output("stream", text="1")]})
    rebuild(1, "quizzes/topic/q.yaml", "Consider", "Take")
    save_again({"source": "# Due on Friday."})
    with pytest.raises(UserError, match=r"lab\.ipynb was added or edited"):
        rebuild(1)
    assert b"Due on Friday" in handout.read_bytes()


def test_variants_differ_and_each_solved_one_earns_the_same_full_marks(tmp_path):
    built = kit.build(QUIZ, tmp_path, variants=20, language="pt")
    assert len({tuple(q.prompt for q in variant.questions) for variant in built.variants}) == 20
    with Grader(built.stored, Settings()) as grader:
        results = [grader.grade(kit.submission(built.cells(variant=n))) for n in range(20)]
    assert len({(result.score, result.max_score) for result in results}) == 1
    assert results[0].score == results[0].max_score
    assert [result.variant for result in results] == list(built.release.variants)


def test_both_languages_of_one_seed_share_their_keys(ols, grade, tmp_path):
    portuguese = kit.build("ols-mle", tmp_path, language="pt")
    assert kit.lost(grade(portuguese.cells())) == {"housing-residuals"}


def test_a_release_from_a_newer_version_is_refused(tmp_path):
    (tmp_path / "release.json").write_text('{"format": 99}')
    with pytest.raises(UserError, match="newer Gabarito"):
        StoredRelease(tmp_path)
