"""Telling whether an error is over a name that another version of a library may have."""

import builtins
import inspect
import re
import string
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
_IN_NAMES = string.ascii_lowercase + string.digits + "_"
_SHORT_NAME = 3


def unknown_name(error: BaseException, line: str, variables: Mapping[str, Any]) -> UnknownName:
    """`line` is the student's failing line, and `variables` are those that it can see."""
    # Looking at a library's objects runs its code, which may fail in any way.
    with suppress(Exception):
        if keyword := _KEYWORD.search(str(error)):
            return _about_keyword(keyword[1] or keyword[2], str(error), line, variables)
        if isinstance(error, AttributeError):
            return _about_member(*_asked_for(error), line)
        if isinstance(error, ModuleNotFoundError) and error.name:
            package, _, name = error.name.rpartition(".")
            return _about_member(sys.modules.get(package), name, line)
        if isinstance(error, ImportError) and (found := _NOT_IMPORTED.search(str(error))):
            return _about_member(sys.modules.get(error.name or ""), found[1], line)
    return ""


def _asked_for(error: AttributeError) -> tuple[Any, str]:
    """The object and the name. A module's own `__getattr__` may leave them out of the error."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    code = frame.f_code
    if code.co_name == "__getattr__" and code.co_argcount == 1:
        return sys.modules[frame.f_globals["__name__"]], frame.f_locals[code.co_varnames[0]]
    return error.obj, error.name or ""


def _about_member(owner: Any, name: str, line: str) -> UnknownName:
    if hasattr(owner, name):
        return ""
    if isinstance(owner, ModuleType) and _once_had(owner, name):
        return "dropped"
    meant = [other for other in _near_names(name, dir(owner)) if hasattr(owner, other)]
    if not _is_of_a_library(owner):
        return "misspelt" if meant else ""
    if f"{name}(" in line:
        meant = [other for other in meant if callable(getattr(owner, other))]
    # A name among several like it may be one more of their family, as in `bdtr` and `stdtr`.
    return "misspelt" if len(meant) == 1 else "possible"


def _once_had(module: ModuleType, name: str) -> bool:
    """A library has something special to say only of a name that it once had.

    A module may have passed on the names of one that it imports, as `pylab` does with numpy's.
    """
    imported = [one for one in vars(module).values() if isinstance(one, ModuleType)]
    sources = [module, *(one for one in imported if _passes_on(module, one))]
    return any(_refusal(one, name) not in ("", _refusal(one, _NEVER_A_NAME)) for one in sources)


def _passes_on(module: ModuleType, source: ModuleType) -> bool:
    names = {name for name in vars(source).get("__all__", ()) if not name.startswith("_")}
    return bool(names) and names <= vars(module).keys()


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
    for function in (*called.values(), *_methods_on(line, variables)):
        with suppress(TypeError, ValueError):
            known.update(inspect.signature(function).parameters)
    return "misspelt" if _near_names(name, known) else "possible"


def _called_on(line: str, variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each function that the line calls by a plain or a dotted name, with that name."""
    visible = {**vars(builtins), **variables}
    for spelt in _CALL.findall(line):
        first, *rest = spelt.split(".")
        with suppress(KeyError, AttributeError):
            yield spelt, reduce(getattr, rest, visible[first])


def _methods_on(line: str, variables: Mapping[str, Any]) -> Iterator[Any]:
    """In `table["a"].sum()`, the part is gone by now, but the whole has a method much like its."""
    words = set(re.findall(r"\w+", line))
    for name in words & variables.keys():
        yield from (getattr(type(variables[name]), word, None) for word in words)


def _is_of_a_library(thing: Any) -> bool:
    """A library has a version, which the student's own code and Python's built-ins do not."""
    if isinstance(thing, ModuleType):
        package = thing.__name__.partition(".")[0]
        return package in sys.stdlib_module_names or _has_a_version(package)
    # The student's own class may derive from a library's.
    modules = (str(getattr(each, "__module__", "")) for each in (thing, *type(thing).__mro__))
    return any(_has_a_version(module.partition(".")[0]) for module in modules)


def _has_a_version(package: str) -> bool:
    return hasattr(sys.modules.get(package), "__version__")


def _near_names(name: str, known: Iterable[str]) -> list[str]:
    """Those that one slip of a finger, or letter case alone, sets apart from this name."""
    meant = set(_meant_by(name.lower()))
    # A whole word in capitals is no slip. It is how libraries spell a constant, as in `np.NAN`.
    is_constant = len(name) > 1 and name.isupper()
    public = (other for other in known if other != name and not other.startswith("_"))
    return [one for one in public if one.lower() in meant and (one.isupper() or not is_constant)]


def _meant_by(typed: str) -> Iterator[str]:
    """Libraries' own names often differ by a prefix, a digit or an underscore, as `math` and
    `emath` do. So none of those counts as a slip.
    """
    yield typed
    for at in range(1, len(typed) + 1):
        before, after = typed[:at], typed[at:]
        yield before[:-1] + after[:1] + before[-1] + after[1:]
        yield from (before + missed + after for missed in _IN_NAMES)
        if after[:1].isalpha():
            yield before + after[1:]
        # Among short names, one other letter gives another real name: `mad`, `max`, `map`.
        if before[-1].isalpha() and len(typed) > _SHORT_NAME:
            yield from (before[:-1] + meant + after for meant in _IN_NAMES)
