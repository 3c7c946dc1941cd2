"""The student's part: it works with no Gabarito, and holds no secret."""

import base64
import io
import json
import re
import shutil
import struct
import zipfile

import nbformat
import pytest

import kit
from gabarito.core.messages import say
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.notebooks import read_cells
from gabarito.release.handout import UNPACK_POSITION, notebook_file

NO_GRADER = "import sys\nsys.modules.update(dict.fromkeys(['gabarito', 'otter', 'msgspec']))"


def run_in_kernel(path, folder):
    """What each cell printed, in a real kernel where importing Gabarito fails."""
    notebook = kit.executed(path, folder, before=NO_GRADER)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    pictures = sum("image/png" in output.get("data", ()) for output in outputs)
    return "".join(output.get("text", "") for output in outputs), pictures


def grade_file(built, path):
    with Grader(built.stored, Settings()) as grader:
        return grader.grade(kit.submission(read_cells(path.read_bytes(), path.name)))


@pytest.mark.parametrize("language", ["pt", "en"])
@pytest.mark.parametrize("name", kit.ASSIGNMENTS)
def test_solved_runs_and_earns_everything_and_the_handout_nothing(name, language, tmp_path):
    built = kit.build(name, tmp_path, language=language)
    solved = tmp_path / "private" / "solutions" / f"{name}.ipynb"
    printed, pictures = run_in_kernel(solved, tmp_path / "student")
    assert "✗" not in printed
    assert printed.count("✓") == len(built.release.tasks) + 1
    assert pictures
    if name == "ols-mle":
        for figure in ("β̂ = (0.47068209, 0.40756945)", "RSS = 11710.64", "σ̂ = 0.83890652"):
            assert figure in printed
    if name == "housing-model":
        assert "`valid`," in printed and "(120 × 9)" in " ".join(printed.split())
    result = grade_file(built, solved)
    by_hand = {q.id for q in built.variants[0].questions if q.variable and q.rubric}
    assert (kit.lost(result), result.notes) == (by_hand, ())
    assert result.status == ("pending" if by_hand else "graded")
    blank = grade_file(built, tmp_path / "student" / "colab" / f"{name}.ipynb")
    assert (blank.status, blank.score, blank.notes) == ("graded", 0, ())


def test_a_lab_opens_with_its_story_and_folds_its_demonstrations(ols):
    cells = json.loads(notebook_file(ols.cells()))["cells"]
    opening = "".join(cells[0]["source"])
    places = [opening.index(words) for words in ("Californian", "By the end", "Fill in your name")]
    assert places == sorted(places)
    shown = [cell for cell in cells if "".join(cell["source"]) in ols.release.demonstrations]
    assert [cell["metadata"]["jupyter"]["source_hidden"] for cell in shown] == [True] * 3


def test_the_one_file_handout_gives_the_grader_s_diagnoses(ols, grade, tmp_path):
    changes = {
        "sigma2_unbiased": ols.mistake("sigma2_unbiased", "mle-divisor"),
        "fit_mle": ols.mistake("fit_mle", "no-optimiser"),
        "r_squared": "r_squared = lambda y, y_hat: 3 - 3 * np.mean((y - y_hat) ** 2) / y.var()",
        "best-line": '"TTF"',
        "projection": None,
    }
    cells = [cell for cell in ols.cells(changes) if "def show_" not in cell.source]
    one_file = nbformat.read(ols.folder / "student/colab/ols-mle.ipynb", 4)
    cells.insert(UNPACK_POSITION, kit.code(one_file.cells[UNPACK_POSITION].source))
    printed, _ = run_in_kernel(kit.save(cells, tmp_path / "alone.ipynb"), tmp_path)
    graded = kit.items(grade(ols.cells(changes)))
    for item in changes:
        assert f"✗ {item}: {graded[item].safe_message}" in " ".join(printed.split())
    assert "always `3` times" in graded["r_squared"].safe_message
    still_to_do = printed.rpartition("•")[2]
    assert set(re.findall(r"✗ ([\w-]+):", still_to_do)) == set(changes)


def test_a_quiz_carries_less_and_can_be_unpacked_in_a_lab_s_folder(tmp_path):
    lab = kit.build("ols-mle", tmp_path / "lab", language="pt")
    kit.build("regression-quiz", tmp_path / "quiz", language="pt")
    quiz, folder = tmp_path / "quiz/private/solutions/regression-quiz.ipynb", lab.folder / "student"
    assert not any(b"def diagnose(" in content for content in all_bytes(tmp_path / "quiz/student"))
    printed, _ = run_in_kernel(quiz, folder)
    assert "✓ " + say("pt", "Nothing is blank, and no public case fails.") in printed
    changes = {"rss": lab.mistake("rss", "halved")}
    cells = [cell for cell in lab.cells(changes) if "def show_" not in cell.source]
    printed, _ = run_in_kernel(kit.save(cells, tmp_path / "lab.ipynb"), folder)
    passes = say("pt", "Passes the public cases. Grading uses other inputs.")
    assert f"✓ design_matrix: {passes}" in " ".join(printed.split())
    assert "✗ rss:" in printed


def all_bytes(folder):
    """Every file, and all that is packed inside it in base64 or a zip."""
    waiting = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    while waiting:
        yield (content := waiting.pop())
        if zipfile.is_zipfile(io.BytesIO(content)):
            archive = zipfile.ZipFile(io.BytesIO(content))
            waiting += map(archive.read, archive.namelist())
        elif content.startswith(b"{"):
            yield json.dumps(json.loads(content), ensure_ascii=False).replace("\\\\", "\\").encode()
            blobs = re.findall(rb'"((?:[A-Za-z0-9+/]{4}){3,}[A-Za-z0-9+/=]{4})\\?"', content)
            waiting += map(base64.b64decode, blobs)


def test_nothing_secret_is_in_the_student_s_part(tmp_path):
    built = kit.build("ols-mle", tmp_path, seed=8675309123456)
    secrets = [str(built.release.seed)]
    for task in built.release.tasks:
        solutions = built.drawer.course.tasks("ols-mle").solutions(task.id)
        answers = (*solutions.right, *solutions.wrong.values())
        secrets += [line for a in answers if len(line := a.cell.splitlines()[-1].strip()) > 25]
        secrets += [case.arguments[0]["array"]["data"] for case in task.hidden]
        numbers = (case.expected for case in task.hidden if isinstance(case.expected, float))
        secrets += [repr(number) for number in numbers if not number.is_integer()]
    needles = [secret.encode() for secret in secrets]
    for question in built.variants[0].questions:
        texts = [question.explanation, *(option.explanation for option in question.options)]
        needles += [text[:40].encode() for text in texts if text]
        if question.solution:
            needles += [repr(question.key)[:10].encode(), struct.pack("<d", question.key)]
    public = list(all_bytes(tmp_path / "student"))
    assert sum(b"def diagnose(" in content for content in public) >= 2
    assert [needle for needle in needles if any(needle in content for content in public)] == []


def test_a_release_is_graded_the_same_after_its_course_is_gone(tmp_path):
    kit.gabarito("init", tmp_path / "course")
    built = kit.build("ols-mle", tmp_path / "release", root=tmp_path / "course")
    notebook = kit.save(built.cells({"normal_equations": None}), tmp_path / "work.ipynb")
    shutil.rmtree(tmp_path / "course")
    assert kit.lost(grade_file(built, notebook)) == {"normal_equations"}
