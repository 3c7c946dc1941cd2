"""Simulated classes, through the real command."""

import re
import shutil
import unicodedata
from types import SimpleNamespace
from urllib.parse import unquote

import openpyxl
import pytest

import kit
import manual
from classroom import lms
from intake.downloads import PDF, zipped

NAMES = ["João Araújo", "Conceição d'Ávila", "Ana_Maria Sá", "=1+1 <b>Zé", "李 明", "João Araújo"]
KINDS = {
    7: "pdf",
    8: "cut",
    9: "missing",
    10: "written",
    11: "nested",
    12: "slip",
    13: "late",
    14: "twice",
}


def kind_of(number):
    return KINDS.get(number % 20, "right")


def files_of(ols, number):
    changes = {
        "written": {lms.WRITTEN: f"O teto em 5 ({number})."},
        "slip": {"fit_mle": None},
    }.get(kind_of(number))
    work = lms.notebook(ols, changes)
    return {
        "pdf": {"lista.pdf": PDF},
        "cut": {"lista.ipynb": work[:999]},
        "missing": {},
        "nested": {"a.zip": zipped({"b.zip": zipped({"lição/lista (1).ipynb": work})})},
        "twice": {"lista.ipynb": work, "old.ipynb": lms.notebook(ols, {"rss": None})},
    }.get(kind_of(number), {"lista.ipynb": work})


def expected_share(ols, number):
    lost = next(task.points for task in ols.release.tasks if task.id == "fit_mle")
    slip = 1 - lost / ols.release.points(ols.variants[0])
    return {"right": 1, "nested": 1, "twice": 1, "late": 0.8, "slip": slip}.get(kind_of(number))


@pytest.fixture(scope="module")
def moodle(ols, tmp_path_factory):
    top = tmp_path_factory.mktemp("moodle")
    people = {number: NAMES[number % len(NAMES)] for number in range(100, 300)}
    files = {
        lms.moodle_path(number, unicodedata.normalize("NFD", name), file): content
        for number, name in people.items()
        for file, content in files_of(ols, number).items()
    }
    times = {"late": "terça, 17 março 2026, 09:00", "missing": "-"}
    rows = [
        lms.worksheet_row(n, name, times.get(kind_of(n), lms.ON_TIME)) for n, name in people.items()
    ]
    worksheet = lms.save_table(top / "notas.csv", [lms.MOODLE_HEADER, *rows])
    (top / "late.yaml").write_text(lms.LATE_POLICY, encoding="utf-8")
    options = ["--out", top / "out", "--gradebook", worksheet, "--late-policy", top / "late.yaml"]
    done = kit.gabarito("grade", ols.folder, lms.download(top / "all.zip", files), *options)
    return SimpleNamespace(out=top / "out", people=people, worksheet=worksheet, said=done.stdout)


def test_moodles_worksheet_has_every_final_grade_and_no_other(moodle, ols):
    shares = {number: expected_share(ols, number) for number in moodle.people}
    assert lms.uploaded_grades(moodle.out) == {
        number: f"{100 * share:.2f}".replace(".", ",") if share else ""
        for number, share in shares.items()
    }
    blanked = dict.fromkeys(["Nota", "Comentários de feedback"], "")
    filled = lms.read_rows(moodle.out / "moodle-worksheet.csv")
    blanked["Última modificação (nota)"] = "-"
    assert [row | blanked for row in filled] == lms.read_rows(moodle.worksheet)


def test_all_who_handed_in_get_their_own_page_from_moodle(moodle):
    pages = lms.uploaded_files(moodle.out / "moodle-feedback.zip")
    assert set(pages) == {(n, "feedback.html") for n in moodle.people if kind_of(n) != "missing"}
    for (number, _), page in pages.items():
        assert f"_{number}_assignsubmission".encode() in page
        assert (b"2 days late" in page) == (kind_of(number) == "late")


def test_the_reports_links_lead_to_each_students_own_page(moodle):
    report = (moodle.out / "report.html").read_text(encoding="utf-8")
    links = re.findall(r'href="feedback/([^"#]*)[^"]*">[^<]*\((\S*)\)</a>', report)
    assert "p114@example.edu" in dict(links).values()
    for page, student in links:
        assert unquote(page) == f"{student}.html"
        assert (moodle.out / "feedback" / unquote(page)).exists()


def test_safe_comments_count_the_tasks_alone(moodle, ols):
    most = f"{sum(task.points for task in ols.release.tasks):g}"
    comment = lms.read_rows(moodle.out / "moodle-worksheet.csv")[0]["Comentários de feedback"]
    assert f"coding tasks: {most} / {most}." in comment
    assert "Upload it after the deadline" in moodle.said


def test_the_summary_accounts_for_everyone(moodle):
    assert "200 student(s): 160 graded, 10 pending, 20 unreadable, 10 missing" in moodle.said
    assert "10 missing, left empty in the gradebook" in moodle.said
    assert "(p289@example.edu)" in moodle.said and "160 of 200 grades" in moodle.said
    assert len(moodle.said.splitlines()) < 25


def test_the_workbook_and_otters_table_agree_with_the_results(moodle):
    results = lms.by_student(moodle.out)
    final = {s: r["score"] if r["status"] == "graded" else None for s, r in results.items()}
    header, *rows = openpyxl.load_workbook(moodle.out / "grades.xlsx").active.values
    assert {row[0]: row[header.index("score")] for row in rows} == final
    points, *files = lms.read_rows(moodle.out / "final_grades.csv")
    assert points["file"] == "points-per-question"
    assert list(points)[-3:] == ["total_points_earned", "percent_correct", "grading_status"]
    assert {
        row["file"].lstrip("'"): float(row["total_points_earned"])
        for row in files
        if row["total_points_earned"] or row["grading_status"] == "Completed"
    } == {results[s]["source"]: score for s, score in final.items() if score is not None}
    assert len(files) == 190 and (moodle.out / "report.html").exists()


def test_a_canvas_class_goes_to_its_gradebook(ols, tmp_path):
    people = range(100, 300)
    files = {
        f"araujojoao{'_LATE' * (kind_of(n) == 'late')}_{n}_{9000 - 2 * n - order}_{file}": content
        for n in people
        for order, (file, content) in enumerate(files_of(ols, n).items())
    }
    rows = [
        ["Student", "ID", "SIS User ID", "Section", "Lab 1 (71)", "Lab 2 (72)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "5.00", "20.00", "(read only)"],
        *(["Araújo, João", n, f"00{n}", "A", "4.00", "EX" * (n == 100), "80"] for n in people),
        ["Student, Test", 999, "", "A", "", "", ""],
    ]
    gradebook, out = lms.save_table(tmp_path / "book.csv", rows), tmp_path / "out"
    command = ["grade", ols.folder, lms.download(tmp_path / "all.zip", files), "--out", out]
    refused = kit.gabarito(*command, "--gradebook", gradebook, check=False)
    assert "--gradebook-column" in refused.stderr and "'Lab 2 (72)'" in refused.stderr
    assert not lms.snapshot(out)

    said = kit.gabarito(*command, "--roster", gradebook, "--gradebook-column", "lab 2").stdout
    filled = lms.read_rows(out / "canvas-gradebook.csv")
    shares = {n: 1 if kind_of(n) == "late" else expected_share(ols, n) for n in people}
    expected = {str(n): f"{20 * share:.2f}" if share else "" for n, share in shares.items()}
    assert {row["ID"]: row["Lab 2 (72)"] for row in filled[2:-1]} == expected | {"100": "EX"}
    assert list(filled[0]) == ["Student", "ID", "SIS User ID", "Section", "Lab 2 (72)"]
    assert filled[1]["Lab 2 (72)"] == "20.00" and "10 marked late" in said
    assert not (out / "moodle-feedback.zip").exists()


def test_the_grading_references_commands_work_as_written(ols, tmp_path):
    shutil.copytree(ols.folder, tmp_path / "release")
    lms.download(tmp_path / "submissions.zip", {lms.moodle_path(1, "Ana"): lms.notebook(ols)})
    lms.save_table(tmp_path / "gradebook.csv", [lms.MOODLE_HEADER, lms.worksheet_row(1, "Ana")])
    manual.follow("grading.md", tmp_path)
    assert lms.uploaded_grades(tmp_path / "results") == {1: "100,00"}
