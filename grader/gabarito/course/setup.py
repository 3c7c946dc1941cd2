"""An assignment's data for one variant, and the answers that are computed from it."""

import contextlib
import io
import warnings
from functools import cached_property
from typing import Any

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.streams import stream
from gabarito.course.course import Course
from gabarito.course.questions import REDRAWS
from gabarito.items.computed.spec import draw_computed
from gabarito.specs.fields import translate
from gabarito.specs.package import describe_error
from gabarito.specs.scope import Scope, UnfairDraw, run_code


class AssignmentSetup:
    """Runs an assignment's own code, as a student's notebook would."""

    def __init__(self, course: Course, name: str, language: Language) -> None:
        self.course, self.language = course, language
        self.entry = course.assignment(name)
        self.tasks = course.tasks(name)
        self.setup = translate(self.entry.spec.setup, language).strip()

    def run(self, code: str, namespace: dict[str, Any], *keys: str | int) -> Any:
        try:
            with (
                contextlib.chdir(self.course.root / "exercises"),
                contextlib.redirect_stdout(io.StringIO()),
                warnings.catch_warnings(action="ignore"),
            ):
                return run_code(code, namespace)
        except (Exception, SystemExit) as error:
            raise self.entry.error(f"{describe_error(error)}. Mend this code.", *keys) from None

    @cached_property
    def given(self) -> dict[str, Any]:
        """What the common set-up defines."""
        namespace: dict[str, Any] = {}
        self.run(self.setup, namespace, "setup")
        return namespace

    def solved(self, variant_setup: str) -> dict[str, Any]:
        """The variables and functions of a student who has written every model answer."""
        namespace = dict(self.given)
        self.run(variant_setup, namespace, "variant_setup")
        for name in self.tasks.files:
            self.run(self.tasks.solutions(name).model.cell, namespace, "body")
        return namespace

    def draw(self, seed: int, label: str) -> tuple[str, dict[str, Question]]:
        """A variant's set-up code and computed answers."""
        rng = stream(seed, "data", self.entry.id, label)
        for _ in range(REDRAWS):
            scope = Scope(self.entry, self.course.reference, self.language, rng=rng)
            scope.names |= self.given | {"rng": rng}
            try:
                scope.draw(self.entry.spec.values)
                setup = scope.code(self.entry.spec.variant_setup, "variant_setup")
                solved = self.solved(setup)
                scope.names |= solved | self._reference_functions
                return setup, {
                    block.computed.id: draw_computed(
                        block.computed, ("body", index, "computed"), scope, self.tasks, solved
                    )
                    for index, block in enumerate(self.entry.spec.body)
                    if block.computed
                }
            except UnfairDraw as found:
                flaw = found
        raise self.entry.error(
            f"{flaw}, in {REDRAWS} draws running. Change `decimals` or `values`."
        )

    @cached_property
    def _reference_functions(self) -> dict[str, Any]:
        return {name: self.tasks.reference_function(name) for name in self.tasks.files}
