"""What the kinds of question share. Most need to add only `judge`."""

import base64
import json
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec.structs import replace

from gabarito.core.handout import answer_cell, heading, markdown_cell
from gabarito.core.messages import Language, Message, phrase, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult, Outcome, share, unscored
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question
from gabarito.core.text.rules import scoring_notice
from gabarito.items.forms import (
    empty_table,
    format_of,
    key_of,
    option_label,
    statement_in_sequence,
)
from gabarito.items.kind import Kind, Place
from gabarito.items.work import Work
from gabarito.selfcheck.answers import (
    Unreadable,
    how_to_answer,
    read_answer,
    why_unreadable,
    write_answer,
)
from gabarito.selfcheck.findings import BLANK
from gabarito.values.encoding import decode
from gabarito.values.showing import as_code

WAITING = phrase("Waiting to be marked.")
_UNQUOTED_FORMS = ("numeric", "numbers")


class Judgement(NamedTuple):
    fraction: Fraction
    """The share of the points that the answer earns."""
    mistake: str | None = None
    hint: str = ""


class QuestionKind(Kind[Question]):
    def judge(self, question: Question, answer: Any, language: Language) -> Judgement:
        """`answer` has been read in the question's form, and is not blank.

        It is a float for `numeric`, a string for `text`, `Choices` where there are options, and
        otherwise `Entries`.
        """
        raise NotImplementedError

    def marks(self, question: Question, answer: Any) -> dict[str, bool | None]:
        """What the class report counts for each option, cell or row. See `ItemResult.marks`."""
        chosen = answer if isinstance(answer, tuple) else ()
        return {option.id: mark for option, mark in zip(question.options, chosen, strict=True)}

    # Following through, for a kind that can be one of several parts. See `parts/following.py`.

    def key_as_value(self, question: Question) -> Any:
        """The right answer as the keys of later parts see it. None if they cannot use it."""
        return None

    def values_carried(self, question: Question, answer: Any) -> list[Any]:
        """What a student who gave this answer may have gone on with. The likeliest is first."""
        return []

    def is_trivial(self, question: Question, value: Any) -> bool:
        """Whether this value is so special that working from it, or towards it, shows nothing."""
        return False

    def with_key_from(
        self,
        question: Question,
        sources: Sequence[str],
        names: Mapping[str, Any],
        evaluate: Callable[[str], Any],
    ) -> Question:
        """The question with the key that its author's `sources` give for these `names`."""
        raise NotImplementedError

    def blank_work(self, question: Question, language: Language) -> str:
        return "None" if question.form in _UNQUOTED_FORMS else '""'

    def solved_work(self, item: Question, language: Language) -> str:
        key = key_of(item, language)
        return key if item.form in _UNQUOTED_FORMS else json.dumps(key, ensure_ascii=False)

    def cells(self, item: Question, place: Place, work: str | None) -> list[Cell]:
        code = self.blank_work(item, place.language) if work is None else work
        return [prompt_cell(item, place), answer_cell(item.id, place.variant, code)]

    def grade(self, item: Question, work: Work) -> ItemResult:
        result = self.grade_run(item, work)
        if result.score != item.points and self._did_better_for_student(result, item, work):
            # A forged output must not tell its student, before the deadline, that a value is right.
            return replace(
                work.holds.pending_on_saved_outputs(result), safe_message=result.safe_message
            )
        return result

    def grade_run(self, item: Question, work: Work) -> ItemResult:
        """The result of what the notebook gave when it was run here."""
        result = self.grade_value(item, work.answer(item.id), work.language)
        if result.outcome == "not_attempted":
            result = work.explain_blank(result, work.problems)
        return result

    def _did_better_for_student(self, result: ItemResult, item: Question, work: Work) -> bool:
        if not (saved := work.holds.saved_check(item.id)):
            return False
        if result.outcome == "error":
            return True
        own = self.grade_value(item, decode(saved.value), work.language)
        return (own.score or 0) > (result.score or 0)

    def grade_value(self, question: Question, value: Any, language: Language) -> ItemResult:
        layout = format_of(question)
        try:
            answer = read_answer(value, layout, language)
        except Unreadable:
            reason = why_unreadable(value, layout, language)
            return unscored(question.id, question.points, "unreadable", reason)
        if answer is None:
            return unscored(question.id, question.points, "not_attempted", BLANK(language))
        fraction, mistake, hint = self.judge(question, answer, language)
        given = write_answer(answer, question.form, language)
        recorded = say(language, "Your answer: `{given}`.", given=as_code(given))
        key = say(language, "The key: `{key}`.", key=as_code(key_of(question, language)))
        if hint and mistake:
            hint = say(language, "Your answer matches this mistake: {hint}", hint=hint)
        return ItemResult(
            id=question.id,
            score=share(question.points, fraction),
            max_score=question.points,
            outcome=_outcome(fraction, mistake),
            mistake=mistake,
            message=" ".join(filter(None, [recorded, key if fraction < 1 else "", hint])),
            safe_message=recorded,
            given=given,
            marks=self.marks(question, answer),
        )

    def notice_about(self, result: ItemResult) -> Message | None:
        if result.outcome != "unreadable":
            return None
        return phrase("The answer to {item} could not be read, and earns nothing.", item=result.id)


def _outcome(fraction: Fraction, mistake: str | None) -> Outcome:
    if fraction > 0:
        return "right" if fraction == 1 else "partly_right"
    return "known_mistake" if mistake else "wrong"


def prompt_cell(question: Question, place: Place) -> Cell:
    language = place.language
    title = say(language, "Question {number}: {title}", number=place.number, title=question.title)
    opening, figure, closing = statement_in_sequence(question)
    paragraphs = [heading(title, question.id, question.points, language), opening]
    if figure:
        alt = re.sub(r"[\[\]$\\\n]", " ", figure.alt)
        picture = base64.b64encode(figure.png).decode()
        paragraphs.append(f"![{alt}](data:image/png;base64,{picture})")
    paragraphs += [closing, empty_table(question)]
    for position, option in enumerate(question.options):
        paragraphs.append(f"**({option_label(question, position)})** {option.text}")
    # A numeric prompt already ends by saying how to round.
    if question.form not in ("numeric", "written", "code"):
        how = [how_to_answer(format_of(question), language), scoring_notice(question, language)]
        paragraphs.append(f"*{' '.join(filter(None, how))}*")
    return markdown_cell(*paragraphs)


def with_corrected_key(question: Question, correction: Correction, language: Language) -> Question:
    """The explanation argued for the old key, so the reason for the new one takes its place."""
    reason = correction.reason_in_markdown
    notice = say(language, "The key was corrected: {reason}", reason=reason)
    # The author's code gave the old key, so it cannot be trusted with a student's own values.
    part = question.part and replace(question.part, following=None)
    return replace(question, explanation=notice, solution="", part=part)
