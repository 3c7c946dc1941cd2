"""How a course's own code is run while it is proved."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gabarito.sandbox.environment import Python, borrowing, find_python
from gabarito.sandbox.limits import DEFAULT_TIMEOUT
from gabarito.specs.time_limit import following_timeout


@dataclass(frozen=True)
class ProofOptions:
    timeout: float = DEFAULT_TIMEOUT
    python: Path | None = None
    """The Python that will run students' code, if it is not Gabarito's own."""

    @cached_property
    def other_python(self) -> Python | None:
        return find_python(self.python) if self.python else None

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Keys are drawn in this process, so it imports from that Python what it lacks itself."""
        packages = self.other_python.packages if self.other_python else ()
        with following_timeout(self.timeout), borrowing(packages):
            yield


DEFAULT_OPTIONS = ProofOptions()


def advice_on_time(timeout: float) -> str:
    return (
        f"One statement or call may take {timeout:g} s of CPU. Make the work smaller, or give a "
        "larger --timeout to `verify`, `build` and `grade`."
    )
