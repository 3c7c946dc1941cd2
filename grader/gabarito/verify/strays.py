"""Finding files that a course does not use, such as a misnamed Pergunta."""

from gabarito.core.errors import UserError
from gabarito.core.files import shown_path
from gabarito.course.course import Course


def prove_no_strays(course: Course) -> None:
    root = course.root
    used = {*course.quiz_files.values(), *course.question_files.values()}
    for name, path in course.assignment_files.items():
        tasks = course.task_files(name)
        used |= {path, *tasks.values()}
        used |= {root / "solutions" / name / f"{task}.py" for task in tasks}
        used |= {root / "exercises" / "data" / file for file in course.assignment(name).spec.data}
    strays = [
        f"{shown_path(path)}: no assignment or quiz uses this file. Rename, list or delete it."
        for folder in ("exercises", "quizzes", "solutions")
        for path in course.files(f"{folder}/**/*")
        if path not in used and path.suffix not in (".md", ".pyc")
    ]
    if strays:
        raise UserError("\n".join(strays))
