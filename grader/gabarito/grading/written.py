"""Finding a written answer, wherever near its question the student typed it."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.grading import wording
from gabarito.grading.questions import plain_result
from gabarito.records.release import Release
from gabarito.records.result import ItemResult
from gabarito.records.submission import Cell
from gabarito.records.variant import Question
from gabarito.release import cells as handout
from gabarito.release.wording import ANSWER, WRITE_HERE
from gabarito.selfcheck import wording as public_wording
from gabarito.selfcheck.phrase import Language

_HEADING = re.compile(r"^#+ .*\n+`([\w-]+)` · .*", re.MULTILINE)
_LABEL = re.compile(rf"\**(?:{'|'.join(ANSWER)}) \(`?([\w-]+)`?\):?\**:?")
_HANDOUT_CODE = re.compile(r"\b(?:answer|check)\(")


def written_answer(question: Question, cells: Sequence[Cell], release: Release) -> str | None:
    """None if neither the question's cell nor its answer's is left."""
    parts, inside, found = [], False, False
    for cell in cells:
        source = cell.source
        if question.id not in source and not inside:
            continue
        named = {*_HEADING.findall(source), *_LABEL.findall(source)}
        if question.id in named:
            inside = found = True
        elif named or _is_from_handout(cell, release):
            inside = False
        if inside:
            parts.append(source)
    if not found:
        return None
    text = _LABEL.sub("", _HEADING.sub("", "\n\n".join(dict.fromkeys(parts))))
    prompt = handout.prompt(question, 1, release.language).source
    for given in (*prompt.split("\n\n")[2:], *WRITE_HERE):
        text = text.replace(given, "")
    return text.strip()


def _is_from_handout(cell: Cell, release: Release) -> bool:
    if cell.kind == "code":
        return cell.source.strip() in release.demonstrations or bool(
            _HANDOUT_CODE.search(cell.source)
        )
    return cell.source.partition("\n")[0] in release.passages


def grade_written(question: Question, text: str | None, language: Language) -> ItemResult:
    if text is None:
        return plain_result(
            question.id, question.points, "pending", wording.ANSWER_CELL_LOST(language)
        )
    if not text:
        return plain_result(
            question.id, question.points, "not_attempted", public_wording.BLANK(language)
        )
    waiting = plain_result(question.id, question.points, "pending", wording.TO_BE_MARKED(language))
    if text.split() == handout.markdown(question.explanation).source.split():
        right = public_wording.FINDINGS["right"](language)
        return replace(waiting, score=question.points, outcome="right", message=right, given=text)
    return replace(waiting, given=text)
