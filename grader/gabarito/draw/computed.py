"""An assignment's data for one variant, and the answers that are computed from it."""

import contextlib
import io
import math
import warnings
from functools import cached_property
from typing import Any

from gabarito.course.assignment import ComputedSpec
from gabarito.course.course import Course
from gabarito.course.fields import translate
from gabarito.course.package import describe_error
from gabarito.draw.keys import accepted_distance, is_confusable, rounding_notice
from gabarito.draw.questions import REDRAWS
from gabarito.draw.scope import Flaw, Scope, names_used, run_code
from gabarito.draw.streams import stream
from gabarito.draw.tasks import prerequisites
from gabarito.records.variant import Question, Slip
from gabarito.selfcheck.phrase import Language


class Lab:
    """An assignment with its set-up run, as a student who has solved every task would have it."""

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
        namespace: dict[str, Any] = {}
        self.run(self.setup, namespace, "setup")
        return namespace

    def solved(self, variant_setup: str) -> dict[str, Any]:
        namespace = dict(self.given)
        self.run(variant_setup, namespace, "variant_setup")
        for name in self.tasks:
            run_code(self.course.solutions(self.entry.id, name).model.cell, namespace)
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
                    block.computed.id: self._question(block.computed, index, scope, solved)
                    for index, block in enumerate(self.entry.spec.body)
                    if block.computed
                }
            except Flaw as found:
                flaw = found
        raise self.entry.error(
            f"{flaw}, in {REDRAWS} draws running. Change `decimals` or `values`."
        )

    @cached_property
    def _reference_functions(self) -> dict[str, Any]:
        function = self.course.reference.function
        return {name: function(task.spec.reference) for name, task in self.tasks.items()}

    def _question(
        self, spec: ComputedSpec, index: int, scope: Scope, solved: dict[str, Any]
    ) -> Question:
        keys = ("body", index, "computed")
        solution = translate(spec.solution, self.language)
        key = scope.number(solution, *keys, "solution")
        accepted = accepted_distance(key, spec.decimals, spec.tolerance)
        if unseen := sorted((names_used(solution) & self.entry.spec.values.keys()) - solved.keys()):
            remedy = f"Add `{unseen[0]} = <<{unseen[0]}>>` to `variant_setup`."
            raise self.entry.error(f"the student has no `{unseen[0]}`. {remedy}", *keys, "solution")
        if not abs(_value(solution, solved) - key) <= accepted / 100:
            raise Flaw(f"the model answers and the reference disagree on `{spec.id}`")
        requires = prerequisites(self.tasks, set(names_used(solution)))
        slips = []
        for task in requires:
            for name, answer in self.course.solutions(self.entry.id, task).wrong.items():
                model, solved[task] = solved[task], answer.function
                value = _value(solution, solved)
                solved[task] = model
                if math.isfinite(value) and not is_confusable(value, key, spec.decimals, accepted):
                    assert answer.mistake
                    slips.append(Slip(name, value, answer.mistake.hints[self.language], task))
        notice = rounding_notice(spec.decimals, spec.tolerance, self.language)
        return Question(
            id=spec.id,
            kind="numeric",
            title=scope.text(spec.title, *keys, "title"),
            prompt=f"{scope.text(spec.prompt, *keys, 'prompt')} {notice}",
            points=spec.points,
            explanation=scope.text(spec.explanation, *keys, "explanation", explains=True),
            key=key,
            decimals=spec.decimals,
            tolerance=accepted,
            slips=tuple(slips),
            solution=solution,
            requires=requires,
        )


def _value(solution: str, namespace: dict[str, Any]) -> float:
    """NaN where a mistake makes the solution fail, as it may."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return float(run_code(solution, dict(namespace)))
    except Exception:
        return math.nan
