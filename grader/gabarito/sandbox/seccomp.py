"""Seccomp: the system calls that a worker may make. The filter is compiled once, in the grader.

What is not listed fails with EPERM: sockets, new processes, signals to others, tracing, shared
memory, and changes to a file's owner, which Landlock does not cover.
"""

import errno
import fcntl
import os
import tempfile
import termios
from functools import cache

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    sendfile fsync fdatasync ftruncate stat lstat fstat newfstatat statx statfs fstatfs access
    faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat
    rmdir unlink unlinkat rename renameat renameat2 umask
    mmap munmap mremap mprotect madvise brk mbind membarrier
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack restart_syscall pause
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    alarm setitimer getitimer getrandom getrlimit setrlimit uname sysinfo
    getpid gettid getppid getuid geteuid getgid getegid getgroups getpgrp
    recvfrom sendto exit exit_group
"""
_IGNORED = "chmod fchmod fchmodat fchmodat2 utimensat listxattr llistxattr flistxattr flock"
"""These succeed and do nothing, since `shutil.copy` and SQLite cannot work without them.

A real one could change a file outside the worker's folder, or lock it against other workers.
"""
_CLONE_THREAD = 0x10000


@cache
def compile_filter() -> bytes:
    """Empty where libseccomp is missing."""
    try:
        import pyseccomp as seccomp
    except (ImportError, RuntimeError):
        return b""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: object, action: int = seccomp.ALLOW) -> None:
        # -1 is a call that this version of libseccomp has not heard of.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(action, name, *conditions)

    for name in _ALLOWED.split():
        allow(name)
    for name in _IGNORED.split():
        allow(name, action=seccomp.ERRNO(0))
    for command in (fcntl.F_SETLK, fcntl.F_SETLKW):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command), action=seccomp.ERRNO(0))
    # Before its third version, Landlock lets a file that is opened for reading be truncated.
    for name, flags in (("open", 1), ("openat", 2)):
        for mask, value in (
            (os.O_TRUNC, 0),
            (os.O_ACCMODE, os.O_WRONLY),
            (os.O_ACCMODE, os.O_RDWR),
        ):
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
    for command in (
        fcntl.F_DUPFD_CLOEXEC,
        fcntl.F_GETFD,
        fcntl.F_SETFD,
        fcntl.F_GETFL,
        fcntl.F_SETFL,
        fcntl.F_GETLK,
    ):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for command in (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow("ioctl", seccomp.Arg(1, seccomp.EQ, command))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # clone3 hides its flags behind a pointer. On ENOSYS, the C library falls back to clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
