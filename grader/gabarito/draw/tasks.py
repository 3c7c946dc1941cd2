"""Drawing a task's cases, with what the reference and each known mistake return on them."""

import warnings
from collections.abc import Callable
from typing import Any

from gabarito.course.course import Course, Entry
from gabarito.course.package import describe_error
from gabarito.course.solutions import Solutions
from gabarito.course.task import TaskSpec
from gabarito.draw.patience import patience
from gabarito.draw.streams import stream
from gabarito.errors import UserError
from gabarito.records.release import Case, Mistake, Task
from gabarito.selfcheck.calling import watch_target
from gabarito.selfcheck.diagnose import CallRule
from gabarito.selfcheck.phrase import Language
from gabarito.selfcheck.values import decode, encode, plain


def prerequisites(tasks: dict[str, Entry[TaskSpec]], direct: set[str]) -> tuple[str, ...]:
    """The given tasks and all that they require, in the assignment's order."""
    needed = set(direct)
    for name in reversed(tasks):
        if name in needed:
            needed.update(tasks[name].spec.requires)
    return tuple(name for name in tasks if name in needed)


def draw_task(
    course: Course, assignment: str, name: str, language: Language, seed: int, attempt: int = 0
) -> Task:
    tasks = course.tasks(assignment)
    entry, solutions = tasks[name], course.solutions(assignment, name)
    spec = entry.spec
    labels = [answer.mistake for answer in solutions.wrong.values() if answer.mistake]

    def cases(kind: str) -> tuple[Case, ...]:
        return tuple(
            _draw_case(course, entry, solutions, (kind, index), (seed, assignment, name, attempt))
            for index in range(len(getattr(spec.cases, kind)))
        )

    return Task(
        id=name,
        title=spec.title[language],
        statement=spec.statement[language],
        parameters=spec.parameters,
        points=spec.points,
        requires=prerequisites(tasks, set(spec.requires)),
        reference=spec.reference,
        check=spec.check,
        relative=spec.tolerance.relative,
        absolute=spec.tolerance.absolute,
        rules=_rules(entry, solutions),
        public=cases("public"),
        hidden=cases("hidden"),
        mistakes=tuple(Mistake(m.id, m.hints[language], m.credit, m.check) for m in labels),
        solution=solutions.model.cell,
    )


def _rules(entry: Entry[TaskSpec], solutions: Solutions) -> tuple[CallRule, ...]:
    rules = [CallRule(c.require or c.forbid, bool(c.require), c.mistake) for c in entry.spec.calls]
    for index, rule in enumerate(rules):
        if rule.mistake not in solutions.wrong:
            message = f'add an answer labelled @mistake("{rule.mistake}") to {solutions.path}.'
            raise entry.error(message, "calls", index)
        try:
            watch_target(rule.target)
        except (ImportError, AttributeError, ValueError):
            message = f"`{rule.target}` cannot be watched. Name a module, or a function in Python."
            raise entry.error(message, "calls", index) from None
    return tuple(rules)


def _draw_case(
    course: Course,
    entry: Entry[TaskSpec],
    solutions: Solutions,
    place: tuple[str, int],
    source: tuple[Any, ...],
) -> Case:
    spec = entry.spec
    settings = getattr(spec.cases, place[0])[place[1]]
    try:
        generator = course.reference.function(spec.cases.generator)
        with patience():
            drawn = generator(stream(*source, place), **settings)
        if missing := [name for name in spec.parameters if name not in drawn]:
            raise UserError(f"`{spec.cases.generator}` gives no `{missing[0]}`")
        arguments = [_checked(drawn[name], f"`{name}`") for name in spec.parameters]
        reference = course.reference.function(spec.reference)
        expected = _checked(_call(reference, arguments), "the reference's result")
    except (Exception, SystemExit) as error:
        raise entry.error(f"{describe_error(error)}. Mend this case.", "cases", *place) from None
    mistaken = {}
    for name, answer in solutions.wrong.items():
        try:
            mistaken[name] = encode(plain(_call(answer.function, arguments)))
        except (Exception, SystemExit) as error:
            raise UserError(
                f"{answer.where}: the mistake `{name}` raises {describe_error(error)} on "
                f"{entry.document.where('cases', *place)}. Make it return a value."
            ) from None
    return Case(arguments, expected, mistaken)


def _call(function: Callable[..., Any], arguments: list[Any]) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return function(*map(decode, arguments))


def _checked(value: Any, what: str) -> Any:
    encoded = encode(plain(value))
    parts = encoded if isinstance(encoded, list) else [encoded]
    if any(part is None or (isinstance(part, dict) and "opaque" in part) for part in parts):
        raise UserError(f"{what} must be a number, a string, an array or a tuple of them")
    return encoded
