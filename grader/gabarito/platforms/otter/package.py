"""Writing `private/autograder.zip`."""

import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.core.files import write_file, zipped
from gabarito.core.imports import ENGINE
from gabarito.platforms.otter.libraries import requirements
from gabarito.platforms.otter.settings import (
    CONFIG,
    OUR_FOLDER,
    AutograderSettings,
    otter_config,
    saved_settings,
)
from gabarito.release.stored import StoredRelease

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("setup.sh", "run_autograder", "run_otter.py", "environment.yml", "tests/plugin.py")
_NOT_FOR_GRADING = {"bundled", "templates"}
_FOR_GRADING = (
    "release.json",
    "corrections.json",
    "values/*.json",
    "variants/*",
    "data/**/*",
    "reference/**/*",
)


def packed_engine() -> bytes:
    """A zip of Gabarito itself, which is most of an autograder and the same in every one."""
    engine = _contents(ENGINE, [*ENGINE.rglob("*.py"), *ENGINE.rglob("*.mo")], _NOT_FOR_GRADING)
    return zipped(_within("engine/gabarito", engine))


def write_autograder(
    stored: StoredRelease, settings: AutograderSettings | None = None, engine: bytes = b""
) -> Path:
    """Without `settings`, those of the zip that is being replaced stay.

    `engine` is what `packed_engine` gives, if that is at hand.
    """
    path = stored.private / "autograder.zip"
    found = (file for pattern in _FOR_GRADING for file in stored.private.glob(pattern))
    private = _contents(stored.private, found, {"__pycache__"})
    code = [text.decode(errors="replace") for name, text in private.items() if name.endswith(".py")]
    files = {name: _script(name) for name in _SCRIPTS}
    files[CONFIG] = otter_config(settings or _earlier_settings(path))
    files["requirements.txt"] = requirements([*_notebook_code(stored), *code]).encode()
    write_file(path, zipped(files | _within("private", private), onto=engine or packed_engine()))
    return path


def _within(folder: str, contents: dict[str, bytes]) -> dict[str, bytes]:
    return {f"files/{OUR_FOLDER}/{folder}/{name}": data for name, data in contents.items()}


def _contents(root: Path, paths: Iterable[Path], left_out: set[str]) -> dict[str, bytes]:
    named = sorted((path.relative_to(root).parts, path) for path in paths if path.is_file())
    return {
        "/".join(parts): path.read_bytes() for parts, path in named if left_out.isdisjoint(parts)
    }


def _script(name: str) -> bytes:
    """Read as text, so that its lines end in LF on every system."""
    text = (_TEMPLATES / name).read_text(encoding="utf-8")
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return text.replace("@PYTHON@", python).replace("@OUR_FOLDER@", OUR_FOLDER).encode()


def _earlier_settings(path: Path) -> AutograderSettings:
    if not path.exists():
        return AutograderSettings()
    try:
        with zipfile.ZipFile(path) as archive:
            return saved_settings(archive.read(CONFIG))
    except (zipfile.BadZipFile, KeyError):
        raise UserError(
            f"{path} is damaged, so its settings are lost. Delete it to get one with the defaults."
        ) from None


def _notebook_code(stored: StoredRelease) -> list[str]:
    """The set-up and the model answers, whose imports students' answers will have too."""
    release = stored.release
    items = release.items(stored.variant(next(iter(release.variants))))
    return [release.setup, *release.given_cells, *(item.solution for item in items)]
