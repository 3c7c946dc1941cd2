"""Drawing a task's cases, with what the reference and each known mistake return on them."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from gabarito.core.calls import CallRule
from gabarito.core.errors import UserError, require_known
from gabarito.core.messages import Language
from gabarito.core.records.release import Case, Mistake, Task
from gabarito.core.streams import stream
from gabarito.items.task.solutions import Solutions
from gabarito.items.task.spec import TaskSpec
from gabarito.items.task.task_set import TaskSet
from gabarito.selfcheck.conduct import CHANGES, IGNORES_SEED, USES_SEARCH
from gabarito.selfcheck.watching import watch_target
from gabarito.specs.package import describe_error
from gabarito.specs.time_limit import cpu_time_limit
from gabarito.specs.yamlfile import SpecFile
from gabarito.values.encoding import decode, encode, encode_exactly
from gabarito.values.kind import Unsupported


def draw_task(tasks: TaskSet, name: str, language: Language, seed: int, attempt: int = 0) -> Task:
    entry, solutions = tasks.files[name], tasks.solutions(name)
    spec = entry.spec
    mistakes = tuple(
        Mistake(label.id, answer.hint(language), label.credit, label.check)
        for answer in solutions.wrong.values()
        if (label := answer.mistake)
    )
    purpose = (seed, tasks.assignment, name, attempt)

    def cases(kind: str) -> tuple[Case, ...]:
        return tuple(
            _draw_case(tasks, name, (kind, index), stream(*purpose, (kind, index)))
            for index in range(len(getattr(spec.cases, kind)))
        )

    return Task(
        id=name,
        title=spec.title[language],
        statement=spec.statement[language],
        parameters=spec.parameters,
        points=spec.points,
        requires=tasks.with_prerequisites(spec.requires),
        reference=spec.reference,
        check=spec.check,
        relative=spec.tolerance.relative,
        absolute=spec.tolerance.absolute,
        rules=_rules(entry, solutions),
        public=cases("public"),
        hidden=cases("hidden"),
        mistakes=mistakes,
        solution=solutions.model.cell,
    )


def _rules(entry: SpecFile[TaskSpec], solutions: Solutions) -> tuple[CallRule, ...]:
    rules = []
    for index, call in enumerate(entry.spec.calls):
        if call.mistake not in solutions.wrong:
            message = f'add an answer labelled @mistake("{call.mistake}") to {solutions.path}.'
            raise entry.error(message, "calls", index)
        rules.append(
            CallRule(_target(entry, index), bool(call.require or call.search), call.mistake)
        )
    return tuple(rules)


def _target(entry: SpecFile[TaskSpec], index: int) -> str:
    call, parameters = entry.spec.calls[index], entry.spec.parameters
    if parameter := call.keep or call.seed:
        require_known(parameter, parameters, "parameter", entry.document.where("calls", index))
        return f"{CHANGES if call.keep else IGNORES_SEED} {parameters.index(parameter)}"
    name = call.require or call.forbid or call.search
    try:
        watch_target(name)
    except (ImportError, AttributeError, ValueError):
        message = f"`{name}` cannot be watched. Name a module, or a function in Python."
        raise entry.error(message, "calls", index) from None
    return f"{USES_SEARCH} {name}" if call.search else name


def _draw_case(tasks: TaskSet, task: str, place: tuple[str, int], rng: np.random.Generator) -> Case:
    """`place` is `public` or `hidden`, and the case's position in that list."""
    entry, solutions = tasks.files[task], tasks.solutions(task)
    spec = entry.spec
    settings = getattr(spec.cases, place[0])[place[1]]
    try:
        generator = tasks.reference.function(spec.cases.generator)
        with cpu_time_limit():
            drawn = generator(rng, **settings)
        if missing := [name for name in spec.parameters if name not in drawn]:
            raise UserError(f"`{spec.cases.generator}` gives no `{missing[0]}`")
        arguments = [_encoded_argument(drawn[name], name) for name in spec.parameters]
        expected = _encoded_result(_call(tasks.reference_function(task), arguments))
    except (Exception, SystemExit) as error:
        raise entry.error(f"{describe_error(error)}. Mend this case.", "cases", *place) from None
    mistaken = {}
    for name, answer in solutions.wrong.items():
        try:
            mistaken[name] = encode(_call(answer.function, arguments))
        except (Exception, SystemExit) as error:
            raise UserError(
                f"{answer.where}: the mistake `{name}` raises {describe_error(error)} on "
                f"{entry.document.where('cases', *place)}. Make it return a value."
            ) from None
    return Case(arguments, expected, mistaken)


def _call(function: Callable[..., Any], arguments: list[Any]) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return function(*map(decode, arguments))


def _encoded_argument(value: Any, name: str) -> Any:
    try:
        return encode_exactly(value)
    except Unsupported as reason:
        raise UserError(f"`{name}` cannot be given to a student's function, as {reason}") from None


def _encoded_result(value: Any) -> Any:
    if value is None:
        raise UserError("the reference returns None, as a function with no `return` does")
    try:
        return encode_exactly(value, allow_relatives=True)
    except Unsupported as reason:
        raise UserError(f"the reference's result cannot be compared, as {reason}") from None
