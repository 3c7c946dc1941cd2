"""How wrong numbers are laid out, beside the right ones."""

from collections.abc import Callable, Sequence

import numpy as np

from gabarito.core.messages import phrase
from gabarito.selfcheck.closer.remarks import Remark, remark
from gabarito.values.tolerance import Tolerance

Same = Callable[[np.ndarray, np.ndarray], bool]
Relation = Callable[[np.ndarray, np.ndarray, Same], bool]
"""Whether the student's array stands in some relation to the right one."""

_CASES_FOR_A_DIRECTION = 3


def _is_flat(array: np.ndarray, same: Same) -> bool:
    return same(array, np.full(array.shape, array.flat[0]))


def _has_equal_rows(array: np.ndarray, same: Same) -> bool:
    return same(array, np.broadcast_to(array[0], array.shape))


def _only_mine_has_equal_rows(mine: np.ndarray, right: np.ndarray, same: Same) -> bool:
    return mine.ndim == 2 and _has_equal_rows(mine, same) and not _has_equal_rows(right, same)


def _is_shifted(mine: np.ndarray, right: np.ndarray, same: Same) -> bool:
    return len(mine) > 1 and (same(mine[1:], right[:-1]) or same(mine[:-1], right[1:]))


def _is_running_total(mine: np.ndarray, right: np.ndarray, same: Same) -> bool:
    totals = (right.cumsum().reshape(right.shape), right.cumsum(0), right.cumsum(-1))
    return any(same(mine, total) for total in totals)


def _has_common_factor(mine: np.ndarray, right: np.ndarray, same: Same) -> bool:
    is_zero = right == 0
    return same(mine[is_zero], right[is_zero]) and _is_flat(mine[~is_zero] / right[~is_zero], same)


def _along_an_axis(reduce: Callable[..., np.ndarray]) -> Relation:
    """The relation in which reducing the first array gives the second."""
    return lambda many, few, same: any(
        same(reduce(many, axis=axis), few) for axis in (None, *range(many.ndim))
    )


def _is_cut_to(part: Callable[[int], slice]) -> Relation:
    """The relation in which some of the first array's rows, or of its columns, are the second."""

    def holds(long: np.ndarray, short: np.ndarray, same: Same) -> bool:
        if not long.ndim == short.ndim > 0:
            return False
        rows, columns = part(short.shape[0]), part(short.shape[-1])
        return same(long[rows], short) or same(long[..., columns], short)

    return holds


def _reversed(relation: Relation) -> Relation:
    return lambda mine, right, same: relation(right, mine, same)


_STARTS_WITH = _is_cut_to(lambda length: slice(None, length))
_ENDS_WITH = _is_cut_to(lambda length: slice(-length, None))

_IN_ANOTHER_SHAPE: dict[str, Relation] = {
    "transposed": lambda mine, right, same: same(mine.T, right),
    "flattened": lambda mine, right, same: same(mine.ravel(), right.ravel()),
    "only-first": lambda mine, right, same: right.ndim > 0 and same(mine, right[0]),
    "only-last": lambda mine, right, same: right.ndim > 0 and same(mine, right[-1]),
    "first-missing": _reversed(_is_cut_to(lambda _: slice(1, None))),
    "last-missing": _reversed(_is_cut_to(lambda _: slice(None, -1))),
    "extra-first": _ENDS_WITH,
    "extra-last": _STARTS_WITH,
    "not-summed": _along_an_axis(np.sum),
    "not-averaged": _along_an_axis(np.mean),
    "summed": _reversed(_along_an_axis(np.sum)),
    "averaged": _reversed(_along_an_axis(np.mean)),
}
_IN_THE_SAME_SHAPE: dict[str, Relation] = {
    "transposed": _IN_ANOTHER_SHAPE["transposed"],
    "identity": lambda mine, right, same: mine.ndim == 2 and same(mine, np.eye(len(mine))),
    "equal-entries": lambda mine, right, same: _is_flat(mine, same) and not _is_flat(right, same),
    "equal-rows": _only_mine_has_equal_rows,
    "equal-columns": lambda mine, right, same: _only_mine_has_equal_rows(mine.T, right.T, same),
    "running-total": _is_running_total,
    "shifted": _is_shifted,
    "common-offset": lambda mine, right, same: _is_flat(mine - right, same),
    "common-factor": _has_common_factor,
}


def relation_between(
    pairs: Sequence[tuple[np.ndarray, np.ndarray]], tolerance: Tolerance
) -> Remark | None:
    """The first relation that holds for each of the student's arrays and its right one."""

    def same(one: np.ndarray, other: np.ndarray) -> bool:
        # The absolute tolerance is left out, because any two tiny numbers would agree within it.
        allowed = max(tolerance.relative, 1e-9), 1e-12
        return one.shape == other.shape and np.allclose(one, other, *allowed, equal_nan=True)

    if not all(mine.size and right.size for mine, right in pairs):
        return None
    relations = _IN_ANOTHER_SHAPE
    if all(mine.shape == right.shape for mine, right in pairs):
        # A few small whole numbers, or two of any kind, fit some relation by chance.
        distinct = sum(len(np.unique(right)) - 1 for _, right in pairs)
        is_telling = distinct > 1 and all(right.size > 1 and right.any() for _, right in pairs)
        relations = _IN_THE_SAME_SHAPE if is_telling else {}
    for cause, holds in relations.items():
        if all(holds(mine, right, same) for mine, right in pairs):
            return remark(cause)
    return None


def direction(pairs: Sequence[tuple[np.ndarray, np.ndarray]]) -> Remark | None:
    """Whether the numbers always err on one side."""
    if any(mine.shape != right.shape for mine, right in pairs):
        return None
    errors = np.concatenate([(mine - right).ravel() for mine, right in pairs])
    if len(errors) < _CASES_FOR_A_DIRECTION:
        return None
    if (errors > 0).all():
        return Remark("", phrase("The wrong values are all too high."))
    if (errors < 0).all():
        return Remark("", phrase("The wrong values are all too low."))
    return None
