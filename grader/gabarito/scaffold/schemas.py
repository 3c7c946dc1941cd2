"""JSON Schemas, for completion and checking in editors."""

import json
from pathlib import Path

from gabarito.course.assignment import AssignmentSpec, QuizSpec
from gabarito.course.fields import Spec
from gabarito.course.question import QuestionSpec
from gabarito.course.task import TaskSpec
from gabarito.files import write_file

FOLDER = ".schemas"
SCHEMAS: dict[str, tuple[type[Spec], list[str]]] = {
    "assignment": (AssignmentSpec, ["/exercises/*/assignment.yaml"]),
    "task": (TaskSpec, ["/exercises/*/!(assignment).yaml"]),
    "quiz": (QuizSpec, ["/quizzes/*.yaml"]),
    "question": (QuestionSpec, ["/quizzes/*/*.yaml"]),
}


def write_schemas(root: Path) -> None:
    for name, (spec, _) in SCHEMAS.items():
        write_file(root / FOLDER / f"{name}.json", json.dumps(spec.model_json_schema(), indent=1))
    settings = root / ".vscode" / "settings.json"
    if not settings.exists():
        globs = {f"./{FOLDER}/{name}.json": files for name, (_, files) in SCHEMAS.items()}
        write_file(settings, json.dumps({"yaml.schemas": globs}, indent=2))
