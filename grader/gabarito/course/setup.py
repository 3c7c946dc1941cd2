"""An assignment's data for one variant, and the answers that are computed from it."""

from contextlib import nullcontext, suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gabarito.core.errors import Faults, UserError
from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.stored_values import DrawnValues
from gabarito.core.streams import stream
from gabarito.course.assignment import Block
from gabarito.course.course import Course
from gabarito.course.dependencies import names_read, names_written, prerequisites
from gabarito.course.questions import REDRAWS
from gabarito.course.random_blocks import RandomBlock, random_blocks
from gabarito.items.computed.spec import draw_computed
from gabarito.items.variable.drawing import VariableDrawer, with_own_copies
from gabarito.runtime.generators import seeded
from gabarito.specs.fields import translate
from gabarito.specs.scope import Scope, UnfairDraw, names_used


class Drawn(NamedTuple):
    """One variant of an assignment."""

    setup: str
    questions: dict[str, Question]
    """Its computed answers and variables."""
    solved: dict[str, Any]
    """The namespace of a student who has written every model answer."""
    data: str
    """Its set-up in the course's first language, which tells its data from another variant's."""
    missing: frozenset[str] = frozenset()
    """The names that `solved` lacks, or has wrong, because a block or a task failed."""


class AssignmentSetup:
    """Runs an assignment's own code, as a student's notebook would."""

    def __init__(self, course: Course, name: str, language: Language) -> None:
        self.course, self.language = course, language
        self.entry = course.assignment(name)
        self.tasks = course.tasks(name)
        self.values = DrawnValues()
        self.setup = translate(self.entry.spec.setup, language).strip()

    def run(self, code: str, namespace: dict[str, Any], *keys: str | int) -> Any:
        return self.course.run(self.entry, code, namespace, *keys)

    @cached_property
    def given(self) -> dict[str, Any]:
        """What the common set-up defines."""
        return self.course.run_setup(self.entry.id, self.language)

    def draw(self, seed: int, label: str) -> Drawn:
        with Faults() as faults:
            return self.draw_what_works(seed, label, faults)

    def draw_what_works(self, seed: int, label: str, faults: Faults) -> Drawn:
        """A block that fails is added to `faults`, and those that need it are left out."""
        rng = stream(seed, "data", self.entry.id, label)
        # With nothing to draw, another try would only fail in the same way.
        for _ in range(REDRAWS - 1 if self.entry.spec.values else 0):
            with suppress(UnfairDraw):
                return self._draw_once(rng, faults, is_last_try=False)
        try:
            return self._draw_once(rng, faults, is_last_try=True)
        except UnfairDraw as flaw:
            raise self._unfair(flaw, "values") from None

    def _unfair(self, flaw: UnfairDraw, *keys: str | int) -> UserError:
        if not self.entry.spec.values:
            return self.entry.error(f"{flaw}. Mend it, or its `decimals` or `tolerance`.", *keys)
        remedy = "Change `decimals` or `values`."
        return self.entry.error(f"{flaw}, in {REDRAWS} draws running. {remedy}", *keys)

    def _draw_once(self, rng: np.random.Generator, faults: Faults, *, is_last_try: bool) -> Drawn:
        spec = self.entry.spec
        scope = Scope(self.entry, self.course.reference, self.language, rng=rng)
        scope.names |= self.given | {"rng": rng}
        scope.draw(spec.values)
        setup = scope.code(spec.variant_setup, "variant_setup")
        shown = scope.code(translate(spec.variant_setup, self.course.languages[0]), "variant_setup")
        solved = self._with_functions(setup)
        questions: dict[str, Question] = {}
        missing = set(spec.tasks) - self.tasks.files.keys()
        errors = []
        for index, block in enumerate(spec.body):
            scope.names |= solved | self._reference_functions
            try:
                if missing.isdisjoint(names_read(block)):
                    with seeded(rng) if index in self.random_blocks else nullcontext():
                        questions |= self._draw_block(block, index, scope, solved)
                    continue
            except UserError as error:
                errors.append(error)
            except UnfairDraw as flaw:
                if not is_last_try:
                    raise
                errors.append(self._unfair(flaw, "body", index))
            missing |= names_written(block)
        for found in errors:
            faults.add(found)
        return Drawn(setup, questions, solved, shown, frozenset(missing))

    def _draw_block(
        self, block: Block, index: int, scope: Scope, solved: dict[str, Any]
    ) -> dict[str, Question]:
        if block.code:
            self.run(translate(block.code, self.language), solved, "body", index, "code")
        elif block.item in self.tasks.files and block.item not in solved:
            self._define(block.item, solved)
        elif computed := block.computed:
            if index in self.random_blocks:
                message = "this number depends on random draws. Ask for it as a `variable`."
                raise self.entry.error(message, "body", index)
            keys, requires = ("body", index, "computed"), self._requires[computed.id]
            return {computed.id: draw_computed(computed, keys, scope, self.tasks, solved, requires)}
        elif variable := block.variable:
            drawer = VariableDrawer(
                variable, ("body", index, "variable"), scope, self.run, self.values, self.given
            )
            if random := self.random_blocks.get(index):
                drawer.random_names, drawer.earlier_code = random
                if variable.random:
                    self._require_replaceable(random.reads, solved, index)
            is_required = any(variable.id in needed for needed in self._requires.values())
            requires = self._requires[variable.id]
            return {variable.id: drawer.draw(solved, requires, is_required=is_required)}
        return {}

    def _require_replaceable(self, names: frozenset[str], solved: dict[str, Any], at: int) -> None:
        """A sample from a student's own draws is judged in a run that has the model's draws."""
        body = self.entry.spec.body[:at]
        asked = {name for block in body if block.variable for name in block.variable.variables}
        if loose := sorted(name for name in names - asked if not callable(solved.get(name))):
            message = f"this draws from `{loose[0]}`, which is random. Ask for that as a variable."
            raise self.entry.error(message, "body", at)

    def _with_functions(self, variant_setup: str) -> dict[str, Any]:
        """The namespace of a student who has written every task's model answer."""
        body = self.entry.spec.body
        cells = [b.variable.solution if b.variable else b.code or "" for b in body]
        # Those cells may change the set-up's tables in place, which the next variant needs too.
        namespace = with_own_copies(self.given, frozenset().union(*map(names_used, cells)))
        self.run(variant_setup, namespace, "variant_setup")
        for name in self.tasks.files:
            # One whose default or base class comes from a `code` block is defined in its turn.
            with suppress(UserError):
                self._define(name, namespace)
        return namespace

    def _define(self, task: str, namespace: dict[str, Any]) -> None:
        model = self.tasks.solutions(task).model.cell
        self.course.run(self.tasks.files[task], model, namespace, "solution")

    @cached_property
    def random_blocks(self) -> dict[int, RandomBlock]:
        return random_blocks(self.entry.spec, self.tasks)

    @cached_property
    def _requires(self) -> dict[str, tuple[str, ...]]:
        return prerequisites(self.entry.spec, self.tasks)

    @cached_property
    def _reference_functions(self) -> dict[str, Any]:
        return {name: self.tasks.reference_function(name) for name in self.tasks.files}
