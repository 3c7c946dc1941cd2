"""Programs that make two known mistakes at once, or a prerequisite's mistake in their own code."""

import ast
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from gabarito.items.task.derived.programs import Program
from gabarito.items.task.solutions import Solution
from gabarito.runtime.editing.slips import changed
from gabarito.selfcheck.derived_hints import BOTH, IN_PREREQUISITE

_MOST_PAIRS = 300


class _Conflict(Exception):
    """Two mistakes change the same part of an answer."""


def paired_mistakes(
    task: str, right: Sequence[Solution], wrong: Mapping[str, Solution]
) -> list[Program]:
    programs = []
    # In a mistake's cell, the model answer has this name.
    model = f"_{task}"
    for (one, first), (other, second) in itertools.combinations(wrong.items(), 2):
        both = BOTH.join(sorted([one, other]))
        for outer, inner in ((first, second), (second, first)):
            if _calls(outer, model):
                programs.append(Program(both, outer, outer.python, {model: inner.function}))
        for source in dict.fromkeys(_merged_cells(task, right, first, second)):
            programs.append(Program(both, first, source))
    return programs[:_MOST_PAIRS]


def inherited_mistakes(
    model: Solution, wrong: Mapping[str, Solution], prerequisites: Mapping[str, dict[str, Solution]]
) -> list[Program]:
    """A student who writes a prerequisite's formula out again can make its mistakes there."""
    programs = [
        Program(
            f"{own}{name}{IN_PREREQUISITE}{mistake}", answer, answer.python, {name: other.function}
        )
        for own, answer in [("", model), *((id + BOTH, each) for id, each in wrong.items())]
        for name, mistakes in prerequisites.items()
        if _calls(answer, name)
        for mistake, other in mistakes.items()
    ]
    return programs[:_MOST_PAIRS]


def _calls(answer: Solution, name: str) -> bool:
    return bool(re.search(rf"(?<![.\w]){name}\(", answer.python))


def _merged_cells(
    task: str, right: Sequence[Solution], first: Solution, second: Solution
) -> Iterator[str]:
    """As git merges two branches, with each right answer in turn as their common ancestor."""
    ours, theirs = _body(first.python, task), _body(second.python, task)
    for answer in right:
        base = _body(answer.python, task)
        try:
            bodies = [_merged(base, ours, theirs)]
        except _Conflict:
            bodies = [*_transplanted(base, ours, theirs), *_transplanted(base, theirs, ours)]
        for body in bodies:
            tree = ast.parse(f"{second.python}\n{first.python}")
            _definition(tree, task).body = body
            yield ast.unparse(tree)


def _transplanted(base: list[Any], ours: list[Any], theirs: list[Any]) -> Iterator[list[Any]]:
    """`theirs` with the one change from `base` to `ours`, if it has that expression once."""
    old, new = _difference(base, ours)
    if isinstance(old, ast.expr) and not isinstance(old, ast.Name | ast.Constant):
        nodes = (node for statement in theirs for node in ast.walk(statement))
        if sum(_same(node, old) for node in nodes) == 1 and not _is_offset_of(new, old):
            yield _substituted(theirs, old, new)


def _difference(old: Any, new: Any) -> tuple[Any, Any]:
    """The smallest pair of parts outside which two versions are the same."""
    if isinstance(old, ast.AST) and type(old) is type(new):
        parts = [(vars(old).get(name), vars(new).get(name)) for name in old._fields]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = list(zip(old, new, strict=True))
    else:
        return old, new
    differing = [pair for pair in parts if not _same(*pair)]
    inner = _difference(*differing[0]) if len(differing) == 1 else (None, None)
    return inner if isinstance(inner[0], ast.expr) else (old, new)


def _definition(tree: ast.Module, name: str) -> Any:
    return next((each for each in tree.body[::-1] if getattr(each, "name", "") == name), tree)


@lru_cache
def _body(cell: str, task: str) -> list[ast.stmt]:
    definition = _definition(ast.parse(cell), task)
    has_docstring = ast.get_docstring(definition) is not None
    return list(definition.body[has_docstring:])


def _merged(base: Any, ours: Any, theirs: Any) -> Any:
    if _same(base, ours):
        return theirs
    if _same(base, theirs):
        return ours
    if isinstance(base, ast.expr) and not (
        _is_offset_of(ours, base) and _is_offset_of(theirs, base)
    ):
        for one, other in ((ours, theirs), (theirs, ours)):
            if not _same(wrapped := _substituted(one, base, other), one):
                return wrapped
            if unwrapped := _counterpart(one, base, other):
                return unwrapped
    if type(base) is type(ours) is type(theirs):
        if isinstance(base, ast.AST):
            versions = vars(base), vars(ours), vars(theirs)
            fields = {name: _merged(*(v.get(name) for v in versions)) for name in base._fields}
            return changed(base, **fields)
        if isinstance(base, list) and len(base) == len(ours) == len(theirs):
            return list(map(_merged, base, ours, theirs))
    raise _Conflict


def _is_offset_of(version: Any, base: ast.expr) -> bool:
    """Whether `version` is `base` plus or minus something.

    Nobody writes both `n - 1` and `n - 2` for one count, so two such mistakes are not merged.
    """
    is_sum = isinstance(version, ast.BinOp) and isinstance(version.op, ast.Add | ast.Sub)
    return is_sum and (_same(version.left, base) or _is_offset_of(version.left, base))


def _counterpart(kept: ast.AST, base: ast.AST, other: ast.AST) -> ast.AST | None:
    """Where one mistake keeps only a part of `base`, as a lost root does, that part of `other`."""
    if type(base) is not type(other):
        return None
    for ours, theirs in zip(ast.iter_child_nodes(base), ast.iter_child_nodes(other), strict=False):
        if _same(ours, kept):
            return theirs
    return None


def _substituted(part: Any, old: ast.expr, new: Any) -> Any:
    """This carries one mistake into another that only wraps an expression, as `rss / 2` does."""
    if _same(part, old):
        return new
    if isinstance(part, list):
        return [_substituted(item, old, new) for item in part]
    if isinstance(part, ast.AST) and not isinstance(part, ast.Name | ast.Constant) and part._fields:
        fields = {name: _substituted(child, old, new) for name, child in ast.iter_fields(part)}
        return changed(part, **fields)
    return part


def _same(one: Any, other: Any) -> bool:
    if one is other:
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, list):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, ast.AST):
        return all(_same(vars(one).get(name), vars(other).get(name)) for name in one._fields)
    return bool(one == other)
