import shutil

import pytest

from gabarito.course.course import Course
from gabarito.course.scaffold import start_course
from gabarito.verify.course import verify


@pytest.fixture(scope="session")
def empty_course(tmp_path_factory):
    """Starting a course writes its schemas, which takes longer than most of these tests."""
    folder = tmp_path_factory.mktemp("empty")
    start_course(folder, empty=True)
    return folder


@pytest.fixture
def root(empty_course, tmp_path):
    return shutil.copytree(empty_course, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def faults(root):
    """Writes files into an empty course, and gives what `verify` finds wrong with it."""

    def find(files=None, *names):
        for name, text in (files or {}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        verdicts = verify(Course(root), names, range(2))
        return "\n".join(verdict.detail for verdict in verdicts if not verdict.sound)

    return find
