"""Lets otter import Gabarito without running a student's `gabarito.py`.

otter imports its plugins from inside the submission's folder. In Jupyter and under `python -c`,
the current folder comes first on `sys.path`, so a submitted file could take the package's place.

This file is installed as `otter.plugins.gabarito_loader`, which Python looks for only in otter's
own folder. An autograder zip lists it before the real plugin.
"""

import importlib
import sys
from pathlib import Path

from otter.plugins import AbstractOtterPlugin


class Loader(AbstractOtterPlugin):
    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        search_path = list(sys.path)
        sys.path[:] = [entry for entry in search_path if Path(entry).is_absolute()]
        try:
            importlib.import_module("gabarito.autograder.plugin")
        finally:
            sys.path[:] = search_path
