"""The answers of a task that is one file, with its model answer and mistakes in its YAML."""

from collections.abc import Sequence
from typing import Any

from gabarito.authoring import MistakeLabel
from gabarito.core.errors import Faults
from gabarito.core.messages import Language
from gabarito.items.task.solutions import Solution, Solutions
from gabarito.items.task.spec import TaskSpec
from gabarito.specs.package import quietly
from gabarito.specs.scope import run_code
from gabarito.specs.yamlfile import SpecFile


def define(
    entry: SpecFile[TaskSpec], code: str, namespace: dict[str, Any], *keys: str | int
) -> Any:
    """Run an answer's code, and give the function or class that it names after the task."""
    namespace.pop(entry.id, None)
    try:
        with quietly():
            run_code(code, namespace, entry.document.origin(*keys))
    except (Exception, SystemExit) as error:
        raise entry.failure(error, *keys) from None
    if not callable(namespace.get(entry.id)):
        raise entry.error(f"this code does not define `{entry.id}`. Add it.", *keys)
    return namespace[entry.id]


def solutions_in_yaml(
    entry: SpecFile[TaskSpec], namespace: dict[str, Any], languages: Sequence[Language]
) -> Solutions:
    spec = entry.spec

    def answer(code: str, name: str, label: MistakeLabel | None, *keys: str | int) -> Solution:
        function = define(entry, code, dict(namespace), *keys, "solution")
        return Solution(function, name, entry.document.where(*keys), code, label)

    right = [answer(spec.solution, entry.id, None, "solution")]
    wrong = {}
    with Faults() as faults:
        for at, code in enumerate(spec.right):
            with faults.collect():
                right.append(answer(code, entry.id, None, "right", at))
        for at, mistake in enumerate(spec.mistakes):
            hints = {language: mistake.hint[language] for language in languages}
            label = MistakeLabel(mistake.id, hints, mistake.credit, None)
            with faults.collect():
                code = mistake.code(spec.solution)
                wrong[mistake.id] = answer(code, mistake.id, label, "mistakes", at)
    return Solutions(entry.document.path, tuple(right), wrong, frozenset(), ())
