import io
import zipfile

import openpyxl
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import kit
from classroom import lms
from gabarito import open_results
from gabarito.classroom.grade import grade_class
from gabarito.classroom.summary import summary
from gabarito.cli import commands
from gabarito.core.errors import UserError
from gabarito.core.records.result import Result
from gabarito.gradebook.job import Job
from gabarito.gradebook.store import ClassStore
from gabarito.intake.roster import read_roster
from gabarito.platforms.moodle.handouts import write_handouts
from gabarito.platforms.registry import lmses
from gabarito.release.stored import StoredRelease
from gabarito.reports.workbook import workbook
from intake.downloads import PDF

PEOPLE = {1: "Ana Sá", 2: "Bia Luz", 3: "Caio Reis"}
SHEET = [lms.MOODLE_HEADER, *(lms.worksheet_row(*person) for person in PEOPLE.items())]
GRADES = {1: "100,00", 2: "60,00", 3: ""}


@pytest.fixture
def marked(paper, out):
    out.mkdir()
    rows = [
        ["student", "item", "mark", "reason"],
        ["Ana Sá", "why", 2, ""],
        ["Bia Luz", "why", 1, ""],
    ]
    lms.save_table(out / "marks.csv", rows)
    return paper


def undated(out):
    rows = lms.read_rows(out / "moodle-worksheet.csv")
    return [row | {"Última modificação (nota)": ""} for row in rows]


def as_xlsx(path):
    book = openpyxl.Workbook()
    for row in SHEET:
        book.active.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "save",
    [
        lambda path: lms.save_table(path, SHEET, ";", "cp1252"),
        lambda path: lms.save_table(path, SHEET, "\t", "utf-16"),
        lambda path: lms.save_table(path, [["Turma A"], [], SHEET[0], [], *SHEET[1:], [""] * 9]),
        lambda path: as_xlsx(path.with_suffix(".xlsx")),
    ],
)
def test_paper_answers_reach_the_worksheet_however_it_was_saved(run, marked, out, tmp_path, save):
    run(marked, roster=lms.save_table(tmp_path / "clean.csv", SHEET))
    clean = undated(out)
    assert lms.uploaded_grades(out) == GRADES
    run(marked, roster=save(tmp_path / "saved.csv"))
    assert undated(out) == clean


def test_the_tas_own_grades_and_comments_stay(run, marked, out, tmp_path):
    rows = [*SHEET[:3], lms.worksheet_row(3, "Caio Reis", grade="55,00", comment="Veja-me")]
    said = run(marked, gradebook=lms.save_table(tmp_path / "a.csv", rows), feedback="full")
    assert lms.uploaded_grades(out) == GRADES | {3: "55,00"} and "own grade stays" in said
    again = (out / "moodle-worksheet.csv").rename(tmp_path / "b.csv")
    assert "Score: 3 / 5" in again.read_text(encoding="utf-8")
    run(marked, gradebook=again)
    _, bia, caio = (
        r["Comentários de feedback"] for r in lms.read_rows(out / "moodle-worksheet.csv")
    )
    assert not any(map(str.isdigit, bia))
    assert caio.startswith("Veja-me [") and caio.count("[Gabarito") == 1


def test_another_roster_never_guesses_between_namesakes(run, marked, out, tmp_path):
    roster = lms.save_table(
        tmp_path / "r.csv", [["id", "name"], ["007", "Ana Sá"], ["008", "Bia Luz"]]
    )
    sheet = lms.save_table(tmp_path / "w.csv", [*SHEET[:3], lms.worksheet_row(4, "Ana Sá")])
    said = run(marked, roster=roster, gradebook=sheet)
    assert lms.uploaded_grades(out) == {1: "", 2: "60,00", 4: ""}
    assert "Handed in, but not in the gradebook: Ana Sá (007), Caio Reis" in said


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Nota máxima", "Escala", "grade type"),
        ("100,00", "1.000", "line 2: the maximum"),
        ("Identificador", "Outro", "neither Moodle"),
        ("Participante", "Participante9", "another assignment"),
    ],
)
def test_a_bad_gradebook_is_refused(run, out, tmp_path, old, new, message):
    (tmp_path / "w.csv").write_bytes(lms.table(SHEET).replace(old, new).encode())
    download = lms.download(tmp_path / "d.zip", {lms.moodle_path(1, "Ana Sá", "a.pdf"): PDF})
    with pytest.raises(UserError, match=message):
        run(download, gradebook=tmp_path / "w.csv")
    assert not lms.snapshot(out)


def test_the_worksheets_times_count_beside_another_roster(run, quiz, out, tmp_path):
    times = {1: lms.ON_TIME, 2: "terça, 17 março 2026, 09:00"}
    rows = [lms.worksheet_row(n, PEOPLE[n], time) for n, time in times.items()]
    files = {lms.moodle_path(n, PEOPLE[n]): lms.notebook(quiz) for n in times}
    (tmp_path / "late.yaml").write_text(lms.LATE_POLICY, encoding="utf-8")
    said = run(
        lms.download(tmp_path / "d.zip", files),
        roster=lms.save_table(tmp_path / "r.csv", [["id", "name"], *PEOPLE.items()]),
        gradebook=lms.save_table(tmp_path / "w.csv", [lms.MOODLE_HEADER, *rows]),
        late_policy=tmp_path / "late.yaml",
    )
    assert lms.uploaded_grades(out) == {1: "100,00", 2: "80,00"} and "unknown" not in said


def test_the_workbook_keeps_text_as_text(quiz):
    names = ["=1+1", "1,5", "http://a.example", "<r><t>&</r>", "a\x00\x1b\ufffeb", "x" * 40_000]
    results = [Result(f"00{n}", "", "graded", 1.5, 5, name=name) for n, name in enumerate(names)]
    sheet = openpyxl.load_workbook(io.BytesIO(workbook(quiz.release, results))).active
    assert [cell.value for cell in sheet["A"][1:]] == [result.student for result in results]
    assert [cell.value.strip() for cell in sheet["B"][1:5]] == names[:4]
    assert {cell.data_type for cell in sheet["B"]} == {"s"} and sheet["E2"].value == 1.5


def test_the_summary_names_isolation_that_failed(quiz, paper, out):
    job = Job(quiz.folder, paper, out)
    grade_class(job)
    results = open_results(out).results()
    assert "Isolation" not in summary(job, ClassStore(out).last_run(), results)
    weak = replace(
        results[0], isolation=("secrets", "writes", "signals", "processes"), name="\x1b[2J"
    )
    said = summary(job, ClassStore(out).last_run(), [weak])
    assert "could use the network." in said and "\x1b" not in said


def test_a_personal_release_goes_out_and_comes_back(course, tmp_path, out):
    sheet, release = lms.save_table(tmp_path / "w.csv", SHEET), tmp_path / "personal"
    kit.gabarito("build", "sums-quiz", "--out", release, "--roster", sheet, "--seed", 1, cwd=course)
    handouts = lms.uploaded_files(release / "private" / "moodle-handouts.zip")
    work = {n: handouts.pop((n, "sums-quiz.ipynb")) for n in PEOPLE}
    for variant, label in StoredRelease(release).release.variants.items():
        assert [f"p{n}@example.edu" for n in PEOPLE if variant.encode() in work[n]] == [label]
    assert not handouts
    files = {lms.moodle_path(n, name): work[min(n, 2)] for n, name in PEOPLE.items()}
    download = lms.download(tmp_path / "d.zip", files)
    rows = [[f"0{n}", name, f"p{n}@example.edu"] for n, name in PEOPLE.items()]
    other = lms.save_table(tmp_path / "r.csv", [["matrícula", "nome", "e-mail"], *rows])
    for roster in (sheet, other):
        grade_class(Job(release, download, out, roster))
        results = open_results(out).results()
        assert ["but the roster gave" in str(r.flags) for r in results] == [False, False, True]
    job = Job(release, download, out)
    grade_class(job)
    results = open_results(job.out).results()
    assert ["handed in by 2, 3" in str(r.flags) for r in results] == [False, True, True]
    assert "give the --roster that `build` had" in summary(job, ClassStore(out).last_run(), results)


def test_a_handout_with_data_goes_as_one_zip(tmp_path):
    sheet = lms.save_table(tmp_path / "w.csv", SHEET[:2])
    built = kit.build("ols-mle", tmp_path / "release", labels=["p1@example.edu"])
    path = write_handouts(built.folder, built.release, read_roster(sheet, lmses()))
    (content,) = lms.uploaded_files(path).values()
    zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path / "got")
    own = lms.snapshot(built.folder / "student")
    assert sorted(lms.snapshot(tmp_path / "got").values()) == sorted(own.values())


def test_no_handout_goes_to_the_group_with_a_students_number(quiz, tmp_path):
    sheet = lms.save_table(tmp_path / "w.csv", [[*SHEET[0], "Grupo"], [*SHEET[1], "A"]])
    with pytest.raises(UserError, match="group assignment"):
        write_handouts(quiz.folder, quiz.release, read_roster(sheet, lmses()))


def test_a_fault_of_ours_fails_the_command_and_gives_no_grade(quiz, out, tmp_path, monkeypatch):
    monkeypatch.setattr("gabarito.grading.grader.execute", lambda *plan: 1 / 0)
    download = lms.download(tmp_path / "d.zip", {lms.moodle_path(1, "Ana Sá"): lms.notebook(quiz)})
    sheet = lms.save_table(tmp_path / "w.csv", SHEET[:2])
    arguments = ["grade", quiz.folder, download, "--out", out, "--roster", sheet]
    done = CliRunner().invoke(commands, list(map(str, arguments)))
    assert done.exit_code == 1 and "1 grader fault, left empty" in done.output
    assert lms.uploaded_grades(out) == {1: ""}


@pytest.mark.parametrize(
    ("header", "participant"),
    [
        ("Identificador,Nombre completo,Calificación,Calificación máxima", "Participante"),
        ("Identificador,Nome completo,Avaliação,Nota máxima", "Participante"),
        ("ID,Vollständiger Name,Bewertung,Bestwertung", "Teilnehmer/in"),
        ("Identifiant,Nom complet,Note,Note maximale", "Participant "),
        ("Identifier,Full name,Grade (Lab 1),Maximum grade", "Participant "),
    ],
)
def test_a_worksheet_under_other_titles(run, marked, out, tmp_path, header, participant):
    titles = header.split(",")
    rows = [[f"{participant}{number}", name, "", "100,00"] for number, name in PEOPLE.items()]
    run(marked, gradebook=lms.save_table(tmp_path / "w.csv", [titles, *rows]))
    filled = lms.read_rows(out / "moodle-worksheet.csv")
    assert [row[titles[2]] for row in filled] == list(GRADES.values())


def test_a_canvas_gradebook_with_split_names(run, marked, out, tmp_path):
    rows = [
        ["LastName", "FirstName", "ID", "SIS User ID", "Section", "Sums (501)"],
        ["    Points Possible", "", "", "", "", "10.00"],
        ["Luz", "Bia", "3012", "008", "A", ""],
    ]
    run(marked, gradebook=lms.save_table(tmp_path / "c.csv", rows))
    filled = lms.read_rows(out / "canvas-gradebook.csv")
    assert [row["Sums (501)"] for row in filled] == ["10.00", "6.00"]
