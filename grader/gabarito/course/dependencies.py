"""Which earlier items an assignment's answers are computed from."""

import re

from gabarito.course.assignment import AssignmentSpec, Block
from gabarito.items.task.task_set import TaskSet
from gabarito.runtime.names import names_bound
from gabarito.specs.scope import names_used

_ITEM_ASSIGNMENT = re.compile(r"^\s*(\w+)(?:\.\w+|\[.*?\])+ *=(?!=)", re.MULTILINE)


def prerequisites(spec: AssignmentSpec, tasks: TaskSet) -> dict[str, tuple[str, ...]]:
    """For each computed answer and variable, its tasks and variables, direct or not, in order."""
    # For each name in the notebook, the items that its value comes from.
    sources = {task: set(tasks.with_prerequisites([task])) for task in tasks.files}
    order = [block.item for block in spec.body if block.item]
    found = {}
    for block in spec.body:
        inline = block.variable or block.computed
        if not (code := inline.solution if inline else block.code):
            continue
        needed = set().union(*(sources.get(name, ()) for name in names_read(block)))
        if inline:
            found[inline.id] = tuple(item for item in order if item in needed)
        if not block.computed:
            sources |= dict.fromkeys(names_bound(code), needed)
        if block.variable:
            sources |= dict.fromkeys(block.variable.variables, needed | {block.variable.id})
    return found


def names_read(block: Block) -> frozenset[str]:
    inline = block.variable or block.computed
    observed = names_used(block.variable.observe if block.variable else "")
    return names_used(inline.solution if inline else block.code or "") | observed


def names_written(block: Block) -> frozenset[str]:
    """Those that it binds for later blocks, and the `table` of each `table[key] = value`."""
    if block.task and block.item:
        return frozenset([block.item])
    code = block.variable.solution if block.variable else block.code or ""
    return names_bound(code) | frozenset(_ITEM_ASSIGNMENT.findall(code))
