"""The YAML of a table of numbers, and how one is drawn."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from msgspec.structs import replace
from pydantic import Field

from gabarito.core.records.variant import Grid, Question, Slip
from gabarito.core.text.numbers import rounded
from gabarito.items.forms import format_of
from gabarito.items.numeric.keys import (
    EITHER_WAY,
    accepted_distance,
    is_confusable,
    rounding_notice,
)
from gabarito.items.numeric.spec import SlipSpec
from gabarito.items.question_spec import QuestionSpec
from gabarito.selfcheck.answers import write_table
from gabarito.specs.fields import Code, Decimals, Text
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.yamlfile import SpecFile

MAX_CELLS = 36


class NumbersSpec(QuestionSpec):
    form = "numbers"

    key: Code
    decimals: Decimals
    explanation: Text
    tolerance: Annotated[float, Field(ge=0)] = 0.0
    rows: tuple[Text, ...] = ()
    columns: tuple[Text, ...] = ()
    mistakes: tuple[SlipSpec, ...] = ()

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        key = self._table(scope, self.key, "key")
        grid = Grid(
            self._labels(scope, "rows", key.shape[0]), self._labels(scope, "columns", key.shape[1])
        )
        cells = tuple(
            Question(
                id=f"{row + 1},{column + 1}",
                kind="numeric",
                form="numeric",
                title="",
                prompt="",
                points=question.points / key.size,
                key=float(value),
                decimals=self.decimals,
                tolerance=self._accepted_distance(float(value)),
            )
            for (row, column), value in np.ndenumerate(key)
        )
        notice = rounding_notice(self.decimals, self.tolerance, scope.language)
        question = replace(
            question,
            prompt=f"{question.prompt}\n\n{notice}".lstrip(),
            decimals=self.decimals,
            tolerance=max(cell.tolerance for cell in cells),
            parts=cells,
            grid=grid,
        )
        for index in range(len(self.mistakes)):
            question = self._with_slip(question, scope, index, key.shape)
        return question

    def _accepted_distance(self, value: float) -> float:
        """With many cells, one is too often on a rounding edge for the draw to be refused."""
        try:
            return accepted_distance(value, self.decimals, self.tolerance)
        except UnfairDraw:
            return accepted_distance(value, self.decimals, EITHER_WAY * 10.0**-self.decimals)

    def _table(self, scope: Scope, code: str, *keys: str | int) -> np.ndarray:
        value = scope.evaluate(code, *keys)
        try:
            table = np.asarray(value, dtype=float)
        except (TypeError, ValueError):
            table = np.empty(0)
        if table.ndim not in (1, 2) or not 2 <= table.size <= MAX_CELLS:
            remedy = f"Make it give a vector or a matrix of 2 to {MAX_CELLS} numbers."
            raise scope.entry.error(f"this gives {value!r:.80}. {remedy}", *keys)
        # A vector is a row, unless its entries have the labels of rows.
        return table[:, None] if table.ndim == 1 and len(self.rows) > 1 else np.atleast_2d(table)

    def _labels(self, scope: Scope, key: str, count: int) -> tuple[str, ...]:
        labels = getattr(self, key)
        if labels and len(labels) != count:
            raise scope.entry.error(f"the key has {count} {key}. Give a label to each.", key)
        return tuple(scope.text(text, key, at) for at, text in enumerate(labels)) or ("",) * count

    def _with_slip(
        self, question: Question, scope: Scope, index: int, shape: tuple[int, ...]
    ) -> Question:
        """Each cell holds its own value of the mistake, and the question holds the whole table."""
        mistake = self.mistakes[index]
        table = self._table(scope, mistake.value, "mistakes", index)
        if table.shape != shape:
            raise scope.entry.error("give this mistake the key's shape.", "mistakes", index)
        if not np.isfinite(table).all():
            return question
        pairs = list(zip(question.parts, table.ravel().tolist(), strict=True))
        if all(is_confusable(value, c.key, c.decimals, c.tolerance) for c, value in pairs):
            raise UnfairDraw(f"the mistake `{mistake.id}` is within the key's tolerance")
        hint = scope.text(mistake.hint, "mistakes", index, explains=True)
        cells = (replace(c, slips=(*c.slips, Slip(mistake.id, value, ""))) for c, value in pairs)
        texts = [f"{rounded(value, self.decimals):f}" for _, value in pairs]
        whole = Slip(mistake.id, write_table(texts, format_of(question)), hint)
        return replace(question, parts=tuple(cells), slips=(*question.slips, whole))

    def key_sources(self, question: Question) -> tuple[str, ...]:
        return (self.key,)

    def verify_variety(self, file: SpecFile[Any], drawn: Sequence[Question]) -> None:
        cells = [cell for question in drawn for cell in question.parts]
        if sum(1e-12 < abs(cell.key) <= cell.tolerance for cell in cells) > len(cells) / 2:
            remedy = "Ask for more `decimals`, or other units."
            raise file.error(f"most cells are so small that 0 is accepted. {remedy}", "key")


SPECS = {"numbers": NumbersSpec}
