"""A release that is built again can move grades, but never silently."""

import re
import shutil

import gabarito
import kit


def test_the_ta_is_shown_whose_score_a_new_hidden_case_moves(tmp_path):
    course = shutil.copytree(kit.ROOT / "tests/formats/1/course", tmp_path / "course")
    task = course / "exercises/lab/spread.yaml"
    built = kit.build("lab", tmp_path / "release", root=course)
    small_only = "def spread(x):\n    return max(x) - min(x) if len(x) < 200 else 0"
    kit.save(built.cells({"spread": small_only}, student_id="7"), tmp_path / "in" / "a.ipynb")
    kit.save(built.cells(student_id="8"), tmp_path / "in" / "b.ipynb")

    def summary():
        return (
            gabarito.open_release(built.folder).grade(tmp_path / "in", tmp_path / "out").summary()
        )

    assert "another score" not in summary()
    task.write_text(task.read_text().replace("{n: 20}", "{n: 20}, {n: 300}"))
    kit.build("lab", built.folder, root=course)
    assert "have changed: 7 [spread 1 -> 0]." in " ".join(summary().split())
    assert "another score" not in summary()


def test_the_ta_is_shown_whose_score_a_mended_reference_moves(tmp_path):
    course = shutil.copytree(kit.ROOT / "tests/formats/1/course", tmp_path / "course")
    files = [course / "src/reference/spread.py", course / "solutions/lab/spread.py"]
    built = kit.build("lab", tmp_path / "release", root=course)
    notebook = kit.save(built.cells(student_id="7"), tmp_path / "a.ipynb")
    gabarito.open_release(built.folder).grade(notebook, tmp_path / "out")
    for file in files:
        source = file.read_text(encoding="utf-8")
        file.write_text(re.sub("return (?!{)", "return 1000 + ", source), encoding="utf-8")
    kit.build("lab", built.folder, root=course)
    summary = gabarito.open_release(built.folder).grade(notebook, tmp_path / "out").summary()
    assert "have changed: 7 [spread 1 -> 0]." in " ".join(summary.split())
