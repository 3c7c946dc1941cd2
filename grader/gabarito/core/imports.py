"""Finding the engine's files that a module needs, by following its imports."""

import re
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
        parts = module.strip(".").split(".")
        # Importing a module also runs the `__init__.py` of each package around it.
        packages = [ENGINE.joinpath(*parts[: end + 1], "__init__.py") for end in range(len(parts))]
        for path in (*packages, ENGINE.joinpath(*parts).with_suffix(".py")):
            if path not in found and path.is_file():
                found.add(path)
                for package, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
                    # Any of the names may be a module of that package.
                    waiting += [f"{package}.{name}" for name in re.findall(r"\w+", names)]
                    waiting += filter(None, [package])
    return sorted(found)
