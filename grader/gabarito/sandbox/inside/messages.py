"""What the grader tells the warm server, and what it exchanges with the canary."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Startup:
    """All that the server is told. None of it is secret."""

    root: str
    setup: str
    known_cells: tuple[str, ...]
    is_faithful: bool
    libraries: tuple[str, ...]
    readable: list[str] | None
    """What workers may read. None where submissions are trusted."""
    listable: list[str]
    landlock: bool
    seccomp_filter: str
    """The compiled filter, in hexadecimal. Empty if there is none."""
    borrowed: tuple[str, ...] = ()
    """Folders of libraries to import from, after its own."""
    port: int = 0
    """Where there is no fork, the port on which the grader awaits this one worker."""
    password: str = ""


@dataclass(frozen=True)
class Fork:
    scratch: str
    finished: list[int]
    """Workers to reap. Until then their ids stay theirs, and are safe to signal."""
    libraries: list[str]
    """Modules to import first, so that later workers inherit them."""
    is_canary: bool


@dataclass(frozen=True)
class AskSignal:
    """Asks which signal ended a worker. The answer is 0 if none did, and -1 if it still runs."""

    pid: int


@dataclass(frozen=True)
class Probe:
    """The targets that the canary tries."""

    secrets: list[str]
    outside: str
    port: int


@dataclass(frozen=True)
class Guarantees:
    held: tuple[str, ...]
    exposed: tuple[str, ...]
    """The secrets that it could read."""
    python_is_readable: bool
