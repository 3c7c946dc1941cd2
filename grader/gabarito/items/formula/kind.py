"""Judging and correcting a formula."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, Language, Message, phrase
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Question
from gabarito.items.forms import format_of
from gabarito.items.formula.comparing import (
    LEAST_TOLERANCE,
    Formula,
    agrees,
    filled_in,
    points_of,
    tree_of,
    value_or_nan,
    variables_of,
)
from gabarito.items.question_kind import WAITING, Judgement, QuestionKind, with_corrected_key
from gabarito.selfcheck.answers import Entries, Unreadable, read_answer, why_unreadable
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.tree import Tree, written


class FormulaKind(QuestionKind):
    def grade_value(self, question: Question, value: Any, language: Language) -> ItemResult:
        """A formula that reads as the key one way, and as a known mistake another, waits."""
        result = super().grade_value(question, value, language)
        if result.outcome != "right":
            return result
        answer = read_answer(value, format_of(question), language)
        assert isinstance(answer, Entries)
        others = tuple(tree for tree in answer.values if not _is_right(tree, question))
        if not self.judge(question, Entries(others, ""), language).mistake:
            return result
        message = f"{result.safe_message} {WAITING(language)}"
        return replace(result, score=None, outcome="pending", message=message)

    def notice_about(self, result: ItemResult) -> Message | None:
        if result.outcome != "pending" or not result.given:
            return super().notice_about(result)
        return phrase(
            "{item} is pending: its formula may be `{readings}`, of which one is right and one is "
            "a known mistake. Give its mark in marks.csv.",
            item=result.id,
            readings=result.given,
        )

    def judge(self, question: Question, answer: Entries, language: Language) -> Judgement:
        if any(_is_right(tree, question) for tree in answer.values):
            return Judgement(Fraction(1))
        for slip in question.slips:
            wrong = tree_of(str(slip.value), question)
            if any(agrees(tree, wrong, question) for tree in answer.values):
                return Judgement(Fraction(0), slip.mistake, slip.hint)
        return Judgement(Fraction(0))

    def key_as_value(self, question: Question) -> Formula:
        return Formula(tree_of(question.accepted[0], question))

    def values_carried(self, question: Question, answer: Entries) -> list[Formula]:
        """Of a right answer, only the readings that are right."""
        right = [tree for tree in answer.values if _is_right(tree, question)]
        return list(map(Formula, right or answer.values))

    def is_trivial(self, question: Question, value: Formula) -> bool:
        """A constant, or one variable alone."""
        number = value_or_nan(value.tree, points_of(question)[0])
        simple: list[Tree] = [*variables_of(question), number if math.isfinite(number) else 0.0]
        exactly = replace(question, tolerance=LEAST_TOLERANCE)
        return any(agrees(value.tree, tree, exactly) for tree in simple)

    def with_key_from(
        self,
        question: Question,
        sources: Sequence[str],
        names: Mapping[str, Any],
        evaluate: Callable[[str], Any],
    ) -> Question:
        variables = variables_of(question)
        tree = readings(sources[0], (*variables, *names))[0]
        key = written(filled_in(tree, variables, names))
        tree_of(key, question)  # A student's formula may make the key too long to be read.
        return replace(question, accepted=(key,), slips=())

    def describe_key(self, item: Question) -> list[str]:
        return [f"accepted: {text}" for text in item.accepted] + [f"tolerance {item.tolerance:g}"]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        if correction.key is not None:
            raise UserError(
                f"{correction.item} is a formula. Accept another with --true FORMULA, and withdraw "
                "one with --false FORMULA."
            )
        for text, truth in correction.truths.items():
            if not truth and not any(_same_among(text, version) for version in versions):
                raise UserError(f"{correction.item} does not accept `{text}`, so --false is idle.")
            _read(text, versions[0])
        return bool(correction.truths) and len({question.accepted for question in versions}) > 1

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        if correction.tolerance is not None:
            item = replace(item, tolerance=correction.tolerance)
        accepted = dict.fromkeys(item.accepted)
        for text, truth in correction.truths.items():
            if truth:
                accepted[written(_read(text, item))] = None
            else:
                accepted = {a: None for a in accepted if a not in _same_among(text, item)}
        was_key, item = item.accepted[:1], replace(item, accepted=tuple(accepted))
        return (
            item if item.accepted[:1] == was_key else with_corrected_key(item, correction, language)
        )

    def why_unanswerable(self, item: Question) -> str | None:
        if item.tolerance < LEAST_TOLERANCE:
            return f"a tolerance under {LEAST_TOLERANCE:g} would fail right answers."
        trees = [tree_of(text, item) for text in item.accepted]
        if not any(agrees(tree, tree, item) for tree in trees):
            return "no formula would be right. Accept one with --true, or void it."
        return None


def _is_right(tree: Tree, question: Question) -> bool:
    return any(agrees(tree, tree_of(key, question), question) for key in question.accepted)


def _read(text: str, question: Question) -> Tree:
    """A formula from the command line."""
    try:
        answer = read_answer(text, format_of(question), ENGLISH)
    except Unreadable:
        answer = None
    if not isinstance(answer, Entries):
        raise UserError(f"{question.id}: {why_unreadable(text, format_of(question), ENGLISH)}")
    if len(answer.values) > 1:
        raise UserError(f"{question.id}: `{text}` may be {answer.text}. Write the one you mean.")
    tree: Tree = answer.values[0]
    return tree


def _same_among(text: str, question: Question) -> list[str]:
    """The accepted formulas that are equivalent to this one."""
    tree = _read(text, question)
    return [key for key in question.accepted if agrees(tree, tree_of(key, question), question)]


KIND = FormulaKind()
