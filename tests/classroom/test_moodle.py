"""Moodle's round trip, through a whole run."""

import os
import time
import zipfile
from datetime import UTC, datetime, timedelta

import pytest

from classroom import lms
from gabarito.core.errors import UserError
from gabarito.core.records.submission import Cell
from gabarito.release.handout import notebook_file

PEOPLE = {1: "Ana Sá", 2: "Bia Luz", 3: "Caio Reis"}
MODIFIED = "Última modificação (nota)"


@pytest.fixture
def files(quiz):
    """Ana and Bia hand in the solved notebook."""
    return {lms.moodle_path(n, PEOPLE[n]): lms.notebook(quiz) for n in (1, 2)}


@pytest.fixture
def rows():
    times = {1: lms.ON_TIME, 2: lms.ON_TIME, 3: "-"}
    return {n: lms.worksheet_row(n, name, times[n]) for n, name in PEOPLE.items()}


@pytest.fixture
def grade(run, tmp_path):
    def grade(files, rows, header=lms.MOODLE_HEADER, policy=None, **options):
        if policy:
            (tmp_path / "late.yaml").write_text(policy, encoding="utf-8")
            options["late_policy"] = tmp_path / "late.yaml"
        sheet = lms.save_table(tmp_path / "w.csv", [header, *rows.values()])
        return run(lms.download(tmp_path / "d.zip", files), gradebook=sheet, **options)

    return grade


def stamps(out):
    return [row[MODIFIED] for row in lms.read_rows(out / "moodle-worksheet.csv")]


def moodle_takes(stamp, changed_in_moodle):
    """Its rule, with the minute's tolerance left out so that a test need not wait."""
    return changed_in_moodle <= datetime.fromisoformat(stamp)


@pytest.mark.parametrize("modified", ["-", "segunda-feira, 16 mar. 2026, 07:29"])
def test_grades_arrive_after_an_earlier_upload(grade, files, rows, out, modified):
    for row in rows.values():
        row[7] = modified
    uploaded = datetime.now(UTC)
    grade(files, rows)
    ana, bia, caio = stamps(out)
    assert moodle_takes(ana, uploaded) and moodle_takes(bia, uploaded)
    assert not moodle_takes(ana, datetime.now(UTC) + timedelta(minutes=2))
    assert caio == ("-" if modified == "-" else "2026-03-16 07:29:00")


def test_a_regrade_outranks_only_the_rows_that_it_changes(grade, run, files, rows, out, tmp_path):
    grade(files, rows)
    time.sleep(1.1)
    uploaded = datetime.now(UTC)
    marks = [["student", "item", "mark", "reason"], ["Bia Luz", "sum", 0, "Copied"]]
    lms.save_table(out / "marks.csv", marks)
    run(tmp_path / "d.zip", gradebook=tmp_path / "w.csv")
    assert [moodle_takes(stamp, uploaded) for stamp in stamps(out)[:2]] == [False, True]
    os.utime(tmp_path / "w.csv")
    run(tmp_path / "d.zip", gradebook=tmp_path / "w.csv")
    assert moodle_takes(stamps(out)[0], uploaded)


def test_a_colleague_s_edit_since_the_download_stays_or_the_ta_is_told(
    run, files, rows, out, tmp_path
):
    sheet = lms.save_table(tmp_path / "w.csv", [lms.MOODLE_HEADER, *rows.values()])
    download = lms.download(tmp_path / "d.zip", files)
    os.utime(sheet, (time.time() - 3600,) * 2)
    seen, edited = (datetime.now(UTC) - timedelta(minutes=minutes) for minutes in (61, 30))
    for _ in range(2):
        assert "Moodle will keep any grade" in run(download, gradebook=sheet)
        assert all(moodle_takes(s, seen) and not moodle_takes(s, edited) for s in stamps(out)[:2])
    marks = [["student", "item", "mark", "reason"], ["Bia Luz", "sum", 0, "Copied"]]
    lms.save_table(out / "marks.csv", marks)
    for _ in range(2):
        assert "this worksheet: 1. They will replace any edit" in run(download, gradebook=sheet)
        assert [moodle_takes(stamp, edited) for stamp in stamps(out)[:2]] == [False, True]


TEAM_HEADER = [*lms.MOODLE_HEADER, "Grupo"]


def in_groups(*groups):
    people = zip(PEOPLE.items(), groups, strict=True)
    return {n: [*lms.worksheet_row(n, name), group] for (n, name), group in people}


def feedback_zip(out):
    with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize("numbers", [(3, 1), (70, 80)])
@pytest.mark.parametrize("has_roster", [False, True])
def test_every_member_of_a_group_is_credited(grade, quiz, out, tmp_path, numbers, has_roster):
    files = {
        lms.moodle_path(numbers[0], "P amp; D 1"): lms.notebook(quiz),
        lms.moodle_path(numbers[1], "Grupo B", "a.pdf"): b"%PDF-1.7",
    }
    roster = lms.save_table(tmp_path / "r.csv", [["id", "name"], *PEOPLE.items()])
    rows = in_groups("P & D_1", "P & D_1", "Grupo B")
    grade(files, rows, TEAM_HEADER, lms.LATE_POLICY, roster=roster if has_roster else None)
    assert lms.uploaded_grades(out) == {1: "100,00", 2: "100,00", 3: ""}
    results = list(lms.by_student(out).values())
    assert [result["status"] for result in results] == ["graded", "graded", "unreadable"]
    assert not any("unknown" in flag or "Handed" in flag for r in results for flag in r["flags"])
    pages = lms.uploaded_files(out / "moodle-feedback.zip")
    assert set(pages) == {(number, "feedback.html") for number in numbers}
    assert b"Ana" not in pages[numbers[0], "feedback.html"]


def test_a_members_own_mark_is_not_shown_to_the_group(grade, quiz, out):
    files = {lms.moodle_path(n, name): lms.notebook(quiz) for n, name in [(7, "A"), (8, "B")]}
    out.mkdir()
    marks = [["student", "item", "mark", "reason"], ["Bia Luz", "sum", 0, "Did not take part"]]
    lms.save_table(out / "marks.csv", marks)
    said = grade(files, in_groups("A", "A", "B"), TEAM_HEADER, feedback="full")
    assert list(feedback_zip(out)) == ["B_8_assignsubmission_file_feedback.html"]
    assert "no page in the feedback zip" in said


def test_the_default_group_has_no_number(grade, quiz, out):
    files = {"Grupo padrão_assignsubmission_file/a.ipynb": lms.notebook(quiz)}
    grade(files, in_groups("Grupo padrão", "A", "Grupo padrão"), TEAM_HEADER)
    assert lms.uploaded_grades(out) == {1: "100,00", 2: "", 3: "100,00"}


def test_a_groups_number_is_never_taken_for_a_participants(grade, quiz, rows, out):
    folders = [(1, "Ana e Bia"), (2, "Twin"), (3, "Twin"), (9, "A")]
    files = {lms.moodle_path(n, name): lms.notebook(quiz) for n, name in folders}
    grade(files, in_groups("Twin", "Twin", "A"), TEAM_HEADER)
    assert lms.uploaded_grades(out) == {1: "", 2: "", 3: "100,00"}
    del files[lms.moodle_path(1, "Ana e Bia")]
    with pytest.raises(UserError, match="another assignment"):
        grade(files, rows)


LATE = "sexta-feira, 20 mar. 2026, 09:00"


@pytest.mark.parametrize(
    ("status", "expected"),
    [
        (
            "Enviado para avaliação - Prorrogação concedida até: sexta, 20 mar. 2026, 12:00",
            "100,00",
        ),
        ("Graded - Extension granted until: Thursday, 19 March 2026, 1:40 PM -  - ", "90,00"),
        ("Prazo prolongado até sexta, 20 de março de 2026 às 12:00 -  - ", "100,00"),
        ("Extension granted until: Sunday, 1 March 2026, 1:40 PM -  - ", "50,00"),
        ("Submitted for grading - 4 days 9 hours late -  - ", "50,00"),
    ],
)
def test_an_extension_in_moodle_applies(grade, files, rows, out, status, expected):
    rows[1][3], rows[1][6], rows[2][6] = status, LATE, LATE
    grade(files, rows, policy=lms.LATE_POLICY)
    assert lms.uploaded_grades(out) == {1: expected, 2: "50,00", 3: ""}


def test_an_override_of_the_due_date_applies(grade, files, rows, out):
    for n, day in {1: 21, 2: 18, 3: 18}.items():
        rows[n][6] = LATE
        rows[n].append(f"{day} mar. 2026, 12:00")
    grade(files, rows, [*lms.MOODLE_HEADER, "Data de entrega"], lms.LATE_POLICY)
    assert lms.uploaded_grades(out) == {1: "100,00", 2: "50,00", 3: ""}


@pytest.mark.parametrize(
    ("status", "flag"),
    [
        ("Draft (not submitted) -  - ", "as a draft"),
        ("Rascunho (não enviado) - Avaliado -  - ", "as a draft"),
        ("Extension granted until: 03/04/2026 12:00 -  - ", "cannot be read"),
    ],
)
def test_a_status_that_needs_a_person_is_flagged(grade, files, rows, out, status, flag):
    rows[1][3] = status
    grade(files, rows)
    assert [flag in str(r["flags"]) for r in lms.by_student(out).values()] == [True, False, False]


@pytest.fixture
def resubmitted(grade, files, rows, quiz):
    """After a first run, Ana hands in another file."""
    grade(files, rows)
    cells = (*quiz.cells(), Cell("code", "checked = True"))
    return files | {lms.moodle_path(1, PEOPLE[1]): notebook_file(cells)}


def test_a_new_file_with_the_old_time_is_held(grade, resubmitted, rows, out):
    for _ in range(2):
        said = grade(resubmitted, rows, policy=lms.LATE_POLICY)
        assert lms.uploaded_grades(out) == {1: "", 2: "100,00", 3: ""} and "is held" in said
    rows[1][6] = LATE
    assert "is held" not in grade(resubmitted, rows, policy=lms.LATE_POLICY)
    assert lms.uploaded_grades(out)[1] == "50,00"


def test_a_ta_can_vouch_for_the_old_time(grade, resubmitted, rows, out):
    overrule = [lms.moodle_path(1, PEOPLE[1]), PEOPLE[1]]
    lms.save_table(out / "senders.csv", [["file", "overrule"], overrule])
    grade(resubmitted, rows, policy=lms.LATE_POLICY)
    assert lms.uploaded_grades(out)[1] == "100,00"


def test_a_file_that_the_worksheet_does_not_know_of_is_held(grade, files, rows, quiz, out):
    files[lms.moodle_path(3, PEOPLE[3])] = lms.notebook(quiz)
    grade(files, rows, policy=lms.LATE_POLICY)
    assert lms.by_student(out)["p3@example.edu"]["status"] == "pending"
    grade(files, rows)
    assert lms.uploaded_grades(out)[3] == "100,00"


def test_anonymous_marking_shows_no_name_and_raises_no_flag(grade, quiz, rows, out):
    identity = Cell("code", 'student_name = "Zuleica Prado"\nstudent_id = "7654321"')
    files = {
        lms.moodle_path(n, "Participante"): notebook_file((*quiz.cells(), identity)) for n in (1, 2)
    }
    blind = {n: [row[0], *row[3:]] for n, row in rows.items()}
    said = grade(files, blind, [lms.MOODLE_HEADER[0], *lms.MOODLE_HEADER[3:]])
    assert lms.uploaded_grades(out) == {1: "100,00", 2: "100,00", 3: ""}
    flags = [flag for result in lms.by_student(out).values() for flag in result["flags"]]
    assert all("model answer" in flag for flag in flags)
    written = b"".join([said.encode(), *lms.snapshot(out).values()])
    assert b"Zuleica" not in written and b"7654321" not in written
    assert len(lms.uploaded_files(out / "moodle-feedback.zip")) == 2


OPEN = "Enviado para avaliação - Prorrogação concedida até: quinta, 1 jan. 2099, 12:00 -  - "


def shows_keys(out):
    pages = lms.uploaded_files(out / "moodle-feedback.zip")
    return {number: b"four and a half" in page for (number, _), page in pages.items()}


@pytest.mark.parametrize(
    ("status", "policy", "open_to"),
    [
        (OPEN, None, {1}),
        (OPEN, lms.LATE_POLICY, {1}),
        ("", lms.LATE_POLICY + "extensions: {Bia Luz: 2099-01-01 12:00}", {2}),
        ("", lms.LATE_POLICY.replace("2026", "2099"), {1, 2}),
        (OPEN.replace("2099", "2026"), None, set()),
    ],
)
def test_no_key_or_total_goes_to_who_can_still_submit(
    grade, files, rows, out, status, policy, open_to
):
    rows[1][3] = status
    said = grade(files, rows, policy=policy, feedback="full")
    assert shows_keys(out) == {n: n not in open_to for n in (1, 2)}
    for n, row in zip((1, 2), lms.read_rows(out / "moodle-worksheet.csv"), strict=False):
        assert (
            bool(row["Nota"]) == ("5 / 5" in row["Comentários de feedback"]) == (n not in open_to)
        )
    assert ("can still hand in" in said) == bool(open_to)


def test_one_members_extension_keeps_the_keys_from_the_group(grade, quiz, out):
    files = {lms.moodle_path(n, name): lms.notebook(quiz) for n, name in [(7, "A"), (8, "B")]}
    rows = in_groups("A", "A", "B")
    rows[2][3] = OPEN
    grade(files, rows, TEAM_HEADER, feedback="full")
    assert shows_keys(out) == {7: False, 8: True}
    assert lms.uploaded_grades(out) == {1: "", 2: "", 3: "100,00"}


def test_a_new_file_before_the_deadline_is_not_held(grade, resubmitted, rows, out):
    grade(resubmitted, rows, policy=lms.LATE_POLICY.replace("2026", "2099"))
    grade(resubmitted, rows, policy=lms.LATE_POLICY)
    assert lms.uploaded_grades(out)[1] == "100,00"
