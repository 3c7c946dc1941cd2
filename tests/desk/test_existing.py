"""The desk on otter's and nbgrader's assignments, which have no tasks and no rubrics."""

import gabarito
from existing.notebooks import (
    OPENING,
    code,
    graded,
    ok_test,
    scores_of,
    text,
    with_picture,
    write_notebook,
    write_zip,
)
from gabarito.desk.work import code_for
from gabarito.web.server import desk_app


def test_an_nbgrader_class_of_two_notebooks(tmp_path):
    def write(folder, x, why):
        test = code("assert x == 1", **graded("one", 1, grade=True, locked=True))
        answer = code(f"x = {x}", **graded("x", solution=True))
        write_notebook(folder / "first.ipynb", [answer, test])
        prose = text(why, **graded("why", 2, grade=True, solution=True))
        write_notebook(folder / "second.ipynb", [text("Why?"), prose, with_picture(code("y = 0"))])

    write(tmp_path / "source" / "ps1", 1, "Because.")
    write(tmp_path / "submitted" / "ana" / "ps1", 22, "It is *so*.")
    assignment = gabarito.open_existing(tmp_path / "source" / "ps1")
    results = assignment.grade(tmp_path / "submitted", tmp_path / "out")
    assert code_for(results.current(), "ana", "one") == ["x = 22"]

    desk, who = desk_app(results, "TA", "key").test_client(), results.current().aliases["ana"]
    assert "assert x == 1" in desk.get(f"/answer?item=one&who={who}").text
    assert "<img" in desk.get(f"/notebook?who={who}").text.partition("second.ipynb")[2]
    line = {"text": "Gives a cause.", "points": "1.5"}
    page = desk.post(f"/rubric?item=why&who={who}", data=line, follow_redirects=True).text
    assert "<em>so</em>" in page and "Gives a cause." in page
    ticks = results.current().ledger.edits("why")
    assert scores_of(results.mark("ana", "why", ticks=ticks)) == {"one": 0, "why": 1.5}
    results.update(feedback="full")
    assert "Gives a cause." in (results.folder / "feedback" / "ana.html").read_text("utf-8")


def test_an_otter_test_shows_the_code_since_the_check_before(tmp_path):
    tests = {name: ok_test(name, ">>> x\n1") for name in ("q1", "q2", "q3")}
    cells = ["x = 1", 'grader.check("q1")', "y = 2", "x = y", 'grader.check("q2")']
    path = write_notebook(tmp_path / "ana.ipynb", [OPENING, *cells, "grader.check('q3')"])
    assignment = gabarito.open_existing(write_zip(tmp_path / "autograder.zip", tests))
    current = assignment.grade(path, tmp_path / "out").current()
    assert code_for(current, "ana", "q2") == code_for(current, "ana", "q3") == ["y = 2", "x = y"]


def test_wrong_code_is_grouped_only_where_a_test_shows_what_it_gave(tmp_path):
    tests = {"value": ok_test("value", ">>> x\n1"), "truth": ok_test("truth", ">>> x == 1\nTrue")}
    for name, x in {"a": "2", "b": "1 + 1", "c": "3", "d": "1"}.items():
        write_notebook(tmp_path / "sent" / f"{name}.ipynb", [OPENING, f"x = {x}"])
    assignment = gabarito.open_existing(write_zip(tmp_path / "autograder.zip", tests))
    groups = assignment.grade(tmp_path / "sent", tmp_path / "out").wrong_groups()
    found = [(group.automatic.id, group.students) for group in groups]
    assert found == [("value", ["a", "b"]), ("value", ["c"])]
