"""A question's rubric as the markers have edited it, and the score that its ticked lines give."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.records.release import Item
from gabarito.core.records.result import RubricLine, exact, share, total
from gabarito.core.records.variant import Question

Rubric = tuple[RubricLine, ...]
_ROUNDING = 1e-5
"""Lines that were scaled to other points can add up to a little less than full marks."""


class LineEdit(Struct, frozen=True):
    """A marker's version of one of the author's lines, or a line of the marker's own."""

    text: str
    """Empty keeps the author's, which may differ between variants."""
    points: float
    out_of: float
    """The item's points when the edit was made."""
    is_removed: bool = False


def authors_rubric(item: Item) -> Rubric:
    """Its lines are numbered from 1."""
    criteria = item.rubric if isinstance(item, Question) else ()
    return tuple(RubricLine(str(n), one.text, one.points) for n, one in enumerate(criteria, 1))


def rescaled(points: float, out_of: float, now_out_of: float) -> float:
    if out_of == now_out_of or not out_of:
        return points
    return share(now_out_of, exact(points) / exact(out_of))


def rescaled_rubric(rubric: Rubric, out_of: float, now_out_of: float) -> Rubric:
    return tuple(replace(one, points=rescaled(one.points, out_of, now_out_of)) for one in rubric)


def edited_rubric(
    authors: Rubric, edits: Mapping[str, LineEdit], out_of: float, ticks: Collection[str] = ()
) -> Rubric:
    """Added lines follow the author's, in the order of their ids."""
    lines = {line.id: line for line in authors}
    for name, edit in sorted(edits.items()):
        text = edit.text or (lines[name].text if name in lines else "")
        if edit.is_removed or not text:
            lines.pop(name, None)
        else:
            lines[name] = RubricLine(name, text, rescaled(edit.points, edit.out_of, out_of))
    return tuple(replace(line, earned=line.id in ticks) for line in lines.values())


def score_of(rubric: Iterable[RubricLine], extra: float, out_of: float) -> float:
    """The earned lines and the extra points, kept between nothing and full marks."""
    score = total([extra, *(line.points for line in rubric if line.earned)])
    return out_of if score > out_of - _ROUNDING else max(score, 0.0)
