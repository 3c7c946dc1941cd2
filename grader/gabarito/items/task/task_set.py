"""An assignment's coding tasks, with the code that goes with them."""

import itertools
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from gabarito.core.messages import Language
from gabarito.items.task.function_arguments import References
from gabarito.items.task.given_names import GivenNames
from gabarito.items.task.solutions import Solutions, read_solutions
from gabarito.items.task.spec import TaskSpec
from gabarito.items.task.yaml_solutions import define, solutions_in_yaml
from gabarito.selfcheck.steps import Caller
from gabarito.specs.package import Package
from gabarito.specs.scope import names_needed, names_used
from gabarito.specs.yamlfile import SpecFile


class Setup(Protocol):
    """What the tasks get from their notebook. `course/task_setup.py` implements this."""

    @property
    def namespace(self) -> dict[str, Any]: ...

    @property
    def code_for_answers(self) -> str: ...

    def prepare_answers(self, task: SpecFile[TaskSpec]) -> None: ...

    def for_case(self, task: str, names: Collection[str]) -> GivenNames: ...


class TaskSet:
    def __init__(
        self,
        assignment: str,
        files: dict[str, SpecFile[TaskSpec]],
        reference: Package,
        solutions_folder: Path,
        languages: Sequence[Language],
        setup: Setup,
        references: References,
    ) -> None:
        """`files` are by the task's name, in the order of the assignment's body."""
        self.assignment, self.files, self.reference = assignment, files, reference
        self._package, self._languages = Package(solutions_folder), languages
        self.setup, self.references = setup, references
        self._solutions: dict[str, Solutions] = {}

    @cached_property
    def namespace(self) -> dict[str, Any]:
        """The set-up's names and a right function for each task, which answers and steps use."""
        namespace = self.setup.namespace
        for name, entry in self.files.items():
            self.setup.prepare_answers(entry)
            if entry.spec.reference:
                namespace[name] = self.reference.function(entry.spec.reference)
            else:
                define(entry, entry.spec.solution, namespace, "solution")
        return namespace

    @cached_property
    def caller(self) -> Caller:
        return Caller(self.namespace)

    def solutions(self, task: str) -> Solutions:
        if task not in self._solutions:
            if self.files[task].spec.solution:
                found = solutions_in_yaml(self.files[task], self.namespace, self._languages)
            else:
                found = read_solutions(getattr(self._package, task), task, self._languages)
            self._solutions[task] = found
        return self._solutions[task]

    def requires(self, task: str) -> list[str]:
        """The earlier tasks that it lists, or that its `solution` or its cases call."""
        spec = self.files[task].spec
        called = names_used(spec.solution).union(*map(names_needed, spec.cases.code))
        earlier = itertools.takewhile(task.__ne__, self.files)
        return [name for name in earlier if name in {*spec.requires, *called}]

    def reference_function(self, task: str) -> Callable[..., Any]:
        reference = self.files[task].spec.reference
        return self.reference.function(reference) if reference else self.namespace[task]

    def with_prerequisites(self, names: Iterable[str]) -> tuple[str, ...]:
        """The tasks among `names` and all that they require, in the assignment's order."""
        needed = set(names)
        for name in reversed(self.files):
            if name in needed:
                needed.update(self.requires(name))
        return tuple(name for name in self.files if name in needed)
