"""Turning a call that was written for a student's own signature into a call of the task's."""

import inspect
from typing import Any

from gabarito.runtime.protocol import Parameters

Call = tuple[tuple[Any, ...], dict[str, Any]]
_Parameter = inspect.Parameter


def in_terms_of(
    task: Parameters, own: Any, arguments: tuple[Any, ...], named: dict[str, Any]
) -> Call:
    """What the call leaves out takes the task's default, and never the student's own."""
    if task.is_open or (not named and len(arguments) == len(task.names)):
        return arguments, named
    try:
        given = _by_name(task, inspect.signature(own).bind(*arguments, **named))
    except (TypeError, ValueError):
        # The student has no such function, or has left out a parameter that the caller uses.
        given = dict(zip(task.names, arguments, strict=False)) | named
        if len(given) != len(arguments) + len(named) or given.keys() - {
            *task.names,
            *task.optional,
        }:
            raise TypeError("the call has arguments that the function does not take") from None
    in_order = []
    for name in task.names:
        if name not in given:
            if name not in task.optional:
                raise TypeError(f"the call lacks the argument {name!r}")
            break
        in_order.append(given.pop(name))
    return tuple(in_order), {name: given[name] for name in task.optional if name in given}


def _by_name(task: Parameters, call: inspect.BoundArguments) -> dict[str, Any]:
    """The arguments, under the task's names for them."""
    own = call.signature.parameters
    given: dict[str, Any] = {}
    for position, (name, parameter) in enumerate(own.items()):
        if parameter.kind is _Parameter.VAR_POSITIONAL:
            given.update(zip(task.names[position:], call.arguments.get(name, ()), strict=False))
            continue
        if parameter.kind is _Parameter.VAR_KEYWORD:
            given.update(call.arguments.get(name, {}))
            continue
        meant = name
        if name not in task.optional and parameter.kind is not _Parameter.KEYWORD_ONLY:
            # It is renamed, or else it is one that the student has added.
            meant = task.names[position] if position < len(task.names) else ""
            if meant in task.optional and meant in own:
                continue
        if name in call.arguments or meant not in task.optional:
            given[meant] = call.arguments.get(name, parameter.default)
    return given


def parameters_of(function: Any, *, skip: int) -> Parameters:
    listed = list(inspect.signature(function).parameters.values())[skip:]
    return Parameters(
        [p.name for p in listed if p.kind <= _Parameter.POSITIONAL_OR_KEYWORD],
        [p.name for p in listed if p.default is not p.empty or p.kind is _Parameter.KEYWORD_ONLY],
        any(p.kind in (_Parameter.VAR_POSITIONAL, _Parameter.VAR_KEYWORD) for p in listed),
    )
