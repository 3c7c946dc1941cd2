"""New courses and items. Each verifies as it stands, and nothing is ever overwritten."""

import keyword
import re
import shutil
from pathlib import Path

import yaml

from gabarito.course.location import FOLDERS, bundled_course
from gabarito.course.yamlfile import read_document
from gabarito.errors import UserError
from gabarito.files import write_file
from gabarito.scaffold.schemas import write_schemas

_TEMPLATES = Path(__file__).with_name("templates")
_PLACE = re.compile(r"([a-zA-Z0-9][\w-]*)/([a-zA-Z0-9][\w-]*)")


def new_course(root: Path, *, empty: bool) -> None:
    if taken := [folder for folder in FOLDERS if (root / folder).exists()]:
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
    write_schemas(root)


def new_question(root: Path, place: str, kind: str) -> list[Path]:
    topic, name = _split(place, "TOPIC/ID, such as algebra/slope")
    for other in root.glob(f"quizzes/*/{name}.yaml"):
        raise UserError(f"{other} already has that id. Choose another.")
    return _create({root / "quizzes" / topic / f"{name}.yaml": f"{kind}.yaml"}, name)


def new_task(root: Path, place: str) -> list[Path]:
    assignment, name = _split(place, "ASSIGNMENT/FUNCTION, such as lab-1/mean")
    if not name.isidentifier() or keyword.iskeyword(name) or name == "assignment":
        raise UserError(f"`{name}` cannot name a task. Give a Python function's name.")
    listing = root / "exercises" / assignment / "assignment.yaml"
    listed = _with_task(listing, name) if listing.exists() else _filled("assignment.yaml", name)
    files = {
        root / "exercises" / assignment / f"{name}.yaml": "task.yaml",
        root / "solutions" / assignment / f"{name}.py": "solutions.txt",
        root / "src" / "reference" / f"{name}.py": "reference.txt",
    }
    created = _create(files, name)
    write_file(listing, listed)
    return [*created, listing]


def _split(place: str, form: str) -> tuple[str, str]:
    if not (match := _PLACE.fullmatch(place)):
        raise UserError(f"`{place}` is not of the form {form}.")
    return match[1], match[2]


def _filled(template: str, name: str) -> str:
    return (_TEMPLATES / template).read_text(encoding="utf-8").replace("NAME", name)


def _create(templates: dict[Path, str], name: str) -> list[Path]:
    for path in templates:
        if path.exists():
            raise UserError(f"{path} already exists. Choose another name.")
    for path, template in templates.items():
        write_file(path, _filled(template, name))
    return list(templates)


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
