"""Finding a loop that can never reach its second pass, as when `return` is indented into it."""

import dis
from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any

_FOR = dis.opmap["FOR_ITER"]


def leaves_a_loop_at_once(function: Callable[..., Any]) -> bool:
    code = getattr(function, "__code__", None)
    return isinstance(code, CodeType) and _has_single_pass(code)


@lru_cache(maxsize=64)
def _has_single_pass(code: CodeType) -> bool:
    # Most functions have no loop, and reading their instructions one by one would be wasted.
    if _FOR not in code.co_code[::2]:
        return False
    # The compiler drops the jump back to a loop's start if no path through the body reaches it.
    is_jumped_to = False
    for step in dis.get_instructions(code):
        is_jumped_to |= step.is_jump_target
        if step.opcode == _FOR and not is_jumped_to:
            return True
        # A jump lands on the prefix of an instruction, if it has one.
        is_jumped_to &= step.opname == "EXTENDED_ARG"
    return False
