"""The table of platforms. A platform's modules are imported only when they are needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gabarito.platforms.shared.export import Export
    from gabarito.platforms.shared.lms import Lms


class Platform(NamedTuple):
    folder: str
    is_lms: bool = False
    """Whether its folder has an `lms.py`, which defines `LMS`."""
    export_name: str = ""
    """What `--to` calls it, if its folder has an `export.py`, which defines `EXPORT`."""


PLATFORMS = (
    Platform("moodle", is_lms=True, export_name="moodle"),
    Platform("moodle.site", is_lms=True),
    Platform("canvas", is_lms=True, export_name="qti"),
    Platform("gradescope", is_lms=True),
    Platform("paper", export_name="pdf"),
    Platform("practice", export_name="html"),
)
EXPORT_FOLDERS = {p.export_name: p.folder for p in PLATFORMS if p.export_name}


@cache
def lmses() -> "tuple[Lms, ...]":
    return tuple(import_module(f"{__package__}.{p.folder}.lms").LMS for p in PLATFORMS if p.is_lms)


def lms_named(name: str) -> "Lms | None":
    return next((lms for lms in lmses() if lms.name == name), None)


def export_named(name: str) -> "Export":
    export: Export = import_module(f"{__package__}.{EXPORT_FOLDERS[name]}.export").EXPORT
    return export
