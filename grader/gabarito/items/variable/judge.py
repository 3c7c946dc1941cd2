"""A variable's result, from what was observed of it."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from gabarito.core.calls import Attempt
from gabarito.core.messages import Language, phrase, quoted, say
from gabarito.core.records.release import Case, Mistake, Task
from gabarito.core.records.result import ItemResult, Outcome, share
from gabarito.core.records.variant import Band, Question
from gabarito.core.text.numbers import write_number
from gabarito.items.notebook_text import NotebookText
from gabarito.items.task.judge import RIGHT_GIVEN, Judge
from gabarito.items.task.standard import judged_by
from gabarito.items.variable.excerpts import differing_rows
from gabarito.items.variable.predictions import beside_model_answer
from gabarito.items.variable.wording import bands_notice
from gabarito.selfcheck.findings import FINDINGS
from gabarito.specs.package import Package
from gabarito.values.comparing import conform_columns, distance
from gabarito.values.encoding import decode
from gabarito.values.kind import Mismatch
from gabarito.values.kinds.plots.records import Plot
from gabarito.values.numeric import numeric_array
from gabarito.values.showing import explain_mismatch
from gabarito.values.tolerance import Tolerance

RECORDED = phrase("Answer recorded.")


class VariableJudge:
    """It compares as a task with one case does, unless the author's code decides."""

    def __init__(
        self,
        question: Question,
        stored_value: Callable[[str], Any],
        reference: Package,
        language: Language,
    ) -> None:
        assert question.variable is not None
        self.question, self.variable = question, question.variable
        self._stored_value, self._reference, self._language = stored_value, reference, language
        self._as_task = Judge(self._task(), reference, language)
        self.expected = self._as_task.hidden[0].expected

    def result(
        self, tried: Attempt, text: NotebookText, stand_ins: tuple[str, ...] = ()
    ) -> ItemResult:
        if self._is_an_alternative(tried):
            tried = Attempt(self._stored_value(self.variable.expected))
        found = self._as_task.result(self._as_task.judge((tried,), stand_ins), (), text)
        if self.variable.check and not tried.failure:
            by_code = self._judged_by_code(decode(tried.value), stand_ins)
            is_known_mistake = any(found.mistake == s.mistake for s in self.question.slips)
            if by_code.score or not is_known_mistake:
                found = by_code
        if found.case:
            found = replace(found, case=self._case(tried, found.case))
        # Until the deadline, nothing may say whether a value is the key.
        return replace(found, safe_message=RECORDED(self._language), safe_case="")

    def _case(self, tried: Attempt, whole_values: str) -> str:
        """A plot's numbers help nobody, and where code judges, no one value is expected."""
        variable = self.variable
        if tried.failure or variable.check or isinstance(self.expected, Plot):
            return ""
        if variable.comparison.index == "ignored" or variable.comparison.order == "ignored":
            return whole_values
        tolerance = Tolerance(variable.relative, variable.absolute)
        try:
            rows = differing_rows(decode(tried.value), self.expected, tolerance, self._language)
        except (KeyError, TypeError, ValueError):
            # pandas cannot pair some labels, such as intervals that overlap.
            rows = ""
        return rows or whole_values

    @cached_property
    def _alternatives(self) -> list[Any]:
        return [decode(self._stored_value(value)) for value in self.variable.alternatives]

    def _is_an_alternative(self, tried: Attempt) -> bool:
        if tried.failure or not self._alternatives:
            return False
        value, standard = decode(tried.value), self._as_task.standard
        return any(
            distance(value, other, standard.tolerance, standard.comparison) <= 1
            for other in self._alternatives
        )

    def _task(self) -> Task:
        question, variable, read = self.question, self.variable, self._stored_value
        mistaken = {slip.mistake: read(str(slip.value)) for slip in question.slips}
        return Task(
            id=question.id,
            title=question.title,
            statement=question.prompt,
            parameters=(),
            points=question.points,
            requires=question.requires,
            reference="",
            check=None,
            relative=variable.relative,
            absolute=variable.absolute,
            rules=(),
            public=(),
            hidden=(Case([], read(variable.expected), mistaken),),
            mistakes=tuple(Mistake(s.mistake, s.hint, s.credit) for s in question.slips),
            solution=question.solution,
            comparison=variable.comparison,
        )

    @cached_property
    def _secrets(self) -> dict[str, Any]:
        return {name: self._stored_value(value) for name, value in self.variable.secrets}

    def evaluate(self, value: Any) -> Any:
        """What the author's `check` or `score` gives. It may raise anything."""
        secrets = {name: decode(encoded) for name, encoded in self._secrets.items()}
        with np.errstate(all="ignore"):
            return judged_by(self.variable.check, value, self.expected, secrets, self._reference)

    def _judged_by_code(self, value: Any, stand_ins: tuple[str, ...]) -> ItemResult:
        credit, message = self._score(value) if self.variable.bands else self._check(value)
        outcome: Outcome = "right" if credit == 1 else "partly_right" if credit else "wrong"
        if stand_ins and credit == 1:
            outcome = "right_given_prerequisites"
            message = f"{RIGHT_GIVEN(self._language, names=quoted(stand_ins))} {message}"
        points, said = self.question.points, message.strip() or FINDINGS["right"](self._language)
        return ItemResult(self.question.id, share(points, credit), points, outcome, message=said)

    def _check(self, value: Any) -> tuple[float, str]:
        try:
            is_right = bool(self.evaluate(value))
        except Exception:
            # The check was written for values of the right kind, and was proved on one.
            is_right = False
        return (1.0, "") if is_right else (0.0, FINDINGS["property"](self._language))

    def _in_expected_form(self, value: Any) -> Any:
        """Otherwise a column of predictions would be broadcast against the labels."""
        # One library's predictions come as a Series, and another's as an array.
        array = numeric_array(self.expected) if hasattr(self.expected, "to_numpy") else None
        return conform_columns(value, self.expected if array is None else array)

    def _score(self, value: Any) -> tuple[float, str]:
        language = self._language
        try:
            value = self._in_expected_form(value)
            score = float(self.evaluate(value))
        except Mismatch as mismatch:
            return 0.0, explain_mismatch(mismatch)(language)
        except Exception:
            score = math.nan
        if not math.isfinite(score):
            return 0.0, FINDINGS["not_finite"](language)
        bands = self.variable.bands
        credit = max((band.credit for band in bands if _is_in(band, score)), default=0.0)
        shown = write_number(float(f"{score:.4g}"), language)
        said = [say(language, "Your score: {score}.", score=shown)]
        if credit < 1:
            said += [bands_notice(bands, language).replace("*", "")]
            said += [beside_model_answer(value, self.expected)(language)]
        return credit, " ".join(said)


def _is_in(band: Band, score: float) -> bool:
    return (band.low is None or score >= band.low) and (band.high is None or score <= band.high)
