"""Root with no Landlock is told every `chmod` at once. Only the test's own folders are changed."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.release.stored import StoredRelease
from gabarito.sandbox import sandbox
from gabarito.sandbox.modes import commands_to_close, commands_to_open


@pytest.fixture
def folder():
    """Other users cannot enter pytest's own folders."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


def write(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("secret")
    subprocess.run(["chmod", "-R", "a+rX", root], check=True)


def test_one_refusal_names_all_that_root_must_change(ols, python, folder, monkeypatch):
    shutil.copytree(ols.folder, folder / "release")
    write(folder, "bundled/solutions/a.py", "bundled/quizzes/a.yaml", "Ana's class/a.ipynb")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sandbox, "DEFENCES", ("seccomp",))
    monkeypatch.setattr("gabarito.grading.grader.bundled_course", lambda: folder / "bundled")
    monkeypatch.setattr(sandbox, "installed_courses", lambda python: [folder / "bundled"])

    def grade():
        stored = StoredRelease(folder / "release")
        with Grader(stored, Settings(python=python), [folder / "Ana's class"]) as grader:
            return grader.grade(kit.submission(ols.cells()))

    with pytest.raises(sandbox.NotIsolated) as refusal:
        grade()
    cause, *commands = str(refusal.value).splitlines()
    if os.geteuid():
        assert "must run as root" in cause and not commands
        return
    closed = [str(folder / name) for name in ("Ana's class", "bundled", "release/private")]
    assert list(map(shlex.split, commands)) == [["chmod", "o-rwx", path] for path in closed]
    assert "container" not in cause
    for command in commands:
        subprocess.run(shlex.split(command), check=True)
    result = grade()
    assert kit.lost(result) == set() and "secrets" in result.isolation


def test_a_python_among_the_secrets_is_opened_and_they_are_not(folder):
    write(folder, "home/work/venv/os.py", "home/work/a.ipynb", "home/keys/key.json")
    home, python = folder / "home", folder / "home/work/venv"
    for closed in (home, python):
        closed.chmod(0o700)
    opening = [command for command in commands_to_open([python]) if str(home) in command]
    assert opening == [f"chmod o+x {home}", f"chmod -R o+rX {python}"]
    assert commands_to_close([home / "work", home / "keys", home / "gone"], [python]) == [
        f"chmod o-rwx {home}/keys",
        f"chmod o-rwx {home}/work/a.ipynb",
    ]
