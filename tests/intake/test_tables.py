from datetime import datetime

import pytest
from openpyxl import Workbook

from gabarito.core.errors import UserError
from gabarito.gradebook.job import Job
from gabarito.intake.roster import read_roster
from gabarito.intake.tables import read_table
from gabarito.platforms.paper.answer_sheet import Version, read_answer_sheet
from gabarito.platforms.registry import lmses
from gabarito.selfcheck.answers import Format, read_answer
from intake.downloads import counted

VERSIONS = {
    "1": Version("k3x", ("a", "b"), ("1", "2")),
    "2": Version("p9q", ("b", "a"), ("1", "2")),
}


def workbook(path, *tabs):
    book = Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("top", ["", "sep=@\r\n", "Turma A, 2026; Cálculo\r\n@\r\n"])
def test_a_roster_however_it_is_saved(write, encoding, separator, top):
    text = top + ' MATRICULA @Nome:\r\n007@ "Conceição, João"\r\n@\r\n8 @André\xa0 Sá\r\n'
    roster = read_roster(write(text.replace("@", separator), encoding=encoding), lmses())
    assert [(s.id, s.name) for s in roster.students] == [
        ("007", "Conceição, João"),
        ("8", "André Sá"),
    ]


def test_raw_rows_keep_their_lines(write):
    table = read_table(
        write('sep=;\nTitle\nNota;x\n 1,5;"a\nb"\n\n2;c'), {"mark": ["Mark", "nota"]}
    )
    assert (table.separator, table.header.line, table.columns) == (";", 3, {"mark": 0})
    assert [row.line for row in table.rows] == [2, 3, 4, 6, 7]
    assert [table.get(row, "mark") for row in table.records] == ["1,5", "2"]
    assert table.records[0].cells[1] == "a\nb"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("1,Ana\n2,Bia", "no header"),
        ("id,name\n", "no student"),
        ("id,name\n1,Ana\n1,Bia", "line 3.*line 2"),
        ("name\nAna\nAna", "line 3.*line 2"),
        ('id,name\n1,"Ana\n2,Bia\n', "line 2: a quote"),
        ("id,name\n1,Silva, Ana", "line 2: has more cells"),
        ("id,name,Name\n1,a,b", "two columns"),
        ("id;name\n2,02301E+11;Ana", "rounded the id"),
        ("PK\3\4", "cannot be read as xlsx"),
    ],
)
def test_a_bad_roster_names_the_cause(write, text, message):
    with pytest.raises(UserError, match=message):
        read_roster(write(text), lmses())


def test_a_workbook_with_a_cover_tab_and_one_with_two_classes(tmp_path):
    rows = [["Turma"], [], ["Nome", "Sobrenome", "ID"], ["Ana", "Sá", 202300100001.0]]
    (ana,) = read_roster(workbook(tmp_path / "a.xlsx", [["Notes"]], rows), lmses()).students
    assert (ana.id, ana.name) == ("202300100001", "Ana Sá")
    with pytest.raises(UserError, match="several tabs"):
        read_roster(workbook(tmp_path / "b.xlsx", rows, rows), lmses())


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("segunda-feira, 14 set. 2026, 21:51", datetime(2026, 9, 14, 21, 51)),
        ("terça, 3 de março de 2026, 09:05", datetime(2026, 3, 3, 9, 5)),
        ("Tuesday, 3 March 2026, 12:05 AM", datetime(2026, 3, 3, 0, 5)),
        ("Tuesday, March 3, 2026, 1:05\u202fPM", datetime(2026, 3, 3, 13, 5)),
        ("01/02/2026 10:00", None),
        ("13/03/2026 10:00", datetime(2026, 3, 13, 10)),
        ("3/13/2026 1:05:09 p. m.", datetime(2026, 3, 13, 13, 5, 9)),
        ("03.03.2026, 10:00", datetime(2026, 3, 3, 10)),
        ("2026/03/04 10:00", datetime(2026, 3, 4, 10)),
        ("13/13/2026 10:00", None),
        ("-", None),
    ],
)
def test_moodles_worksheet(write, written, time):
    header = "Identificador,Nome completo,Endereço de email,Última modificação (envio)"
    (ana,) = read_roster(
        write(f'{header}\nParticipante12,Ana,A@example.edu,"{written}"'), lmses()
    ).students
    assert (ana.id, ana.lms_id, ana.submitted_at) == ("a@example.edu", "12", time)


def test_canvass_gradebook(write):
    text = 'Student,ID,Section\n  Points Possible,,\n"Sá, Ana",12,A\n"Student, Test",13,A'
    assert [(s.id, s.lms_id) for s in read_roster(write(text), lmses()).students] == [("12", "12")]


@pytest.mark.parametrize(
    "text",
    [
        "Matrícula;Versão;Questão 2;Q1\n007;2;0,47;VFV",
        'student,version,answers\n007,P9Q,"VFV | 0,47"',
        'id;name;version;respostas\n7;Ana;02;"VFV;0,47;"',
    ],
)
def test_typed_answers_follow_the_printed_order(write, text):
    roster = read_roster(write("id,name\n007,Ana\n008,Bia", "roster.csv"), lmses())
    ana, bia = read_answer_sheet(write(text), VERSIONS, "pt", roster)
    assert (ana.student, ana.variant, ana.typed_answers) == (
        "007",
        "p9q",
        {"b": "VFV", "a": "0,47"},
    )
    assert (ana.source, ana.notices, bia.status) == ("table.csv:2", (), "missing")
    assert Job(None, write(text), None).is_on_paper


def test_a_bad_row_is_never_graded_and_harms_no_other(write):
    text = "name,version,answers\nA,3,a|b\nB,,a|b\nC,1,a\nD,1,a|b|c\nE,,\nF,1,a|\nF,2,|b"
    found = counted(read_answer_sheet(write(text), VERSIONS, "en"))
    assert [one.status for one in found.values()] == ["unreadable"] * 4 + ["missing"] + [
        "readable"
    ] * 2
    assert "“3”" in found["A"].problem("en") and found["A"].typed_answers is None
    assert all(one.notices for one in found.values() if one.name == "F")


@pytest.mark.parametrize("header", ["1", "1,3", "1,2,Q2", "1,2,answers", "notes"])
def test_question_columns_must_be_the_exams(write, header):
    with pytest.raises(UserError, match="line 1: the exam has 2 questions"):
        read_answer_sheet(write(f"id,version,{header}\n1,1,a"), VERSIONS, "en")


@pytest.mark.parametrize("language", ["pt", "en"])
def test_a_numeric_cell_is_the_same_number_in_either_language(tmp_path, language):
    path = workbook(tmp_path / "a.xlsx", [["id", "version", 1, 2], [7, 1, 1.234, -6e-7]])
    answers = read_answer_sheet(path, VERSIONS, language)[0].typed_answers.values()
    assert [read_answer(text, Format("numeric"), language) for text in answers] == [1.234, -6e-7]


def test_a_roster_of_bare_ids_with_a_footer(write):
    (only,) = read_roster(write("student\n007\nTotal: 1"), lmses()).students
    assert (only.id, only.name) == ("007", "")


def test_a_notebook_pasted_as_online_text_does_not_stop_the_worksheet(write):
    text = f'Identifier,Online text\nParticipant 1,"{"x" * 200_000}"\nParticipant 2,\n'
    assert [student.lms_id for student in read_roster(write(text), lmses()).students] == ["1", "2"]


@pytest.mark.parametrize(
    ("header", "cells", "name"),
    [
        ("First name,Last name", "Isabela,Sá", "Isabela Sá"),
        ("Nome,Sobrenome", "Isabela,Sá", "Isabela Sá"),
        ("Nome,Sobrenome", "Martin,Martin", "Martin Martin"),
        ("First name,Last name", "Ana Rosa,Rosa", "Ana Rosa Rosa"),
        ("Nombre,Apellido(s)", "Eva,Paz Gil", "Eva Paz Gil"),
        ("Apellido paterno,Apellido materno,Nombre(s)", "Paz,Gil,Eva", "Eva Paz Gil"),
        ("Name,Last name", "Isabela de Sá,de Sá", "Isabela de Sá"),
    ],
)
def test_a_name_in_two_columns(write, header, cells, name):
    path = write(f"{header},version,1,2\n{cells},1,a,b")
    assert read_roster(path, lmses()).students[0].name == name
    assert read_answer_sheet(path, VERSIONS, "en")[0].name == name


@pytest.mark.parametrize(
    ("others", "month"),
    [(["13/03/2026"], 3), (["03/13/2026"], 4), (["13/03/2026", "03/13/2026"], None)],
)
def test_a_columns_other_dates_settle_an_ambiguous_one(write, others, month):
    rows = [f"{number},{date} 10:00" for number, date in enumerate(["04/03/2026", *others])]
    first = read_roster(write("\n".join(["id,Submitted at", *rows])), lmses()).students[0]
    assert (first.submitted_at and first.submitted_at.month) == month


def test_a_shared_email_address_is_nobodys_id(write):
    text = "Identifier,Full name,Email address\nParticipant 1,Ana,a@x.edu\n"
    text += "Participant 2,Bia,A@x.edu\nParticipant 3,Caio,c@x.edu"
    assert [one.id for one in read_roster(write(text), lmses()).students] == ["1", "2", "c@x.edu"]


@pytest.mark.parametrize(
    ("cell", "time"),
    [
        ("46094.99931", "2026-03-13 23:59:00"),
        ("46094,9993055556", "2026-03-13 23:59:00"),
        ("46094.5", "2026-03-13 12:00:00"),
        *((rounded, "None") for rounded in ("46094", "46095.00", "46094.99", "7.5")),
    ],
)
def test_a_time_saved_as_a_serial_number(write, cell, time):
    (student,) = read_roster(write(f"id;Submitted at\n1;{cell}"), lmses()).students
    assert str(student.submitted_at) == time
