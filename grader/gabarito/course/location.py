"""Where courses are."""

from pathlib import Path

from gabarito.errors import UserError

FOLDERS = ("exercises", "quizzes", "solutions", "src/reference")


def enclosing_course(folder: Path) -> Path | None:
    for candidate in (folder, *folder.parents):
        if (candidate / "exercises").is_dir() and (candidate / "quizzes").is_dir():
            return candidate
    return None


def current_course() -> Path:
    if root := enclosing_course(Path.cwd()):
        return root
    raise UserError(
        f"{Path.cwd()} is not in a course: no folder from here up has exercises/ and quizzes/. "
        "Go to your course, or start one with `gabarito init DIR`."
    )


def bundled_course() -> Path:
    """The course that ships with Gabarito: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]
