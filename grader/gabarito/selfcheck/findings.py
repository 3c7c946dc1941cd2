"""The words for each finding and failure of a function."""

from gabarito.core.messages import phrase

FINDINGS = {
    "right": phrase("Correct."),
    "starter": phrase(
        "The function still reaches `raise NotImplementedError`. Replace that line with your code.",
    ),
    "none": phrase(
        "The function returns `None`. Is a `return` missing?",
    ),
    "printed": phrase(
        "The function prints, but returns nothing. Use `return` in place of `print`.",
    ),
    "should_raise": phrase("The function must raise `{name}` on this input, and does not."),
    "column": phrase(
        "The values are right, but come as a matrix of one column (or row), not as a vector with "
        "one axis. Subtracted from a vector, it silently becomes a whole matrix.",
    ),
    "bundled": phrase(
        "The right value is there, but inside a tuple or a dict with other things. Routines such "
        "as `lstsq` and `minimize` return several results. Pick the one that is asked for.",
    ),
    "single_pass": phrase(
        "A `for` loop ends in its first pass, so it uses only the first item. Is `return` (or "
        "`break`) indented inside the loop?",
    ),
    "not_finite": phrase(
        "The result holds NaN or infinity. Look for a division by zero, an overflow, the mean of "
        "an empty selection, or the log or root of a number that is not positive.",
    ),
    "constant": phrase(
        "The function returns the same value whatever its arguments are.",
    ),
    "zero": phrase("Every number in the result is zero."),
    "sign": phrase("The result has the opposite sign."),
    "times_n": phrase(
        "The result is the right value multiplied by the number of observations.",
    ),
    "over_n": phrase(
        "The result is the right value divided by the number of observations.",
    ),
    "root": phrase(
        "The result is the square root of the right value.",
    ),
    "square": phrase("The result is the square of the right value."),
    "exponential": phrase(
        "The result is the exponential of the right value.",
    ),
    "logarithm": phrase(
        "The result is the logarithm of the right value.",
    ),
    "reciprocal": phrase(
        "The result is the reciprocal of the right value.",
    ),
    "complement": phrase("The result is 1 minus the right value."),
    "magnitude": phrase(
        "The result is the absolute value of the right one, which can be negative.",
    ),
    "clipped": phrase(
        "The result is zero where the right value is negative.",
    ),
    "reversed": phrase(
        "The values are right, but in reverse order.",
    ),
    "rounded": phrase(
        "The result equals the right one, rounded or truncated. If your code rounds it, return it "
        "at full precision.",
    ),
    "factor": phrase(
        "The result is always `{number}` times the right value.",
    ),
    "offset": phrase(
        "The result always differs from the right value by `{number}`.",
    ),
    "offset_each": phrase(
        "The result differs from the right value by `{number}` for each observation.",
    ),
    "fraction": phrase(
        "The result is the right value times a fraction that changes with the size of the input "
        "(`{number}` in one case). Look again at what you divide by.",
    ),
    "far": phrase(
        "The result is off by several orders of magnitude. A missing division can do that, and so "
        "can a search or an iteration that moves in the wrong direction.",
    ),
    "near": phrase(
        "The result is close, but outside the tolerance: it is off by `{number}` in one case. "
        "Look for an approximation, an extra term, or a search that stops early.",
    ),
    "near_miss": phrase(
        "The result is very close, but outside the tolerance. Look for rounding, an approximate "
        "constant, an added ε, or a search that stops early.",
    ),
    "extreme": phrase(
        "The method works on ordinary inputs, but not where values are very large or very small. "
        "Look for an added ε, a clipped value, or a number that overflows or becomes zero.",
    ),
    "part": phrase(
        "Only returned value number {number} is wrong; the rest is right.",
    ),
    "sometimes": phrase(
        "The result is right for some inputs and wrong for others. Look for what is special about "
        "a case that fails: its size, its columns, or values that are very large or very small.",
    ),
    "values": phrase("The values are not the expected ones."),
    "entries": phrase(
        "At least half of the entries are right. The first wrong one is `result{place}`. Look for "
        "what is special about it, such as being at an end or on a boundary."
    ),
    "values_at": phrase("The first wrong value is at `result{place}`."),
    "property": phrase(
        "The result has the right form, but does not meet the statement's criterion.",
    ),
}

DISCREET = {
    "centre": phrase("The random results are not centred where they should be."),
    "spread": phrase("The random results vary more, or less, than they should."),
    "unvarying": phrase("The result should be random, but every draw gives the same value."),
    "distribution": phrase("The random results are not distributed as they should be."),
    "plot": phrase("The plot is not the expected one on one of the hidden cases."),
    "order": phrase("The result is not in the expected order on one of the hidden cases."),
    "labels": phrase("The result has the wrong index on one of the hidden cases."),
    "near": phrase("The result is close, but outside the tolerance, on one of the hidden cases."),
    "failure": phrase("The function fails on one of the hidden cases."),
    "type": phrase(
        "The result has the wrong type on one of the hidden cases.",
    ),
    "shape": phrase(
        "The result has the wrong shape on one of the hidden cases.",
    ),
}

CHECK_HINT = "builtin:check"
"""Where a task's hints hold its `check_hint`, which no mistake's id can be."""

FAILURES = {
    "out-of-time": phrase(
        "The code ran past the time limit. Look for a loop that never ends.",
    ),
    "out-of-total-time": phrase(
        "The notebook used up its total time before reaching this.",
    ),
    "crash": phrase("The code brought Python down."),
    "bad-reply": phrase(
        "The result is too large, or the code interfered with grading.",
    ),
    "MemoryError": phrase(
        "The code asked for more memory, or more disk, than the limit.",
    ),
    "short-of-memory": phrase("The code needed more memory than the grading computer had free."),
    "RecursionError": phrase(
        "The code calls itself without end (`RecursionError`).",
    ),
    "SystemExit": phrase(
        "The code tries to end Python with `exit()`.",
    ),
    "EOFError": phrase(
        "The code waits for `input()`, and nobody is there to type.",
    ),
}

CHANGES_ARGUMENTS = phrase(
    "Note: the function changes its arguments. Work on a copy.",
)
UNDEFINED = phrase("There is no function named `{name}`.")


BLANK = phrase("Blank.")
