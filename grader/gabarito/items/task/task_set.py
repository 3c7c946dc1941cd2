"""An assignment's coding tasks, with the code that goes with them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from gabarito.core.messages import Language
from gabarito.items.task.solutions import Solutions, read_solutions
from gabarito.items.task.spec import TaskSpec
from gabarito.specs.package import Package
from gabarito.specs.yamlfile import SpecFile


class TaskSet:
    def __init__(
        self,
        assignment: str,
        files: dict[str, SpecFile[TaskSpec]],
        reference: Package,
        solutions_folder: Path,
        languages: Sequence[Language],
    ) -> None:
        """`files` are by the task's name, in the order of the assignment's body."""
        self.assignment, self.files, self.reference = assignment, files, reference
        self._package, self._languages = Package(solutions_folder), languages
        self._solutions: dict[str, Solutions] = {}

    def solutions(self, task: str) -> Solutions:
        if task not in self._solutions:
            module = getattr(self._package, task)
            self._solutions[task] = read_solutions(module, task, self._languages)
        return self._solutions[task]

    def reference_function(self, task: str) -> Callable[..., Any]:
        return self.reference.function(self.files[task].spec.reference)

    def with_prerequisites(self, names: Iterable[str]) -> tuple[str, ...]:
        """The tasks among `names` and all that they require, in the assignment's order."""
        needed = set(names)
        for name in reversed(self.files):
            if name in needed:
                needed.update(self.files[name].spec.requires)
        return tuple(name for name in self.files if name in needed)
