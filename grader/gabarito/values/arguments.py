"""Decoding the arguments of an author's cases, which may hold functions.

Loading a function runs code. So nothing that a worker has sent may be given to this module.
"""

import ast
from typing import Any

from gabarito.values.encoding import decode
from gabarito.values.kind import DecodePart
from gabarito.values.kinds.functions import FunctionSource


def decode_argument(data: Any) -> Any:
    return decode(data, {"function": _loaded})


def argument_to_show(data: Any) -> Any:
    return decode(data, {"function": _source})


def _source(payload: Any, decode_part: DecodePart) -> FunctionSource:
    names = {name: decode_part(value) for name, value in payload["names"].items()}
    return FunctionSource(payload["code"], names)


def _loaded(payload: Any, decode_part: DecodePart) -> Any:
    source = _source(payload, decode_part)
    namespace = dict(source.names)
    exec("\n".join(payload["imports"]), namespace)
    (statement,) = ast.parse(source.code).body
    if not isinstance(statement, ast.FunctionDef):
        return eval(compile(source.code, "<argument>", "eval"), namespace)
    exec(compile(source.code, "<argument>", "exec"), namespace)
    return namespace[statement.name]
