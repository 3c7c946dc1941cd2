"""The parts of a cell that nbgrader takes out when it releases a notebook, by its usual markers."""

import re

SOLUTION, HIDDEN_TESTS, MARK_SCHEME = "SOLUTION", "HIDDEN TESTS", "MARK SCHEME"
_STUBS = {
    "code": ("# YOUR CODE HERE", "raise NotImplementedError()"),
    "markdown": ("YOUR ANSWER HERE",),
}


def _region(name: str) -> re.Pattern[str]:
    """One that is never closed lasts to the end of its cell, so that it stays secret."""
    return re.compile(
        rf"(?m)^(?P<indent>[ \t]*).*BEGIN {name}.*\n?(?P<body>(?s:.*?))(?:^.*END {name}.*|\Z)"
    )


def without(name: str, source: str) -> str:
    return _region(name).sub("", source).strip("\n")


def only(name: str, source: str) -> str:
    return "\n".join(found["body"] for found in _region(name).finditer(source)).strip()


def first_line_of(name: str, source: str) -> int | None:
    """How many lines come before the first such region, if there is one."""
    found = _region(name).search(source)
    return source.count("\n", 0, found.start()) if found else None


def without_solution(source: str, kind: str) -> str:
    """A cell with no such region is all solution."""
    stub = _STUBS[kind]
    text, count = _region(SOLUTION).subn(
        lambda found: "\n".join(found["indent"] + line for line in stub), source
    )
    return without(MARK_SCHEME, text) if count else "\n".join(stub)
