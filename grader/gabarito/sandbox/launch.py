"""Starting workers: forked from a warm server on Linux, and as fresh processes elsewhere."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from gabarito.core.errors import GraderFault
from gabarito.core.imports import ENGINE
from gabarito.sandbox import limits
from gabarito.sandbox.environment import Python
from gabarito.sandbox.inside.messages import AskSignal, Fork, Startup

_INHERITED = ("OPENBLAS_", "LD_LIBRARY_PATH", "SYSTEMROOT", "MPLCONFIGDIR", "XDG_CACHE_HOME")
_HOMES = ("HOME", "USERPROFILE", "APPDATA", "PATH")
_CHECKS_FOR_AN_END = 100
_FIXED = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "MPLBACKEND": "agg",
    "JOBLIB_MULTIPROCESSING": "0",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}
# The server loads the grader's own copy of the engine by its path. Its Python may have another
# copy or none, and must not be given the grader's other libraries. Importing makes little
# garbage, so the collector stays off until the server is warm.
_ENTRY = f"""
import gc, sys, types
gc.disable()
if "" in sys.path:
    sys.path.remove("")
sys.modules["gabarito"] = types.ModuleType("gabarito")
sys.modules["gabarito"].__path__ = [{str(ENGINE)!r}]
from gabarito.sandbox.inside.server import main
main()
"""


def can_fork() -> bool:
    """macOS has fork, but its system libraries do not survive one."""
    return sys.platform == "linux"


class _Process:
    def __init__(
        self, python: Python, startup: Startup, folder: Path, control: socket.socket | None
    ) -> None:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.startswith(_INHERITED) or name in _HOMES
        }
        descriptors = [control.fileno()] if control else []
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.popen = subprocess.Popen(
            [python.executable, "-c", _ENTRY, *map(str, descriptors)],
            cwd=folder,
            env=inherited | _FIXED,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
            pass_fds=descriptors,
            start_new_session=True,
        )
        assert self.popen.stdin
        with self.popen.stdin:
            self.popen.stdin.write(msgspec.json.encode(startup) + b"\n")

    def fault(self) -> GraderFault:
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        return GraderFault(f"the grading server stopped. {said}".strip())

    def wait(self) -> None:
        self.popen.wait()
        self._errors.close()


class ForkServer:
    def __init__(self, python: Python, startup: Startup) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = _Process(python, startup, Path(startup.root), theirs)
        self._lock = threading.Lock()
        self._finished: list[int] = []
        self._libraries: set[str] = set()

    @contextmanager
    def worker(
        self, scratch: Path, libraries: Collection[str], is_canary: bool
    ) -> Iterator[tuple[socket.socket, int]]:
        channel, theirs = socket.socketpair()
        with channel:
            with theirs:
                pid = self._fork(scratch, libraries, is_canary, theirs)
            try:
                yield channel, pid
            finally:
                # A worker dies with its server, and that must not count against the student.
                if self._process.popen.poll() is not None:
                    raise self._process.fault()
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
                self._finished.append(pid)

    def _fork(
        self, scratch: Path, libraries: Collection[str], is_canary: bool, channel: socket.socket
    ) -> int:
        with self._lock:
            finished = [self._finished.pop() for _ in range(len(self._finished))]
            request = Fork(
                str(scratch), finished, sorted(set(libraries) - self._libraries), is_canary
            )
            self._libraries.update(libraries)
            return self._ask(request, [channel.fileno()])

    def _ask(self, request: Fork | AskSignal, descriptors: list[int]) -> int:
        try:
            socket.send_fds(self._control, [msgspec.json.encode(request)], descriptors)
            return int(self._control.recv(32))
        except (ConnectionError, ValueError):
            raise self._process.fault() from None

    def was_killed(self, pid: int) -> bool:
        """Whether another process, or the kernel for want of memory, ended this worker."""
        # A worker's channel closes a moment before it is seen to have ended.
        for _ in range(_CHECKS_FOR_AN_END):
            with self._lock:
                number = self._ask(AskSignal(pid), [])
            if number >= 0:
                return number in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP)
            time.sleep(0.01)
        return False

    def close(self) -> None:
        self._control.close()
        self._process.wait()


class FreshProcesses:
    def __init__(self, python: Python, startup: Startup) -> None:
        self._python, self._startup = python, startup

    @contextmanager
    def worker(
        self, scratch: Path, libraries: Collection[str], is_canary: bool
    ) -> Iterator[tuple[socket.socket, int]]:
        password = secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            startup = replace(self._startup, port=listener.getsockname()[1], password=password)
            process = _Process(self._python, startup, scratch, None)
            try:
                with self._accept(listener, process, password) as channel:
                    yield channel, _interpreter(process.popen.pid)
            finally:
                process.popen.kill()
                process.wait()

    def _accept(self, listener: socket.socket, process: _Process, password: str) -> socket.socket:
        listener.settimeout(1)
        for _ in range(int(limits.STARTUP_SECONDS)):
            if process.popen.poll() is not None:
                break
            with suppress(TimeoutError):
                channel = listener.accept()[0]
                channel.settimeout(5)
                if channel.recv(len(password)) == password.encode():
                    channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    return channel
                channel.close()
        raise process.fault()

    def was_killed(self, pid: int) -> bool:
        """Nothing confines these workers, so a signal may as well have been their own."""
        return False

    def close(self) -> None:
        pass


def _interpreter(pid: int) -> int:
    """On Windows, a virtual environment's python.exe only launches the interpreter."""
    import psutil

    return next((child.pid for child in psutil.Process(pid).children()), pid)
