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
        setup, files = self.task_setup(assignment), {}
        # An error in the set-up is the assignment's, and not that of each task.
        namespace = setup.namespace
        for name in self.assignment(assignment).spec.tasks:
            try:
                task = self.listed_task(assignment, name)
                for needed in sorted(broken.keys() & _words_in_code(task.spec)):
                    raise broken[needed]
                alone = self.task_set(assignment, {name: task}, setup)
                namespace.update(alone.namespace)
                alone.solutions(name)
                files[name] = task
            except UserError as error:
                broken[name] = error
        return self.task_set(assignment, files, setup)


def _words_in_code(spec: TaskSpec) -> set[str]:
    cases = [case for kind in ("public", "hidden") for _, case in spec.cases.with_places(kind)]
    code = [*spec.answers, spec.cases.steps, *spec.requires, *cases]
    return set(re.findall(r"\w+", " ".join(map(str, code))))
