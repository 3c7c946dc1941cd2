"""Plain words for Python's and numpy's commonest errors. They change no score."""

import re

from gabarito.core.calls import Failure
from gabarito.core.messages import Message, phrase

# The first pattern that is found in "kind: text" counts.
_ABOUT_SHAPES = {
    r"matmul: Input operand|shapes .* not aligned": phrase(
        "In a matrix product, the left side needs as many columns as the right side has rows. "
        "Look at the order, and for a missing `.T`."
    ),
    r"could not (be )?broadcast": phrase(
        "Two arrays of different shapes are combined entry by entry. "
        "`*` works entry by entry, and `@` is the matrix product."
    ),
    r"truth value of an? \w+ .*ambiguous": phrase(
        "`if`, `and`, `or`, `max` and `min` need one value, and got a whole array. "
        "`np.where` and `np.maximum` work entry by entry."
    ),
    r"arrays can be converted to Python scalars|where one number is needed": phrase(
        "Something that takes one number, such as `float` or a function of `math`, got a whole "
        "array. numpy's functions work entry by entry."
    ),
    r"must be square|must be at least two-dimensional": phrase(
        "This operation needs a square matrix."
    ),
    r"input array.* (dimensions|same shape)": phrase(
        "The arrays that are being joined do not have matching shapes."
    ),
    r"^(Index|Axis)Error: .*(out of|too many indices)": phrase(
        "That position or axis does not exist. Counting starts at 0, and a vector has one axis."
    ),
}
_OTHERS = {
    r"bitwise_xor|operand type\(s\) for \^": phrase("In Python a power is written `**`, not `^`."),
    r"^AttributeError: module .* 'ln'|^NameError: name 'ln'": phrase(
        "The natural logarithm is `np.log`."
    ),
    r"'NoneType'": phrase("A value is `None`. Does a function that is used here lack a `return`?"),
    r"^AttributeError": phrase("What comes after the dot does not exist. Check its spelling."),
    r"^(Name|UnboundLocal)Error": phrase(
        "That name has no value at this point. Check its spelling, and where it is defined."
    ),
    r"object is not callable": phrase(
        "Something that is not a function is followed by `(`. "
        "Is a `*` missing, or should it be `[`?"
    ),
    r"positional argument|keyword argument|multiple values for argument": phrase(
        "A function is called with arguments that do not match its definition."
    ),
    r"values to unpack|cannot unpack": phrase(
        "The number of names before `=` differs from the number of values after it."
    ),
    r"Singular matrix": phrase("The matrix has no inverse."),
}


def plain_words(failure: Failure) -> list[Message]:
    """What the error means, if it is a common one, and any shapes that bear on it."""
    error = f"{failure.kind}: {failure.text}"
    for pattern, meaning in _ABOUT_SHAPES.items():
        if re.search(pattern, error):
            shapes = phrase("The shapes are `{shapes}`.", shapes=failure.shapes.replace("`", "'"))
            return [meaning, shapes] if failure.shapes else [meaning]
    return [meaning for pattern, meaning in _OTHERS.items() if re.search(pattern, error)][:1]
