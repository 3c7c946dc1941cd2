"""Drawing a task's cases, with what the reference and each known mistake return on them."""

import operator
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from gabarito.core.calls import CallRule, Steps
from gabarito.core.errors import Faults, UserError, require_known
from gabarito.core.messages import Language
from gabarito.core.records.release import Case, Group, Mistake, Task
from gabarito.core.streams import stream
from gabarito.items.randomness import flaw_in_sample, measured, varies
from gabarito.items.sort_keys import with_sort_keys
from gabarito.items.task.credit import cheap_mistake_that_is_near
from gabarito.items.task.freezing import encoded_argument, freeze
from gabarito.items.task.plot_notice import with_plot_notice
from gabarito.items.task.public_check import read_public_check
from gabarito.items.task.signatures import optional_parameters, starter_for
from gabarito.items.task.solutions import Solutions
from gabarito.items.task.spec import TaskSpec
from gabarito.items.task.standard import examples_of, standard_of
from gabarito.items.task.task_set import TaskSet
from gabarito.runtime.generators import seeded
from gabarito.selfcheck.conduct import CHANGES, IGNORES_SEED, USES_SEARCH
from gabarito.selfcheck.figures import result_or_drawing, watch_figures
from gabarito.selfcheck.repeating import results_of
from gabarito.selfcheck.watching import watch_target
from gabarito.specs.fields import translate
from gabarito.specs.package import describe_error, quietly
from gabarito.specs.scope import Keys, names_needed
from gabarito.specs.time_limit import StillRunning, cpu_time_limit
from gabarito.specs.yamlfile import SpecFile
from gabarito.values.arguments import decode_argument
from gabarito.values.comparing import holds_table
from gabarito.values.encoding import decode, encode, encode_exactly
from gabarito.values.kind import Unsupported
from gabarito.values.kinds.draws.measuring import Draws
from gabarito.values.kinds.others import Raised
from gabarito.values.sizes import excess_of


def draw_task(tasks: TaskSet, name: str, language: Language, seed: int, attempt: int = 0) -> Task:
    entry, solutions = tasks.files[name], tasks.solutions(name)
    spec = entry.spec
    mistakes = tuple(
        Mistake(label.id, answer.hint(language), label.credit, label.check)
        for answer in solutions.wrong.values()
        if (label := answer.mistake)
    )
    purpose = (seed, tasks.assignment, name, attempt)

    raising: dict[str, UserError] = {}

    def cases(kind: str, faults: Faults) -> Iterator[Case]:
        for index, (place, case) in enumerate(spec.cases.with_places(kind)):
            rng = stream(*purpose, (kind, index))
            try:
                with seeded(stream(*purpose, place)) if spec.random else nullcontext():
                    drawn = _draw_case(tasks, name, case, place, rng, raising)
                yield drawn
            except UserError as error:
                if isinstance(error.__context__, StillRunning):
                    # Each further case would take as long to fail.
                    raise
                faults.add(error)

    with Faults() as faults:
        public, hidden = tuple(cases("public", faults)), tuple(cases("hidden", faults))
        for error in raising.values():
            faults.add(error)
    for kind, drawn in (("public", public), ("hidden", hidden)):
        if excess := excess_of([case.expected for case in drawn]):
            message = f"the results of these cases {excess}. Use fewer, or smaller ones."
            raise entry.error(message, "cases", kind)
    if all(case.expected is None for case in hidden):
        message = "the reference returns None, as a function with no `return` does. Mend it."
        raise entry.error(message, "cases")
    if spec.random:
        _require_sound_draws(entry, [decode(case.expected) for case in public + hidden])

    results = (decode(case.expected) for case in hidden)
    first_table = next(filter(holds_table, results), None)
    task = Task(
        id=name,
        title=spec.title[language] or name,
        statement=with_plot_notice(
            spec.statement[language], hidden[0].expected, spec.compare.comparison(), language
        ),
        parameters=spec.parameters,
        points=spec.points,
        requires=tasks.with_prerequisites(tasks.requires(name)),
        reference=spec.reference or "",
        check=spec.check,
        relative=spec.tolerance.relative,
        absolute=spec.tolerance.absolute,
        comparison=with_sort_keys(spec.compare.comparison(), solutions.model.cell, first_table),
        rules=_rules(entry, solutions),
        public=public,
        hidden=hidden,
        mistakes=mistakes,
        solution=solutions.model.cell,
        starter=translate(spec.starter, language)
        or starter_for(spec.definition, solutions.model.cell, language),
        raises=spec.raises,
        groups=tuple(
            Group(group.name[language], group.weight, len(group.hidden))
            for group in spec.cases.groups
        ),
        near=spec.near,
        public_check=read_public_check(tasks, name),
        check_hint=spec.check_hint[language] if spec.check_hint else "",
        is_random=bool(spec.random),
        repeats=spec.calls_per_case,
    )
    if spec.tolerance.near is None and task.near:
        standard = standard_of(task, tasks.reference)
        # By such a mistake the author has said that small differences matter here.
        if cheap_mistake_that_is_near(task, standard, examples_of(hidden)):
            return replace(task, near=0.0)
    return task


def _require_sound_draws(entry: SpecFile[TaskSpec], expected: list[Any]) -> None:
    draws = [each for each in expected if isinstance(each, Draws)]
    if not any(map(varies, draws)):
        message = "the model answer always gives the same result. Remove its seed, or `random`."
        raise entry.error(message, "random")
    for each in draws:
        if each.is_sample and (flaw := flaw_in_sample(each)):
            raise entry.error(f"{flaw}.", "random")


def _rules(entry: SpecFile[TaskSpec], solutions: Solutions) -> tuple[CallRule, ...]:
    rules = []
    for index, call in enumerate(entry.spec.calls):
        if call.mistake not in solutions.wrong:
            message = f'add an answer labelled @mistake("{call.mistake}") to {solutions.path}.'
            if entry.spec.solution:
                message = f"add `{call.mistake}` to `mistakes`."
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


def _draw_case(
    tasks: TaskSet,
    task: str,
    written: str | dict[str, Any],
    place: Keys,
    rng: np.random.Generator,
    raising: dict[str, UserError],
) -> Case:
    """`place` is where the case is `written`, under `cases`.

    A mistake that raises is noted in `raising`, once for all the cases.
    """
    entry = tasks.files[task]
    try:
        arguments, steps = _inputs(tasks, task, written, rng)
        case = Case(arguments, None, {}, steps)
        reference = tasks.reference_function(task)
        with cpu_time_limit():
            expected = encoded_result(outcome_on(tasks, task, reference, case))
    except (Exception, SystemExit) as error:
        raise entry.error(f"{describe_error(error)}. Mend this case.", "cases", *place) from None
    mistaken = {}
    for name, answer in tasks.solutions(task).wrong.items():
        try:
            with cpu_time_limit():
                mistaken[name] = output_on(tasks, task, answer.function, case)
        except (Exception, SystemExit) as error:
            message = (
                f"{answer.where}: on {entry.document.where('cases', *place)}, the mistake `{name}` "
                f"raises {describe_error(error, answer.where)}. Make it return a value."
            )
            raising.setdefault(name, UserError(message))
    is_extreme = isinstance(written, dict) and written.get("extreme") is True
    return Case(arguments, expected, mistaken, steps, is_extreme)


def _inputs(
    tasks: TaskSet, task: str, written: str | dict[str, Any], rng: np.random.Generator
) -> tuple[list[Any], Steps | None]:
    spec = tasks.files[task].spec
    code, drawn = (written, {}) if isinstance(written, str) else ("", written)
    if spec.cases.generator and not code:
        with cpu_time_limit():
            drawn = tasks.reference.function(spec.cases.generator)(rng, **drawn)
    if not (code := f"{code}\n{spec.cases.steps}".strip()):
        optional = optional_parameters(spec.definition)
        needed = [name for name in spec.parameters if name not in optional]
        if missing := [name for name in needed if name not in drawn]:
            raise UserError(f"`{spec.cases.generator or 'cases'}` gives no `{missing[0]}`")
        if not optional:
            return [encoded_argument(drawn[name], name, tasks.references) for name in needed], None
        named = [f"{name}={name}" for name in optional if name in drawn]
        code = f"{task}({', '.join([*needed, *named])})"
    prepared = {**drawn, "rng": rng, "ref": tasks.reference}
    namespace = tasks.namespace
    given = tasks.setup.for_case(task, names_needed(code) - prepared.keys())
    with quietly():
        frozen = freeze(
            code, task, spec.parameters, namespace | given.values, prepared, tasks.references
        )
    return given.carried_by(*frozen, tasks.references)


def outcome_on(
    tasks: TaskSet,
    task: str,
    answer: Callable[..., Any],
    case: Case,
    call: Callable[..., Any] = operator.call,
) -> Any:
    """What one of the author's answers gives. It raises, unless the task asks for that error.

    `call` is given a function and its arguments, and may put a limit on the call.
    """
    function = tasks.caller.as_function(case.steps, {task: answer}) if case.steps else answer
    spec = tasks.files[task].spec
    try:
        watch_figures(headless=True)
        with quietly():
            arguments = list(map(decode_argument, case.arguments))
            if spec.random:
                draw = partial(results_of, function, arguments)
                return call(measured, draw, spec.calls_per_case)
            return result_or_drawing(call, function, *arguments)
    except Unsupported as reason:
        raise UserError(f"the random result cannot be judged, as {reason}") from None
    except Exception as error:
        for each in type(error).__mro__:
            if each.__name__ in spec.raises:
                return Raised(each.__name__)
        raise


def output_on(tasks: TaskSet, task: str, answer: Callable[..., Any], case: Case) -> Any:
    return encode(outcome_on(tasks, task, answer, case))


def encoded_result(value: Any) -> Any:
    try:
        return encode_exactly(value, allow_relatives=True)
    except Unsupported as reason:
        raise UserError(f"the reference's result cannot be compared, as {reason}") from None
