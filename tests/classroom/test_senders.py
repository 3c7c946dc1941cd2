"""`senders.csv` shows who sent what, and a TA can overrule it there."""

import pytest

import kit
from classroom import lms
from gabarito.core.errors import UserError

ROSTER = [["id", "name"], ["001", "Ana Sá"], ["002", "Bia Luz"], ["003", "Caio Reis"]]


@pytest.fixture
def grade(run, quiz, tmp_path):
    """Two files type Ana's id, of which the older is right, and one names nobody."""
    kit.save(quiz.cells(student_id="001"), tmp_path / "in" / "ana_v1.ipynb")
    kit.save(quiz.cells({"sum": "1"}, student_id="001"), tmp_path / "in" / "ana_v2.ipynb")
    kit.save(quiz.cells({"sum": "2", "facts": None}), tmp_path / "in" / "=lab.ipynb")
    roster = lms.save_table(tmp_path / "roster.csv", ROSTER)
    run(tmp_path / "in", roster=roster)
    return lambda: run(tmp_path / "in", roster=roster)


def edit(out, column="overrule", **by_file):
    """As a Brazilian Excel saves it, with no leading zeros."""
    rows = lms.read_rows(out / "senders.csv")
    for row in rows:
        row["student"] = row["student"].lstrip("0")
        row[column] = by_file.get(row["file"].strip("'=").removesuffix(".ipynb"), row[column])
    lms.save_table(out / "senders.csv", [rows[0], *(row.values() for row in rows)], ";", "cp1252")


def outcome(out):
    return {student: (r["source"], r["score"]) for student, r in lms.by_student(out).items()}


def test_the_table_shows_each_file_and_the_evidence(grade, out):
    assert [list(row.values()) for row in lms.read_rows(out / "senders.csv")] == [
        ["ana_v1.ipynb", "001", "Ana Sá", "yes", "the id typed in it", ""],
        ["ana_v2.ipynb", "001 (2)", "", "yes", "the id typed in it", ""],
        ["'=lab.ipynb", "'=lab", "", "yes", "the file's name", ""],
    ]


def test_an_overrule_holds_until_it_is_erased(grade, out):
    inferred = outcome(out)
    edit(out, ana_v2="1", lab="bia luz")
    for _ in range(2):
        said = grade()
        assert outcome(out) == {
            "001": ("ana_v2.ipynb", 4),
            "002": ("=lab.ipynb", 3),
            "003": ("", None),
        }
        assert "submissions name" not in said
    rows = {row["file"]: row for row in lms.read_rows(out / "senders.csv")}
    assert (rows["ana_v1.ipynb"]["counts"], rows["ana_v2.ipynb"]["overrule"]) == ("no", "1")
    edit(out, ana_v2="", lab="")
    grade()
    assert outcome(out) == inferred


def test_a_file_can_be_ignored_or_taken_from_its_student(grade, out):
    edit(out, ana_v1="003", ana_v2="Ignore", lab="ignore")
    for _ in range(2):
        grade()
        assert outcome(out) == {"001": ("", None), "002": ("", None), "003": ("ana_v1.ipynb", 5)}


def test_a_copied_row_gives_one_file_to_a_group(grade, out):
    (out / "senders.csv").write_bytes(b"file,overrule\nana_v1.ipynb,002\nana_v1.ipynb,003")
    grade()
    assert outcome(out)["002"] == outcome(out)["003"] == ("ana_v1.ipynb", 5)


def test_an_overrule_of_a_file_that_is_gone_is_told_and_kept(grade, out, tmp_path):
    edit(out, lab="002")
    (tmp_path / "in" / "=lab.ipynb").unlink()
    assert "not among the submissions: =lab.ipynb" in grade()
    assert lms.read_rows(out / "senders.csv")[-1]["overrule"] == "002"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lab": "Zé"}, "line 4: 'Zé' is nobody in this class"),
        ({"lab": "??"}, r"line 4: '\?\?' names no student"),
        ({"ana_v1": "002", "lab": "002"}, "line 4: 002 is already given ana_v1.ipynb"),
        ({"column": "student", "lab": "002"}, "line 4: .* write the student under `overrule`"),
    ],
)
def test_a_bad_overrule_names_its_line_and_loses_nothing(grade, out, changes, message):
    edit(out, **changes)
    before = lms.snapshot(out)
    with pytest.raises(UserError, match=message):
        grade()
    assert lms.snapshot(out) == before


def test_an_older_upload_to_the_lms_can_be_made_to_count(run, quiz, out, tmp_path):
    files = {
        "saana_11_100_a.ipynb": lms.notebook(quiz),
        "saana_11_200_a.ipynb": lms.notebook(quiz, {"sum": "1"}),
    }
    download = lms.download(tmp_path / "all.zip", files)
    run(download)
    edit(out, saana_11_100_a="11")
    run(download)
    assert [(r["status"], r["score"]) for r in kit.read_results(out)] == [
        ("graded", 5),
        ("superseded", None),
    ]


def late_penalties(run, out, download, roster, overrules):
    """By student, once `overrules` are typed in. All that has a time is one day late."""
    policy = out.with_name("late.yaml")
    policy.write_text("deadline: 2026-03-15 23:59Z\npenalty_per_day: 0.5\n")
    out.mkdir()
    lms.save_table(out / "senders.csv", [["file", "overrule"], *overrules])
    run(download, roster=lms.save_table(out.with_name("roster.csv"), roster), late_policy=policy)
    return {student: result["penalty"] for student, result in lms.by_student(out).items()}


def test_a_time_from_the_lms_goes_with_the_file(run, quiz, out, tmp_path):
    index = b"one: {':submitters': [{':sid': '001'}], ':created_at': 2026-03-16 10:00:00 Z}"
    files = {"submission_metadata.yml": index, "one/a.ipynb": lms.notebook(quiz)}
    download = lms.download(tmp_path / "gradescope.zip", files)
    overrules = [["one/a.ipynb", "001"], ["one/a.ipynb", "002"]]
    assert late_penalties(run, out, download, ROSTER, overrules) == {
        "001": 2.5,
        "002": 2.5,
        "003": 0,
    }


def test_a_time_from_the_roster_stays_with_those_who_had_the_file(run, quiz, out, tmp_path):
    kit.save(quiz.cells(student_id="001, 002"), tmp_path / "in" / "pair.ipynb")
    roster = [["id", "Submitted at"], ["001", "2026-03-16 10:00"], ["002", ""], ["003", ""]]
    overrules = [["pair.ipynb", student] for student in ("001", "002", "003")]
    assert late_penalties(run, out, tmp_path / "in", roster, overrules) == {
        "001": 2.5,
        "002": 2.5,
        "003": 0,
    }
