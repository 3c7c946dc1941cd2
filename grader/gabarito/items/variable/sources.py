"""Noticing that a wrong variable was made from another table than the model answer's."""

import re

from msgspec.structs import replace

from gabarito.core.messages import quoted, say
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Question
from gabarito.items.work import Work
from gabarito.runtime.names import names_bound

_COMMENT_OR_TEXT = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'""")
_NAME_READ = re.compile(r"(?<![\w.])\w+\b(?!\s*=[^=])")


def with_other_source(result: ItemResult, question: Question, work: Work) -> ItemResult:
    """Only a name of the assignment's own counts: an earlier answer, or the variant's data."""
    assert question.variable is not None
    if question.variable.check:
        # Where the author's code judges, answers may start from anything.
        return result
    given = set(names_bound(work.variant.setup))
    for earlier in work.variant.questions:
        if earlier.id == question.id:
            break
        given.update(earlier.variable.observation.names if earlier.variable else ())
    given -= set(question.variable.observation.names)
    code = "\n".join(work.text.code[number] for number in work.text.cells_with(question.id))
    mine, model = _names_read(code) & given, _names_read(question.solution) & given
    if not mine - model or not model:
        return result
    words = say(
        work.language,
        "Check what you start from. Your code uses {mine}, and the model answer needs only "
        "{model}.",
        mine=quoted(sorted(mine - model)),
        model=quoted(sorted(model)),
    )
    return replace(result, message=f"{result.message} {words}")


def _names_read(code: str) -> set[str]:
    """The grader never parses a student's code, so this is near enough and no more."""
    return set(_NAME_READ.findall(_COMMENT_OR_TEXT.sub("", code)))
