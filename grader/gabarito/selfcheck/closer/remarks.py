"""What a closer look can find, and its words."""

from typing import NamedTuple

from gabarito.core.messages import Message, phrase
from gabarito.values.showing import as_code


class Remark(NamedTuple):
    cause: str
    """The name of a built-in mistake, or an empty string if it only narrows the search."""
    words: Message
    place: str = ""
    """The item of a tuple or a dict, such as `['train']`, that it is about."""


CAUSES = {
    "swapped-parts": phrase("The right values are all there, but in one another's places."),
    "shared-rows": phrase("Two of the tables have rows in common, and should have none."),
    "transposed": phrase("The values are right, but rows and columns are swapped."),
    "first-missing": phrase("The values are right, but the first is missing."),
    "last-missing": phrase("The values are right, but the last is missing."),
    "extra-first": phrase("The right values are there, but something else comes before them."),
    "extra-last": phrase("The right values are there, but something else comes after them."),
    "flattened": phrase("The values are right, but they are not arranged in the right shape."),
    "not-summed": phrase("The entries add up to the right value. Is a sum missing?"),
    "not-averaged": phrase("The mean of the entries is the right value. Is a mean missing?"),
    "summed": phrase("This is the sum of the right entries, which should be kept apart."),
    "averaged": phrase("This is the mean of the right entries, which should be kept apart."),
    "only-first": phrase("This is only the first of the right entries."),
    "only-last": phrase(
        "This is only the last of the right entries. Does each pass of a loop overwrite the one "
        "before?"
    ),
    "shifted": phrase(
        "The right values are there, but one place too early or too late. Look at where an index "
        "or a numbering starts."
    ),
    "running-total": phrase(
        "Each entry also holds the ones before it. Is a running total set to zero only once, "
        "outside the loop?"
    ),
    "identity": phrase(
        "This is the identity matrix, so something is being multiplied by its own inverse, or by "
        "the transpose of a square orthogonal matrix."
    ),
    "equal-entries": phrase(
        "All the entries are equal, and they should differ. Does each pass of a loop use the "
        "value that changes from one pass to the next?"
    ),
    "equal-rows": phrase(
        "All the rows are equal, and they should differ. Does each row get its own index, and its "
        "own list?"
    ),
    "equal-columns": phrase(
        "All the columns are equal, and they should differ. Does each column get its own index?"
    ),
    "common-offset": phrase(
        "All the entries are off by the same amount, so a term that they share is wrong or missing."
    ),
    "common-factor": phrase(
        "All the entries are off by the same factor, so what they are all multiplied or divided by "
        "is wrong."
    ),
    "unchanged": phrase("This is one of the arguments, just as it came."),
    "count-of-all": phrase(
        "This is the number of all the observations. To count those that meet a condition, add up "
        "the true values."
    ),
    "extra-rows": phrase("The table has rows that should have been left out."),
    "missing-rows": phrase("The table lacks rows that should have been kept."),
    "other-rows": phrase("The table has the right number of rows, but not the right ones."),
    "repeated-rows": phrase("Some rows are in the table more than once."),
    "gaps": phrase("The table has missing values where it should not."),
    "misaligned": phrase(
        "Some cells hold a missing value. pandas pairs rows by their labels, so look for a "
        "Series or a table whose index is not that of the others."
    ),
    "filled-gaps": phrase("The table has values where they should be missing."),
    "other-filling": phrase("The table is filled in with other values."),
}


def remark(cause: str) -> Remark:
    return Remark(cause, CAUSES[cause])


def in_part(place: str, fault: Message) -> Message:
    if not place:
        return fault
    return phrase("In `result{place}`: {fault}", place=as_code(place), fault=fault)
