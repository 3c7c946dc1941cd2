"""Rubrics, undoing, conflicts and merging, through the API."""

import re
import shutil

import pytest

import gabarito
import kit
from classroom import lms
from desk import simulated
from desk.simulated import ANA, BIA, CAIO, DUDA, GIL, IVO
from gabarito.core.errors import UserError


def scores(graded, item="why", students=(ANA, BIA, CAIO)):
    return [kit.items(graded.result(student))[item].score for student in students]


@pytest.fixture
def copy(folder, tmp_path):
    """A colleague's, which has the store alone and is told where the release is."""
    (tmp_path / "far" / "away").mkdir(parents=True)
    shutil.copy(folder / "out" / "class.sqlite", tmp_path / "far" / "away")
    return gabarito.open_results(tmp_path / "far" / "away", release=folder / "release")


def test_editing_a_line_rescores_those_who_have_it(graded):
    graded.mark(ANA, "why", ticks=["1", "2"])
    graded.mark(BIA, "why", -0.5, ticks=["1"])
    graded.mark(CAIO, "why", 2)
    assert scores(graded) == [3, 1.5, 2]
    graded.edit_rubric("why", "1", 1.5)
    assert scores(graded) == [2.5, 1, 2]
    deduction = graded.edit_rubric("why", None, -3, "Contradicts itself.")
    graded.mark(BIA, "why", ticks=["2", deduction])
    assert [(one.text, one.earned) for one in kit.items(graded.result(BIA))["why"].rubric] == [
        ("Mentions order.", False),
        ("Gives an example.", True),
        ("Contradicts itself.", True),
    ]
    graded.edit_rubric("why", "2", 3)
    assert scores(graded) == [3, 0, 2]


def test_only_full_feedback_shows_the_lines_and_they_add_up(graded):
    deduction = graded.edit_rubric("why", None, -1, "Contradicts itself.")
    graded.mark(ANA, "why", 0.25, ticks=["1", deduction])
    graded.mark(BIA, "why", 0)
    graded.mark(CAIO, "why", 1)
    pages = [graded.folder / "feedback" / f"{student}.html" for student in (ANA, BIA, CAIO)]
    graded.update()
    assert not re.search("Mentions|Contradicts", pages[0].read_text("utf-8"))
    graded.update(feedback="full")
    lists = [re.findall('class="rubric".*?</ul>', p.read_text("utf-8"), re.S) for p in pages]
    assert [re.findall("<b[^>]*>(.*?)</b>", "".join(found)) for found in lists] == [
        ["✓ +2", "✗ 0 of 1", "−1", "+0.25"],
        ["✗ 0 of 2", "✗ 0 of 1"],
        [],
    ]


def test_nothing_ticked_is_unmarked_and_never_a_zero(graded):
    graded.mark(ANA, "why", reason="Only a comment so far.")
    graded.mark(BIA, "why", ticks=["2"])
    graded.edit_rubric("why", "2", 1, remove=True)
    graded.mark(CAIO, "why", 0)
    assert scores(graded) == [None, None, 0]


def test_ticks_and_edits_keep_their_share_when_the_points_are_corrected(graded, folder):
    graded.mark(ANA, "why", ticks=["1", "2"])
    graded.mark(BIA, "why", ticks=["2"])
    graded.edit_rubric("why", "2", 1.5)
    release = gabarito.open_release(folder / "release")
    release.correct("why", "It was easy", points=1, results=graded.folder, apply=True)
    graded.mark(CAIO, "why", ticks=["2"])
    assert scores(graded) == [1, 0.5, 0.5]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda graded: graded.mark(ANA, "why", ticks=["3"]), "no such line"),
        (lambda graded: graded.mark(ANA, "spread", ticks=["1"], reason="x"), "no such line"),
        (lambda graded: graded.mark(ANA, "why", -1), "out of range"),
        (lambda graded: graded.mark(ANA, "why", 1, seen="other-work"), "work has changed"),
        (lambda graded: graded.mark_group([ANA, "nobody"], "spread", 1, "x"), "no student"),
        (lambda graded: graded.mark_group([ANA], "variant", 1, "x"), "not a score"),
        (lambda graded: graded.edit_rubric("why", "1", float("inf")), "out of range"),
        (lambda graded: graded.edit_rubric("why", None, 1, r"$\frac{$"), "maths cannot be read"),
        (lambda graded: graded.edit_rubric("why", None, 1), "what the line is for"),
        (lambda graded: graded.edit_rubric("spread", None, 1, "x"), "that a person marks"),
        (lambda graded: graded.give_variant(GIL, "3"), "no variant `3`"),
        (lambda graded: graded.overrule(graded.result(ANA).source, "Zé"), "nobody in this class"),
        (lambda graded: graded.undo(), "nothing to undo"),
        (lambda graded: graded.merge(graded.folder / "grades.csv"), "holds no results"),
        (lambda graded: graded.merge(kit.ROOT / "tests/formats/3/results"), "another release"),
    ],
)
def test_bad_input_changes_nothing(graded, call, message):
    before = lms.snapshot(graded.folder)
    with pytest.raises(UserError, match=message):
        call(graded)
    assert lms.snapshot(graded.folder) == before


def test_undo_goes_back_through_one_s_own_actions(graded):
    graded.mark(ANA, "why", 1, by="A")
    graded.mark(ANA, "why", ticks=["1"], by="A")
    graded.edit_rubric("why", "1", 0.5, by="A")
    graded.mark(BIA, "why", 3, by="B")
    for expected in (2, 1, None):
        graded.undo(by="A")
        assert scores(graded) == [expected, 3, None]
    graded.mark(BIA, "why", 0, by="A")
    with pytest.raises(UserError, match="changed since"):
        graded.undo(by="B")
    assert [action.author for action in graded.history()] == list("AAAABAAA")


def test_a_mark_that_did_not_see_another_is_a_conflict(graded):
    seen = str(graded.answer(ANA, "why").seen)
    graded.mark(ANA, "why", 1, by="A", seen=seen)
    graded.mark(ANA, "why", 1, by="B", seen=seen)
    assert not graded.conflicts()
    graded.mark(ANA, "why", 2, by="C", seen=seen)
    graded.update()
    assert lms.uploaded_grades(graded.folder)[1] == ""
    assert "Markers disagree on why" in graded.summary()
    ((first, _),) = graded.conflicts()
    graded.settle(first.id, by="D")
    assert scores(graded)[0] == 1
    graded.undo(by="D")
    assert scores(graded)[0] is None and len(graded.conflicts()) == 1
    graded.undo(by="C")
    assert scores(graded)[0] == 1


def test_copies_merge_in_either_direction_and_show_each_conflict(graded, copy):
    graded.mark(ANA, "why", 1)
    copy.merge(graded.folder)
    copy.mark(ANA, "why", 2)
    for side, points in ((graded, 1), (copy, 2)):
        side.mark(BIA, "why", ticks=["1"])
        side.mark(DUDA, "spread", points, "Nearly")
        side.mark(IVO, "total", points, "On paper")
    graded.mark(CAIO, "why", ticks=["2"])
    graded.edit_rubric("why", "2", 0.5)
    copy.edit_rubric("why", "2", 0.25)
    said = kit.gabarito("merge", graded.folder, copy.folder / "class.sqlite").stdout
    assert "5 new change(s)" in said and "3 conflict(s)" in said
    copy.merge(graded.folder)
    assert not graded.merge(copy.folder).changes
    for side in (graded, copy):
        assert scores(side) == [2, 2, None]
        assert scores(side, "spread", [DUDA]) == [None] and side.result(IVO).score is None
    for versions in copy.conflicts():
        copy.settle(versions[0].id)
    graded.merge(copy.folder)
    assert graded.results() == copy.results() and scores(graded) == [2, 2, 0.25]


def test_a_merge_names_what_it_leaves_out_and_what_marks_csv_contradicts(graded, copy):
    (graded.folder / "marks.csv").write_text(f"student,item,mark,reason\n{ANA},why,1,", "utf-8")
    graded.overrule(graded.result(IVO).source, "ignore")
    copy.mark(ANA, "why", 2)
    overrule, typed = (note("en") for note in copy.merge(graded.folder).left_out)
    assert "ignore" in overrule and f"{ANA} (why)" in typed
    graded.merge(copy.folder)
    assert scores(graded)[0] is None


def test_wrong_code_is_grouped_by_what_it_returns(graded):
    groups = [(group.students, group.automatic.mistake) for group in graded.wrong_groups()]
    assert groups == [([ANA, BIA], None), ([CAIO], None), ([DUDA], "sum")]
    graded.mark_group([ANA, BIA], "spread", 0.5, "Cosines")
    assert scores(graded, "spread") == [0.5, 0.5, 0]
    graded.undo()
    assert scores(graded, "spread") == [0, 0, 0]


def test_a_release_that_is_not_found_is_asked_for(folder, lab):
    shutil.rmtree(folder / "release")
    assert "--release" in kit.gabarito("mark", folder / "out", check=False).stderr
    other = kit.ROOT / "tests/formats/3/release"
    said = kit.gabarito("mark", folder / "out", "--release", other, check=False).stderr
    assert "is not the release" in said


def test_an_open_class_follows_a_later_run(graded, lab, folder):
    graded.mark(BIA, "why", 3)
    simulated.hand_in(lab, folder, 2, {"why": "Second thoughts."})
    gabarito.open_results(graded.folder).update()
    assert scores(graded, "spread", [BIA]) == [2] and scores(graded)[1] is None
    assert graded.confirm(BIA, "why").status == "graded"
