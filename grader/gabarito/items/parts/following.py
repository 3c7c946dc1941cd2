"""Following an error through: a part is also judged by the student's own earlier answers."""

import itertools
import json
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any, NamedTuple, cast

import numpy as np
from msgspec.structs import replace

from gabarito.core.author_code import last_value
from gabarito.core.messages import listing, say
from gabarito.core.notebook_lines import plain_python
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Following, Question
from gabarito.items.forms import format_of
from gabarito.items.question_kind import QuestionKind
from gabarito.items.registry import kind_of
from gabarito.items.work import Work
from gabarito.selfcheck.answers import Unreadable, read_answer
from gabarito.specs.package import Package
from gabarito.values.encoding import decode

_MOST_TRIES = 400
_LOST_POINTS = ("wrong", "known_mistake", "partly_right")


class _Carried(NamedTuple):
    """What a student may have taken from one earlier part."""

    values: list[Any]
    wrong_letter: str = ""
    """The part's letter, if the values come from a wrong answer."""
    is_unexplained: bool = False
    """Whether that answer is none of the author's known mistakes."""


def kind_of_part(question: Question) -> QuestionKind:
    return cast(QuestionKind, kind_of(question))


def with_follow_through(result: ItemResult, item: Item, work: Work) -> ItemResult:
    """The better of `result` and what the answer earns, given the student's earlier answers."""
    if not (isinstance(item, Question) and item.part and item.part.following):
        return result
    if result.outcome not in _LOST_POINTS:
        return result
    kind, following = kind_of_part(item), item.part.following
    named = {q.part.name: q for q in work.variant.questions if q.part and q.part.of == item.part.of}
    carried = {name: _carried(named[name], work) for name in following.names}
    best, most, answer = None, -1.0, work.answer(item.id)
    for question in _followed_versions(item, following, carried, work.reference):
        if (score := kind.grade_value(question, answer, work.language).score or 0.0) > most:
            best, most = question, score
        if most == item.points:
            break
    better = kind.grade(best, work) if best else result
    if better.score is not None and better.score <= (result.score or 0.0):
        return result
    return _with_reason(better, carried, work)


def _with_reason(result: ItemResult, carried: dict[str, _Carried], work: Work) -> ItemResult:
    """Say which wrong answers were followed. A right one that was rounded needs no note."""
    letters = [f"({each.wrong_letter})" for each in carried.values() if each.wrong_letter]
    if result.score is None or not letters:
        return result
    note = say(
        work.language,
        "It was judged from your own answer to {parts}, so that the error costs points only once.",
        parts=listing(sorted(letters))(work.language),
    )
    outcome = "right_given_prerequisites" if result.outcome == "right" else result.outcome
    return replace(result, outcome=outcome, followed=True, message=f"{result.message} {note}")


def _carried(earlier: Question, work: Work) -> _Carried:
    """A blank, unreadable, absurd or trivial answer is not followed, and the key stands for it."""
    assert earlier.part
    kind = kind_of_part(earlier)
    key = _Carried([kind.key_as_value(earlier)])
    try:
        answer = read_answer(work.answer(earlier.id), format_of(earlier), work.language)
    except Unreadable:
        return key
    if answer is None or not (values := kind.values_carried(earlier, answer)):
        return key
    fraction, mistake, _ = kind.judge(earlier, answer, work.language)
    if fraction == 1:
        return _Carried(values)
    if not mistake and kind.is_trivial(earlier, values[0]):
        return key
    return _Carried(values, earlier.part.letter, is_unexplained=not mistake)


def _followed_versions(
    item: Question, following: Following, carried: dict[str, _Carried], reference: Package
) -> Iterator[Question]:
    kind = kind_of_part(item)

    def has_trivial_key(question: Question) -> bool:
        return kind.is_trivial(item, kind.key_as_value(question))

    # An invented earlier answer must not earn points by making this key trivial, such as 0.
    may_be_free = any(c.is_unexplained for c in carried.values()) and not has_trivial_key(item)
    choices = (each.values for each in carried.values())
    for values in itertools.islice(_likeliest_first(*choices), _MOST_TRIES):
        question = followed(item, following, dict(zip(carried, values, strict=True)), reference)
        if question and not (may_be_free and has_trivial_key(question)):
            yield question


def _likeliest_first(*choices: list[Any]) -> Iterator[list[Any]]:
    """Each way to take one value from each list. Those that go least far down the lists lead."""
    for depth in range(1, max(map(len, choices)) + 1):
        for places in itertools.product(*(range(min(depth, len(each))) for each in choices)):
            if depth - 1 in places:
                yield [each[place] for each, place in zip(choices, places, strict=True)]


def followed(
    question: Question, following: Following, answers: Mapping[str, Any], reference: Package
) -> Question | None:
    """The question with the key that these earlier answers lead to. None if they lead nowhere."""
    names = {name: decode(value) for name, value in json.loads(following.values).items()}
    names |= answers

    def evaluate(code: str) -> Any:
        given = {"stats": import_module("scipy.stats")} if "stats" in code else {}
        return last_value(plain_python(code), {"np": np, "ref": reference, **given, **names})

    try:
        with np.errstate(all="ignore"):
            return kind_of_part(question).with_key_from(
                question, following.sources, names, evaluate
            )
    except Exception:
        # The author's code may refuse a student's value in any way, as with a singular matrix.
        return None
