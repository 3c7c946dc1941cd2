"""The public libraries that the warm server imports before it forks a student's worker."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gabarito.core.records.submission import Submission

LIBRARIES = {
    "stats": "scipy.stats",
    "linalg": "scipy.linalg",
    "special": "scipy.special",
    "optimize": "scipy.optimize",
    "pandas": "pandas",
    "sklearn": "sklearn.linear_model",
}
"""By a word in a student's imports, the module that the server should load before it forks.

Each of these also loads by itself when it is first named. So finding it loaded already, thanks to
an earlier student, makes no difference to a later one.
"""
_IMPORT = re.compile(r"\n[ \t]*(?:import|from) .*")
"""It is far quicker to look for a newline than to try `^` at every character."""


def libraries_for(cells: Iterable[str]) -> set[str]:
    """The server learns nothing else of the code."""
    return set().union(*map(_imported_by, cells))


@lru_cache(maxsize=1024)
def _imported_by(cell: str) -> frozenset[str]:
    """Most cells are the handout's own, and so are searched once for a whole class."""
    imports = " ".join(_IMPORT.findall("\n" + cell))
    return frozenset(module for word, module in LIBRARIES.items() if word in imports)


def library_count(submission: Submission) -> int:
    """Each library makes every later fork slower, so those who need fewest are graded first."""
    return len(libraries_for(cell.source for cell in submission.cells if cell.kind == "code"))
