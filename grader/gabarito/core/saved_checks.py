"""What a self-check leaves in the notebook's outputs, as evidence of how the code ran there.

A student can forge it. So it may earn an item a second look, but never a point.
"""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Any

METADATA_KEY = "gabarito"
"""The key, in an output's metadata, under which a `SavedRun` is kept as JSON text."""

USUAL_LIBRARIES = {"sklearn": "scikit-learn", "PIL": "pillow"} | {
    name: name
    for name in (
        *("numpy", "scipy", "pandas", "matplotlib", "seaborn", "statsmodels", "patsy", "sympy"),
        *("numba", "xgboost", "lightgbm", "joblib", "networkx", "plotly", "pyarrow", "openpyxl"),
        *("tabulate", "tqdm"),
    )
}
"""By module, the libraries whose versions are noted. A notebook cannot have others installed."""

Versions = dict[str, str]
"""By library, and under "python" for Python itself."""

OLDER_VERSIONS: Versions = {
    "python": "3.11",
    "numpy": "1.26.4",
    "scipy": "1.11.4",
    "pandas": "2.1.4",
    "matplotlib": "3.8.4",
    "scikit-learn": "1.3.2",
    "statsmodels": "0.14.1",
    "seaborn": "0.13.2",
}
"""For a file that names none. They come just before numpy 2, which dropped many older habits."""

_COMMENT = re.compile(r"#.*")
_BLOCK_START = re.compile(r"\n(?=\S)")


@dataclass(frozen=True)
class SavedCheck:
    item: str
    passed: bool
    cells: tuple[tuple[str, ...], ...] = ()
    """The `block_digests` of the code that was checked. The check counts only if the notebook still
    has at least one block from each inner tuple. Earlier handouts give digests of whole cells."""
    error: str = ""
    """The class of the exception that the code raised."""
    mistake: str | None = None
    value: Any = None
    """What was given to `answer`, encoded. For variables and functions, it is a `summary`."""


@dataclass(frozen=True)
class SavedRun:
    checks: tuple[SavedCheck, ...]
    versions: Versions = field(default_factory=dict)


def cell_digest(source: str) -> str:
    """Editors change blank lines and the spaces that end a line, so those do not count."""
    lines = "\n".join(filter(None, map(str.rstrip, source.splitlines())))
    return hashlib.sha256(lines.encode(errors="replace")).hexdigest()[:8]


def block_digests(source: str) -> set[str]:
    """A digest of each unindented line and the lines indented under it, without comments.

    The grader never parses a student's code, so these blocks stand for its statements.
    """
    blocks = _BLOCK_START.split(_COMMENT.sub("", source))
    return {cell_digest(block) for block in blocks if block.strip()}


def spell_versions(versions: Versions) -> str:
    return ", ".join(map(" ".join, versions.items()))[:400]
