import pytest

import kit
from gabarito.errors import UserError
from gabarito.grading.grader import Grader, Settings
from gabarito.release.store import StoredRelease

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
    with pytest.raises(UserError, match="keys would be lost"):
        kit.build(QUIZ, tmp_path, seed=2)
    assert files(tmp_path) == before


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
