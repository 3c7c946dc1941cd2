"""A coding task in a release."""

from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.core.calls import Calls
from gabarito.core.errors import UserError
from gabarito.core.handout import code_cell, heading, markdown_cell, self_check_cell
from gabarito.core.messages import Language, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.release import Task
from gabarito.core.records.result import ItemResult
from gabarito.core.records.submission import Cell
from gabarito.items.kind import Kind, Place
from gabarito.items.task.grading import TaskGrading
from gabarito.items.task.standard import calls_of
from gabarito.items.work import Work


class TaskKind(Kind[Task]):
    has_key_by_variant = False
    is_answered_in_code = True
    mark_is_safe = True

    def cells(self, item: Task, place: Place, work: str | None) -> list[Cell]:
        language = place.language
        title = say(language, "Task {number}: {title}", number=place.number, title=item.title)
        return [
            markdown_cell(heading(title, item.id, item.points, language), item.statement),
            code_cell(item.starter if work is None else work),
            self_check_cell(item.id),
        ]

    def solved_work(self, item: Task, language: Language) -> str:
        return item.solution

    def first_calls(self, item: Task, work: Work) -> Calls:
        return calls_of(item, item.hidden)

    def grade(self, item: Task, work: Work) -> ItemResult:
        return work.once(TaskGrading).result(item)

    def describe_key(self, item: Task) -> list[str]:
        return [
            f"tolerance {item.absolute:g}"
            if item.check
            else f"tolerance {item.relative:g}, relative"
        ]

    def check_correction(self, versions: Sequence[Task], correction: Correction) -> bool:
        if correction.variant or correction.changes_key:
            raise UserError(
                f"{correction.item} is a task: it takes --void, --points or --tolerance alone."
            )
        return False

    def corrected(self, item: Task, correction: Correction, language: Language) -> Task:
        if correction.tolerance is None:
            return item
        # A check gives a distance, which only the absolute tolerance bounds.
        return replace(item, **{"absolute" if item.check else "relative": correction.tolerance})


KIND = TaskKind()
