"""Errors that no version of any library would forgive, so they raise no doubt."""

import re

from gabarito.core.calls import Failure
from gabarito.items.failures import FATAL_OUTCOMES
from gabarito.items.notebook_text import NotebookText
from gabarito.selfcheck.errors import common_error

_UNDEFINED = re.compile(r"name '(\w+)' is not defined")
_IMPORT_OF_ALL = re.compile(r"\bimport[ \t]*\*|%pylab\b")
_DEFINITION = re.compile(r"(?:from \S+ )?import (.*)|(?:def|class) (\w+)|([\w, ]*)=(?!=)")


def is_a_slip_in_writing(failure: Failure, notebook: NotebookText) -> bool:
    if not failure.classes:
        # Nothing was raised: the code could not be parsed, or else it was stopped.
        return failure.kind not in FATAL_OUTCOMES
    if failure.kind == "NotImplementedError":
        return bool(failure.function)
    # A module, a function or a keyword that another version may have was picked out before this.
    if "ImportError" in failure.classes or failure.unknown_name == "misspelt":
        return True
    if common_error(failure) in ("ln", "keyword"):
        return True
    name = undefined_name(failure)
    return name is not None and not any(_may_define(code, name) for code in notebook.code.values())


def undefined_name(failure: Failure) -> str | None:
    found = _UNDEFINED.search(failure.text) if failure.kind == "NameError" else None
    return found[1] if found else None


def _may_define(code: str, name: str) -> bool:
    """Whether it may define the name with other libraries, though it did not do so here.

    `import *` brings whatever names a version has, and a block such as `try` or `if` may be left
    early or skipped. The code is read by pattern, so any text will do.
    """
    if _IMPORT_OF_ALL.search(code):
        return True
    return any(name in _defined_in_a_block(line) for line in code.splitlines() if name in line)


def _defined_in_a_block(line: str) -> list[str]:
    """The names that the line imports, defines or assigns, if it is indented or follows a colon."""
    statement = (line if line[0].isspace() else line.partition(":")[2]).strip()
    found = _DEFINITION.match(statement)
    return re.findall(r"\w+", "".join(found.groups(""))) if found else []
