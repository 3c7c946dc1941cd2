"""The `otter` that a notebook and its tests import in a worker, in place of the real one.

The real one reads tests from the disk and counts points, and neither may happen here.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, Protocol

_IMITATED_VERSION = "7.0.0"


class CaseFunction(Protocol):
    function: Callable[..., object]


def install_otter(run_test: Callable[[str, dict[str, Any]], None]) -> None:
    class Notebook:
        def __init__(self, *arguments: object, **options: object) -> None:
            """It opens no file, so a notebook may have been renamed."""

        def check(self, question: str, global_env: dict[str, Any] | None = None) -> None:
            run_test(question, sys._getframe(1).f_globals if global_env is None else global_env)

        def _do_nothing(self, *arguments: object, **options: object) -> None:
            pass

        check_all = export = to_pdf = run_plugin = add_plugin_files = _do_nothing

    _install("otter", Notebook=Notebook, __path__=[], __version__=_IMITATED_VERSION)
    install_test_files()


def install_test_files() -> type[CaseFunction]:
    """Gives the decorator of cases. It is made anew for each test, so replacing it does nothing."""

    class test_case:
        def __init__(self, *arguments: object, **options: object) -> None:
            self.function: Callable[..., object] = lambda: None

        def __call__(self, function: Callable[..., object]) -> "test_case":
            self.function = function
            return self

    module = _install("otter.test_files", test_case=test_case)
    vars(sys.modules.setdefault("otter", ModuleType("otter"))).update(test_files=module)
    return test_case


def _install(name: str, **contents: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)
    return module
