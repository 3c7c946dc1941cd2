import pytest

from intake.downloads import notebook, notebook_of

ROSTER = "id,name\n001,Ana Sá\n002,Bia Luz\n003,Caio Reis\n004,Davi Paz"
CANVAS = """Student,ID,SIS User ID,Section,Group
"Sá, Ana",11,001,T1,Grupo 1
"Luz, Bia",12,002,T1,Grupo 1
"Reis, Caio",13,003,T1,Grupo 2
"Paz, Davi",14,004,T1,Grupo 2"""


def sources(submissions):
    return {one.student: one.source for one in submissions if one.source}


@pytest.mark.parametrize(
    "typed",
    [
        '"002, 003"',
        '"002 e 003"',
        '"002/003"',
        '"2; 3"',
        '"002 003"',
        '["002", "003"]',
        '"002", "003"',
    ],
)
def test_each_typed_id_is_credited(take, typed):
    file = notebook_of(f'student_name = "Bia e Caio"\nstudent_id = {typed}')
    found = take({"Caio Reis.ipynb": file}, ROSTER)
    assert sources(found) == {"002": "Caio Reis.ipynb", "003": "Caio Reis.ipynb"}
    assert [len(one.notices) for one in found] == [0, 0, 1, 0]
    assert [one.name for one in found[1:3]] == ["Bia Luz", "Caio Reis"]


def test_two_ids_are_not_read_as_a_third(take):
    found = take({"a.ipynb": notebook(id="2, 3")}, "id\n2\n3\n23")
    assert set(sources(found)) == {"2", "3"}


def test_typed_ids_need_no_roster(take):
    files = {"a.ipynb": notebook(id="002, 003"), "b.ipynb": notebook(id="2023001,5")}
    assert sources(take(files)) == {"002": "a.ipynb", "003": "a.ipynb", "2023001,5": "b.ipynb"}


def test_a_members_own_file_outranks_a_typed_id(take):
    files = {"a.ipynb": notebook(id="002, 003, 009"), "b.ipynb": notebook(id="002")}
    found = take(files, ROSTER)
    assert sources(found) == {"002": "b.ipynb", "003": "a.ipynb"}
    assert "009" in found[2].notices[0]("en")


def test_partners_who_both_hand_in_get_a_file_each(take):
    files = dict.fromkeys(["a.ipynb", "b.ipynb"], notebook(id="002, 003"))
    assert sources(take(files, ROSTER)) == {"002": "a.ipynb", "003": "b.ipynb"}


@pytest.mark.parametrize(
    ("file", "typed", "roster"),
    [
        ("grupo1_LATE_12_100_a.ipynb", "", CANVAS),
        ("luzbia_LATE_12_100_a.ipynb", "", CANVAS),
        ("grupo1_LATE_12_100_a.ipynb", "001, 002", CANVAS.replace("Group", "Notes")),
    ],
)
def test_a_canvas_groups_file_counts_for_its_members(take, file, typed, roster):
    found = take({file: notebook(id=typed)}, roster)
    assert sources(found) == {"001": file, "002": file}
    assert [(one.lms_id, one.late) for one in found[:2]] == [("11", True), ("12", True)]


def test_groups_whose_members_hand_in_apart_share_nothing(take):
    files = ["saana_11_100_a.ipynb", "luzbia_12_101_a.ipynb", "reiscaio_13_102_a.ipynb"]
    assert "004" not in sources(take(dict.fromkeys(files, notebook()), CANVAS))


def test_a_section_is_no_team(take):
    roster = "id,Grupo\n" + "\n".join(f"{n:03},A" for n in range(1, 21))
    assert sources(take({"a.ipynb": notebook(id="002")}, roster)) == {"002": "a.ipynb"}
