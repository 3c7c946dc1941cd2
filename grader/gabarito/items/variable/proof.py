"""Proving that a drawn variable tells right answers from wrong ones."""

from typing import Any

import numpy as np

from gabarito.core.calls import Attempt
from gabarito.core.errors import UserError
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Question
from gabarito.core.stored_values import DrawnValues
from gabarito.items.notebook_text import NotebookText
from gabarito.items.randomness import (
    WRONG_BEYOND,
    constant_like,
    first_run_of,
    flaw_in_sample,
    varies,
)
from gabarito.items.variable.judge import VariableJudge
from gabarito.selfcheck.steps import Caller
from gabarito.selfcheck.variables import status_of, try_variables
from gabarito.specs.package import describe_error
from gabarito.specs.scope import Keys, Scope, UnfairDraw
from gabarito.values.comparing import distance
from gabarito.values.encoding import decode, encode
from gabarito.values.numeric import numeric_array
from gabarito.values.tolerance import Tolerance


class VariableProof:
    def __init__(self, question: Question, values: DrawnValues, scope: Scope, keys: Keys) -> None:
        self.question, self.values, self.scope, self.keys = question, values, scope, keys
        self.judge = VariableJudge(question, values.read, scope.names["ref"], scope.language)
        self.variable = self.judge.variable

    def of_key(self, solved: dict[str, Any]) -> None:
        if self.variable.check:
            self._require_check_runs()
        key = self._result(Attempt(self.values.read(self.variable.expected)))
        if key.score != self.question.points:
            raise UnfairDraw(
                f"the solution of `{self.question.id}` is not judged right ({key.message})"
            )
        for slip in self.question.slips:
            found = self._result(Attempt(self.values.read(str(slip.value))))
            is_scored = self.variable.bands and found.score != self.question.points
            if found.mistake != slip.mistake and not is_scored:
                raise UnfairDraw(
                    f"the mistake `{slip.mistake}` of `{self.question.id}` cannot be told from "
                    "the solution, or from another mistake"
                )
        if self.variable.bands:
            self._require_constants_earn_nothing()
        if self.variable.secrets:
            self._require_secrets_stay_out()
        if self.variable.observation.public or self.variable.observation.try_with:
            self._require_self_check_passes(solved)

    def of_sample(self) -> None:
        sample = self.judge.expected
        if not varies(sample):
            message = "the solution always gives the same value. Remove its seed, or `random`."
            raise self._error(message, "random")
        if flaw := flaw_in_sample(sample):
            raise self._error(f"{flaw}.", "random")
        if self._result(Attempt(encode(constant_like(sample, repeats=0)))).score:
            raise self._error("a constant array earns marks. Ask for more draws.", "random")
        tolerance = Tolerance(self.variable.relative, self.variable.absolute)
        for at, slip in enumerate(self.question.slips):
            one_run = first_run_of(decode(self.values.read(str(slip.value))))
            if distance(one_run, sample, tolerance) < WRONG_BEYOND:
                message = "this mistake could pass for right by chance. Ask for more draws."
                raise self._error(message, "mistakes", at)

    def of_second_run(self, tried: Attempt) -> None:
        if self._result(tried).score != self.question.points:
            raise self._error("this draws random numbers too. Add `random: sample`.", "solution")

    def of_right(self, tried: Attempt, position: int) -> None:
        if (found := self._result(tried)).score != self.question.points:
            raise self._error(
                f"this answer is not judged right: {found.message} Mend it, loosen `compare` "
                "or `tolerance`, or move it to `alternatives`.",
                "right",
                position,
            )

    def of_starter(self, tried: Attempt) -> None:
        if self._result(tried).score:
            raise self._error("the starter earns marks as it is. Give less away.", "starter")

    def _result(self, tried: Attempt) -> ItemResult:
        return self.judge.result(tried, NotebookText((), self.scope.language))

    def _error(self, message: str, *keys: str | int) -> UserError:
        return self.scope.entry.error(message, *self.keys, *keys)

    def _require_check_runs(self) -> None:
        key = "score" if self.variable.bands else "check"
        try:
            found = self.judge.evaluate(decode(self.values.read(self.variable.expected)))
        except Exception as error:
            raise self._error(f"{describe_error(error)}. Mend this code.", key) from None
        if key == "check" and not isinstance(found, bool | np.bool_):
            raise self._error(f"this gives {found!r:.60}. Make it give True or False.", key)

    def _require_constants_earn_nothing(self) -> None:
        expected = numeric_array(self.judge.expected)
        if expected is None or expected.size < 2:
            return
        for constant in (0.0, np.mean(expected), np.median(expected)):
            if self._result(Attempt(encode(np.full(expected.shape, constant)))).score:
                raise self._error("a constant prediction earns marks. Ask for more.", "bands")

    def _require_secrets_stay_out(self) -> None:
        """The labels must not be a column of the inputs."""
        inputs = [decode(self.values.read(value)) for _, value in self.variable.inputs]
        for name, value in self.variable.secrets:
            labels = np.asarray(decode(self.values.read(value)))
            for table in inputs:
                columns = np.asarray(table).T if getattr(table, "ndim", 0) == 2 else [table]
                if labels.size > 1 and any(np.array_equal(column, labels) for column in columns):
                    message = (
                        f"the student's code would be given `{name}`. Take it out of the inputs."
                    )
                    raise self._error(message, "held_out")

    def _require_self_check_passes(self, solved: dict[str, Any]) -> None:
        observation, caller = self.variable.observation, Caller(solved)
        tried = try_variables(caller, observation, {n: solved[n] for n in observation.names})
        passed, said = status_of(tried, observation, caller, self.scope.language)
        if not passed:
            raise self._error(f"the solution fails its own self-check: {said}", "public")
