"""Finding a written answer, wherever near its question the student typed it."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.grading import wording
from gabarito.grading.questions import plain_result
from gabarito.grading.source import answered_in, items_in
from gabarito.records.release import Release
from gabarito.records.result import ItemResult
from gabarito.records.submission import Cell
from gabarito.records.variant import Question
from gabarito.release import cells as handout
from gabarito.release.wording import ANSWER, WRITE_HERE
from gabarito.selfcheck import wording as public_wording
from gabarito.selfcheck.phrase import Language

_HEADING = re.compile(r"^#+ .*\n+`([\w-]+)` · .*", re.MULTILINE)
_LABEL = re.compile(rf"\*{{0,2}}(?:{'|'.join(ANSWER)}) \(`?([\w-]+)`?\):?\**:?")


def written_answer(question: Question, cells: Sequence[Cell], release: Release) -> str | None:
    """None if neither the question's cell nor its answer's is left, and nothing else is written."""
    own, stray, current = [], [], None
    for cell in cells:
        source = cell.source
        labels, headings = _named(_LABEL, source), _named(_HEADING, source)
        if question.id in (*labels, *headings):
            current = question.id
        elif cell.kind == "code" and question.id in source and question.id in answered_in(source):
            own.append(source)
            continue
        elif labels or headings or _is_from_handout(cell, release):
            current = labels[0] if labels else None
            continue
        if current == question.id:
            own.append(source)
        elif current is None and cell.kind == "markdown":
            stray.append(source)
    text = _LABEL.sub("", _HEADING.sub("", "\n\n".join(dict.fromkeys(own))))
    prompt = handout.prompt(question, 1, release.language).source
    for given in (*prompt.split("\n\n")[2:], *WRITE_HERE):
        text = text.replace(given, "")
    # With nothing under the question, any other prose may be the answer, and a person will judge.
    return text.strip() or "\n\n".join(stray).strip() or ("" if own else None)


def _named(pattern: re.Pattern[str], source: str) -> list[str]:
    return pattern.findall(source) if "`" in source or "):" in source else []


def _is_from_handout(cell: Cell, release: Release) -> bool:
    source = cell.source.strip()
    if cell.kind == "code":
        is_given = source in release.demonstrations or source == "check()"
        return is_given or not items_in(source).isdisjoint(release.order)
    first_line = source.partition("\n")[0]
    return first_line in release.passages or first_line == f"# {release.title}"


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
