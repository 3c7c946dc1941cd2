"""Plain words for Python's and numpy's commonest errors. They change no score."""

import re

from gabarito.core.calls import Failure
from gabarito.core.messages import Message, phrase
from gabarito.values.showing import as_code

# Each has its id, a pattern and its meaning. The first pattern found in "kind: text" counts.
_ABOUT_SHAPES = {
    "matrix-product": (
        r"matmul: Input operand|shapes .* not aligned",
        phrase(
            "In a matrix product, the left side needs as many columns as the right side has rows. "
            "Check where each of those sizes comes from, the order, and any missing `.T`."
        ),
    ),
    "broadcasting": (
        r"could not (be )?broadcast",
        phrase(
            "Two arrays of different shapes are combined entry by entry. "
            "`*` works entry by entry, and `@` is the matrix product."
        ),
    ),
    "array-as-condition": (
        r"truth value of an? \w+ .*ambiguous",
        phrase(
            "`if`, `and`, `or`, `max` and `min` need one value, and got a whole array. "
            "So does `a < x < b`. `&`, `|`, `np.where` and `np.maximum` work entry by entry."
        ),
    ),
    "array-as-number": (
        r"arrays can be converted to Python scalars|setting an array element with a sequence\.$",
        phrase(
            "Something that takes one number, such as `float` or a function of `math`, got a whole "
            "array. numpy's functions work entry by entry."
        ),
    ),
    "not-square": (
        r"must be square",
        phrase("This operation needs a square matrix."),
    ),
    "not-a-matrix": (
        r"must be at least two-dimensional|Array must be two-dim|Expected (a )?2.?[Dd]",
        phrase("This operation needs a matrix, and got a vector or a number."),
    ),
    "joining": (
        r"input array.* (dimensions|same shape)",
        phrase("The arrays that are being joined do not have matching shapes."),
    ),
    "lengths": (
        r"Length of values|arrays must be of the same length|inconsistent numbers of samples"
        r"|x and y must|Incompatible dimensions",
        phrase("Two things that should have one entry for each row have different lengths."),
    ),
    "reshape": (
        r"cannot reshape array",
        phrase("The new shape does not have room for exactly as many entries as the array has."),
    ),
    "index": (
        r"^(Index|Axis)Error: .*(out of|too many indices)",
        phrase(
            "That position or axis does not exist. Counting starts at 0, and a vector has one axis."
        ),
    ),
}
_OTHERS = {
    "caret": (
        r"bitwise_xor|operand type\(s\) for \^",
        phrase("In Python a power is written `**`, not `^`."),
    ),
    "ln": (
        r"^AttributeError: module .* 'ln'|^NameError: name 'ln'",
        phrase("The natural logarithm is `np.log`."),
    ),
    "none-used": (
        r"'NoneType'",
        phrase("A value is `None`. Does a function that is used here lack a `return`?"),
    ),
    "keyword": (
        r"unexpected keyword argument|invalid keyword argument",
        phrase(
            "The function that is called has no option of that name. Either it is misspelt, or "
            "this version of the library does not have it."
        ),
    ),
    "tuple-used": (
        r"inhomogeneous shape|'tuple' object has no attribute|operand type.*'tuple'",
        phrase(
            "A tuple, or a list of things of different shapes, is used as an array or a number. "
            "If a routine such as `lstsq` returns several results, pick one, as with `[0]`."
        ),
    ),
    "list-used": (
        # A list times a numpy boolean is left out. It repeats the list, as older versions allow.
        r"'list' object has no attribute|operand type.*'list'|can't multiply sequence(?!.*bool)"
        r"|list indices must be integers or slices, not tuple|instances of 'list' and",
        phrase("A plain list is used as if it were an array. `np.array` turns it into one."),
    ),
    "array-as-table": (
        r"'numpy.ndarray' object has no attribute '(values|to_numpy|i?loc|columns|index|median)'",
        phrase(
            "That belongs to pandas' tables, and the value here is a numpy array. `np.asarray` "
            "gives an array from either."
        ),
    ),
    "not-called": (
        r"'(builtin_function_or_method|method|function)'",
        phrase("A function or a method is used without being called. Is `()` missing?"),
    ),
    "number-as-array": (
        r"'(numpy\.)?(int|float)\d*' (object is not (iterable|subscriptable)|has no len)"
        r"|invalid index to scalar|len\(\) of unsized",
        phrase("A single number is used as if it were an array or a list."),
    ),
    "separate-arguments": (
        r"Cannot interpret .* as a data type|only integer scalar arrays|[hv_]stack\(\) takes 1",
        phrase(
            "numpy takes a shape, or the arrays to join, as one argument, so they need brackets "
            "of their own. And an array cannot pick items from a plain list."
        ),
    ),
    "not-an-integer": (
        r"cannot be interpreted as an integer|indices must be integers|only integers, slices"
        r"|or a single integer",
        phrase(
            "A size or a position must be an integer. `/` always gives a float, and an array has "
            "no named columns."
        ),
    ),
    "bitwise": (
        r"ufunc '(invert|bitwise_and|bitwise_or)' not supported|for [&|~]: 'float'",
        phrase(
            "`&`, `|`, `~` and `np.invert` are for true and false values, and got decimal numbers. "
            "A comparison beside them needs brackets. The inverse of a matrix is in `np.linalg`."
        ),
    ),
    "label": (
        r"^KeyError",
        phrase(
            "There is no key, column or row with that label. `[...]` and `.loc` go by label, and "
            "`.iloc` by position."
        ),
    ),
    "division-by-zero": (
        r"^ZeroDivisionError",
        phrase("A divisor is zero. Look at its brackets, and at whether a group can be empty."),
    ),
    "attribute": (
        r"^AttributeError",
        phrase(
            "What comes after the dot does not exist for this kind of value. Check what the value "
            "is, and the spelling."
        ),
    ),
    "local-name": (
        r"^UnboundLocalError",
        phrase(
            "The function assigns to that name, which makes it a variable of its own, with no "
            "value yet. If you mean a function or a variable from outside, rename the one inside."
        ),
    ),
    "name": (
        r"^NameError",
        phrase(
            "That name has no value at this point. Check its spelling, and where it is defined. "
            "Within a class, a method or an attribute needs `self.` before it."
        ),
    ),
    "not-callable": (
        r"object is not callable",
        phrase(
            "Something that is not a function is followed by `(`. "
            "Is a `*` missing, or should it be `[`?"
        ),
    ),
    "arguments": (
        r"positional argument|keyword argument|multiple values for argument",
        phrase("A function is called with arguments that do not match its definition."),
    ),
    "unpacking": (
        r"values to unpack|cannot unpack",
        phrase("The number of names before `=` differs from the number of values after it."),
    ),
    "gaps-in-input": (
        r"SVD did not converge|must not contain infs or NaNs|Input \w* ?contains (NaN|infinity)",
        phrase(
            "What the routine was given holds NaN or infinity. Look before that line for a missing "
            "value, a division by zero, or the log of a number that is not positive."
        ),
    ),
    "singular": (
        r"Singular matrix",
        phrase(
            "The matrix has no inverse. Look for a column that repeats another, such as a second "
            "column of ones, or for a product taken in the wrong order."
        ),
    ),
}
_ERRORS = _ABOUT_SHAPES | _OTHERS
MEANINGS = {name: meaning for name, (_, meaning) in _ERRORS.items()}


def common_error(failure: Failure) -> str | None:
    """Which of the `MEANINGS` this error has."""
    error = f"{failure.kind}: {failure.text}"
    return next((name for name, (pattern, _) in _ERRORS.items() if re.search(pattern, error)), None)


def plain_words(failure: Failure) -> list[Message]:
    """What the error means, if it is a common one, and any shapes that bear on it."""
    name = common_error(failure)
    if name is None:
        return []
    if name in _ABOUT_SHAPES and failure.shapes:
        shapes = phrase("The shapes are `{shapes}`.", shapes=as_code(failure.shapes))
        return [MEANINGS[name], shapes]
    return [MEANINGS[name]]
