import random
import unicodedata
from datetime import UTC, datetime

import pytest

from gabarito.intake import wording
from intake.downloads import (
    HANDOUT,
    KIT,
    PDF,
    SOLVED,
    STARTER,
    counted,
    notebook,
    notebook_of,
    under,
    zipped,
)

FIRST = ["João", "Ana", "Conceição", "André", "Luís"]
LAST = ["Silva", "Araújo", "D'Ávila", "Gonçalves"]


def is_this_assignment(cells):
    return any("def rss" in cell.source for cell in cells)


def uploads(work):
    """What a student may send, and the status that it must get."""
    checkpoint = {".ipynb_checkpoints/a-checkpoint.ipynb": notebook()}
    return [
        ({"lista (1).ipynb": work}, "readable"),
        ({"solução": work, "report.pdf": PDF, "gdp.csv": b"1"}, "readable"),
        ({"a.zip": zipped({"b.zip": zipped({"x/a.ipynb": work, **checkpoint})})}, "readable"),
        ({"a.zip": zipped({"lista.ipynb": work, **KIT, "__MACOSX/._a": b"\0"})}, "readable"),
        ({"a.zip": zipped({**KIT, "lista.ipynb": HANDOUT, "colab/lista.ipynb": work})}, "readable"),
        ({"a.ipynb": work, "z.ipynb": HANDOUT}, "readable"),
        ({"a.ipynb": work, "z.ipynb": notebook_of("def other():\n    return 1" * 9)}, "readable"),
        ({"a.ipynb": work, "z.ipynb": work[:50]}, "readable"),
        ({"a.pdf": PDF}, "unreadable"),
        ({"a.ipynb": b""}, "unreadable"),
        ({"a.zip": zipped({"a.ipynb": work})[:-30]}, "unreadable"),
        ({"a.zip": zipped({"selfcheck/compare.py": b"x = 1"})}, "unreadable"),
        ({}, "missing"),
    ]


def moodle_path(pattern):
    return lambda name, number, _, file: unicodedata.normalize(
        "NFD", f"Turma/{name}_{number}_assignsubmission_file{pattern}{file}"
    )


def canvas_path(name, number, order, file):
    first, last = name.lower().replace("'", "").split()
    return f"{last}{first}{'_LATE' * (number % 7 == 0)}_{number}_{number}0{order}_{file}"


@pytest.mark.parametrize(
    ("path", "header", "row"),
    [
        *(
            (moodle_path(end), "Identificador,Nome completo,Matrícula", "Participante{},{},{}")
            for end in ("/", "_/", "_")
        ),
        (canvas_path, "ID,Student,SIS User ID,Section\n,    Points Possible,,", "{},{},{},A"),
    ],
)
def test_a_simulated_class_of_200_is_all_accounted_for(take, path, header, row):
    rng, files, roster, expected = random.Random(4), {}, [header], {}
    for number in range(100, 300):
        name, school_id = f"{rng.choice(FIRST)} {rng.choice(LAST)}", f"00{number}9"
        typed = rng.choice([(name, school_id), ("", "")])
        sent, status = rng.choice(uploads(notebook(*typed, code=f"{SOLVED} # {number}")))
        for order, (file, data) in enumerate(sent.items()):
            files[path(name, number, order, file)] = data
        roster.append(row.format(number, name, school_id))
        expected[school_id] = (name, str(number), status)
    found = counted(take(files, "\n".join(roster), belongs=is_this_assignment))
    assert {key: (s.name, s.lms_id, s.status) for key, s in found.items()} == expected
    for one in found.values():
        assert one.status != "readable" or one.cells[-1].source == f"{SOLVED} # {one.lms_id}"
        assert all(flag("en").startswith("Also sent") for flag in one.notices)
        if one.status != "missing" and path is canvas_path:
            assert one.late == (int(one.lms_id) % 7 == 0)
        elif one.status != "missing":
            assert one.lms_prefix == f"{one.name}_{one.lms_id}_assignsubmission_file_"


def test_the_latest_canvas_upload_counts(take):
    files = {
        "silvaana_11_999_lista.ipynb": notebook("Ana Silva", code=SOLVED + " # longer"),
        "silvaana_LATE_11_1000_lista-1.ipynb": notebook("Ana Silva"),
        "LATE_anon_12_1001_lista.ipynb": notebook(),
        "lima_bia_13_link.html": b"<html>",
    }
    new, old, anonymous, link = take(files)
    assert (new.name, new.late, old.status) == ("Ana Silva", True, "superseded")
    assert (
        new.source == old.superseded_by
        and old.source in new.notices[0]("en")
        and "latest" in new.notices[0]("en")
    )
    assert (anonymous.student, anonymous.late, link.status) == ("12", True, "unreadable")


def test_two_moodle_notebooks_are_settled_by_a_stated_rule(take):
    files = {"a.ipynb": notebook(), "b.ipynb": notebook(code=SOLVED + " # final")}
    chosen, _ = take(under("Ana_1_assignsubmission_file", files))
    assert chosen.source.endswith("b.ipynb") and "nothing shows which is newer" in chosen.notices[
        0
    ]("en")


def test_a_checkpoint_is_a_last_resort(take):
    files = {"a.ipynb": b"{", ".ipynb_checkpoints/a-checkpoint.ipynb": notebook()}
    chosen, _ = take(under("Ana_1_assignsubmission_file", files))
    assert chosen.status == "readable" and "checkpoint" in chosen.notices[0]("en")


def test_an_empty_folder_and_online_text_are_rows(take):
    files = {
        "Ana_1_assignsubmission_file/": b"",
        "Bia_2_assignsubmission_onlinetext/onlinetext.html": b"<a href=colab>",
    }
    assert [one.problem for one in take(files)] == [wording.NO_FILES, wording.NOT_A_NOTEBOOK]


def test_names_inside_an_upload_cannot_pose_as_a_classmate(take):
    forged = zipped({"../../Bia_2_assignsubmission_file/a.ipynb": notebook()})
    files = {
        "Ana_1_assignsubmission_file/a.zip": forged,
        "Bia_2_assignsubmission_file/a.ipynb": HANDOUT,
    }
    assert [(one.name, one.source[:3]) for one in take(files)] == [("Ana", "Ana"), ("Bia", "Bia")]


def test_a_gradescope_export_with_a_group_and_no_submitter(take):
    index = b"""---
submission_1:
  :submitters:
  - {':name': Ana, ':sid': 007, ':email': ana@example.edu}
  - :name: Bia
    :sid:
    :email: bia@example.edu
  :created_at: 2026-03-01 10:00:00.123456000 Z
  :history:
  - {':created_at': 2026-01-01 10:00:00 Z, ':submitters': [{':name': Old}]}
submission_2:
  :submitters:
"""
    files = {
        "submission_metadata.yml": index,
        "submission_1/a.ipynb": notebook(),
        "submission_2/a.ipynb": notebook("Caio"),
    }
    found = counted(take(under("export", files)))
    assert list(found) == ["007", "Caio", "bia@example.edu"]
    assert found["007"].submitted_at == datetime(2026, 3, 1, 10, 0, 0, 123456, UTC)
    assert found["007"].cells == found["bia@example.edu"].cells


def test_otter_exports(take):
    extras = {".OTTER_LOG": b"\x80\x04", "__zip_filename__": b"a.zip", "otter.py": b"1/0"}
    files = {
        f"lista_2026_03_0{day}T10_00_00_123456.zip": zipped({"a.ipynb": notebook(name), **extras})
        for day, name in enumerate(["Ana", "Bia", "Ana"], 1)
    }
    found = counted(take(files))
    assert list(found) == ["Ana", "Ana (2)", "Bia"] and "03_03" in found["Ana"].source


@pytest.mark.parametrize("pattern", ["lista_1_{}_x.ipynb", "ols_2026_{}_x.ipynb"])
def test_names_that_only_resemble_canvas(take, pattern):
    files = {pattern.format(id): notebook(id=id) for id in ("2023001", "2023002")}
    assert list(counted(take(files))) == ["2023001", "2023002"]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"ana.ipynb": notebook(), "b.ipynb": HANDOUT, "c.pdf": PDF, **KIT}, ["ana", "b", "c"]),
        ({"a.ipynb": notebook(), "b.ipynb": HANDOUT, "c.pdf": PDF, "x.csv": b"1"}, ["a", "b", "c"]),
        ({"lista.ipynb": notebook("Ana"), "lista.pdf": PDF, **KIT}, ["Ana"]),
        ({"lista.ipynb": HANDOUT, **KIT}, ["lista"]),
        ({**KIT, "lista.ipynb": HANDOUT, "colab/lista.ipynb": notebook("Ana")}, ["Ana"]),
        ({"a.ipynb": notebook(), ".ipynb_checkpoints/z-checkpoint.ipynb": notebook()}, ["a"]),
        ({"a.py": SOLVED.encode(), "b.ipynb": notebook()}, ["a", "b"]),
        (
            {
                **under("ana", {"a.ipynb": notebook("Ana"), "b.pdf": PDF, "u.py": b"x=1", **KIT}),
                "bia/a.pdf": PDF,
                "caio/a.csv": b"1",
                "dani.zip": zipped({"a.pdf": PDF, "b.docx": zipped({"a.xml": b"<"})}),
                "edu.zip": zipped({"a.ipynb": HANDOUT, "b.ipynb": notebook("Edu")}),
                "fabi/": b"",
            },
            ["Ana", "Edu", "bia/a", "caio/a", "dani.zip/a", "fabi"],
        ),
        (
            {"A/a.ipynb": notebook(), "A/b.ipynb": HANDOUT, "A/c.pdf": PDF, "B/d": notebook()},
            ["A/a", "A/b", "A/c", "B/d"],
        ),
    ],
    ids=range(9),
)
def test_which_plain_files_are_rows(take, files, students):
    assert list(counted(take(files))) == students


def test_a_later_upload_loses_only_if_it_leaves_more_blank(take):
    blank, given, scratch = 'answer("q", None)', 'answer("q", 2)', "f = lambda: 1"
    files = {
        "ana_11_100_a.ipynb": notebook_of(SOLVED, blank, scratch),
        "ana_11_101_a.ipynb": notebook_of(SOLVED, blank),
        "bia_12_102_a.ipynb": notebook_of(blank, given),
        "bia_12_103_a.ipynb": notebook_of(blank),
    }
    assert [one.source[7:10] for one in counted(take(files)).values()] == ["101", "102"]


def test_a_personal_handout_sent_along_is_no_second_submission(take):
    files = {"a.ipynb": notebook("Ana", "1"), "colab/a.ipynb": notebook("Ana", "1", STARTER)}
    assert [(one.source, one.notices) for one in take(files)] == [("a.ipynb", ())]
