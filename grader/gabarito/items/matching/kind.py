"""Judging and correcting a matching. Each row is a single choice among the same options."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_lowercase

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.records.correction import Correction
from gabarito.core.records.variant import Question
from gabarito.items.question_kind import Judgement, QuestionKind, with_corrected_key
from gabarito.selfcheck.answers import Entries


class MatchingKind(QuestionKind):
    def judge(self, question: Question, answer: Entries, language: Language) -> Judgement:
        right = list(self.marks(question, answer).values()).count(True)
        fraction = Fraction(right, len(question.parts))
        rows = zip(question.parts, answer.values, strict=True)
        made = (slip for row, letter in rows for slip in row.slips if slip.value == letter)
        return next((Judgement(fraction, s.mistake, s.hint) for s in made), Judgement(fraction))

    def marks(self, question: Question, answer: Entries) -> dict[str, bool | None]:
        return {
            row.id: row.options[ascii_lowercase.index(letter)].truth if letter else None
            for row, letter in zip(question.parts, answer.values, strict=True)
        }

    def describe_key(self, item: Question) -> list[str]:
        lines = [f"match {o.id}: {' '.join(o.text.split())}" for o in item.parts[0].options]
        for row in item.parts:
            right = " or ".join(sorted(option.id for option in row.options if option.truth))
            lines.append(f"pair {row.id}={right}: {' '.join(row.prompt.split())}")
        return lines

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        truths: dict[str, set[bool]] = {}
        for row in (row for question in versions for row in question.parts):
            for option in row.options:
                truths.setdefault(f"{row.id}={option.id}", set()).add(option.truth)
        has_number = correction.key is not None or correction.tolerance is not None
        if has_number or not correction.truths.keys() <= truths.keys():
            raise UserError(
                f"{correction.item} is a matching. Accept a match with --true PAIR=MATCH, as in "
                "--true 2=3, or withdraw one with --false. These ids are not those of a handout: "
                f"list them with `gabarito correct RELEASE {correction.item}`."
            )
        return any(len(truths[name]) > 1 for name in correction.truths)

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        rows = tuple(_corrected_row(row, correction.truths) for row in item.parts)
        if rows == item.parts:
            return item
        return with_corrected_key(replace(item, parts=rows), correction, language)

    def why_unanswerable(self, item: Question) -> str | None:
        for row in item.parts:
            if not any(option.truth for option in row.options):
                return f"pair {row.id} would have no match. Give it one with --true, or void it."
        return None


def _corrected_row(row: Question, truths: dict[str, bool]) -> Question:
    options = tuple(replace(o, truth=truths.get(f"{row.id}={o.id}", o.truth)) for o in row.options)
    return row if options == row.options else replace(row, options=options, slips=())


KIND = MatchingKind()
