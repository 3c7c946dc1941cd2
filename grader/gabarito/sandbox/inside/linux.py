"""System calls that Python does not wrap."""

import ctypes
import os
from typing import Any

PR_SET_PDEATHSIG, PR_SET_KEEPCAPS = 1, 8
PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 22, 38
_CAPABILITY_VERSION = 0x20080522
_SECCOMP_MODE_FILTER = 2
_FILTER_INSTRUCTION_BYTES = 8

_libc = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: Any) -> int:
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def prctl(option: int, value: int, data: Any = 0) -> None:
    call("prctl", option, value, data, 0, 0)


_Header, _Sets = ctypes.c_uint32 * 2, ctypes.c_uint32 * 6


def permitted_capabilities() -> int:
    sets = _Sets()
    call("capget", _Header(_CAPABILITY_VERSION, 0), sets)
    return int(sets[1])


def keep_only_capabilities(mask: int) -> None:
    call("capset", _Header(_CAPABILITY_VERSION, 0), _Sets(mask, mask))


class _FilterProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def install_seccomp_filter(instructions: bytes) -> None:
    program = _FilterProgram(len(instructions) // _FILTER_INSTRUCTION_BYTES, instructions)
    prctl(PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.byref(program))
