"""Finding files that a course does not use, such as a misnamed Pergunta."""

from pathlib import Path
from urllib.parse import unquote

from gabarito.core.errors import UserError
from gabarito.core.files import shown_path
from gabarito.course.course import Course

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def prove_no_strays(course: Course) -> None:
    used = {*course.quiz_files.values(), *course.question_files.values()}
    for name, path in course.assignment_files.items():
        used |= {path, *course.task_files(name).values()}
        used |= {course.solutions_file(name, task) for task in course.task_names(name)}
        used |= _data_of(course, name)
    # The text is searched, so that the images of a file with an error are not reported as well.
    written = "".join(_text_of(path) for path in used if path.suffix == ".yaml")
    strays = [
        f"{shown_path(path)}: no assignment or quiz uses this file. Rename, list or delete it."
        for folder in ("exercises", "quizzes", "solutions")
        for path in course.files(f"{folder}/**/*")
        if path not in used
        and path.suffix not in (".md", ".pyc")
        and not (path.suffix.lower() in _IMAGE_SUFFIXES and path.name in written)
    ]
    if strays:
        raise UserError(*strays)


def _data_of(course: Course, assignment: str) -> set[Path]:
    try:
        listed = course.handout_as_written(assignment).spec.data
    except UserError:
        # That has its own report, and until it is mended any data may be in use.
        return set(course.files("exercises/data/**/*"))
    return set(course.data_files(listed).values())


def _text_of(path: Path) -> str:
    return unquote(path.read_text(encoding="utf-8", errors="replace"))
