"""Which of an assignment's blocks give other values on each run, and what they are made from."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gabarito.core.notebook_lines import plain_python
from gabarito.course.assignment import AssignmentSpec, Block
from gabarito.course.dependencies import names_read, names_written
from gabarito.items.task.task_set import TaskSet
from gabarito.runtime.names import names_changed
from gabarito.specs.scope import names_used


class RandomBlock(NamedTuple):
    reads: frozenset[str]
    """The random variables and functions, from before it, that it uses."""
    needs: tuple[str, ...]
    """The code that defines all else that it uses, beyond the set-up."""


def random_blocks(spec: AssignmentSpec, tasks: TaskSet) -> dict[int, RandomBlock]:
    """By their place in the body, those that are marked `random` or that use what is."""
    names = {name for name, entry in tasks.files.items() if entry.spec.random}
    if not names and not any(block.variable and block.variable.random for block in spec.body):
        return {}
    fixed: list[Block] = []
    found = {}
    for index, block in enumerate(spec.body):
        reads = _names_from_before(block) & names
        if block.task:
            if block.item in tasks.files:
                fixed.append(Block.model_construct(code=tasks.solutions(block.item).model.cell))
        elif reads or (block.variable and block.variable.random):
            found[index] = RandomBlock(reads, _code_needed(block, fixed))
            imports = [s for s in _statements(block) if isinstance(s, ast.Import | ast.ImportFrom)]
            fixed.append(Block.model_construct(code="\n".join(map(ast.unparse, imports))))
            names |= _names_set(block) - _names_set(fixed[-1])
        else:
            names -= _names_set(block)
            fixed.append(block)
    return found


def _statements(block: Block) -> list[ast.stmt]:
    return ast.parse(plain_python(_code_of(block))).body


def _code_of(block: Block) -> str:
    inline = block.variable or block.computed
    return inline.solution if inline else block.code or ""


def _names_set(block: Block) -> frozenset[str]:
    return names_written(block).union(block.variable.variables if block.variable else ())


def _names_from_before(block: Block) -> frozenset[str]:
    """A name that the block sets before it reads it, such as a loop's `i`, is its own."""
    own: set[str] = set()
    read: set[str] = set()
    for statement in _statements(block):
        stored = set(_names_stored(statement))
        used = names_used(ast.unparse(statement))
        if isinstance(statement, ast.Assign | ast.AugAssign):
            changed = names_used(ast.unparse(statement.value)) - set(_names_stored(statement.value))
            read |= (used if isinstance(statement, ast.AugAssign) else changed) - own
        read |= used - stored - own
        own |= stored
    return frozenset(read | (names_read(block) - own))


def _names_stored(code: ast.AST) -> Iterator[str]:
    for node in ast.walk(code):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                yield name


def _code_needed(block: Block, earlier: Sequence[Block]) -> tuple[str, ...]:
    wanted = set(names_read(block))
    if variable := block.variable:
        mistakes = (mistake.code(variable.solution) for mistake in variable.mistakes)
        wanted.update(*map(names_used, (*variable.alternatives, *mistakes)))
    needed: list[Block] = []
    # A function may use a name that a later block sets, so one pass would not find them all.
    while len(found := [other for other in earlier if _gives_any(other, wanted)]) > len(needed):
        needed = found
        wanted.update(*map(names_read, needed))
    return tuple(map(_code_of, needed))


def _gives_any(block: Block, names: set[str]) -> bool:
    changed = _names_set(block).union(*map(names_changed, _statements(block)))
    return not block.computed and not names.isdisjoint(changed)
