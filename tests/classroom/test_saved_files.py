"""Answers as students type them, and as a spreadsheet or an editor saves them."""

import base64
import json

import pytest

import kit
from classroom import lms
from gabarito.api.release import open_release


def test_a_number_that_lost_its_decimal_mark_waits_for_the_ta(run, out, tmp_path):
    typed = {"1": "4500", "2": "45.000", "3": "4,500", "4": "45", "5": "5500", "6": "4.500"}
    rows = [[student, 1, number, "", "", ""] for student, number in typed.items()]
    sheet = lms.save_table(tmp_path / "paper.csv", [["id", "version", 1, 2, 3, 4], *rows])
    assert "the sheet has 4500" in run(sheet)
    results = lms.by_student(out).values()
    outcomes = [lms.item_of(result, "sum")["outcome"] for result in results]
    assert outcomes == ["pending", "pending", "pending", "wrong", "wrong", "right"]

    marks = [["student", "item", "mark", "reason"], ["1", "sum", 0, "The paper says 4500."]]
    lms.save_table(out / "marks.csv", marks)
    run(sheet)
    assert lms.item_of(lms.by_student(out)["1"], "sum")["score"] == 0


def test_a_decimal_comma_needs_no_quotes(run, quiz, out, tmp_path):
    read_as = {
        'answer("sum", 4,5)': "4.5",
        'answer("sum", "9/2")': "4.5",
        'answer("sum", -0,75)  # mine': "-0.75",
        'answer("sum", 4,05)': "4.05",
        'x = -0,5\nanswer("sum", x)': "-0.5",
    }
    for number, source in enumerate(read_as):
        cells = [*quiz.cells({"sum": None}, student_id=str(number)), kit.code(source)]
        kit.save(cells, tmp_path / "in" / f"{number}.ipynb")
    run(tmp_path / "in")
    given = [lms.item_of(result, "sum")["given"] for result in lms.by_student(out).values()]
    assert given == list(read_as.values())


def with_picture(quiz, path, text, picture):
    """As Jupyter saves a pasted picture: beside the text, which only names it."""
    data = base64.b64encode(picture).decode()
    saved = json.loads(lms.notebook(quiz, {"why": text.replace("DATA", data)}, student_id="1"))
    for cell in saved["cells"]:
        if "attachment:" in "".join(cell["source"]):
            cell["attachments"] = {"my proof (1).png": {"image/png": data}}
    path.write_text(json.dumps(saved), encoding="utf-8")
    return data


@pytest.mark.parametrize(
    "text",
    [
        "<b>See</b> ![proof.png](attachment:my%20proof%20(1).png)",
        '<b>See</b> <img width="300" src="attachment:my proof (1).png">',
        '<b>See</b> ![](data:image/png;base64,DATA "as Colab pastes it")',
    ],
)
def test_a_pasted_picture_is_shown_to_the_ta(run, quiz, out, tmp_path, text):
    data = with_picture(quiz, tmp_path / "a.ipynb", text, b"a proof")
    run(tmp_path / "a.ipynb")
    page = (out / "marking.html").read_text(encoding="utf-8")
    assert f'&lt;b&gt;See&lt;/b&gt; <img src="data:image/png;base64,{data}"' in page


@pytest.mark.parametrize("size", [1, 2**20])
def test_a_new_picture_does_not_keep_the_old_mark(run, quiz, out, tmp_path, size):
    path, text = tmp_path / "a.ipynb", "![](attachment:my%20proof%20(1).png)"
    with_picture(quiz, path, text, b"first" * size)
    run(path)
    assert ("too big" in (out / "marking.html").read_text(encoding="utf-8")) == (size > 1)
    (row,) = lms.read_rows(out / "marks.csv")
    lms.save_table(out / "marks.csv", [row, (row | {"mark": 2}).values()])
    run(path)
    assert lms.item_of(lms.by_student(out)["1"], "why")["score"] == 2
    with_picture(quiz, path, text, b"other" * size)
    run(path)
    assert lms.item_of(lms.by_student(out)["1"], "why")["outcome"] == "pending"


def test_a_text_that_lost_its_zeros_waits_for_the_ta(out, tmp_path):
    course = tmp_path / "course"
    for folder in ("exercises", "quizzes/bits"):
        (course / folder).mkdir(parents=True)
    (course / "quizzes/bits-quiz.yaml").write_bytes(b"title: Bits\nitems: [two]\n")
    (course / "quizzes/bits/two.yaml").write_bytes(
        b"type: short-text\ntitle: Two\nprompt: Two, in three bits?\naccepted: '010'\n"
        b"explanation: One two, and no one or four.\n"
    )
    built = kit.build("bits-quiz", tmp_path / "built", root=course)
    rows = [[student, 1, typed] for student, typed in enumerate(["010", "10", "100"], 1)]
    sheet = lms.save_table(tmp_path / "paper.csv", [["id", "version", 1], *rows])
    results = open_release(built.folder).grade(sheet, out).results()
    assert [result.items[0].outcome for result in results] == ["right", "pending", "wrong"]
