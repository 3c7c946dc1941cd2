"""Fingerprints of what each proof depends on. While one is unchanged, its proof still holds.

An author's code can read any file, so every proof depends on the whole of the course's folder, on
the engine, on Python and its libraries, and on the options. The only files that count for some
proofs and not for others are those that Gabarito alone reads:

| A change to                                | Proves again                                   |
|--------------------------------------------|------------------------------------------------|
| A Pergunta                                 | It, and what has it in a notebook              |
| A quiz                                     | That quiz                                      |
| An assignment, a task or a task's solution | Every assignment and task                      |
| The study site's notes and settings        | Nothing more, since each run reads them anyway |
"""

import glob
import hashlib
import platform
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gabarito.core.file_stamps import engine_stamps, files_under, stamp
from gabarito.core.streams import fingerprint
from gabarito.course.course import Course
from gabarito.course.location import STUDY_FOLDER
from gabarito.course.variants import VariantDrawer
from gabarito.sandbox.environment import find_python

_WRITTEN_BY_HAND = (".yaml", ".py")
_FIRST_PYTHON = find_python()
"""A process goes on using the libraries that it has loaded, even after they are upgraded."""


class Inputs:
    """The files are looked at before any is used, so an edit made during a run shows in the next.

    A method raises `UserError` if a file that it must read is at fault.
    """

    def __init__(self, course: Course, options: object) -> None:
        self._course, root = course, course.root
        self._data_folders = (f"{root / 'exercises' / 'data'}", f"{root / 'src'}")
        labs = self._lab_files()
        study = [*course.files(f"{STUDY_FOLDER}/*.md"), root / STUDY_FOLDER / "site.yaml"]
        apart = {*labs, *study, *course.question_files.values(), *course.quiz_files.values()}
        paths = dict.fromkeys([*files_under(root, self._is_left_out), *apart])
        self._states = {path: _state(path) for path in paths}
        self._common = fingerprint(
            engine_stamps(),
            repr((_FIRST_PYTHON, find_python())),
            platform.release(),
            # Code can name a file from the current folder, as the summaries do.
            str(Path.cwd()),
            repr(options),
            self._of_files(path for path in self._states if path not in apart),
        )
        self._labs = fingerprint(self._common, self._of_files(labs))
        # A Pergunta `name` is at fault if another has the id of one of its parts, `name-a`.
        self._like_parts: dict[str, list[str]] = defaultdict(list)
        for name in course.question_files:
            self._like_parts[name.rpartition("-")[0]].append(name)

    def cover(self, paths: Iterable[Path]) -> bool:
        """Whether a change to any of these would show. One to a hidden image would not."""
        return all(path in self._states for path in paths)

    def of_question_file(self, name: str) -> str:
        """All that reading a Pergunta depends on."""
        own = self._of_files([self._course.question_files[name]])
        return fingerprint(self._common, own, self._like_parts[name])

    def of_question(self, name: str) -> str:
        named = self._course.traits(name).gives_away
        present = [other in self._course.question_files for other in named]
        return fingerprint(self.of_question_file(name), present)

    def of_task(self, assignment: str) -> str:
        # This refuses an assignment that names a Pergunta which is no longer there.
        self._course.handout(assignment)
        return self._labs

    def of_assignment(self, name: str) -> str:
        questions = self._course.assignment(name).spec.questions
        return fingerprint(self.of_task(name), *map(self.of_question, questions))

    def of_notebooks(self, drawer: VariantDrawer, label: str) -> str:
        """Those of one variant. Of a quiz's pools, they have only the Perguntas that it draws."""
        if drawer.name in self._course.assignment_files:
            return self.of_assignment(drawer.name)
        own = self._of_files([self._course.quiz_files[drawer.name]])
        drawn = [list(map(self.of_question, names)) for names in drawer.choice(label)]
        return fingerprint(self._common, own, drawn)

    def _of_files(self, paths: Iterable[Path]) -> list[tuple[str, str]]:
        return [(str(path), self._states[path]) for path in paths]

    def _lab_files(self) -> list[Path]:
        course, found = self._course, []
        for name, path in course.assignment_files.items():
            solutions = course.files(f"solutions/{glob.escape(name)}/*.py")
            found += [path, *course.task_files(name).values(), *solutions]
        return found

    def _is_left_out(self, path: Path) -> bool:
        """Hidden files are those of editors and of git, unless they are among the data or code."""
        if str(path).startswith(self._data_folders):
            return False
        is_environment = path.parent == self._course.root and (path / "pyvenv.cfg").is_file()
        return path.name.startswith(".") or is_environment


def _state(path: Path) -> str:
    """Some disks keep time to the second, so a quick edit by hand shows only in the content."""
    content = b""
    with suppress(OSError):
        if path.suffix in _WRITTEN_BY_HAND and path.is_file():
            content = path.read_bytes()
    return f"{stamp(path)} {hashlib.sha256(content).hexdigest()}"
