"""A variable in a release."""

from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.core.calls import Calls
from gabarito.core.errors import UserError
from gabarito.core.handout import variables_cell
from gabarito.core.messages import Language
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question, Variable
from gabarito.items.kind import Kind, Place
from gabarito.items.question_kind import prompt_cell
from gabarito.items.variable.grading import VariableGrading, calls_for
from gabarito.items.work import Work


def _variable(question: Question) -> Variable:
    assert question.variable is not None
    return question.variable


class VariableKind(Kind[Question]):
    is_answered_in_code = True

    def cells(self, item: Question, place: Place, work: str | None) -> list[Cell]:
        variable = _variable(item)
        code = variable.starter if work is None else work
        answer = variables_cell(item.id, place.variant, code, variable.observation.names)
        return [prompt_cell(item, place), answer]

    def solved_work(self, item: Question, language: Language) -> str:
        return item.solution

    def first_calls(self, item: Question, work: Work) -> Calls:
        return calls_for(item, work)

    def grade(self, item: Question, work: Work) -> ItemResult:
        return work.once(VariableGrading).result(item)

    def describe_key(self, item: Question) -> list[str]:
        variable = _variable(item)
        return [variable.check or f"tolerance {variable.relative:g}, relative"]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        if _variable(versions[0]).check or versions[0].rubric:
            return super().check_correction(versions, correction)
        if correction.changes_key:
            raise UserError(
                f"{correction.item} is a variable: it takes --void, --points or --tolerance alone."
            )
        return False

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        if correction.tolerance is None:
            return item
        return replace(item, variable=replace(_variable(item), relative=correction.tolerance))


KIND = VariableKind()
