"""New courses and items. Each verifies as it stands, and nothing is ever overwritten."""

import keyword
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

import yaml

from gabarito.core.errors import UserError, require_known
from gabarito.core.files import write_file
from gabarito.core.messages import Language, available_languages
from gabarito.course.course import Course
from gabarito.course.examples import example_text
from gabarito.course.location import FOLDERS, SETTINGS_FILE, bundled_course
from gabarito.course.schemas import write_schemas
from gabarito.course.settings import DEFAULT_LANGUAGES
from gabarito.specs.yamlfile import read_document

_PLACE = re.compile(r"([a-zA-Z0-9][\w-]*)/([a-zA-Z0-9][\w-]*)")


def start_course(root: Path, *, empty: bool, languages: Sequence[Language] = ()) -> None:
    languages = languages or DEFAULT_LANGUAGES
    for language in languages:
        require_known(language, available_languages(), "language")
        if not empty and language not in DEFAULT_LANGUAGES:
            raise UserError(f"The bundled course is not written in {language}. Add --empty.")
    if taken := [folder for folder in (*FOLDERS, SETTINGS_FILE) if (root / folder).exists()]:
        raise UserError(f"{root / taken[0]} already exists. Start the course in another folder.")
    for folder in FOLDERS:
        if empty:
            write_file(root / folder / ".gitkeep", "")
        else:
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(
                bundled_course() / folder,
                root / folder,
                ignore=ignored,
                copy_function=shutil.copyfile,
            )
    write_file(root / SETTINGS_FILE, f"languages: [{', '.join(languages)}]\n")
    write_schemas(root)


def new_question(root: Path, place: str, kind: str) -> list[Path]:
    topic, name = _split(place, "TOPIC/ID, such as algebra/slope")
    for other in root.glob(f"quizzes/*/{name}.yaml"):
        raise UserError(f"{other} already has that id. Choose another.")
    text = example_text(kind, f"{kind}.yaml", Course(root).languages)
    return _create({root / "quizzes" / topic / f"{name}.yaml": text})


def new_task(root: Path, place: str) -> list[Path]:
    assignment, name = _split(place, "ASSIGNMENT/FUNCTION, such as lab-1/mean")
    if not name.isidentifier() or keyword.iskeyword(name) or name == "assignment":
        raise UserError(f"`{name}` cannot name a task. Give a Python function's name.")
    languages = Course(root).languages

    def example(file: str) -> str:
        return example_text("task", file, languages).replace("NAME", name)

    listing = root / "exercises" / assignment / "assignment.yaml"
    listed = _with_task(listing, name) if listing.exists() else example("assignment.yaml")
    files = {
        root / "exercises" / assignment / f"{name}.yaml": example("task.yaml"),
        root / "solutions" / assignment / f"{name}.py": example("solutions.txt"),
        root / "src" / "reference" / f"{name}.py": example("reference.txt"),
    }
    created = _create(files)
    write_file(listing, listed)
    return [*created, listing]


def _split(place: str, form: str) -> tuple[str, str]:
    if not (match := _PLACE.fullmatch(place)):
        raise UserError(f"`{place}` is not of the form {form}.")
    return match[1], match[2]


def _create(files: dict[Path, str]) -> list[Path]:
    for path in files:
        if path.exists():
            raise UserError(f"{path} already exists. Choose another name.")
    for path, text in files.items():
        write_file(path, text)
    return list(files)


def _with_task(listing: Path, name: str) -> str:
    """The assignment's text with the task at the end of its body, comments and all."""
    root = read_document(listing).root
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    body = next((value for key, value in pairs if key.value == "body"), None)
    if not isinstance(body, yaml.SequenceNode) or body.flow_style:
        raise UserError(f"{listing}: write `body` as a list with one `- ` block on each line.")
    lines = [*listing.read_text(encoding="utf-8-sig").rstrip("\n").split("\n"), ""]
    end = body.end_mark.line + (body.end_mark.column > body.start_mark.column)
    lines.insert(min(end, len(lines) - 1), f"{' ' * body.start_mark.column}- task: {name}")
    return "\n".join(lines)
