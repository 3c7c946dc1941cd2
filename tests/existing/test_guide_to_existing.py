"""The commands of docs/existing.md, on a small assignment for each tool."""

import kit
import manual
from existing.notebooks import OPENING, code, graded, ok_test, text, write_notebook, write_zip
from gabarito.core.files import write_file, zipped

RIGHT, WRONG = "return sum(xs) / len(xs)", "return sum(xs)"


def otter_notebook(path, body):
    cells = [
        OPENING,
        f"def mean(xs):\n    {body}",
        text("<!-- BEGIN QUESTION -->\n\n**Question 2.1.** When does a mean mislead?"),
        text(f"A simulated answer, in {path.name}."),
        text("<!-- END QUESTION -->"),
    ]
    return write_notebook(path, cells)


def nbgrader_notebook(folder, body):
    cells = [
        code(f"def mean(xs):\n    {body}", **graded("mean", solution=True)),
        code("assert mean([1, 3]) == 2", **graded("test_mean", 2, grade=True, locked=True)),
    ]
    write_notebook(folder / "ps1" / "problem1.ipynb", cells)


def test_the_guide_to_existing_assignments(tmp_path):
    write_zip(tmp_path / "autograder.zip", {"q1": ok_test("q1", ">>> mean([1, 3])\n2.0")})
    otter_notebook(tmp_path / "solution.ipynb", RIGHT)
    marked = f"### BEGIN SOLUTION\n    {RIGHT}\n    ### END SOLUTION"
    nbgrader_notebook(tmp_path / "course/source", marked)
    sent = {}
    for student, body in (("student1", RIGHT), ("student2", WRONG)):
        nbgrader_notebook(tmp_path / "course/submitted" / student, body)
        path = otter_notebook(tmp_path / "sent" / f"{student}.ipynb", body)
        sent[path.name] = path.read_bytes()
    write_file(tmp_path / "submissions.zip", zipped(sent))

    manual.follow("existing.md", tmp_path)

    assert [result["score"] for result in kit.read_results(tmp_path / "results")] == [1, 0]
    assert [result["score"] for result in kit.read_results(tmp_path / "results-ps1")] == [2, 0]
