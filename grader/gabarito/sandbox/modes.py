"""The `chmod` commands that let root grade with no Landlock, where only file modes stop workers."""

import shlex
import stat
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

_READ_OR_ENTER = stat.S_IROTH | stat.S_IXOTH


def commands_to_open(libraries: Collection[Path]) -> list[str]:
    """Let other users reach Python's libraries, and read them."""
    above = sorted({parent for path in libraries for parent in path.parents})
    return [
        *(_chmod("o+x", folder) for folder in above if not folder.stat().st_mode & stat.S_IXOTH),
        *(_chmod("-R o+rX", path) for path in libraries if not path.stat().st_mode & stat.S_IROTH),
    ]


def commands_to_close(secrets: Iterable[Path], needed: Collection[Path]) -> list[str]:
    """Keep other users out of the secrets, but for the folders in them that workers need."""
    parts = {part for secret in secrets for part in _parts(secret.resolve(), needed)}
    still_open = {path for path in parts if path.exists() and path.stat().st_mode & _READ_OR_ENTER}
    outermost = (path for path in still_open if still_open.isdisjoint(path.parents))
    return [_chmod("o-rwx", path) for path in sorted(outermost)]


def _parts(secret: Path, needed: Collection[Path]) -> Iterator[Path]:
    if not any(path.is_relative_to(secret) for path in needed):
        yield secret
    elif secret not in needed:
        for entry in secret.iterdir():
            if not entry.is_symlink():
                yield from _parts(entry, needed)


def _chmod(change: str, path: Path) -> str:
    return f"chmod {change} {shlex.quote(str(path))}"
