"""The names that an assignment's tasks start from: the set-up's, and those of its `code` blocks."""

from collections.abc import Callable, Collection
from typing import Any

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.given_code import GivenCode, GivenStatement
from gabarito.items.task.given_names import GivenNames
from gabarito.items.task.spec import TaskSpec
from gabarito.runtime.names import names_bound
from gabarito.specs.scope import names_needed
from gabarito.specs.yamlfile import SpecFile


class TaskSetup:
    def __init__(
        self,
        entry: SpecFile[AssignmentSpec],
        language: Language,
        run_setup: Callable[[], dict[str, Any]],
        run: Callable[..., Any],
    ) -> None:
        """`run_setup` and `run` do what the course's methods of those names do."""
        self._entry, self._language = entry, language
        self._run_setup, self._run = run_setup, run
        # A function is graded after the notebook's last cell, so it sees every block.
        self._for_answers = GivenCode(entry.spec, language, None, with_tasks=False)
        self._has_run: list[GivenStatement] = []
        self._for_cases: dict[tuple[str, frozenset[str]], GivenNames] = {}
        self._namespace: dict[str, Any] | None = None
        self._setup_names: set[str] = set()

    @property
    def namespace(self) -> dict[str, Any]:
        """The one in which the tasks' answers are defined."""
        if self._namespace is None:
            self._namespace = self._run_setup()
            self._setup_names = set(self._namespace)
        return self._namespace

    @property
    def code_for_answers(self) -> str:
        """What `prepare_answers` has run, which the tasks' stand-ins will need too."""
        return "\n".join(statement.code for statement in self._has_run)

    def prepare_answers(self, task: SpecFile[TaskSpec]) -> None:
        """Add to `namespace` what this task's answers use of the blocks."""
        known = {*self.namespace, *self._entry.spec.tasks}
        needed = frozenset().union(*map(names_needed, task.spec.answers)) - known
        try:
            remedy = "so a task's answer cannot use it. Make it a parameter."
            self._for_answers.require_usable(needed, remedy)
        except UserError as error:
            raise task.error(str(error), "solution") from None
        wanted = needed | (names_needed(task.spec.starter) - known)
        for statement in self._for_answers.statements_for(wanted):
            if statement not in self._has_run:
                self._run_statement(statement, self.namespace)
                self._has_run.append(statement)

    def for_case(self, task: str, names: Collection[str]) -> GivenNames:
        """These names as the blocks above the task leave them, but for the set-up's own."""
        wanted = frozenset(names) - self._setup_names - set(self._entry.spec.tasks)
        if (task, wanted) not in self._for_cases:
            self._for_cases[task, wanted] = self._given_above(task, wanted)
        return self._for_cases[task, wanted]

    def _given_above(self, task: str, names: frozenset[str]) -> GivenNames:
        spec = self._entry.spec
        position = [block.item for block in spec.body].index(task)
        given = GivenCode(spec, self._language, position, with_tasks=True)
        remedy = "and a task's cases are the same for everyone. Make that value in the case"
        given.require_usable(names - self.namespace.keys(), remedy)
        if not (statements := given.statements_for(names)):
            return GivenNames()
        # The blocks may change the set-up's data in place, so they get a set-up of their own.
        right = {name: self.namespace[name] for name in self.namespace.keys() & spec.tasks}
        namespace = self._run_setup() | right
        last: dict[str, GivenStatement] = {}
        for statement in statements:
            self._run_statement(statement, namespace)
            last |= dict.fromkeys(names_bound(statement.code) & namespace.keys(), statement)
        own = [n for n in last if n not in self._setup_names and n not in spec.tasks]
        definitions = {name: last[name].code for name in own if last[name].is_definition}
        return GivenNames({name: namespace[name] for name in own}, definitions)

    def _run_statement(self, statement: GivenStatement, namespace: dict[str, Any]) -> None:
        self._run(self._entry, statement.on_its_line, namespace, "body", statement.block, "code")
