"""A class's sandbox: workers, each with a scratch folder, and the proof that they are confined."""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gabarito.errors import GraderFault, UserError
from gabarito.records.release import Release
from gabarito.sandbox import launch, protocol
from gabarito.sandbox.link import Link, Stopped
from gabarito.sandbox.reach import readable_paths, sample_files

DEFENCES = ("landlock", "seccomp")
GUARANTEES = ("secrets", "writes", "network", "signals", "processes")
_WAYS_OUT = (
    "Grade under WSL2 or in a Linux container, or pass --trust-submissions if you trust every "
    "notebook as you would your own code."
)


class NotIsolated(UserError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Students' code cannot be kept from the keys here: {cause}. {_WAYS_OUT}")


class Sandbox:
    """It starts warming up when made, and must be closed."""

    def __init__(
        self, release: Release, data: Path, secrets: Sequence[Path], *, trusted: bool
    ) -> None:
        if not trusted and not launch.can_fork():
            raise NotIsolated("isolation needs Linux")
        self._secrets = secrets
        self._guarantees: tuple[str, ...] | None = () if trusted else None
        self._proving = threading.Lock()
        self.cancelled = threading.Event()
        self._root = Path(tempfile.mkdtemp(prefix="gabarito-")).resolve()
        self._root.chmod(0o711)
        (self._root / "data").mkdir()
        (self._root / "data").chmod(0o755)
        self._data = [shutil.copyfile(f, self._root / "data" / f.name) for f in data.glob("*")]
        for file in self._data:
            file.chmod(0o644)
        readable, listable = (None, []) if trusted else readable_paths(secrets)
        defences = [] if trusted else list(DEFENCES)
        startup = protocol.Startup(
            str(self._root), release.setup, release.demonstrations, readable, listable, defences
        )
        self._forks = launch.can_fork()
        self._launcher = (launch.ForkServer if self._forks else launch.FreshProcesses)(startup)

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
    def worker(self, libraries: Collection[str] = ()) -> Iterator[Link]:
        self.guarantees()
        with self._worker(libraries) as link:
            yield link

    @contextmanager
    def _worker(self, libraries: Collection[str]) -> Iterator[Link]:
        scratch = Path(tempfile.mkdtemp(dir=self._root))
        try:
            (scratch / "data").mkdir()
            (scratch / "data").chmod(0o777)
            for file in self._data:
                (os.symlink if self._forks else shutil.copyfile)(file, scratch / "data" / file.name)
            with (scratch / protocol.PROGRESS_FILE).open("w+b", buffering=0) as progress:
                progress.write(bytes(protocol.PROGRESS.size))
                with self._launcher.worker(scratch, libraries) as (channel, pid):
                    yield Link(channel, pid, scratch, progress, self.cancelled.is_set)
        finally:
            _remove(scratch)

    def _send_canary(self) -> tuple[str, ...]:
        # As open as /tmp is, so that only a real defence keeps the canary out.
        outside = self._root / "outside"
        outside.mkdir()
        outside.chmod(0o777)
        secrets = sample_files(self._secrets, self._root)
        try:
            with socket.create_server(("127.0.0.1", 0)) as listener, self._worker(()) as link:
                link.send(protocol.Probe(secrets, str(outside / "x"), listener.getsockname()[1]))
                found = link.receive()
        except Stopped:
            raise NotIsolated("a worker could not lock itself in") from None
        finally:
            _remove(outside)
        if not isinstance(found, protocol.Guarantees):
            raise GraderFault("the canary gave no report")
        if found.exposed:
            raise NotIsolated(
                f"a worker can read {found.exposed[0]}. This kernel has no Landlock, so grading "
                "must run as root, with the course, release and submissions readable only by root"
            )
        if not found.python_is_readable:
            raise NotIsolated("a worker cannot read Python's libraries; let all users read them")
        return found.held


def _remove(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        # A worker can leave folders that are locked, or nested too deep for Python.
        if folder.exists() and shutil.which("rm"):
            for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
                subprocess.run([*command, folder], check=False, capture_output=True)
