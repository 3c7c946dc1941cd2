"""Naming, packing and writing files. An interruption never leaves half of one."""

import io
import os
import re
import threading
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

_RESERVED_ON_WINDOWS = re.compile(r"|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft path, which takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.draft{path.suffix}")
    try:
        yield draft
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def write_file(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """A `private` file is readable by its owner alone, from before it has any content."""
    with replacing(path) as draft:
        if private:
            draft.touch(mode=0o600)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def file_names(labels: Iterable[str]) -> dict[str, str]:
    """For each label, a name that is safe on every system and differs in more than its case."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for label in dict.fromkeys(labels):
        stem = re.sub(r"[^\w@.-]+", "_", label).strip("._-").encode()[:120].decode(errors="ignore")
        stem = f"_{stem}" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem
        name, number = stem, 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        names[label] = name
    return names


def zipped(files: Mapping[str, bytes], onto: bytes = b"") -> bytes:
    """A zip that is the same for the same files, optionally added to those of another zip."""
    buffer = io.BytesIO(onto)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def shown_path(path: Path) -> Path:
    """As a message should show it: from the current folder, if it lies within that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
