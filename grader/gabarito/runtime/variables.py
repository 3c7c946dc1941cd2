"""Keeping the answers that a notebook gives as variables, each as it was at that moment."""

import base64
import copy
import io
import pickle
from contextlib import suppress
from typing import Any

from gabarito.core.calls import Attempt, Calls, Observation, Steps
from gabarito.runtime.protocol import RunCells, Step
from gabarito.selfcheck.steps import Caller
from gabarito.selfcheck.variables import given_variables, observe
from gabarito.values.encoding import decode, encode
from gabarito.values.kinds.tables.foreign import rebuilt_table


class VariableRecorder:
    def __init__(self, request: RunCells, caller: Caller) -> None:
        self.observations: dict[str, Observation] = request.variables
        self._right_values, self._caller = request.right_values, caller
        self._steps: dict[str, Step] = {}
        self._observed: dict[str, Attempt] = {}
        self._held: dict[str, dict[str, Any]] = {}
        """The variables themselves, for observations that wait for their inputs."""
        self._own_draws: dict[str, list[Attempt]] = {}

    @property
    def answered(self) -> tuple[str, ...]:
        return tuple(self._steps)

    def start(self) -> None:
        """A right value is there from the start, in case its `answer` line fails or is gone."""
        for item in self._right_values:
            self._stand_in(item, replace=False)

    def record(self, item: str, values: tuple[Any, ...], step: Step) -> None:
        observation = self.observations[item]
        variables = given_variables(observation, values, self._caller.notebook)
        # A retried statement runs last, but must not replace an answer that stands below it.
        if variables is not None and step >= self._steps.get(item, step):
            self._keep(item, variables, step)
        self._stand_in(item, replace=True)

    def finish(self) -> None:
        """Where the `answer` line is gone, or came too early, the variables' last values count."""
        for item, observation in self.observations.items():
            if item not in self._steps and observation.names:
                self.record(item, (), (0, 0))

    def attempt(self, calls: Calls, position: int) -> Attempt:
        """The answer comes first, and then each of the draws that it was computed from."""
        if position:
            return self._own_draws[calls.task][position - 1]
        if calls.task in self._observed:
            return self._observed[calls.task]
        steps, inputs = calls.steps[0], calls.cases[0]
        assert steps is not None
        return observe(self._caller, steps, self._held[calls.task], inputs)

    def _keep(self, item: str, variables: dict[str, Any], step: Step) -> None:
        observation = self.observations[item]
        if observation.is_held_out:
            # The student may go on to fit the same model again.
            with suppress(Exception):
                variables = copy.deepcopy(variables)
            self._held[item] = variables
        else:
            tried = observe(self._caller, Steps(observation.code), variables)
            if tried.value is None and not tried.failure:
                return
            self._observed[item] = tried
        draws = map(self._caller.notebook.get, observation.own_draws)
        self._own_draws[item] = [Attempt(encode(value)) for value in draws]
        self._steps[item] = step

    def _stand_in(self, item: str, *, replace: bool) -> None:
        notebook = self._caller.notebook
        for name, stored in self._right_values.get(item, {}).items():
            if replace or name not in notebook:
                # Another version of a library may be unable to load its object.
                with suppress(Exception):
                    notebook[name] = _loaded(stored, notebook)


class _NotebookUnpickler(pickle.Unpickler):
    """It finds the set-up's own classes and functions in the notebook."""

    def __init__(self, pickled: bytes, notebook: dict[str, Any]) -> None:
        super().__init__(io.BytesIO(pickled))
        self._notebook = notebook

    def persistent_load(self, name: str) -> Any:
        return self._notebook[name]


def _loaded(stored: Any, notebook: dict[str, Any]) -> Any:
    """It comes from the grader, which a worker may trust."""
    if isinstance(stored, dict) and "pickle" in stored:
        return _NotebookUnpickler(base64.b64decode(stored["pickle"]), notebook).load()
    return decode(stored, {"table": rebuilt_table})
