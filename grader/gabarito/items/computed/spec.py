"""The YAML of a computed answer, and how one is drawn."""

import math
import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, model_validator

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question, Slip
from gabarito.items.numeric.keys import accepted_distance, is_confusable, rounding_notice
from gabarito.specs.answers import CodeMistakeSpec, require_sound_mistakes
from gabarito.specs.fields import (
    Code,
    Decimals,
    Id,
    OptionalText,
    PointsOrZero,
    Spec,
    Text,
    translate,
)
from gabarito.specs.scope import Keys, Scope, UnfairDraw, names_used, run_code

if TYPE_CHECKING:
    from gabarito.items.task.task_set import TaskSet


class ComputedSpec(Spec):
    id: Id
    title: OptionalText
    prompt: Text
    solution: Code
    decimals: Decimals
    points: PointsOrZero = 1.0
    tolerance: Annotated[float, Field(ge=0)] = 0.0
    explanation: OptionalText
    mistakes: tuple[CodeMistakeSpec, ...] = ()

    @model_validator(mode="after")
    def _has_sound_mistakes(self) -> Self:
        require_sound_mistakes(self.mistakes, self.solution)
        return self


def draw_computed(
    spec: ComputedSpec,
    keys: Keys,
    scope: Scope,
    tasks: "TaskSet",
    solved: dict[str, Any],
    requires: tuple[str, ...],
) -> Question:
    """The key comes from `scope`, which has the reference's functions.

    `solved` is the namespace of a student who has written every model answer.
    """
    solution = translate(spec.solution, scope.language)
    key = scope.number(solution, *keys, "solution")
    accepted = accepted_distance(key, spec.decimals, spec.tolerance)
    if unseen := sorted((names_used(solution) & scope.entry.spec.values.keys()) - solved.keys()):
        remedy = f"Add `{unseen[0]} = <<{unseen[0]}>>` to `variant_setup`."
        raise scope.entry.error(f"the student has no `{unseen[0]}`. {remedy}", *keys, "solution")
    if not abs(_value(solution, solved) - key) <= accepted / 100:
        raise UnfairDraw(f"the model answers and the reference disagree on `{spec.id}`")
    slips = list(_own_slips(spec, keys, scope))
    for slip in slips:
        if is_confusable(float(slip.value), key, spec.decimals, accepted):
            raise UnfairDraw(f"the mistake `{slip.mistake}` of `{spec.id}` would be accepted")
    slips += [
        slip
        for slip in _slips_in_tasks(solution, requires, tasks, solved, scope.language)
        if not is_confusable(float(slip.value), key, spec.decimals, accepted)
    ]
    notice = rounding_notice(spec.decimals, spec.tolerance, scope.language)
    return Question(
        id=spec.id,
        kind="computed",
        form="numeric",
        title=scope.text(spec.title, *keys, "title") or spec.id,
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


def _own_slips(spec: ComputedSpec, keys: Keys, scope: Scope) -> Iterator[Slip]:
    for position, mistake in enumerate(spec.mistakes):
        place = (*keys, "mistakes", position)
        value = scope.number(translate(mistake.code(spec.solution), scope.language), *place)
        if math.isfinite(value):
            hint = scope.text(mistake.hint, *place, explains=True)
            yield Slip(mistake.id, value, hint, credit=mistake.credit)


def _slips_in_tasks(
    solution: str,
    requires: Sequence[str],
    tasks: "TaskSet",
    solved: dict[str, Any],
    language: Language,
) -> Iterator[Slip]:
    """The number that each known mistake in each of those tasks leads to."""
    for task in filter(tasks.files.__contains__, requires):
        for name, answer in tasks.solutions(task).wrong.items():
            # The model answers find one another in `solved`, so the swap must be made there.
            model, solved[task] = solved[task], answer.function
            value = _value(solution, solved)
            solved[task] = model
            if math.isfinite(value):
                yield Slip(name, value, answer.hint(language), task)


def _value(solution: str, namespace: dict[str, Any]) -> float:
    """NaN where a mistake makes the solution fail, as it may."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return float(run_code(solution, dict(namespace)))
    except Exception:
        return math.nan
