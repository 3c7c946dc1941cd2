"""Changed versions of a task's answers, ready to be run on its cases."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from gabarito.core.records.release import Case, Task
from gabarito.items.task.derived.bounded import bounded_map, call_limit
from gabarito.items.task.drawing import outcome_on
from gabarito.items.task.solutions import Solution
from gabarito.items.task.task_set import TaskSet
from gabarito.runtime.editing.edits import Edit, edits_of
from gabarito.values.encoding import plain

_MOST_CALLS = 3000
"""On one case. An answer that makes more, as a search does, is too slow to run in many versions."""
_MOST_EDITS = 400


@dataclass(frozen=True)
class Program:
    mistake: str
    answer: Solution
    """The answer that it is made from, in a copy of whose globals it runs."""
    source: str
    replaced: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """Functions that it calls, with the wrong ones that take their place."""

    def load(self, task: str) -> Callable[..., Any]:
        namespace = dict(_globals_of(self.answer.function))
        exec(self.source, namespace)
        namespace.update(self.replaced)
        function: Callable[..., Any] = namespace[task]
        return function


def _globals_of(answer: Callable[..., Any]) -> dict[str, Any]:
    members = vars(answer).values() if isinstance(answer, type) else [inspect.unwrap(answer)]
    return next((member.__globals__ for member in members if inspect.isfunction(member)), {})


def output_of(tasks: TaskSet, task: Task, function: Callable[..., Any], case: Case) -> Any:
    """Raises what the function raises, or TimeoutError if it makes too many calls."""
    return plain(outcome_on(tasks, task.id, function, case, _limited_call))


def _limited_call(function: Callable[..., Any], *arguments: Any) -> Any:
    with call_limit(_MOST_CALLS):
        return function(*arguments)


def quick_answers(tasks: TaskSet, task: Task) -> list[Solution]:
    """The right answers that are quick enough to be run in many versions."""
    answers = tasks.solutions(task.id).right
    outputs = bounded_map(
        lambda answer: len([output_of(tasks, task, answer.function, case) for case in task.hidden]),
        answers,
    )
    return [answer for answer, finished in zip(answers, outputs, strict=True) if finished]


def single_edits(answers: Sequence[Solution]) -> list[tuple[Program, Edit]]:
    """The model answer's come first, so the limit on their number cuts those of other styles."""
    edits = (
        (Program(edit.kind, answer, edit.source), edit)
        for answer in answers
        for edit in edits_of(answer.python)
    )
    return list(islice(edits, _MOST_EDITS))
