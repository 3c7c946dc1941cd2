"""Locking a new worker in, with whichever defences this machine has. The canary sees what held."""

import os
import resource
import signal
from contextlib import suppress
from pathlib import Path

from gabarito.sandbox import limits
from gabarito.sandbox.inside import linux
from gabarito.sandbox.inside.landlock import OWN_MEMORY_MAP, Landlock
from gabarito.sandbox.inside.messages import Startup

_CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH = 1 << 1, 1 << 2
_FIRST_UID, _UIDS = 61_000, 4_000


class Jail:
    def __init__(self, startup: Startup) -> None:
        self.trusting = startup.readable is None
        readable = [*(startup.readable or ()), f"{startup.root}/data"]
        self.landlock = None
        with suppress(OSError):
            self.landlock = Landlock(readable, startup.listable) if startup.landlock else None
        self.seccomp_filter = bytes.fromhex(startup.seccomp_filter)
        # Python may lie in root's home. Landlock still decides what this capability can reach.
        permitted = linux.permitted_capabilities() if self.landlock else 0
        self.capabilities = permitted & _CAP_DAC_READ_SEARCH or permitted & _CAP_DAC_OVERRIDE
        # For an ordinary user, the limit also counts that user's other threads. There cannot be
        # more of those than the machine is running, so twice that number leaves room.
        running = int(Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2])
        self.threads = limits.THREADS + (2 * running + 1000 if os.geteuid() else 0)

    def enter(self, scratch: str, channel: int) -> None:
        if not self.trusting:
            linux.prctl(linux.PR_SET_NO_NEW_PRIVS, 1)
            if self.landlock:
                self.landlock.restrict(scratch)
            self._shed_privileges(scratch)
        linux.prctl(linux.PR_SET_PDEATHSIG, signal.SIGKILL)
        os.closerange(3, channel)
        os.closerange(channel + 1, os.sysconf("SC_OPEN_MAX"))
        # The kernel may forget a file of /proc that nobody holds open, and Landlock's rule with it.
        os.open(OWN_MEMORY_MAP, os.O_PATH)
        _limit(resource.RLIMIT_CORE, 0)
        _limit(resource.RLIMIT_FSIZE, limits.FILE_BYTES)
        _limit(resource.RLIMIT_NOFILE, limits.OPEN_FILES)
        if not self.trusting:
            filtered = False
            with suppress(OSError):
                if self.seccomp_filter:
                    linux.install_seccomp_filter(self.seccomp_filter)
                    filtered = True
            # With no filter to tell a thread from a process, neither can be made.
            _limit(resource.RLIMIT_NPROC, self.threads if filtered else 0)

    def _shed_privileges(self, scratch: str) -> None:
        if os.geteuid() == 0:
            uid = _FIRST_UID + os.getpid() % _UIDS
            # A user namespace may have no other user to become.
            with suppress(OSError):
                os.chown(scratch, uid, uid)
                linux.prctl(linux.PR_SET_KEEPCAPS, 1)
                os.setgroups([])
                os.setresgid(uid, uid, uid)
                os.setresuid(uid, uid, uid)
        linux.keep_only_capabilities(self.capabilities)


def limit_memory() -> None:
    """Allow a fixed amount beyond what is mapped, however many libraries that is."""
    mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
    _limit(resource.RLIMIT_AS, mapped + limits.MEMORY_BYTES, mapped + limits.MEMORY_BYTES * 3 // 2)
    # If memory runs out all the same, the kernel should end a worker and never the grader.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")


def release_reserved_memory() -> None:
    """Give calls room of their own, however much the cells have kept."""
    _limit(resource.RLIMIT_AS, resource.getrlimit(resource.RLIMIT_AS)[1])


def _limit(kind: int, soft: int, hard: int | None = None) -> None:
    # A limit that is already stricter cannot be raised, and stays.
    with suppress(ValueError):
        resource.setrlimit(kind, (soft, soft if hard is None else hard))
