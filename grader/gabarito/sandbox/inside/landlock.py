"""Landlock: the files that a worker may open. Paths are opened once, in the server."""

import os
import stat
import struct
from collections.abc import Iterable
from contextlib import suppress

from gabarito.sandbox.inside.linux import call

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION = 1
_RULE_PATH_BENEATH = 1

# These are the kernel's LANDLOCK_ACCESS_* and LANDLOCK_SCOPE_* bits.
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
_READ_DIR = 1 << 3
_REMOVE_DIR = 1 << 4
_REMOVE_FILE = 1 << 5
_MAKE_DIR = 1 << 7
_MAKE_FILE = 1 << 8
_REFER = 1 << 13
_TRUNCATE = 1 << 14
_BIND_TCP, _CONNECT_TCP = 1 << 0, 1 << 1
_ABSTRACT_SOCKETS, _SIGNALS = 1 << 0, 1 << 1

OWN_MEMORY_MAP = "/proc/self/maps"
"""Libraries such as scikit-learn read it to see which others are loaded."""

_READ = _READ_FILE | _READ_DIR
_CHANGE = _WRITE_FILE | _TRUNCATE | _MAKE_DIR | _MAKE_FILE | _REMOVE_DIR | _REMOVE_FILE | _REFER
_OWN = _READ | _CHANGE
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
_RIGHTS_SINCE_VERSION_5 = 16
"""How many rights over files each version has. All of them are denied unless a rule allows them."""


class Landlock:
    """Raises OSError where the kernel has no Landlock."""

    def __init__(self, readable: Iterable[str], listable: Iterable[str]) -> None:
        version = call("syscall", _CREATE_RULESET, None, 0, _ASK_FOR_VERSION)
        self._handled = (1 << _RIGHTS_BY_VERSION.get(version, _RIGHTS_SINCE_VERSION_5)) - 1
        network = _BIND_TCP | _CONNECT_TCP if version >= 4 else 0
        scopes = _ABSTRACT_SOCKETS | _SIGNALS if version >= 6 else 0
        self._attributes = struct.pack("3Q", self._handled, network, scopes)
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
        ruleset = call("syscall", _CREATE_RULESET, self._attributes, len(self._attributes), 0)
        own = self._rule(scratch, _OWN), self._rule(OWN_MEMORY_MAP, _READ)
        for rule in (*self._rules, *own):
            call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
        call("syscall", _RESTRICT_SELF, ruleset, 0)
