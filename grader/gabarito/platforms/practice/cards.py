"""Pages on which a student answers questions: the practice page, and the study site."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import msgspec

from gabarito.core.messages import Language, Message, decimal_mark, phrase, phrase_in
from gabarito.core.records.variant import Question, Scoring
from gabarito.core.scoring import block_fraction
from gabarito.core.streams import fingerprint
from gabarito.core.text.images import Images, data_address, images_named_in, with_sources
from gabarito.items.forms import text_to_compare, with_drift_accepted
from gabarito.platforms.practice import formulas
from gabarito.platforms.shared.markup import render
from gabarito.selfcheck.answers import BETWEEN_READINGS, ENDS_TOO_SOON

_WORDS_FOR_SCRIPT = {
    "right": phrase_in("an answer is", "Right!"),
    "partly": phrase_in("an answer is", "Partly right."),
    "wrong": phrase_in("an answer is", "Wrong."),
    "hit": phrase("You were right."),
    "miss": phrase("You were wrong."),
    "omitted": phrase("You left this one out."),
    "compare": phrase("Compare your answer with the model."),
    "blank": phrase("Answer before checking."),
    "unreadable": phrase(
        "Write one number, with no thousands separator, such as 12.34.",
    ),
    "score": phrase("Points: {score} of {points}"),
    "scroll": phrase("Scroll sideways to see the rest."),
    "unreadableFormula": phrase("This formula cannot be read."),
    "unexpected": phrase("“{piece}” is not expected there."),
    "incomplete": ENDS_TOO_SOON,
    "readAs": phrase("Read as: {formula}"),
    "or": BETWEEN_READINGS,
    "ambiguous": phrase("This formula has more than one reading. Write the one that you mean."),
}


def page_with_cards(
    package: str,
    template: str,
    language: Language,
    *,
    questions: Sequence[Question],
    images: Images,
    words: dict[str, Message],
    data: Mapping[str, Any],
    **values: object,
) -> str:
    """A page that extends `cards.html`. Its script gets `data` and `words` beside the keys."""
    markings = [_marking(question) | {"version": _version(question)} for question in questions]
    phrases = {name: word.template(language) for name, word in (_WORDS_FOR_SCRIPT | words).items()}
    shown = images_named_in(msgspec.json.encode([questions, values]).decode(), images)
    page = render(
        (package, __package__),
        template,
        language,
        questions=questions,
        figures=list(dict.fromkeys(question.figure for question in questions if question.figure)),
        data={
            "images": {name: data_address(name, content) for name, content in shown.items()},
            "decimalMark": decimal_mark(language),
            "words": phrases,
            "questions": markings,
            "spelling": formulas.spelling_tables(questions),
            **data,
        },
        **values,
    )
    # The script fills in each image, so that the page holds it once for all the variants.
    return with_sources(page, 'data-image="{}"'.format)


def not_followed(questions: Iterable[Question]) -> list[str]:
    """What to tell the instructor, since a page cannot run the Python that gives a key."""
    parts = (part for question in questions for part in question.parts)
    if names := sorted({part.id for part in parts if part.part and part.part.following}):
        later = ", ".join(names)
        return [f"A page cannot follow an error through: a wrong earlier part also costs {later}."]
    return []


def _version(question: Question) -> str:
    """A saved answer carries this, so that it is never put into a question that has changed."""
    return fingerprint(msgspec.json.encode(question).decode())[:12]


def _marking(question: Question) -> dict[str, Any]:
    question = with_drift_accepted(question)
    marking: dict[str, Any] = {"form": question.form, "points": question.points}
    if question.parts:
        return marking | {"parts": list(map(_marking, question.parts))}
    if question.form == "formula":
        return marking | formulas.marking(question)
    if question.form == "numeric":
        slips = [slip.value for slip in question.slips]
        numbers = {"key": question.key, "tolerance": question.tolerance, "slips": slips}
        return marking | numbers | {"decimals": question.decimals}
    if question.form == "text":
        compared = partial(text_to_compare, case_sensitive=question.case_sensitive)
        return marking | {
            "accepted": [compared(answer) for answer in question.accepted],
            "slips": [compared(str(slip.value)) for slip in question.slips],
            "caseSensitive": question.case_sensitive,
        }
    if question.slips:  # A row of a matching knows which wrong letters are known mistakes.
        marking["slips"] = [slip.value for slip in question.slips]
    truths = [option.truth for option in question.options]
    return marking | {"truths": truths, "fractions": _fractions(question.scoring, len(truths))}


@cache
def _fractions(scoring: Scoring, count: int) -> list[list[float]]:
    """The fraction earned, by the number of errors and then the number of blanks."""

    def earned(wrong: int, blank: int) -> float:
        marks = [False] * wrong + [None] * blank + [True] * (count - wrong - blank)
        return float(block_fraction(scoring, [True] * count, marks))

    return [[earned(w, b) for b in range(count - w + 1)] for w in range(count + 1)]
