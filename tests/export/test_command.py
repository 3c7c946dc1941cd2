import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gabarito.core.errors import UserError

COURSE = Path(__file__).parent / "course"
TARGETS = ("moodle", "qti", "pdf", "html")
EXPORT_ALL = """
import sys
from gabarito.cli import commands
for target in sys.argv[2:]:
    options = f"--to {target} --seed 5 --variants 6".split()
    commands(["export", "edges", "--out", f"{sys.argv[1]}/{target}", *options], standalone_mode=False)
"""  # noqa: E501


def contents(path):
    if path.is_file():
        return path.read_bytes()
    return {child.name: contents(child) for child in path.iterdir()}


def test_the_same_seed_gives_the_same_bytes_in_another_process(exported, tmp_path):
    command = [sys.executable, "-c", EXPORT_ALL, tmp_path, *TARGETS]
    subprocess.run(command, cwd=COURSE, env=os.environ | {"PYTHONHASHSEED": "1"}, check=True)
    for target in TARGETS:
        assert contents(tmp_path / target) == contents(exported(target)[0])


def test_the_printed_seed_repeats_a_random_draw(run, tmp_path):
    output = run("export", "overlap", "--to", "moodle", "--out", tmp_path)
    seed = re.search(r"--seed (\d+)", output)[1]
    run("export", "overlap", "--to", "moodle", "--out", tmp_path / "again", "--seed", seed)
    assert contents(tmp_path / "again") == contents(tmp_path / "overlap.xml")


@pytest.mark.parametrize("target", ["moodle", "qti", "pdf"])
def test_an_assignment_says_what_is_left_out(exported, target):
    assert "computed answers are left out: two-squared." in exported(target, "homework")[1]


def test_a_pergunta_that_refers_to_the_notebook_is_not_exported(run, tmp_path):
    course = shutil.copytree(COURSE, tmp_path / "course")
    lab = course / "exercises" / "homework" / "assignment.yaml"
    lab.write_text(lab.read_text().replace("points: 3", "notebook_only: true"))
    output = run("export", "homework", "--to", "moodle", "--out", tmp_path, course=course)
    assert "refer to the notebook are left out: homework-sum." in output
    exported = (tmp_path / "homework.xml").read_text(encoding="utf-8")
    assert "Wombat" in exported
    assert "Quokka" not in exported


def test_an_assignment_exports_its_perguntas_with_their_points(exported):
    path, output = exported("moodle", "homework")
    assert re.findall(r"'\d\d (\S+)' has .* mark to (\d)", output) == [
        ("homework-sum", "3"),
        ("homework-product", "1"),
    ]
    assert "two-squared" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("target", [*TARGETS, "preview"])
def test_a_file_of_another_kind_is_not_overwritten(run, tmp_path, target):
    (out := tmp_path / "quiz.yaml").write_bytes(b"work")
    command = ["preview", "prices"] if target == "preview" else ["export", "edges", "--to", target]
    with pytest.raises(UserError, match="would be lost"):
        run(*command, "--out", out)
    assert out.read_bytes() == b"work"


@pytest.mark.parametrize("target", [*TARGETS, "preview"])
def test_a_typo_in_a_formula_names_its_file(run, tmp_path, target):
    course = shutil.copytree(COURSE, tmp_path / "course")
    file = course / "quizzes" / "edges" / "kept-for-exam.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("times", "tmes"), encoding="utf-8")
    command = ["export", "secret", "--to", target]
    if target == "preview":
        command = ["preview", "kept-for-exam"]
    with pytest.raises(UserError, match=r"kept-for-exam\.yaml.*not valid LaTeX"):
        run(*command, "--out", tmp_path / "out", course=course)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("target", [*TARGETS, "preview"])
def test_only_its_owner_can_read_a_file_with_keys(run, tmp_path, target):
    command = (
        ["preview", "prices"] if target == "preview" else ["export", "overlap", "--to", target]
    )
    umask = os.umask(0o022)
    try:
        run(*command, "--out", tmp_path / "out")
    finally:
        os.umask(umask)
    secrets = ["out/key.pdf", "out/release/private"] if target == "pdf" else ["out"]
    assert {(tmp_path / name).stat().st_mode & 0o077 for name in secrets} == {0}


@pytest.mark.parametrize("command", [["build", "overlap"], ["export", "overlap", "--to", "qti"]])
@pytest.mark.parametrize(
    ("options", "warns"),
    [(["--seed", 20270315], True), (["--seed", 0], True), (["--seed", 3**39], False), ([], False)],
)
def test_a_seed_that_can_be_searched_is_warned_of(run, tmp_path, command, options, warns):
    output = run(*command, "--out", tmp_path / "out", "--variants", 1, *options)
    assert ("small enough to search" in output) == warns
