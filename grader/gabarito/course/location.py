"""Where courses are."""

from pathlib import Path

from gabarito.core.errors import UserError

SETTINGS_FILE = "course.yaml"
FOLDERS = ("exercises", "quizzes", "solutions", "src/reference")
STUDY_FOLDER = "study"


def enclosing_course(folder: Path) -> Path | None:
    for candidate in (folder, *folder.parents):
        if (candidate / "exercises").is_dir() and (candidate / "quizzes").is_dir():
            return candidate
    return None


def course_around(folder: Path) -> Path:
    if root := enclosing_course(folder):
        return root
    raise UserError(
        f"{folder} is not in a course: no folder from there up has exercises/ and quizzes/. "
        "Go to your course, or start one with `gabarito init DIR`."
    )


def bundled_course() -> Path:
    """The course that ships with Gabarito: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]
