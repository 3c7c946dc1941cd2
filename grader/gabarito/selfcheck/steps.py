"""Trying an answer on a case: one plain call, or steps that the author wrote."""

import builtins
import dataclasses
import inspect
from collections.abc import Callable, Iterable
from typing import Any

from gabarito.core.author_code import last_value
from gabarito.core.calls import Attempt, Calls, Steps
from gabarito.selfcheck.calling import attempt
from gabarito.selfcheck.conduct import targets_for_case
from gabarito.selfcheck.figures import drawn
from gabarito.selfcheck.repeating import repeated
from gabarito.values.encoding import encode
from gabarito.values.kinds.others import Raised


class Caller:
    """Tries the answers of one notebook. Make it once the set-up has run."""

    def __init__(self, notebook: dict[str, Any], given: Iterable[str] | None = None) -> None:
        """`given` are the names that the set-up binds. By default, all that there are by now."""
        self.notebook = notebook
        names = notebook.keys() if given is None else notebook.keys() & given
        self._given = {name: notebook[name] for name in names}

    def run(self, code: str, names: dict[str, Any]) -> Any:
        """The author's code sees the set-up's names as they were, whatever a student rebinds."""
        own = {name: value for name, value in self.notebook.items() if not hasattr(builtins, name)}
        return last_value(code, own | self._given | {"drawn": drawn} | names)

    def as_function(self, steps: Steps | None, names: dict[str, Any]) -> Callable[..., Any]:
        """A function of the case's arguments. With no steps, it is the only value in `names`."""
        if steps is None:
            (function,) = names.values()
            return function
        return lambda *values: self.run(
            steps.code, names | dict(zip(steps.names, values, strict=True))
        )

    def attempt(
        self,
        answer: Any,
        calls: Calls,
        position: int,
        before_repeat: Callable[[], None] = lambda: None,
    ) -> Attempt:
        steps = calls.steps[position] if calls.steps else None
        watched = targets_for_case(position, calls.watched, is_plain_call=steps is None)
        function = self.as_function(steps, {calls.task: answer})
        if calls.repeats:
            function = repeated(function, calls.repeats, before_repeat)
        namespace = getattr(inspect.unwrap(answer), "__globals__", self.notebook)
        tried = attempt(function, calls.cases[position], watched, namespace, before_repeat)
        if steps:
            # Changing an argument may be just what the steps are there to observe.
            tried = dataclasses.replace(tried, changed_arguments=False)
        classes = tried.failure.classes if tried.failure else ()
        if asked := next((name for name in classes if name in calls.raises), None):
            # The failure stays, to be explained if this is no case that should raise.
            return dataclasses.replace(tried, value=encode(Raised(asked)))
        return tried

    def attempts(self, answer: Any, calls: Calls) -> list[Attempt]:
        return [self.attempt(answer, calls, position) for position in range(len(calls.cases))]
