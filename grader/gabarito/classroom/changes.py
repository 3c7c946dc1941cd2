"""How a class's results differ from those of the last run."""

from collections.abc import Iterator, Mapping, Sequence

from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.result import ItemResult, Result, counted, who

_STUDENTS_LISTED = 50


def about_moved_scores(earlier: Mapping[str, Result], results: Sequence[Result]) -> list[Message]:
    """Names those whose unchanged work the grader scores differently, as after a rebuild."""
    moved = [
        f"{who(result)} [{'; '.join(moves)}]"
        for result in counted(results)
        if (old := earlier.get(result.student))
        and (old.digest, old.variant) == (result.digest, result.variant)
        and (moves := list(_moves(old, result)))
    ]
    notice = phrase(
        "The same work has another score than in the last run, so the release, this computer or "
        "the libraries that ran it have changed: {students}.",
        students=listing(moved, _STUDENTS_LISTED),
    )
    return [notice] if moved else []


def _moves(old: Result, new: Result) -> Iterator[str]:
    before = _automatic_scores(old)
    for item, score in _automatic_scores(new).items():
        if before.get(item, score) != score:
            yield f"{item} {before[item]:g} -> {score:g}"


def _automatic_scores(result: Result) -> dict[str, float]:
    by_grader = (item for item in result.items if item.outcome != "marked")
    return {item.id: item.score for item in by_grader if item.score is not None}


def changes(earlier: Mapping[str, Result], results: Sequence[Result]) -> Iterator[str]:
    """A line for each student whose result differs."""
    for result in results:
        if not (old := earlier.get(result.student)):
            yield f"{who(result)}: new since the last run, {_total(result)}"
            continue
        before = {item.id: item for item in old.items}
        reasons = [
            f"{item.id} {_mark(was)} -> {_mark(item)}"
            + (f", answered {item.given[:40]}" if item.given else "")
            for item in result.items
            if (was := before.get(item.id))
            and (was.score, was.max_score) != (item.score, item.max_score)
        ]
        if old.digest != result.digest:
            reasons.append("the submission has changed since the last run")
        if old.penalty != result.penalty:
            reasons.append(f"late penalty {old.penalty:g} -> {result.penalty:g}")
        if reasons or _total(old) != _total(result):
            why = "; ".join(reasons) or "a total given by hand"
            yield f"{who(result)}: {_total(old)} -> {_total(result)}: {why}"
    for student in earlier.keys() - {result.student for result in results}:
        yield f"{who(earlier[student])}: no longer among the submissions"


def _total(result: Result) -> str:
    if result.score is None:
        return result.status
    total = f"{result.score:g}/{result.max_score:g}"
    return total if result.status == "graded" else f"{total} {result.status}"


def _mark(item: ItemResult) -> str:
    outcome = item.outcome.replace("_", " ")
    return outcome if item.score is None else f"{item.score:g}/{item.max_score:g} ({outcome})"
