"""The self-check of a function with no arguments. Its result is the key, so no handout has it."""

from typing import Any

from gabarito.core.calls import Calls, Observation
from gabarito.core.messages import Language
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.selfcheck.steps import Caller
from gabarito.selfcheck.variables import status_of
from gabarito.values.tolerance import DEFAULT_TOLERANCE

_ANY_VALUE = Example((), 0.0, {})


def status_without_key(
    name: str, function: Any, caller: Caller, language: Language
) -> tuple[bool, str]:
    """Whether it runs and returns something, and what to print."""
    attempts = caller.attempts(function, Calls(name, [[]]))
    if attempts[0].value is not None:
        return status_of(attempts[0], Observation((), ""), caller, language)
    finding = diagnose(name, Standard(DEFAULT_TOLERANCE), [_ANY_VALUE], attempts)
    return False, explain(finding, attempts, {}, (), language)
