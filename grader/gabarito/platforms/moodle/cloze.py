"""The gaps of a Cloze question, in which Moodle asks for several answers at once."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from markupsafe import Markup

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.text.markdown import message_to_html
from gabarito.core.text.numbers import half_unit, rounded
from gabarito.items.forms import items_of
from gabarito.platforms.moodle.rules import in_moodle
from gabarito.platforms.shared import keys, wording
from gabarito.platforms.shared.converting import cells_with_hints

_SYNTAX = re.compile(r"[{}#~=%&<>\\\"\n]")
_MOST_WEIGHT = 10_000


class _Gap(NamedTuple):
    points: float
    kind: str
    answers: list[str]


def gaps_by_item(question: Question, language: Language) -> list[tuple[Question, list[Markup]]]:
    """The question, or each of its parts, with its gaps in the order shown."""
    items = [(item, list(_gaps(item, language))) for item in items_of(question)]
    weights = iter(_whole_weights([gap.points for _, gaps in items for gap in gaps]))
    return [
        (item, [Markup(f"{{{next(weights)}:{g.kind}:{'~'.join(g.answers)}}}") for g in gaps])
        for item, gaps in items
    ]


def _whole_weights(points: Sequence[float]) -> list[int]:
    """The smallest whole numbers in these proportions, which are the only weights Moodle takes."""
    shares = [each / sum(points) for each in points]
    for whole in range(len(points), _MOST_WEIGHT + 1):
        weights = [max(1, round(share * whole)) for share in shares]
        if all(abs(w / whole - s) < 1e-5 for w, s in zip(weights, shares, strict=True)):
            break
    return weights


def _gaps(item: Question, language: Language) -> Iterator[_Gap]:
    if item.parts:
        for entry in cells_with_hints(item) if item.grid else item.parts:
            yield from _gaps(entry, language)
    elif item.form == "numeric":
        yield _Gap(item.points, "NUMERICAL", _numbers(item))
    elif item.form == "text":
        kind = "SHORTANSWER_C" if item.case_sensitive else "SHORTANSWER"
        yield _Gap(item.points, kind, _texts(item))
    elif item.form == "single":
        yield _Gap(item.points, "MULTICHOICE", _letters(item))
    else:
        for option in item.options:
            answers = _verdicts(item, option.truth, language)
            yield _Gap(item.points / len(item.options), "MULTICHOICE", answers)


def _numbers(item: Question) -> list[str]:
    """Moodle takes the first answer that matches, so the key comes before the mistakes."""

    def near(value: float, margin: float) -> str:
        return f"{rounded(value, None):f}:{rounded(margin, None):f}"

    margin = half_unit(item.decimals)
    wrong = (f"%0%{near(float(s.value), margin)}{_hint(s.hint)}" for s in item.slips)
    return [f"={near(item.key, item.tolerance)}", *wrong]


def _texts(item: Question) -> list[str]:
    def exactly(text: str) -> str:
        return _literal(text.replace("*", r"\*"))  # To Moodle, a bare asterisk matches anything.

    wrong = (f"%0%{exactly(str(slip.value))}{_hint(slip.hint)}" for slip in item.slips)
    return [*(f"={exactly(text)}" for text in item.accepted), *wrong]


def _letters(item: Question) -> list[str]:
    hints = {slip.value: _hint(slip.hint) for slip in item.slips}
    return [
        f"{'=' if option.truth else ''}{letter}{hints.get(letter, '')}"
        for letter, option in zip(ascii_lowercase, item.options, strict=False)
    ]


def _verdicts(item: Question, truth: bool, language: Language) -> list[str]:
    plan = in_moodle(item, language)
    marks = {truth: "=", not truth: f"%-{plan.wrong}%" if plan.wrong else ""}
    answers = [marks[one] + _literal(keys.truth_word(item, one, language)) for one in (True, False)]
    not_sure = f"%{plan.not_sure}%{_literal(wording.NOT_SURE(language))}"
    return [*answers, not_sure] if plan.not_sure else answers


def _hint(hint: str) -> str:
    return f"#{_literal(str(message_to_html(hint)))}"


def _literal(text: str) -> str:
    """Moodle decodes character references only after it has split a gap."""
    return _SYNTAX.sub(lambda sign: f"&#{ord(sign[0])};", text)
