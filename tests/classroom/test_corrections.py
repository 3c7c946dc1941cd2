import json
import shutil
import zipfile

import pytest
from click.testing import CliRunner

import kit
from classroom import lms
from gabarito.cli import commands
from gabarito.core.errors import UserError
from gabarito.grading import grader
from gabarito.platforms.otter.package import write_autograder


@pytest.fixture
def correct(quiz):
    def correct(*arguments):
        command = ["correct", str(quiz.folder), *map(str, arguments)]
        done = CliRunner().invoke(commands, command, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    return correct


def scores(out, item):
    return [lms.item_of(r, item)["score"] for r in kit.read_results(out) if r["items"]]


def test_a_key_is_previewed_applied_and_taken_back(run, correct, quiz, paper, out):
    write_autograder(quiz.stored)
    run(paper, feedback="full")
    results, release = lms.snapshot(out), lms.snapshot(quiz.folder)
    command = ["sum", "--key", 5.5, "--reason", "It was $3 + <b>2.5", "--results", out]
    said = kit.gabarito("correct", quiz.folder, *command).stdout
    assert "Bia Luz (008): 2/5 pending -> 3/5 pending: sum 0/1 (wrong) -> 1/1 (right)" in said
    assert "2 student(s) would change" in said
    assert (lms.snapshot(out), lms.snapshot(quiz.folder)) == (results, release)

    assert "autograder.zip again" in correct(*command, "--apply")
    assert scores(out, "sum") == [0, 1]
    page = (out / "feedback" / "007.html").read_text(encoding="utf-8")
    assert "four and a half" not in page and "It was $3 + &lt;b&gt;2.5" in page
    packed = zipfile.ZipFile(quiz.folder / "private" / "autograder.zip").namelist()
    assert any(name.endswith("corrections.json") for name in packed)
    changed = {path.name for path, _ in lms.snapshot(quiz.folder).items() - release.items()}
    assert changed == {"corrections.json", "autograder.zip"}

    correct("sum", "--undo", "--results", out, "--apply")
    assert scores(out, "sum") == [1, 0]
    assert not (quiz.folder / "private" / "corrections.json").exists()


@pytest.mark.parametrize(
    ("item", "options", "expected", "most", "gone"),
    [
        ("sum", ["--tolerance", 1], [1, 1], 5, None),
        ("sum", ["--key", 5.5, "--variant", 2], [1, 0], 5, None),
        ("sum", ["--void"], [0, 0], 4, "four and a half"),
        ("facts", ["--true", 2], [0.5, 0.5], 5, "leaves no remainder"),
        ("largest", ["--true", 2], [0, 0], 5, "beats"),
        ("why", ["--points", 4], [3, None], 7, None),
    ],
)
def test_each_kind_of_correction(run, correct, paper, out, item, options, expected, most, gone):
    out.mkdir()
    (out / "marks.csv").write_text("student,item,mark,reason\n007,why,1.5,", encoding="utf-8")
    run(paper, feedback="full")
    page = out / "feedback" / "007.html"
    assert not gone or gone in page.read_text(encoding="utf-8")
    correct(item, *options, "--reason", "A slip", "--results", out, "--apply")
    applied = kit.read_results(out)
    assert (scores(out, item), applied[0]["max_score"]) == (expected, most)
    assert not gone or gone not in page.read_text(encoding="utf-8")
    run(paper, feedback="full")
    assert kit.read_results(out) == applied


def test_options_are_listed_by_their_ids(correct):
    listed = correct("largest")
    assert "id 1: true  Ten\n  id 2: false Six" in listed and "another order" in listed
    assert "another order" not in correct("sum")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing", "--void"], "no item 'nothing'"),
        (["facts", "--key", 1], "no numeric key"),
        (["facts", "--true", "a"], "no option with the id 'a'"),
        (["largest", "--false", 1], "0 right options"),
        (["sum", "--tolerance", 0.001], "fail right answers"),
        (["sum", "--key", "nan"], "not a number"),
        (["sum", "--key", 1, "--variant", 3], "no variant '3'"),
        (["sum", "--undo"], "no correction"),
    ],
)
def test_a_bad_correction_is_refused(correct, quiz, arguments, message):
    with pytest.raises(UserError, match=message):
        correct(*arguments, "--reason", "A slip", "--apply")
    assert not quiz.stored.corrections


def test_one_key_is_not_given_to_variants_that_differ(correct):
    correct("sum", "--key", 9, "--variant", 2, "--reason", "A slip", "--apply")
    with pytest.raises(UserError, match="differs between variants"):
        correct("sum", "--key", 1, "--reason", "Another")
    assert "Nothing was changed" in correct("sum", "--key", 1, "--variant", "all", "--reason", "x")


def test_corrections_from_a_newer_version_are_refused(quiz, correct):
    overlay = json.dumps({"format": 2, "corrections": []})
    (quiz.folder / "private" / "corrections.json").write_text(overlay, encoding="utf-8")
    with pytest.raises(UserError, match="newer Gabarito"):
        correct("sum")


def test_only_what_changed_is_run_again(run, correct, quiz, out, tmp_path, monkeypatch):
    runs, execute = [], grader.execute
    monkeypatch.setattr(grader, "execute", lambda *plan: runs.append(1) or execute(*plan))
    for number in range(3):
        kit.save(quiz.cells({"sum": f"{number}"}), tmp_path / "in" / f"{number}.ipynb")
    run(tmp_path / "in")
    correct("sum", "--key", 2, "--reason", "A slip", "--results", out, "--apply")
    assert (len(runs), scores(out, "sum")) == (3, [0, 0, 1])
    kit.save(quiz.cells({"sum": "1 + 1"}), tmp_path / "in" / "0.ipynb")
    run(tmp_path / "in")
    assert (len(runs), scores(out, "sum")) == (4, [1, 0, 1])


def test_an_unmarked_answer_gets_a_row_with_its_new_points(run, correct, paper, out):
    run(paper)
    correct("why", "--points", 4, "--reason", "It was hard", "--results", out, "--apply")
    run(paper)
    rows = lms.read_rows(out / "marks.csv")
    assert [row["out_of"] for row in rows if row["student"] == "007"] == ["2", "4"]
    assert "Row 5" in (out / "marking.html").read_text(encoding="utf-8")


def test_a_reworded_reason_keeps_the_marks_proportion(run, correct, paper, out):
    out.mkdir()
    (out / "marks.csv").write_bytes(b"student,item,mark,reason\n008,sum,0.5,Smuge")
    run(paper)
    correct("sum", "--points", 4, "--reason", "It was hard", "--results", out, "--apply")
    for old, new, expected in [(b"Smuge", b"A smudge", 2), (b"0.5", b"3", 3)]:
        (out / "marks.csv").write_bytes((out / "marks.csv").read_bytes().replace(old, new))
        run(paper)
        assert scores(out, "sum") == [4, expected]


def test_a_task_is_corrected(ols, tmp_path):
    release = shutil.copytree(ols.folder, tmp_path / "release")
    close = "def rss(X, y, beta):\n    return 1.005 * ((y - X @ beta) ** 2).sum()"
    path, out = kit.save(ols.cells({"rss": close}), tmp_path / "a.ipynb"), tmp_path / "out"
    kit.gabarito("grade", release, path, "--out", out)
    assert scores(out, "rss") == [0]
    options = ["--tolerance", 0.01, "--points", 7, "--reason", "Too strict", "--apply"]
    kit.gabarito("correct", release, "rss", *options, "--results", out)
    assert scores(out, "rss") == [7]
