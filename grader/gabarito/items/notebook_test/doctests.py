"""Comparing what a doctest's examples printed with what they should, by doctest's own rules."""

import doctest
import re
from copy import copy
from dataclasses import replace
from functools import cache

from gabarito.runtime.faithful.protocol import Output

_CHECKER = doctest.OutputChecker()
_NUMPY_BOOL = re.compile(r"np\.(True|False)_")
_NUMPY_SCALAR = re.compile(r"np\.(?:float|u?int|complex|str_|bytes_)\d*\(([^()]{0,200})\)")


@cache
def examples_in(code: str) -> list[doctest.Example]:
    """Those that run. Raises a ValueError if the text is not a doctest."""
    examples = doctest.DocTestParser().get_examples(code, "the case")
    return [example for example in examples if not example.options.get(doctest.SKIP)]


def is_as_expected(example: doctest.Example, output: Output) -> bool:
    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    if not output.failure:
        printed = output.printed
        ending = "\n" if printed and not printed.endswith("\n") else ""
        return _CHECKER.check_output(example.want, printed + ending, flags)
    if example.exc_msg is None:
        return False
    if flags & doctest.IGNORE_EXCEPTION_DETAIL:
        return _class_in(example.exc_msg) == _class_in(output.raised)
    return _CHECKER.check_output(example.exc_msg, output.raised, flags)


def is_as_expected_on_any_numpy(example: doctest.Example, output: Output) -> bool:
    """The test may have been written for numpy 1 and run on numpy 2, or the other way round."""
    plain = copy(example)
    plain.want = _as_numpy_1_prints(example.want)
    return is_as_expected(plain, replace(output, printed=_as_numpy_1_prints(output.printed)))


def _as_numpy_1_prints(text: str) -> str:
    return _NUMPY_SCALAR.sub(r"\1", _NUMPY_BOOL.sub(r"\1", text))


def _class_in(exception: str) -> str:
    return re.split(r"[:\n]", exception)[0].rpartition(".")[2]
