"""Finding the code that a student wrote for a question."""

import itertools

from gabarito.core.handout import headings_in, is_self_check, variables_cell
from gabarito.core.records.variant import Question
from gabarito.items.work import Work


def own_code(question: Question, work: Work) -> list[str]:
    """The cells that answer it, and any others that were added between its heading and the next."""
    text, release = work.text, work.release
    numbers = set(text.cells_with(question.id))
    headings = {n: headings_in(c.source) for n, c in text.cells.items() if c.kind == "markdown"}
    for start in (number for number, items in headings.items() if question.id in items):
        later = range(start + 1, len(text.cells) + 1)
        numbers.update(itertools.takewhile(lambda number: not headings.get(number), later))
    handouts = {"", *release.demonstrations, *release.given_cells}
    sources = (text.code.get(number, "").strip() for number in sorted(numbers))
    return [code for code in sources if code not in handouts and not is_self_check(code)]


def is_untouched(question: Question, work: Work) -> bool:
    assert question.variable is not None
    variable = question.variable
    blank = variables_cell(
        question.id, work.variant.id, variable.starter, variable.observation.names
    )
    return set(own_code(question, work)) == {blank.source}
