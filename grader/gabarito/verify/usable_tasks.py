"""A course whose broken tasks are set aside, so that all the rest can still be proved."""

import re
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.items.task.spec import TaskSpec
from gabarito.items.task.task_set import TaskSet


class CourseOfUsableTasks(Course):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._found: dict[str, TaskSet | UserError] = {}
        self.set_aside: dict[str, dict[str, UserError]] = {}
        """By assignment and task, its own error or that of a task that it needs."""

    def tasks(self, assignment: str) -> TaskSet:
        if assignment not in self._found:
            try:
                self._found[assignment] = self._usable(assignment)
            except UserError as error:
                # The set-up may be slow to fail, and each task would run it again.
                self._found[assignment] = error
        if isinstance(found := self._found[assignment], UserError):
            raise found
        return found

    def _usable(self, assignment: str) -> TaskSet:
        broken = self.set_aside[assignment] = {}
        namespace, files = self.run_setup(assignment, self.languages[0]), {}
        for name in self.assignment(assignment).spec.tasks:
            try:
                task = self.listed_task(assignment, name)
                for needed in sorted(broken.keys() & _words_in_code(task.spec)):
                    raise broken[needed]
                alone = self.task_set(assignment, {name: task}, lambda: namespace)
                namespace.update(alone.namespace)
                alone.solutions(name)
                files[name] = task
            except UserError as error:
                broken[name] = error
        return self.task_set(assignment, files, lambda: namespace)


def _words_in_code(spec: TaskSpec) -> set[str]:
    mistakes = [mistake.code(spec.solution) for mistake in spec.mistakes]
    cases = [case for kind in ("public", "hidden") for _, case in spec.cases.with_places(kind)]
    code = [spec.solution, spec.cases.steps, *spec.requires, *spec.right, *mistakes, *cases]
    return set(re.findall(r"\w+", " ".join(map(str, code))))
