"""JSON Schemas, for completion and checking in editors."""

import json
import operator
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, create_model

from gabarito.core.files import write_file
from gabarito.course.assignment import AssignmentSpec, QuizSpec
from gabarito.course.location import SETTINGS_FILE
from gabarito.course.settings import CourseSpec
from gabarito.course.study import SiteSpec
from gabarito.items.registry import QUESTION_KINDS, spec_named
from gabarito.items.task.spec import TaskSpec

FOLDER = ".schemas"
_FILES = {
    "course": f"/{SETTINGS_FILE}",
    "assignment": "/exercises/*/assignment.yaml",
    "task": "/exercises/*/!(assignment).yaml",
    "quiz": "/quizzes/*.yaml",
    "question": "/quizzes/*/*.yaml",
    "site": "/study/site.yaml",
}


def write_schemas(root: Path) -> None:
    for name, schema in _schemas().items():
        write_file(root / FOLDER / f"{name}.json", schema)
    settings = root / ".vscode" / "settings.json"
    if not settings.exists():
        globs = {f"./{FOLDER}/{name}.json": [files] for name, files in _FILES.items()}
        write_file(settings, json.dumps({"yaml.schemas": globs}, indent=2))


@cache
def _schemas() -> dict[str, str]:
    specs = {"course": CourseSpec, "assignment": AssignmentSpec, "task": TaskSpec, "quiz": QuizSpec}
    return {
        name: json.dumps(TypeAdapter(spec).json_schema(), indent=1)
        for name, spec in (specs | {"question": _any_question(), "site": SiteSpec}).items()
    }


def _any_question() -> Any:
    """The union of every kind's schema, each with its own `type`."""
    kinds = (
        create_model(kind, __base__=spec_named(kind), type=(Literal[kind], ...))  # type: ignore[arg-type]
        for kind in QUESTION_KINDS
    )
    return reduce(operator.or_, kinds)
