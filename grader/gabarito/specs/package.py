"""Importing a course's own Python under a private name, so that it shadows nothing."""

import importlib
import importlib.machinery
import importlib.util
import io
import itertools
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from gabarito.core.errors import UserError
from gabarito.core.files import shown_path
from gabarito.specs.origins import place_in

_SERIAL = itertools.count()
_BACKEND = "MPLBACKEND"


class Package:
    """A folder of modules. They are its attributes, and are imported when first used."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = f"_gabarito_course_{next(_SERIAL)}"
        spec = importlib.machinery.ModuleSpec(self._name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[self._name] = importlib.util.module_from_spec(spec)

    def __getattr__(self, name: str) -> ModuleType:
        if name.startswith("__"):
            raise AttributeError(name)
        path = self._folder / f"{name.replace('.', '/')}.py"
        if not path.exists() and not path.with_suffix("").is_dir():
            raise UserError(f"{path} does not exist. Create it, or correct the name.")
        # Cached bytecode is checked to the second, which can hide an author's quick edit.
        writing, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            with off_screen():
                module = importlib.import_module(f"{self._name}.{name}")
        except (Exception, SystemExit) as error:
            raise UserError(f"{path} cannot be imported: {describe_error(error)}") from None
        finally:
            sys.dont_write_bytecode = writing
        setattr(self, name, module)
        return module

    def function(self, dotted: str) -> Callable[..., Any]:
        module, _, name = dotted.rpartition(".")
        found = getattr(getattr(self, module), name, None)
        if not callable(found):
            raise UserError(f"{self._folder / module}.py has no function `{name}`. Add it.")
        return found


def is_course_module(namespace: dict[str, Any]) -> bool:
    return str(namespace.get("__name__")).startswith("_gabarito_course_")


def describe_error(error: BaseException, said_place: str = "") -> str:
    """An exception from a course's code, with the last line of the course that it passed."""
    if isinstance(error, UserError):
        return str(error)
    last = [place for _, place in places_passed(error)][-1:]
    is_in_yaml = isinstance(error, SyntaxError) and place_in(error.filename or "", 1)
    text = f"{type(error).__name__}: {error.args[0] if is_in_yaml else error}"
    return f"{text} ({last[0]})" if last and last != [said_place] else text


def places_passed(error: BaseException) -> list[tuple[str, str]]:
    """The file name and the `file:line` of each line of the course's code, outermost first."""
    found = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        name = frame.f_code.co_filename
        is_module = is_course_module(frame.f_globals)
        found.append(
            (name, f"{shown_path(Path(name))}:{line}" if is_module else place_in(name, line))
        )
    if isinstance(error, SyntaxError) and error.filename:
        found.append((error.filename, place_in(error.filename, error.lineno)))
    return [(name, place) for name, place in found if place]


@contextmanager
def quietly() -> Iterator[None]:
    """What a course's code prints or warns of is for a notebook, and not for the terminal."""
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"), off_screen():
        yield


@contextmanager
def off_screen() -> Iterator[None]:
    """What a course's code draws opens no window, so `plt.show()` does not wait for anyone."""
    if matplotlib := sys.modules.get("matplotlib"):
        # Indexing `rcParams` would first have matplotlib look for a screen.
        backend = str(dict.get(matplotlib.rcParams, "backend"))
        # A notebook that uses our API keeps its inline figures, and our own backend has no window.
        if backend != "agg" and not backend.startswith("module://") and "inline" not in backend:
            matplotlib.use("agg")
        yield
        return
    # matplotlib is slow to import, and reads this only if the code imports it.
    if (before := os.environ.get(_BACKEND)) == "agg":
        yield
        return
    os.environ[_BACKEND] = "agg"
    try:
        yield
    finally:
        os.environ.pop(_BACKEND, None)
        os.environ.update({_BACKEND: before} if before else {})


def notebook_globals() -> dict[str, Any]:
    """What a notebook has before its first cell."""
    return {"__name__": "__main__", "display": lambda *shown, **options: None}


class _HelperFolder(str):
    """An entry that `offer_helpers` has put in `sys.path`."""

    modules: list[str]


def offer_helpers(data: Path) -> None:
    """Let code import the modules among a course's data, which students have beside the notebook.

    They come last in the path, so they shadow no library. Another course's are forgotten first.
    """
    for folder in [entry for entry in sys.path if isinstance(entry, _HelperFolder)]:
        sys.path.remove(folder)
        sys.path_importer_cache.pop(folder, None)
        for name in folder.modules:
            if Path(getattr(sys.modules.get(name), "__file__", None) or "").parent == Path(folder):
                del sys.modules[name]
    if modules := [path.stem for path in data.glob("*.py")]:
        folder = _HelperFolder(data.absolute())
        folder.modules = modules
        sys.path.append(folder)
