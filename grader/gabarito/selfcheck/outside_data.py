"""Finding the notebook's data that a function reads, in place of its own arguments."""

import dis
import inspect
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

import numpy as np


def data_read_from_outside(function: Callable[..., Any]) -> tuple[str, ...]:
    """The notebook variables holding data, or a size of data, that `function` reads."""
    function = inspect.unwrap(function)
    if not inspect.isfunction(function):
        return ()
    namespace = function.__globals__
    shapes = {name: shape for name, value in namespace.items() if (shape := _shape(value))}
    # A count such as `p` is often one less than a dimension, because of the column of ones.
    sizes = {size - less for shape in shapes.values() for size in shape for less in (0, 1)}
    return tuple(
        name
        for name in dict.fromkeys(_global_reads(function.__code__))
        if name in shapes
        or (isinstance(namespace.get(name), int | np.integer) and namespace[name] in sizes)
    )


def _shape(value: object) -> tuple[int, ...]:
    is_data = isinstance(value, np.ndarray) or type(value).__name__ in ("Series", "DataFrame")
    return getattr(value, "shape", ()) if is_data else ()


def _global_reads(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_reads(constant)
