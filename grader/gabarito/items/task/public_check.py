"""Reading a task's `public_check`, whose whole file students get, and refusing one that leaks."""

import ast
import inspect
import sys
from collections.abc import Iterator

from gabarito.core.records.release import PublicCheck
from gabarito.items.task.task_set import TaskSet

_IMPORTABLE = {*sys.stdlib_module_names, "numpy"}


def read_public_check(tasks: TaskSet, task: str) -> PublicCheck | None:
    entry = tasks.files[task]
    if not entry.spec.public_check:
        return None
    module, _, name = entry.spec.public_check.rpartition(".")
    tasks.reference.function(entry.spec.public_check)
    for secret in _secret_functions(tasks):
        if secret.rpartition(".")[0] == module:
            raise entry.error(
                f"students get the whole file of a `public_check`, and this one holds `{secret}`. "
                "Give it a file of its own.",
                "public_check",
            )
    source = inspect.getsource(getattr(tasks.reference, module))
    for imported in _imports(source):
        if imported.partition(".")[0] not in _IMPORTABLE:
            raise entry.error(
                f"the file of the `public_check` imports `{imported}`. It runs in the student's "
                "notebook, so use only numpy and the standard library.",
                "public_check",
            )
    return PublicCheck(source, name, entry.spec.tolerance.absolute)


def _secret_functions(tasks: TaskSet) -> Iterator[str]:
    for name, entry in tasks.files.items():
        labels = (answer.mistake for answer in tasks.solutions(name).wrong.values())
        yield from filter(
            None, [entry.spec.reference, entry.spec.check, entry.spec.cases.generator]
        )
        yield from (label.check for label in labels if label and label.check)


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")
