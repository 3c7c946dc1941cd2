"""New courses and items. Each verifies as it stands, and nothing is ever overwritten."""

import keyword
import re
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

import yaml

from gabarito.core.errors import UserError, require_known
from gabarito.core.files import write_file
from gabarito.core.messages import Language, available_languages
from gabarito.course.course import Course
from gabarito.course.examples import example_text
from gabarito.course.location import FOLDERS, SETTINGS_FILE, STUDY_FOLDER, bundled_course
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
    folders = FOLDERS if empty else (*FOLDERS, STUDY_FOLDER)
    if taken := [folder for folder in (*folders, SETTINGS_FILE) if (root / folder).exists()]:
        raise UserError(f"{root / taken[0]} already exists. Start the course in another folder.")
    for folder in folders:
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


def new_task(root: Path, place: str, kind: str = "three-files") -> list[Path]:
    assignment, name = _assignment_and_name(place)
    names = {root / "exercises" / assignment / f"{name}.yaml": f"{kind}.yaml"}
    if kind == "three-files":
        names[Course(root).solutions_file(assignment, name)] = "solutions.txt"
        names[root / "src" / "reference" / f"{name}.py"] = "reference.txt"
    listing, listed = _with_blocks(root, assignment, f"- task: {name}")
    created = _create({path: _example(root, "task", file, name) for path, file in names.items()})
    write_file(listing, listed)
    return [*created, listing]


def new_variable(root: Path, place: str, kind: str) -> list[Path]:
    assignment, name = _assignment_and_name(place)
    course = Course(root)
    body = course.assignment(assignment).spec.body if assignment in course.assignment_files else ()
    if any(block.item == name for block in body):
        raise UserError(f"{assignment} already has an item `{name}`. Choose another name.")
    blocks = _example(root, "variable", f"{kind}.yaml", name)
    listing, listed = _with_blocks(root, assignment, blocks)
    write_file(listing, listed)
    return [listing]


def _assignment_and_name(place: str) -> tuple[str, str]:
    assignment, name = _split(place, "ASSIGNMENT/NAME, such as lab-1/mean")
    if not name.isidentifier() or keyword.iskeyword(name) or name == "assignment":
        raise UserError(f"`{name}` cannot name a task or a variable. Give a Python name.")
    return assignment, name


def _example(root: Path, kind: str, file: str, name: str) -> str:
    return example_text(kind, file, Course(root).languages).replace("NAME", name)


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


def _with_blocks(root: Path, assignment: str, blocks: str) -> tuple[Path, str]:
    """The assignment's file, and its text with these at the end of its body, comments and all."""
    listing = root / "exercises" / assignment / "assignment.yaml"
    blocks = blocks.rstrip("\n")
    if not listing.exists():
        start = _example(root, "task", "assignment.yaml", assignment)
        return listing, f"{start}{textwrap.indent(blocks, '  ')}\n"
    document = read_document(listing).root
    pairs = document.value if isinstance(document, yaml.MappingNode) else []
    body = next((value for key, value in pairs if key.value == "body"), None)
    if not isinstance(body, yaml.SequenceNode) or body.flow_style:
        raise UserError(f"{listing}: write `body` as a list with one `- ` block on each line.")
    lines = [*listing.read_text(encoding="utf-8-sig").rstrip("\n").split("\n"), ""]
    end = body.end_mark.line + (body.end_mark.column > body.start_mark.column)
    lines.insert(min(end, len(lines) - 1), textwrap.indent(blocks, " " * body.start_mark.column))
    return listing, "\n".join(lines)
