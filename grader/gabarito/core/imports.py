"""Finding the engine's files that a module needs, by following its imports."""

import re
from os.path import isfile
from pathlib import Path

ENGINE = Path(__file__).resolve().parents[1]
_IMPORT = re.compile(r"^ *from gabarito((?:\.\w+)*) import (\([^)]*\)|.*)", re.MULTILINE)


def files_needed_by(*modules: str) -> list[Path]:
    """The modules' files, and every file of the engine that they import, directly or not.

    Each is a name within the engine, such as `selfcheck.session`.
    """
    found: set[Path] = set()
    seen: set[str] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module in seen:
            continue
        seen.add(module)
        # Importing a module also runs the `__init__.py` of each package around it.
        waiting += filter(None, [module.rpartition(".")[0]])
        # Most names are no module, and making a `Path` of each would take most of the time.
        stem = f"{ENGINE}/{module.replace('.', '/')}"
        for path in map(Path, filter(isfile, (f"{stem}/__init__.py", f"{stem}.py"))):
            found.add(path)
            for package, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
                # Any of the names may be a module of that package. The slice drops a leading dot.
                waiting += [f"{package}.{name}"[1:] for name in re.findall(r"\w+", names)]
    return sorted(found)
