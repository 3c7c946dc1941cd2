"""Telling whether an error comes from something that this computer lacks or refuses."""

import errno
import linecache
import re
import socket
import sys
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from gabarito.core.calls import Lack

_BY_ERROR_NUMBER: dict[int | None, Lack] = {
    errno.ENOSPC: "disk",
    errno.EDQUOT: "disk",
    errno.EPERM: "permission",
    errno.EACCES: "permission",
    errno.EROFS: "permission",
    errno.EAGAIN: "permission",
    errno.EFBIG: "permission",
    errno.EMFILE: "permission",
}
_BY_SQLITE_NAME: dict[str, Lack] = {
    "SQLITE_CANTOPEN": "file",
    "SQLITE_FULL": "disk",
    "SQLITE_READONLY": "permission",
}
"""SQLite reports the system's errors as its own."""
_CAUSES_FOLLOWED = 20
_LIKENESS_OF_A_TYPO = 0.88
"""How alike two names must be. `numpyy` and `panda` are misspelt, but `sympy` is not `scipy`."""


def what_lacked(error: BaseException, names: Collection[str]) -> Lack:
    """`names` are the notebook's variables."""
    for cause in _causes(error):
        if isinstance(cause, ModuleNotFoundError) and _may_be_a_library(cause.name or "", names):
            return "library"
        if isinstance(cause, FileNotFoundError):
            return "file"
        if isinstance(cause, NameError) and re.fullmatch(r"_i?\d+", cause.name or ""):
            return "history"
        if isinstance(cause, socket.gaierror):
            return "permission"
        if isinstance(cause, OSError) and cause.errno in _BY_ERROR_NUMBER:
            return _BY_ERROR_NUMBER[cause.errno]
        if lack := _BY_SQLITE_NAME.get(str(vars(cause).get("sqlite_errorname"))):
            return lack
    return ""


def needs_a_later_python(error: BaseException) -> bool:
    """Since Python 3.12, an f-string may hold backslashes and its own kind of quotes."""
    if not isinstance(error, SyntaxError) or sys.version_info >= (3, 12):
        return False
    line = linecache.getline(error.filename or "", error.lineno or 0)
    return error.msg.startswith("f-string") and 0 < line.count("{") == line.count("}")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and those that it wraps or that were being handled when it was raised."""
    for _ in range(_CAUSES_FOLLOWED):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _may_be_a_library(module: str, names: Collection[str]) -> bool:
    """False for a wrong name of something that is installed, such as `np` or `scipy.stat`."""
    package, dot, _ = module.partition(".")
    if dot:
        # A namespace such as `google` has no file, and other libraries add their parts to it.
        return not getattr(sys.modules.get(package), "__file__", None)
    known = {*sys.stdlib_module_names, "numpy", "scipy", "pandas", "matplotlib"}
    is_misspelt = module not in known and get_close_matches(module, known, 1, _LIKENESS_OF_A_TYPO)
    return bool(module) and module not in names and not is_misspelt
