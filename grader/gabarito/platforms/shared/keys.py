"""How a question's labels, instructions and key read, in any format."""

from collections import defaultdict

from gabarito.core.messages import Language, say
from gabarito.core.records.variant import Figure, Question, Slip
from gabarito.core.streams import fingerprint
from gabarito.core.text.numbers import FLOATING_POINT_SLACK, rounded, write_number
from gabarito.core.text.rules import scoring_notice
from gabarito.items.forms import key_of, option_label
from gabarito.platforms.shared import wording

_MOST_STEPS = 20


def printed_label(question: Question, index: int) -> str:
    label = option_label(question, index)
    return f"({label})" if question.form == "true-false" else f"{label})"


def truth_word(question: Question, truth: bool, language: Language) -> str:
    if question.form == "true-false":
        return (wording.TRUE if truth else wording.FALSE)(language)
    return (wording.CORRECT if truth else wording.INCORRECT)(language)


def instruction(question: Question, language: Language) -> str:
    """How to answer, and how Gabarito scores the answer."""
    if question.form not in wording.INSTRUCTIONS:
        return ""
    variables = ", ".join(name for name, _ in question.samples)
    how = wording.INSTRUCTIONS[question.form](language, variables=variables)
    return f"{how} {scoring_notice(question, language)}".strip()


def short_key(question: Question, language: Language) -> str:
    """The right answer as one would write it by hand. A written question has none."""
    if question.form == "numeric":
        return write_number(question.key, language, question.decimals)
    if question.grid:
        return _table_by_hand(question, [cell.key for cell in question.parts], language)
    return key_of(question, language)


def _table_by_hand(question: Question, numbers: list[float], language: Language) -> str:
    """Spaces separate cells and semicolons rows, since a comma may be the decimal mark."""
    assert question.grid
    cells = [write_number(number, language, question.decimals) for number in numbers]
    width = len(question.grid.columns)
    return "; ".join(" ".join(cells[at : at + width]) for at in range(0, len(cells), width))


def slip_answer(question: Question, slip: Slip, language: Language) -> str:
    if question.grid:
        made = (s for cell in question.parts for s in cell.slips if s.mistake == slip.mistake)
        return _table_by_hand(question, [float(each.value) for each in made], language)
    if isinstance(slip.value, str):
        return slip.value
    return write_number(slip.value, language, question.decimals)


def wrong_answers(question: Question, language: Language) -> list[tuple[str, str]]:
    """Each known mistake's answer, in all of its spellings, with its hint."""
    answers = defaultdict(list)
    for slip in question.slips:
        answers[slip.mistake, slip.hint].append(slip_answer(question, slip, language))
    return [(" / ".join(texts), hint) for (_, hint), texts in answers.items()]


def accepted_range(question: Question, language: Language) -> str:
    """What else is accepted besides the key. Empty if nothing is."""
    if question.form != "numeric":
        others = "; ".join(question.accepted[1:])
        return say(language, "also accepted: {answers}", answers=others) if others else ""
    places = question.decimals + 2
    low, high = (
        write_number(_range_end(question, sign, places), language, places) for sign in (-1, 1)
    )
    return wording.ACCEPTED(language, low=low, high=high)


def _range_end(question: Question, sign: int, places: int) -> float:
    """The lowest or highest right answer with this many places. Plain rounding can overshoot it."""
    edge, margin = question.key + sign * question.tolerance, question.tolerance
    # Only 12 digits are ever written, so a step must not be finer than the last of them.
    step = max(10.0**-places, abs(edge) * 1e-12)
    inwards = (float(rounded(edge - sign * n * step, places)) for n in range(_MOST_STEPS))
    right = (end for end in inwards if abs(end - question.key) <= margin * FLOATING_POINT_SLACK)
    return next(right, question.key)


def figure_name(figure: Figure) -> str:
    """A file name that students may see, so it says nothing of the content."""
    return f"{fingerprint(figure.png.hex())[:12]}.png"
