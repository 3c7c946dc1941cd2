"""The files that a student handed in beside the notebook, inside a worker."""

import base64
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any


def write_own_files(files: dict[str, str]) -> None:
    """Put them in the scratch folder, which is the last place where `import` looks."""
    sys.path += [str(Path.cwd()), ""]
    for name, content in files.items():
        # Nothing that is there already, such as the course's data, is ever replaced.
        with suppress(FileExistsError, NotADirectoryError):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("xb") as file:
                file.write(base64.b64decode(content))


def replace_in_modules(functions: Iterable[Any], replacements: dict[int, Any]) -> list[Any]:
    """In the files that define these functions, rebind each name by the id of what it holds.

    Gives each namespace with what it held before.
    """
    scopes = [getattr(function, "__globals__", {}) for function in functions]
    before = []
    for scope in (scope for scope in scopes if "__file__" in scope):
        held = {name: value for name, value in scope.items() if id(value) in replacements}
        scope.update({name: replacements[id(value)] for name, value in held.items()})
        before.append((scope, held))
    return before
