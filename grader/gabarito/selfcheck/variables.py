"""Answers that are held in variables: observing them, and what the self-check says of them."""

import base64
from collections.abc import Callable, Sequence
from typing import Any

from gabarito.core.calls import Attempt, Observation, Steps
from gabarito.core.messages import Language, say
from gabarito.selfcheck.calling import attempt
from gabarito.selfcheck.explain import explain_failure
from gabarito.selfcheck.figures import as_png, drawn
from gabarito.selfcheck.findings import BLANK
from gabarito.selfcheck.steps import Caller
from gabarito.values.encoding import decode
from gabarito.values.kinds.others import Opaque
from gabarito.values.registry import kind_of_value


def given_variables(
    observation: Observation, values: Sequence[Any], notebook: dict[str, Any]
) -> dict[str, Any] | None:
    """By name, what was passed to `answer`, or else what the notebook holds. None if blank."""
    if len(values) != len(observation.names):
        values = [notebook.get(name) for name in observation.names]
    if values and all(value is None or value is ... for value in values):
        return None
    return dict(zip(observation.names, values, strict=True))


def observe(
    caller: Caller, steps: Steps, variables: dict[str, Any], inputs: Sequence[Any] = ()
) -> Attempt:
    """`inputs` are the encoded values of the steps' own names."""
    function = caller.as_function(steps, figure_observers() | variables)
    return attempt(function, list(inputs), (), caller.notebook)


def figure_observers() -> dict[str, Callable[[], Any]]:
    """What an observation can call to get the figure that is there now, or a picture of it."""
    figure = drawn()
    return {
        "drawn": lambda: figure,
        "picture": lambda: figure and base64.b64encode(as_png(figure)).decode(),
    }


def try_variables(
    caller: Caller, observation: Observation, variables: dict[str, Any] | None
) -> Attempt | None:
    """The observation as the student's own notebook can make it. None if it cannot."""
    if variables is None:
        return Attempt()
    if observation.is_held_out and not observation.try_with:
        return None
    return observe(caller, trial_steps(observation), variables)


def trial_steps(observation: Observation) -> Steps:
    return Steps(f"{observation.try_with}\n{observation.code}")


def status_of(
    tried: Attempt | None, observation: Observation, caller: Caller, language: Language
) -> tuple[bool, str]:
    """Whether nothing is seen to be wrong, and what to print. No key is known here."""
    if tried is None:
        return True, say(language, "Answer recorded. It is tried on other data in grading.")
    if tried.failure:
        return False, explain_failure(tried.failure, language)
    value = decode(tried.value)
    if value is None:
        return False, BLANK(language)
    what = _described(value, observation.names, language)
    if isinstance(value, Opaque):
        return False, say(language, "The answer is {what}, which cannot be graded.", what=what)
    for condition in observation.public:
        if not holds(condition, value, caller):
            return False, say(language, "The answer does not meet `{test}`.", test=condition)
    return True, say(
        language, "Answer recorded: {what}. Its values are judged only in grading.", what=what
    )


def _described(value: Any, names: Sequence[str], language: Language) -> str:
    """With a table's size, and each variable by its name where there are several."""
    if len(names) > 1 and isinstance(value, dict) and tuple(value) == tuple(names):
        return "; ".join(f"`{name}`, {_described(value[name], (), language)}" for name in names)
    what = kind_of_value(value).describe(value)(language)
    if type(value).__name__ in ("DataFrame", "Series"):
        return f"{what} ({' × '.join(map(str, value.shape))})"
    return what


def holds(condition: str, value: Any, caller: Caller) -> bool:
    try:
        return bool(caller.run(condition, {"value": value}))
    except Exception:
        return False
