"""The ids of derived mistakes, and their hints.

A student's code may be nothing like the answer that was edited, so a hint says only what the
result equals. Releases store these ids, so none may be renamed or removed.
"""

from collections.abc import Mapping
from functools import reduce

from gabarito.core.messages import Language, phrase, say

BOTH = "+"
"""Joins two mistakes that are made together."""
EITHER = "/"
"""Joins kinds of slip that give the same outputs."""
IN_PREREQUISITE = ":"
"""Joins a prerequisite and one of its mistakes."""
ANOTHER = "another-"
"""Goes before a kind of slip whose id the author has given to a mistake with other outputs."""
UNSPECIFIC = "one-slip"

SLIPS = {
    "lost-brackets": phrase("a pair of brackets is missing"),
    "misplaced-bracket": phrase("a function's bracket closes too early or too late"),
    "lost-transpose": phrase("a transpose is missing"),
    "lost-inverse": phrase("a matrix is not inverted"),
    "lost-term": phrase("a term is missing"),
    "lost-factor": phrase("a factor is missing"),
    "lost-divisor": phrase("a division is missing"),
    "lost-condition": phrase("one of two conditions is missing"),
    "lost-square": phrase("a square is missing"),
    "lost-root": phrase("a square root is missing"),
    "lost-log": phrase("a logarithm is missing"),
    "lost-exp": phrase("an exponential is missing"),
    "lost-abs": phrase("an absolute value is missing"),
    "lost-sum": phrase("a sum or a mean is not taken"),
    "lost-sort": phrase("values are not sorted"),
    "sum-for-mean": phrase("a sum takes the place of a mean"),
    "mean-for-sum": phrase("a mean takes the place of a sum"),
    "median-for-mean": phrase("a mean and a median are mixed up"),
    "std-for-variance": phrase("a variance and a standard deviation are mixed up"),
    "abs-for-square": phrase("a square and an absolute value are mixed up"),
    "min-for-max": phrase("a minimum and a maximum are mixed up"),
    "zeros-for-ones": phrase("zeros and ones are mixed up"),
    "and-for-or": phrase("`and` and `or` are mixed up"),
    "log-base": phrase("a logarithm has another base"),
    "wrong-axis": phrase("rows and columns are mixed up, or an `axis` is missing"),
    "off-by-one": phrase("a count, an index or a constant is off by one"),
    "swapped-sign": phrase("one of its signs is reversed"),
    "swapped-operator": phrase("one arithmetic operation takes the place of another"),
    "swapped-order": phrase("two operands, arguments or items change places"),
    "whole-division": phrase("a division is rounded down, as by `//`"),
    "elementwise-product": phrase("`*` takes the place of a matrix product"),
    "elementwise-inverse": phrase("a matrix is inverted entry by entry"),
    "boundary": phrase("a comparison puts equal values on the wrong side"),
    "reversed-comparison": phrase("a comparison is reversed"),
    "wrong-variable": phrase("one argument is used in the place of another"),
    "not-accumulated": phrase("a running value is overwritten, as by `=` for `+=`"),
    "return-in-loop": phrase("a loop ends after its first pass, as with `return` inside it"),
    UNSPECIFIC: phrase("one small thing in it is changed"),
}


def is_declared_pair(mistake: str) -> bool:
    return BOTH in mistake and IN_PREREQUISITE not in mistake


def hint_for(mistake: str, hints: Mapping[str, str], language: Language) -> str:
    """`hints` has the authors' own: the task's, and its prerequisites' as `task:mistake`."""
    if mistake in hints:
        return hints[mistake]
    if BOTH in mistake:
        one, other = (hints[part] for part in mistake.split(BOTH))
        return say(
            language,
            "The result is what two mistakes give together. (1) {one} (2) {other}",
            one=one,
            other=other,
        )
    slips = (SLIPS[kind] for kind in mistake.removeprefix(ANOTHER).split(EITHER))
    slip = reduce(lambda a, b: phrase("{one}, and also when {other}", one=a, other=b), slips)
    return phrase("The result is what the right formula gives when {slip}.", slip=slip)(language)
