"""Finding a loop that can never reach its second pass, as when `return` is indented into it."""

import dis
from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any

_FOR = dis.opmap["FOR_ITER"]
_PREFIX = bytes([dis.EXTENDED_ARG])


def leaves_a_loop_at_once(function: Callable[..., Any]) -> bool:
    code = getattr(function, "__code__", None)
    return isinstance(code, CodeType) and _has_single_pass(code)


@lru_cache(maxsize=64)
def _has_single_pass(code: CodeType) -> bool:
    operations = code.co_code[::2]
    # Most functions have no loop, and looking for their jumps would be wasted.
    if _FOR not in operations:
        return False
    # The compiler drops the jump back to a loop's start if no path through the body reaches it.
    # A jump lands on the prefix of an instruction, if it has one.
    targets = dis.findlabels(code.co_code)  # type: ignore[arg-type]
    landings = (operations[offset // 2 :].lstrip(_PREFIX) for offset in targets)
    repeated = {len(rest) for rest in landings if rest[0] == _FOR}
    return len(repeated) < operations.count(_FOR)
