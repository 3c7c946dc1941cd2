"""Each kind of question's example goes the whole way, from `new` to grades and every export."""

import re
import shutil

import pytest

import gabarito
from gabarito.core.messages import available_languages
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer
from gabarito.items.registry import QUESTION_KINDS
from gabarito.platforms.registry import EXPORT_FOLDERS


@pytest.fixture(
    scope="module", params=[["pt", "en"], *([one] for one in available_languages())], ids="+".join
)
def course(request, tmp_path_factory):
    course = gabarito.new_course(
        tmp_path_factory.mktemp("course"), empty=True, languages=request.param
    )
    for kind in QUESTION_KINDS:
        course.new_question(f"topic/{kind}", kind)
    course.new_task("lab/spread")
    with (course.root / "exercises/lab/assignment.yaml").open("a", encoding="utf-8") as listing:
        listing.writelines(f"  - question: {kind}\n" for kind in QUESTION_KINDS)
    return course


def test_the_examples_are_sound_and_their_solved_notebook_earns_everything(course, tmp_path):
    assert [check.detail for check in course.verify(seeds=1) if not check.sound] == []
    release = course.build("lab", tmp_path / "release", seed=1)
    assert release.language == course.languages[0]
    (result,) = release.grade(release.private / "solutions", tmp_path / "out").results()
    whole = [kind for kind in QUESTION_KINDS if kind != "parts"]
    assert [item.id for item in result.items] == ["spread", *whole, "parts-a", "parts-b", "parts-c"]
    assert {item.outcome for item in result.items} == {"right"}
    assert all(item in release.describe(item) for item in release.items)


@pytest.mark.parametrize("target", EXPORT_FOLDERS)
def test_every_export_takes_every_kind(course, tmp_path, target, monkeypatch):
    # An export first proves its Perguntas, as the test above has done in full.
    monkeypatch.setattr("gabarito.verify.questions.DRAWS", 20)
    # A practice page leaves out what an assignment grades, so this copy has a quiz instead.
    root = shutil.copytree(course.root, tmp_path / "course", ignore=shutil.ignore_patterns("lab"))
    quiz = f"title: Quiz\nitems: [{', '.join(QUESTION_KINDS)}]\n"
    (root / "quizzes/quiz.yaml").write_text(quiz, encoding="utf-8")
    exported = gabarito.open_course(root).export("quiz", target, tmp_path, variants=1, seed=1)
    files = [exported.path] if exported.path.is_file() else list(exported.path.glob("*.pdf"))
    assert files and all(file.stat().st_size > 1000 for file in files)


def test_an_example_has_only_the_course_s_languages(course):
    written = "".join(
        path.read_text(encoding="utf-8")
        for folder in ("exercises", "quizzes", "solutions")
        for path in (course.root / folder).rglob("*.*")
    )
    named = set(re.findall(r"\b(pt|en)[:=]", written))
    assert named == (set(course.languages) if len(course.languages) > 1 else set())


def test_one_seed_gives_the_same_variants_in_every_language(course):
    drawers = [VariantDrawer(Course(course.root), "lab", 3, one) for one in course.languages]
    assert len({tuple(drawer.draw(label).id for label in "123") for drawer in drawers}) == 1
