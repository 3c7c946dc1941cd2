"""How a question's labels, instructions and key read, in any format."""

from string import ascii_lowercase

from gabarito.draw.streams import fingerprint
from gabarito.export import wording
from gabarito.records.variant import Figure, Question
from gabarito.selfcheck.answers import write_answer
from gabarito.selfcheck.phrase import Language
from gabarito.text.numbers import write_number
from gabarito.text.rules import scoring_notice


def option_label(question: Question, index: int) -> str:
    return f"({index + 1})" if question.kind == "true-false" else f"{ascii_lowercase[index]})"


def truth_word(question: Question, truth: bool, language: Language) -> str:
    if question.kind == "true-false":
        return (wording.TRUE if truth else wording.FALSE)(language)
    return (wording.CORRECT if truth else wording.INCORRECT)(language)


def instruction(question: Question, language: Language) -> str:
    """How to answer, and how Gabarito scores the answer."""
    if not question.options:
        return ""
    how = wording.INSTRUCTIONS[question.kind](language)
    return f"{how} {scoring_notice(question, language)}".strip()


def short_key(question: Question, language: Language) -> str:
    """The right answer as one would type it. A written question has none."""
    if question.kind == "numeric":
        return write_number(question.key, language, question.decimals)
    truths = tuple(option.truth for option in question.options)
    return write_answer(truths, question.kind, language)


def accepted_range(question: Question, language: Language) -> str:
    low, high = (
        write_number(question.key + sign * question.tolerance, language, question.decimals + 2)
        for sign in (-1, 1)
    )
    return wording.ACCEPTED(language, low=low, high=high)


def figure_name(figure: Figure) -> str:
    """A file name that students may see, so it says nothing of the content."""
    return f"{fingerprint(figure.png.hex())[:12]}.png"
