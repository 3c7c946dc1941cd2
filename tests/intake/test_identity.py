import pytest

from gabarito.core.messages import phrase
from gabarito.intake.spelling import names_agree
from intake.downloads import PDF, SOLVED, counted, notebook

ROSTER = "Matrícula;Nome\n00101;Ana Silva\n00102;Ana Silva\n00103;João Araújo\n00104;Bia Lima"


def senders(submissions):
    return {one.source: key for key, one in counted(submissions).items() if one.source}


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file_a.ipynb"


@pytest.mark.parametrize(
    ("source", "typed", "student", "flagged"),
    [
        ("a.ipynb", ("", "103"), "00103", False),
        ("a.ipynb", ("JOAO ARAUJO", ""), "00103", False),
        ("a.ipynb", ("Ana", "00.102"), "00102", False),
        ("a.ipynb", ("João Araújo", "999"), "00103", True),
        ("a.ipynb", ("João Araújo", "00104"), "00104 (2)", True),
        ("a.ipynb", ("Ana Silva", ""), "Ana Silva", True),
        ("a.ipynb", ("Zé", "9"), "9", True),
        ("lista - Bia Lima.ipynb", ("", ""), "00104", False),
        ("00102.ipynb", ("Ana Silva", ""), "00102", False),
        ("araujojoao_11_100_a.ipynb", ("", ""), "00103", False),
        ("arajojoo_11_100_a.ipynb", ("", ""), "00103", False),
        ("anon_11_100_a.ipynb", ("", "00104"), "00104", False),
        (moodle("Ana Silva", 7), ("", "00102"), "00102", False),
        (moodle("Ana Silva", 7), ("", ""), "7", True),
        (moodle("João Araújo", 7), ("Bia Lima", "00104"), "00103", True),
        (moodle("Zé Costa", 7), ("", "00104"), "7", True),
    ],
)
def test_joining_the_roster(take, source, typed, student, flagged):
    found = counted(take({source: notebook(*typed)}, ROSTER))
    assert (found[student].source, bool(found[student].notices)) == (source, flagged)
    assert {"00101", "00102", "00103", "00104"} <= found.keys()
    if not student.startswith("001") or "(" in student:
        assert found[student].student_id not in ("00101", "00102", "00103", "00104")


@pytest.mark.parametrize("roster", [None, ROSTER])
def test_a_typed_id_never_supersedes(take, roster):
    files = {"a.ipynb": notebook("Bia Lima", "00104"), "b.ipynb": notebook("Bia Lima", "00104")}
    found = [one for one in take(files, roster) if one.source]
    assert [(one.student, one.student_id) for one in found] == [
        ("00104", "00104"),
        ("00104 (2)", ""),
    ]
    assert all(
        one.status == "readable" and "a.ipynb, b.ipynb" in one.notices[0]("en") for one in found
    )


def test_the_lms_outweighs_a_fuller_notebook_that_types_the_id(take):
    files = {
        moodle("Bia Lima", 7): notebook(),
        "b.ipynb": notebook("Bia Lima", "00104", SOLVED * 2),
    }
    assert senders(take(files, ROSTER))[moodle("Bia Lima", 7)] == "00104"


def test_namesakes_who_type_one_id_are_not_guessed_between(take):
    files = {moodle("Ana Silva", number): notebook("Ana Silva", "00101") for number in (7, 8)}
    found = counted(take(files, ROSTER))
    assert found["7"].notices and found["8"].notices and not found["7"].student_id
    assert found["00101"].status == "missing" and "may have sent" in found["00101"].notices[0]("en")


def test_a_copied_id_is_flagged_on_both(take):
    files = {moodle("Ana", 1): notebook(id="55"), moodle("Bia", 2): notebook(id="55")}
    found = take(files)
    assert all("typed in 2 submissions" in one.notices[0]("en") for one in found)
    assert [one.student_id for one in found] == ["", ""]


def test_an_unreadable_file_is_not_a_missing_student(take):
    assert counted(take({"Bia Lima.pdf": PDF}, ROSTER))["00104"].status == "unreadable"


def test_zeros_that_a_spreadsheet_dropped(take):
    files = {"a.ipynb": notebook(id="007"), "b.ipynb": notebook(id="008")}
    found = senders(take(files, "id,name\n7,Ana\n8,Bia\n08,Caio"))
    assert found == {"a.ipynb": "7", "b.ipynb": "008"}


def test_a_namesake_who_is_not_on_the_worksheet_takes_nobodys_row(take):
    worksheet = "Identifier,Full name\nParticipant 1,Ana\nParticipant 2,Bia"
    found = counted(take({moodle("Ana", 1): notebook(), moodle("Bia", 9): notebook()}, worksheet))
    assert (found["2"].status, found["9"].notices) == ("missing", (phrase("Not on the roster."),))


def test_a_name_with_and_without_an_id_is_flagged_on_both(take):
    found = take({"a.ipynb": notebook("Ana", "1"), "b.ipynb": notebook("ana")})
    assert [one.notices[0]("en")[:9] for one in found] == ["The name "] * 2


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("Ana Silva", "Mariana Silva", False),
        ("Ana Silva", "silvamariana", False),
        ("Daniel Reis", "Daniela Reis", False),
        ("Ana", "Mariana", False),
        ("Ana Silva", "Silva, Ana Maria da", True),
        ("A. M. Silva", "Ana Maria Silva", True),
        ("Ana Silva", "silvaanamaria", True),
        ("Ana Davila", "Ana D'Ávila", True),
    ],
)
def test_names_are_compared_by_whole_words(one, other, agree):
    assert names_agree(one, other) == names_agree(other, one) == agree


def test_a_name_inside_another_is_somebody_else(take):
    files = {moodle("Mariana Costa", 7): notebook(id="00101")}
    assert counted(take(files, ROSTER))["00101"].status == "missing"
    (found,) = take({moodle("Mariana Silva", 7): notebook("Ana Silva")})
    assert "the name typed in it is Ana Silva" in found.notices[0]("en")
