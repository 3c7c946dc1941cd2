"""Which modules a notebook or a test imports. It is read by pattern, so any text will do."""

import re

_IMPORT = re.compile(r"(?m)^[ \t>]*(?:from +([\w.]+) +import +([\w, ]*)|import +([\w., ]+))")


def modules_in(code: str) -> set[str]:
    """`from a import b` gives `a.b` too, which may be no module."""
    found = set()
    for package, names, modules in _IMPORT.findall(code):
        words = [part.split()[0] for part in (names or modules).split(",") if part.strip()]
        found |= {package, *(f"{package}.{word}" for word in words)} if package else set(words)
    return found


def packages_in(code: str) -> set[str]:
    return {module.partition(".")[0] for module in modules_in(code)}
