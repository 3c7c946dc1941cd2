"""A grading container's layout, and a Python that has the zip's requirements and no Gabarito."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .samples import read_json, run

_SKIPPED = shutil.ignore_patterns("site-packages", "test", "tests")


def make_python(folder, archive):
    python = Path(sys._base_executable).resolve()
    if not all(parent.stat().st_mode & 0o001 for parent in python.parents):
        base = Path(sys.base_prefix).resolve()
        _clone(base, folder / "base")
        python = folder / "base" / python.relative_to(base)
    subprocess.run([python, "-m", "venv", "--without-pip", folder / "env"], check=True)
    (libraries,) = folder.glob("env/lib/python*/site-packages")
    with zipfile.ZipFile(archive) as files:
        listed = files.read("requirements.txt").decode().split()
    for path in _installed(map(Requirement, listed)):
        _clone(path, libraries / path.name)
    return folder / "env" / "bin" / "python"


def _installed(requirements):
    waiting, seen, paths = list(requirements), set(), set()
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        if name in seen or (requirement.marker and not requirement.marker.evaluate({"extra": ""})):
            continue
        seen.add(name)
        library = metadata.distribution(name)
        waiting += map(Requirement, library.requires or ())
        tops = {line.split(",")[0].split("/")[0] for line in library.read_text("RECORD").split()}
        paths |= {Path(library.locate_file(top)) for top in tops - {"..", "__pycache__"}}
    return filter(Path.exists, paths)


def _clone(source, target):
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, ignore=_SKIPPED, copy_function=_link)
    else:
        _link(source, target)


def _link(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


class Container:
    """Everything starts out readable by all, as Docker and unzip leave it."""

    def __init__(self, root, python, archive):
        self.root, self.python = root, python
        shutil.rmtree(root, ignore_errors=True)
        for folder in ("submission", "results"):
            (root / folder).mkdir(parents=True)
        shutil.unpack_archive(archive, root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)

    def grade(self, submission, users=None, **options):
        """With no `users`, as under `otter grade`."""
        shutil.copy(submission, self.root / "submission")
        listed = json.dumps({"id": 1, "users": users}) if users else ""
        (self.root / "submission_metadata.json").write_text(listed, encoding="utf-8")
        path = f"{self.python.parent}:/usr/bin:/bin"
        done = run(self.root / "run_autograder", cwd="/", PATH=path, **options)
        assert done.returncode == 0, done.stderr
        assert (self.root / "submission" / submission.name).exists()  # otter copies it back.
        return read_json(self.root / "results" / "results.json")
