"""Telling whether an error is over a name that another version of a library may have."""

import builtins
import inspect
import re
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from types import ModuleType
from typing import Any

from gabarito.core.calls import UnknownName

_NOT_IMPORTED = re.compile(r"cannot import name '(\w+)'")
_KEYWORD = re.compile(r"unexpected keyword argument '(\w+)'|'(\w+)' is an invalid keyword")
_FUNCTION_IN_ERROR = re.compile(r"(\w+)[\w.]*\(\)")
_CALL = re.compile(r"(?<![\w.])([A-Za-z_][\w.]*)\(")
_NEVER_A_NAME = "no_library_has_this_name"


def unknown_name(error: BaseException, line: str, variables: Mapping[str, Any]) -> UnknownName:
    """`line` is the student's failing line, and `variables` are those that it can see."""
    # Looking at a library's objects runs its code, which may fail in any way.
    with suppress(Exception):
        if keyword := _KEYWORD.search(str(error)):
            return _about_keyword(keyword[1] or keyword[2], str(error), line, variables)
        if isinstance(error, AttributeError):
            return _about_member(*_asked_for(error))
        if isinstance(error, ModuleNotFoundError) and error.name:
            package, _, name = error.name.rpartition(".")
            return _about_member(sys.modules.get(package), name)
        if isinstance(error, ImportError) and (found := _NOT_IMPORTED.search(str(error))):
            return _about_member(sys.modules.get(error.name or ""), found[1])
    return ""


def _asked_for(error: AttributeError) -> tuple[Any, str]:
    """The object and the name. A module's own `__getattr__` may leave them out of the error."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    code = frame.f_code
    if code.co_name == "__getattr__" and code.co_argcount == 1:
        return sys.modules[frame.f_globals["__name__"]], frame.f_locals[code.co_varnames[0]]
    return error.obj, error.name or ""


def _about_member(owner: Any, name: str) -> UnknownName:
    if not _is_of_a_library(owner) or hasattr(owner, name):
        return ""
    if isinstance(owner, ModuleType) and _refusal(owner, name) != _refusal(owner, _NEVER_A_NAME):
        # A library has something special to say only of a name that it once had.
        return "dropped"
    return "" if _is_misspelt(name, dir(owner)) else "possible"


def _refusal(module: ModuleType, name: str) -> str:
    """What the module says when it is asked for the name, with that name left out."""
    try:
        getattr(module, name)
    except AttributeError as error:
        return "".join(word for word in re.split(r"(\W)", str(error)) if word != name)
    return ""


def _about_keyword(name: str, error: str, line: str, variables: Mapping[str, Any]) -> UnknownName:
    called = dict(_called_on(line, variables))
    if refused_by := _FUNCTION_IN_ERROR.search(error):
        function = called.get(refused_by[1], variables.get(refused_by[1]))
        if callable(function) and not _is_of_a_library(function):
            return ""
    known: set[str] = set()
    for function in called.values():
        with suppress(TypeError, ValueError):
            known.update(inspect.signature(function).parameters)
    return "" if _is_misspelt(name, known) else "possible"


def _called_on(line: str, variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each function that the line calls by a plain or a dotted name, with that name."""
    visible = {**vars(builtins), **variables}
    for spelt in _CALL.findall(line):
        first, *rest = spelt.split(".")
        with suppress(KeyError, AttributeError):
            yield spelt, reduce(getattr, rest, visible[first])


def _is_of_a_library(thing: Any) -> bool:
    """A library has a version, which the student's own code and Python's built-ins do not."""
    if isinstance(thing, ModuleType):
        package = thing.__name__.partition(".")[0]
        if package in sys.stdlib_module_names:
            return True
    else:
        package = str(getattr(thing, "__module__", type(thing).__module__)).partition(".")[0]
    return hasattr(sys.modules.get(package), "__version__")


def _is_misspelt(name: str, known: Iterable[str]) -> bool:
    """Whether it and a known name become the same when each loses at most one letter."""
    forms = _without_one_letter(name)
    near = (other for other in known if abs(len(other) - len(name)) <= 1 and other != name)
    return any(forms & _without_one_letter(other) for other in near if not other.startswith("_"))


def _without_one_letter(name: str) -> set[str]:
    """The name itself is among them. Letter case does not count."""
    return {(name[:at] + name[at + 1 :]).lower() for at in range(len(name) + 1)}
