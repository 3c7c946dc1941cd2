"""Finding what each changed answer returns, and the name that is true of those outputs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from gabarito.core.forking import CAN_FORK
from gabarito.core.messages import Language, say
from gabarito.core.records.release import Case, Task
from gabarito.items.task.derived.bounded import bounded_map
from gabarito.items.task.derived.pairs import inherited_mistakes, paired_mistakes
from gabarito.items.task.derived.programs import Program, output_of, quick_answers, single_edits
from gabarito.items.task.solutions import Solution
from gabarito.items.task.standard import examples_of, standard_of
from gabarito.items.task.task_set import TaskSet
from gabarito.selfcheck.derived import digest_of, fingerprint
from gabarito.selfcheck.derived_hints import (
    ANOTHER,
    BOTH,
    EITHER,
    IN_PREREQUISITE,
    SLIPS,
    UNSPECIFIC,
)
from gabarito.values.comparing import holds_table, numbers_in
from gabarito.values.encoding import decode

_MOST_KINDS_NAMED = 3
_COMMON_WHOLE_NUMBERS = 10
"""Unrelated wrong answers often agree on a whole number up to this."""


@dataclass(frozen=True)
class _Outputs:
    """What a program returns on one group of cases."""

    digest: str
    is_wrong: bool
    is_distinctive: bool
    """False for NaN, zeros or a constant, which slips of every kind give."""
    rare_numbers: int
    """On how many cases it gives a wrong number that is unlikely to be met by chance."""


def with_derived_mistakes(tasks: TaskSet, language: Language, task: Task) -> Task:
    # `derived_mistake` cannot recognise random values or a table.
    if not CAN_FORK or task.is_random or holds_table(decode(task.hidden[0].expected)):
        return task
    programs = _programs(tasks, task)
    hidden, public = (_CaseRunner(tasks, task, cases) for cases in (task.hidden, task.public))

    def run(program: Program) -> tuple[_Outputs, _Outputs]:
        function = program.load(task.id)
        return hidden.run(function), public.run(function)

    results = bounded_map(run, programs)
    ran = [(p.mistake, *outputs) for p, outputs in zip(programs, results, strict=True) if outputs]
    alike, hidden_digests = defaultdict(set), defaultdict(set)
    for mistake, on_hidden, on_public in ran:
        hidden_digests[on_public.digest].add(on_hidden.digest)
        if on_hidden.is_wrong and on_hidden.is_distinctive:
            alike[on_hidden.digest].add(mistake)
    declared = hidden.declared_digests()
    names = {
        digest: _without_clash(_name(ids), task)
        for digest, ids in alike.items()
        if digest not in declared
    }
    public_names = {
        on_public.digest: names.get(on_hidden.digest)
        for _, on_hidden, on_public in ran
        # The public cases are few and small, so they must tell it from every other program.
        if len(hidden_digests[on_public.digest]) == 1
        if on_public.is_wrong and on_public.is_distinctive and on_public.rare_numbers >= 2
    }
    return replace(
        task,
        inherited_hints=_inherited_hints(tasks, filter(None, names.values()), language),
        derived=_by_mistake(names),
        derived_public={} if task.check else _by_mistake(public_names),
    )


def _programs(tasks: TaskSet, task: Task) -> list[Program]:
    solutions = tasks.solutions(task.id)
    right = quick_answers(tasks, task)
    programs = [program for program, _ in single_edits(right)]
    if solutions.model in right:
        wrong = _mistakes_of_value(tasks, task.id)
        prerequisites = {name: _mistakes_of_value(tasks, name) for name in task.requires}
        programs += paired_mistakes(task.id, right, wrong)
        programs += inherited_mistakes(solutions.model, wrong, prerequisites)
    return programs


def _mistakes_of_value(tasks: TaskSet, task: str) -> dict[str, Solution]:
    """The mistakes that show in the outputs, and whose ids can be joined and parted again."""
    from_call_rules = {call.mistake for call in tasks.files[task].spec.calls}
    return {
        name: answer
        for name, answer in tasks.solutions(task).wrong.items()
        if name not in from_call_rules and BOTH not in name and IN_PREREQUISITE not in name
    }


class _CaseRunner:
    """Runs programs on the hidden cases, or on the public ones."""

    def __init__(self, tasks: TaskSet, task: Task, cases: Sequence[Case]):
        self.tasks, self.task, self.cases = tasks, task, cases
        self.standard, self.examples = standard_of(task, tasks.reference), examples_of(cases)
        self.known: dict[str, _Outputs] = {}

    def declared_digests(self) -> set[str]:
        return {
            digest_of([fingerprint(case.mistaken[name], case.expected) for case in self.examples])
            for name in self.examples[0].mistaken
        }

    def run(self, function: Callable[..., object]) -> _Outputs:
        values = [output_of(self.tasks, self.task, function, case) for case in self.cases]
        pairs = list(zip(values, self.examples, strict=True))
        digest = digest_of([fingerprint(value, example.expected) for value, example in pairs])
        if digest not in self.known:
            wrong = [numbers_in(pair[0]) for pair in pairs if not self.standard.error(*pair) <= 1]
            rare = sum(map(_has_rare_number, wrong))
            self.known[digest] = _Outputs(digest, bool(wrong), _is_distinctive(values, wrong), rare)
        return self.known[digest]


def _is_distinctive(values: list[object], wrong: list[np.ndarray]) -> bool:
    numbers = np.concatenate([np.empty(0), *wrong])
    is_constant = len({fingerprint(value, values[0]) for value in values}) == 1
    every_number = np.concatenate(list(map(numbers_in, values)))
    is_flat = every_number.size > 0 and np.ptp(every_number) < 1e-12
    return bool(np.isfinite(numbers).all()) and not is_constant and not is_flat


def _has_rare_number(numbers: np.ndarray) -> bool:
    is_whole = np.abs(numbers - np.round(numbers)) < 1e-9
    return bool((~is_whole | (np.abs(numbers) > _COMMON_WHOLE_NUMBERS)).any())


def _name(mistakes: set[str]) -> str | None:
    """The id for outputs that all of these mistakes give, if one can be true of them all."""
    kinds = sorted(mistakes & SLIPS.keys())
    inherited = {each for each in mistakes if IN_PREREQUISITE in each}
    if declared := mistakes - inherited - SLIPS.keys():
        return _only(declared)
    if kinds:
        return EITHER.join(kinds) if len(kinds) <= _MOST_KINDS_NAMED else UNSPECIFIC
    return _only({each for each in inherited if BOTH not in each} or inherited)


def _only(mistakes: set[str]) -> str | None:
    """An author's hint speaks of the student's code, so it is not given on a guess."""
    return next(iter(mistakes)) if len(mistakes) == 1 else None


def _without_clash(name: str | None, task: Task) -> str | None:
    """Prefix an id that the author also uses, or it would get the author's hint and credit."""
    return f"{ANOTHER}{name}" if name in task.hints else name


def _inherited_hints(tasks: TaskSet, names: Iterable[str], language: Language) -> dict[str, str]:
    hints = {}
    for part in sorted({part for name in names for part in name.split(BOTH)}):
        task, is_inherited, mistake = part.partition(IN_PREREQUISITE)
        if is_inherited:
            hints[part] = say(
                language,
                "The result is as if the part that `{task}` computes had this mistake: {hint}",
                task=task,
                hint=tasks.solutions(task).wrong[mistake].hint(language),
            )
    return hints


def _by_mistake(names: dict[str, str | None]) -> dict[str, str]:
    digests = defaultdict(list)
    for digest, name in names.items():
        if name:
            digests[name].append(digest)
    return {name: " ".join(sorted(digests[name])) for name in sorted(digests)}
