"""A written answer waits for a person, unless it is blank or is the model answer itself."""

from msgspec.structs import replace

from gabarito.core.handout import markdown_cell, written_answer_cell
from gabarito.core.messages import Language, Message, phrase
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question
from gabarito.items.kind import Kind, Place
from gabarito.items.question_kind import WAITING, prompt_cell
from gabarito.items.work import Work
from gabarito.items.written.finding import written_answer
from gabarito.selfcheck.findings import BLANK, FINDINGS

CELL_NOT_FOUND = phrase("The answer's cell was not found. A person will look.")


class WrittenKind(Kind[Question]):
    is_marked_by_hand = True
    has_key_by_variant = False

    def cells(self, item: Question, place: Place, work: str | None) -> list[Cell]:
        return [prompt_cell(item, place), written_answer_cell(item.id, work, place.language)]

    def solved_work(self, item: Question, language: Language) -> str:
        return item.explanation

    def grade(self, item: Question, work: Work) -> ItemResult:
        language = work.language
        waiting = unscored(item.id, item.points, "pending", WAITING(language))
        if work.is_on_paper:
            return waiting
        text = written_answer(item, work.text.cells.values(), work.release)
        if text is None:
            return unscored(item.id, item.points, "pending", CELL_NOT_FOUND(language))
        if not text:
            return unscored(item.id, item.points, "not_attempted", BLANK(language))
        if text.split() == markdown_cell(item.explanation).source.split():
            right = FINDINGS["right"](language)
            return replace(waiting, score=item.points, outcome="right", message=right, given=text)
        return replace(waiting, given=text)

    def notice_about(self, result: ItemResult) -> Message | None:
        if result.outcome != "right":
            return None
        return phrase("The answer to {item} is the model answer, word for word.", item=result.id)


KIND = WrittenKind()
