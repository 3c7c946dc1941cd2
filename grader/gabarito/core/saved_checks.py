"""What a self-check leaves in the notebook's outputs, as evidence of how the code ran there.

A student can forge it. So it may earn an item a second look, but never a point.
"""

import hashlib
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
"""By module, the libraries whose versions are noted. No other is installed on a notebook's word."""

Versions = dict[str, str]
"""By library, and under "python" for Python itself."""


@dataclass(frozen=True)
class SavedCheck:
    item: str
    passed: bool
    cells: tuple[tuple[str, ...], ...] = ()
    """The cells that its code came from, as they were when they ran. Each has one digest, or
    several if any of several cells would do."""
    error: str = ""
    """The class of the exception that the code raised."""
    mistake: str | None = None
    value: Any = None
    """What was given to `answer`, encoded."""


@dataclass(frozen=True)
class SavedRun:
    checks: tuple[SavedCheck, ...]
    versions: Versions = field(default_factory=dict)


def cell_digest(source: str) -> str:
    """Editors change blank lines and the spaces that end a line, so those do not count."""
    lines = "\n".join(filter(None, map(str.rstrip, source.splitlines())))
    return hashlib.sha256(lines.encode(errors="replace")).hexdigest()[:8]


def spell_versions(versions: Versions) -> str:
    return ", ".join(map(" ".join, versions.items()))[:400]
