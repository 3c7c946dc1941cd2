"""Landlock: the files that a worker may open. Paths are opened once, in the server."""

import os
import stat
import struct
from collections.abc import Iterable
from contextlib import suppress

from gabarito.sandbox.inside.linux import call

_CREATE, _ADD_RULE, _RESTRICT = 444, 445, 446
_WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 1, 1 << 2, 1 << 3
_REMOVE, _MAKE_DIR, _MAKE_FILE, _REFER, _TRUNCATE = 3 << 4, 1 << 7, 1 << 8, 1 << 13, 1 << 14
_READ = _READ_FILE | _READ_DIR
_OWN = _READ | _WRITE_FILE | _REMOVE | _MAKE_DIR | _MAKE_FILE | _REFER | _TRUNCATE
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}


class Landlock:
    """Raises OSError where the kernel has no Landlock."""

    def __init__(self, readable: Iterable[str], listable: Iterable[str]) -> None:
        version = call("syscall", _CREATE, None, 0, 1)
        self._handled = (1 << _RIGHTS_BY_VERSION.get(version, 16)) - 1
        tcp, signals_and_sockets = 3 * (version >= 4), 3 * (version >= 6)
        self._attributes = struct.pack("3Q", self._handled, tcp, signals_and_sockets)
        wanted = dict.fromkeys(listable, _READ_DIR) | dict.fromkeys(readable, _READ)
        wanted[os.devnull] = _OWN
        self._rules = []
        for path, rights in wanted.items():
            with suppress(FileNotFoundError, PermissionError):
                self._rules.append(self._rule(path, rights))

    def _rule(self, path: str, rights: int) -> bytes:
        descriptor = os.open(path, os.O_PATH)
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= _READ_FILE | _WRITE_FILE | _TRUNCATE
        return struct.pack("=Qi", rights & self._handled, descriptor)

    def restrict(self, scratch: str) -> None:
        ruleset = call("syscall", _CREATE, self._attributes, len(self._attributes), 0)
        for rule in (*self._rules, self._rule(scratch, _OWN)):
            call("syscall", _ADD_RULE, ruleset, 1, rule, 0)
        call("syscall", _RESTRICT, ruleset, 0)
