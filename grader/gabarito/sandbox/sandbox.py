"""A class's sandbox: workers, each with a scratch folder, and the proof that they are confined."""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from msgspec.structs import replace

from gabarito.core.errors import GraderFault, UserError
from gabarito.runtime.protocol import PROGRESS, PROGRESS_FILE
from gabarito.sandbox import launch
from gabarito.sandbox.course_files import CourseFiles
from gabarito.sandbox.environment import Environment
from gabarito.sandbox.inside.messages import Guarantees, Probe, Startup
from gabarito.sandbox.link import Link, MachineFault, Stopped
from gabarito.sandbox.memory import MemoryBudget, container_limit
from gabarito.sandbox.modes import commands_to_close, commands_to_open
from gabarito.sandbox.readable import (
    installed_courses,
    library_folders,
    readable_paths,
    sample_files,
)

DEFENCES = ("landlock", "seccomp")
GUARANTEES = ("secrets", "writes", "network", "signals", "processes")
_WAYS_OUT = (
    "Grade under WSL2 or in a Linux container, or pass --trust-submissions if you trust every "
    "notebook as you would your own code."
)


class NotIsolated(UserError):
    def __init__(self, cause: str, remedy: str = _WAYS_OUT) -> None:
        super().__init__(f"Students' code cannot be kept from the keys here: {cause}. {remedy}")


class Sandbox:
    """It starts warming up when made, and must be closed."""

    def __init__(
        self,
        environment: Environment,
        secrets: Sequence[Path],
        *,
        trusted: bool,
        turn: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """Workers cannot read `secrets`, unless they are `trusted`, which turns isolation off.

        A worker that has been started waits for its `turn` before it is given any code.
        """
        if not trusted and not launch.can_fork():
            raise NotIsolated("isolation needs Linux")
        folders = (*environment.python.library_folders, *environment.borrowed)
        self._python = replace(environment.python, library_folders=folders)
        self._secrets = secrets = [*secrets, *installed_courses(self._python)]
        self._guarantees: tuple[str, ...] | None = () if trusted else None
        self._proving, self._turn = threading.Lock(), turn
        self.cancelled = threading.Event()
        self._root = Path(tempfile.mkdtemp(prefix="gabarito-")).resolve()
        self._root.chmod(0o711)
        files = CourseFiles(environment.data, self._root / "data")
        self._put_files = (
            files.put_beside_notebook if environment.is_faithful else files.put_in_data
        )
        readable, listable = (None, []) if trusted else readable_paths(self._python, secrets)
        defences = () if trusted else DEFENCES
        startup = Startup(
            root=str(self._root),
            setup=environment.setup,
            known_cells=environment.known_cells,
            is_faithful=environment.is_faithful,
            libraries=environment.libraries,
            borrowed=environment.borrowed,
            readable=readable,
            listable=listable,
            landlock="landlock" in defences,
            seccomp_filter=_seccomp_filter() if "seccomp" in defences else "",
        )
        limit = container_limit()
        self._budget = MemoryBudget(limit) if limit else None
        self._forks = launch.can_fork()
        launcher = launch.ForkServer if self._forks else launch.FreshProcesses
        self._launcher = launcher(self._python, startup)

    def close(self) -> None:
        self._launcher.close()
        _remove(self._root)

    def guarantees(self) -> tuple[str, ...]:
        """What a canary found that workers cannot do. Raises NotIsolated if it read a secret."""
        with self._proving:
            if self._guarantees is None:
                self._guarantees = self._send_canary()
            return self._guarantees

    @contextmanager
    def worker(self, libraries: Collection[str] = (), *, has_place: bool = False) -> Iterator[Link]:
        """A process that serves a waiting worker `has_place` already, and must not wait for one."""
        self.guarantees()
        try:
            with (
                self._worker(libraries, has_place=has_place) as link,
                nullcontext() if has_place else self._turn(),
            ):
                yield link
        except OSError as error:
            raise MachineFault(f"its worker could not be run: {error}") from error

    @contextmanager
    def _worker(
        self, libraries: Collection[str], *, is_canary: bool = False, has_place: bool = False
    ) -> Iterator[Link]:
        scratch = Path(tempfile.mkdtemp(dir=self._root))
        try:
            self._put_files(scratch, can_link=self._forks)
            with (scratch / PROGRESS_FILE).open("w+b", buffering=0) as progress:
                progress.write(bytes(PROGRESS.size))
                budget, is_cancelled = self._budget, self.cancelled.is_set
                with (
                    budget.place() if budget and not has_place else nullcontext(),
                    self._launcher.worker(scratch, libraries, is_canary) as (channel, pid),
                    budget.counting(pid) if budget else nullcontext(),
                ):
                    was_killed = self._launcher.was_killed
                    yield Link(channel, pid, scratch, progress, is_cancelled, was_killed, budget)
        finally:
            _remove(scratch)

    def _send_canary(self) -> tuple[str, ...]:
        # Every user may write here, so only a real defence can keep the canary out.
        outside = self._root / "outside"
        outside.mkdir()
        outside.chmod(0o777)
        secrets = sample_files(self._python, self._secrets, self._root)
        try:
            with (
                socket.create_server(("127.0.0.1", 0)) as listener,
                self._worker((), is_canary=True) as link,
            ):
                link.send(Probe(secrets, str(outside / "x"), listener.getsockname()[1]))
                found = link.receive()
        except Stopped:
            raise NotIsolated("a worker could not lock itself in") from None
        except MachineFault as fault:
            raise GraderFault(str(fault)) from fault
        finally:
            _remove(outside)
        if not isinstance(found, Guarantees):
            raise GraderFault("the canary gave no report")
        if found.exposed or not found.python_is_readable:
            raise self._refusal(found)
        return found.held

    def _refusal(self, found: Guarantees) -> NotIsolated:
        # Only Landlock can stop the canary's write, so here no file mode is to blame.
        if found.exposed and "writes" in found.held:
            return NotIsolated(
                f"a worker can read {found.exposed[0]}", "Move it out of Python's libraries."
            )
        if commands := self._mode_changes(found):
            return NotIsolated(
                "this kernel has no Landlock, so workers run as other users, who must be able to "
                "read Python's libraries and no course, release or submission",
                "\n  ".join(["Run these, and grade again:", *commands]),
            )
        if found.exposed:
            return NotIsolated(
                f"a worker can read {found.exposed[0]}. This kernel has no Landlock, so grading "
                "must run as root, with the course, release and submissions readable only by root"
            )
        return NotIsolated("a worker cannot read Python's libraries; let all users read them")

    def _mode_changes(self, found: Guarantees) -> list[str]:
        """An ordinary user's workers own whatever that user owns, so no mode would help."""
        if os.geteuid():
            return []
        libraries = library_folders(self._python)
        opening = [] if found.python_is_readable else commands_to_open(libraries)
        # Every open secret is named, since opening the way to Python may lay more of them bare.
        return [*opening, *commands_to_close(self._secrets, [*libraries, self._root])]


def _seccomp_filter() -> str:
    # This module can be imported only on Linux.
    from gabarito.sandbox.seccomp import compile_filter

    return compile_filter().hex()


def _remove(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        # A worker can leave folders that are locked, or nested too deep for Python.
        if folder.exists() and shutil.which("rm"):
            for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
                subprocess.run([*command, folder], check=False, capture_output=True)
