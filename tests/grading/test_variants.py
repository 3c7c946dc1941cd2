"""Nothing is graded against the wrong key."""

import re

import pytest
from msgspec.structs import replace

import kit
from gabarito.core.records.submission import Cell
from gabarito.grading.grader import Grader, Settings


@pytest.fixture(scope="module")
def personal(tmp_path_factory):
    built = kit.build("ols-mle", tmp_path_factory.mktemp("personal"), labels=["ana", "bia"])
    with Grader(built.stored, Settings()) as grader:
        yield built, grader


def with_id(cells, variant):
    return [Cell(cell.kind, re.sub(r"gab-\w{10}", variant, cell.source)) for cell in cells]


def test_each_student_has_their_own_sample_and_key(personal):
    built, grader = personal
    assert built.variants[0].setup != built.variants[1].setup
    for number, student in enumerate(["ana", "bia"]):
        result = grader.grade(kit.submission(built.cells(variant=number), student))
        assert (kit.lost(result), result.variant) == (set(), built.variants[number].id)


def test_the_roster_gives_a_variant_that_left_no_trace(personal):
    built, grader = personal
    result = grader.grade(kit.submission(with_id(built.cells(variant=1), ""), "bia"))
    assert kit.lost(result) == set()
    assert "roster's was used" in result.flags[0]


@pytest.mark.parametrize(
    ("student", "change", "said"),
    [
        ("caio", lambda cells, other: with_id(cells, ""), "shows no variant"),
        ("bia", lambda cells, other: cells, "ana's variant"),
        ("ana", lambda cells, other: with_id(cells, "gab-0123456789"), "another release"),
        ("ana", lambda cells, other: [*cells, kit.code(f"# {other}")], "mixes variants"),
    ],
)
def test_in_doubt_the_answers_are_pending_and_the_tasks_graded(personal, student, change, said):
    built, grader = personal
    submission = kit.submission(change(built.cells(), built.variants[1].id), student)
    result = grader.grade(submission)
    keyed = {q.id for q in built.variants[0].questions if q.form != "written"}
    assert {item.id for item in result.items if item.score is None} == keyed == kit.lost(result)
    assert (result.status, result.variant) == ("pending", "")
    assert said in result.flags[0]
    assert kit.lost(grader.grade(replace(submission, variant=built.variants[0].id))) == set()
