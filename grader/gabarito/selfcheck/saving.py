"""Leaving a self-check's outcome in the notebook, with the code and the libraries that gave it."""

import json
import platform
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from gabarito.core.calls import Attempt
from gabarito.core.saved_checks import METADATA_KEY, USUAL_LIBRARIES, SavedCheck, SavedRun, Versions
from gabarito.selfcheck.origins import Origins
from gabarito.values.encoding import decode
from gabarito.values.summary import summary


def save(checks: Sequence[SavedCheck], find_origins: Callable[[str, Any], Origins]) -> None:
    """It goes into the metadata of an empty output, which editors keep and do not show."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not checks or shell is None:
        return
    if getattr(shell, "history_manager", None):
        checks = [replace(check, cells=find_origins(check.item, shell)) for check in checks]
    saved = json.dumps(asdict(SavedRun(tuple(checks), _versions())), separators=(",", ":"))
    shell.display_pub.publish({"text/plain": ""}, {METADATA_KEY: saved})


def summary_of_attempts(attempts: Sequence[Attempt]) -> list[float]:
    return summary([decode(tried.value) for tried in attempts])


def _versions() -> Versions:
    libraries = {
        library: str(version)
        for module, library in USUAL_LIBRARIES.items()
        if (version := getattr(sys.modules.get(module), "__version__", None))
    }
    return {"python": platform.python_version(), **libraries}
