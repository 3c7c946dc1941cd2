"""The key of a variable that is computed from the student's own random draws.

The model solution is run on those draws, in a worker that has none of the student's code. So the
percentiles of a student's resamples are compared with the right percentiles of those resamples.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace as replace_fields
from typing import Any

import numpy as np
from msgspec.structs import replace

from gabarito.core.calls import Attempt, Calls, Observation
from gabarito.core.handout import variables_cell
from gabarito.core.records.variant import Question
from gabarito.items.work import Work
from gabarito.values.encoding import decode, encode
from gabarito.values.kind import Unsupported
from gabarito.values.kinds.draws.measuring import count_distinct, sample_of
from gabarito.values.numeric import is_numeric_array, numeric_array

_DRAWS = "own-draws"
_TOO_FEW_DISTINCT = 0.1
"""As a share of the model's. On a constant array, a wrong percentile gives the right number."""

_ONLY_NUMBERS = re.compile(r"([\w, ]{1,200})=(?: *np\.array)?[\d .,()\[\]+*/-]{1,500}")
_SETS_NOTHING = re.compile(r"(?:answer|print)\(.*|[\w, ]*")


def is_typed_in(question: Question, work: Work) -> bool:
    """Whether its cell only sets it to numbers, which could equal a fresh draw's key by chance."""
    assert question.variable is not None
    names, typed = question.variable.observation.names, set()
    for cell in work.text.cells_with(question.id):
        for line in work.text.code[cell].splitlines():
            code = line.partition("#")[0].rstrip()
            if assignment := _ONLY_NUMBERS.fullmatch(code):
                typed.update(re.findall(r"\w+", assignment[1]))
            elif not _SETS_NOTHING.fullmatch(code):
                return False
    return bool(names) and typed.issuperset(names)


def with_own_key(
    question: Question, calls: Calls, draws: Sequence[Attempt], work: Work
) -> tuple[Question, Callable[[str], Any]] | None:
    """The question with its key for these draws, and what reads its values.

    None if the draws cannot tell a right answer from a wrong one.
    """
    variable = question.variable
    assert variable is not None
    assert variable.own_key is not None
    usable = {
        name: _usable(own.value, decode(work.stored_value(model)))
        for (name, model), own in zip(variable.own_key.model_draws, draws, strict=True)
    }
    if None in usable.values():
        return None
    alternatives = {f"right-{n}": code for n, code in enumerate(variable.own_key.alternatives)}
    mistakes = {f"wrong-{n}": code for n, code in enumerate(variable.own_key.mistakes)}
    answers = {"key": question.solution} | alternatives | mistakes
    values = _values_of(answers, usable, question, calls, work)
    if "key" not in values:
        return None
    variable = replace(
        variable, expected="key", alternatives=tuple(n for n in alternatives if n in values)
    )
    slips = tuple(
        replace(slip, value=name)
        for name, slip in zip(mistakes, question.slips, strict=True)
        if name in values
    )

    def read(value_id: str) -> Any:
        return values[value_id] if value_id in values else work.stored_value(value_id)

    return replace(question, variable=variable, slips=slips), read


def _values_of(
    answers: dict[str, str], draws: dict[str, Any], question: Question, calls: Calls, work: Work
) -> dict[str, Any]:
    """What each piece of code gives, unless it fails on these draws."""
    assert question.variable is not None
    assert question.variable.own_key is not None
    observation = replace_fields(question.variable.observation, own_draws=())
    cells, cell_of = list(question.variable.own_key.cells), {}
    for name, code in answers.items():
        # An `answer` line is where a worker puts given values in place, as fresh copies.
        cells.append(variables_cell(_DRAWS, "", "", ()).source)
        cells.append(variables_cell(name, "", code, observation.names).source)
        cell_of[name] = len(cells)
    run = work.run_without_notebook(
        cells,
        {_DRAWS: Observation((), "True")} | dict.fromkeys(answers, observation),
        {_DRAWS: draws},
        {name: replace_fields(calls, task=name, cases=calls.cases[:1]) for name in answers},
    )
    failed = {problem.cell for problem in (*run.report.problems, *run.fatal)}
    return {
        name: tried.value
        for name, (tried,) in run.attempts.items()
        if not tried.failure and cell_of[name] not in failed
    }


def _usable(encoded: Any, model: Any) -> Any:
    """The student's draws in a form that the solution takes, still encoded. Otherwise None."""
    own = decode(encoded)
    if own is None or _distinct_values(own) <= _TOO_FEW_DISTINCT * _distinct_values(model):
        return None
    if is_numeric_array(model) and not is_numeric_array(own):
        array = numeric_array(own)
        return None if array is None else encode(array)
    return encoded


def _distinct_values(value: Any) -> int:
    try:
        columns = sample_of([value]).measures.values()
    except Unsupported:
        return 1
    return count_distinct(np.concatenate([np.empty(0), *columns]))
