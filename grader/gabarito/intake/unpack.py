"""Every file in a folder or zip, read in memory and within limits."""

import io
import os
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from gabarito.core.errors import UserError
from gabarito.core.messages import Message
from gabarito.core.records.submission import Cell
from gabarito.intake import wording
from gabarito.intake.notebooks import (
    HEAD_BYTES,
    MAX_NOTEBOOK_BYTES,
    UnreadableFile,
    check_start,
    read_cells,
)
from gabarito.intake.spelling import tidy

MAX_ZIP_DEPTH = 5
MAX_FOLDER_DEPTH = 40
MAX_ENTRIES = 100_000
MAX_NESTED_ENTRIES = 20_000
ORDINARY_RATIO = 100
"""A file that unpacks to at most this many times its share of the zip on disk is always read."""
SPARE_BYTES_EACH = 512 * 2**20
SPARE_BYTES_IN_ALL = 4 * 2**30
"""What the other files may unpack to: for each entry of a zip on disk, and for all of them."""

_SMALL_MODULE_BYTES = 2**16
_CLUTTER = {
    *("__MACOSX", "__pycache__", "__zip_filename__", "Thumbs.db", "desktop.ini", ".DS_Store"),
    *(".OTTER_LOG", ".git", ".gitignore", ".venv", ".vscode", ".idea", ".config"),
    *(".virtual_documents", "site-packages", "node_modules"),
}
_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")
_ZIPS_IN_DISGUISE = {".xlsx", ".docx", ".pptx", ".odt", ".ods", ".odp", ".pages", ".npz", ".whl"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError)

Parts = tuple[str, ...]
Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class File(NamedTuple):
    parts: Parts
    """Its path, in which a zip counts as a folder."""
    cells: tuple[Cell, ...] = ()
    problem: Message | None = None
    content: bytes = b""
    """Kept only for the files that `unpack` is asked to keep."""
    size: int = 0
    read: Callable[[], bytes | None] | None = None
    """Reads it again, if a notebook turns out to need it. It gives None if that fails."""
    crc: int | Path = 0
    """The CRC-32 of its bytes, or the file on disk to take it from, since few are asked for it."""

    def checksum(self) -> int:
        return _crc_on_disk(self.crc) if isinstance(self.crc, Path) else self.crc

    @property
    def source(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.parts[-1]).suffix.lower()


@dataclass
class _Allowance:
    left: float
    shared: "_Allowance | None" = None

    def spend(self, amount: int) -> None:
        if amount > self.left:
            raise UnreadableFile(wording.BOMB)
        if self.shared:
            self.shared.spend(amount)
        self.left -= amount


class _Limits(NamedTuple):
    depth: int
    ordinary_bytes: float
    spare_bytes: _Allowance
    entries: _Allowance
    keep: Collection[str]


def unpack(path: Path, ignore: Sequence[Path] = (), keep: Collection[str] = ()) -> list[File]:
    """In order of path, and no two have the same one. Files named in `keep` keep their bytes."""
    if not path.exists():
        raise UserError(f"{path}: not found. Give a notebook, a folder or a zip.")
    real = path.resolve()
    if real.is_dir():
        files = list(_folder(real, (), {folder.resolve() for folder in ignore}, keep))
    else:
        name = _name(os.fsencode(path.name))
        files = [
            file._replace(parts=file.parts[1:] or file.parts)
            for file in _on_disk(real, (name,), keep)
        ]
    distinct: dict[Parts, File] = {}
    copies: dict[Parts, int] = {}
    for file in files:
        parts, name = file.parts, file.parts[-1]
        while parts in distinct:
            copies[file.parts] = copies.get(file.parts, 1) + 1
            stem, suffix = os.path.splitext(name)  # noqa: PTH122
            parts = (*parts[:-1], f"{stem} ({copies[file.parts]}){suffix}")
        distinct[parts] = file._replace(parts=parts)
    return [distinct[parts] for parts in sorted(distinct)]


def _name(raw: bytes) -> str:
    try:
        return tidy(raw.decode("utf-8"))
    except UnicodeDecodeError:
        return tidy(raw.decode("cp850"))  # Windows in Brazil. Its accents include cp437's.


def _is_clutter(name: str) -> bool:
    return name in _CLUTTER or name.startswith(("._", "~$", ".~lock."))


def _folder(folder: Path, parts: Parts, ignore: set[Path], keep: Collection[str]) -> Iterator[File]:
    try:
        children = [child for child in sorted(folder.iterdir()) if not _is_clutter(child.name)]
    except OSError:
        yield File(parts or (folder.name,), problem=wording.CANNOT_OPEN)
        return
    if parts and not children:
        yield File(parts, problem=wording.NO_FILES)
    for child in children:
        inner = (*parts, _name(os.fsencode(child.name)))
        if child in ignore:
            continue
        if len(inner) > MAX_FOLDER_DEPTH:
            yield File(inner, problem=wording.BOMB)
        elif os.path.isdir(child) and not child.is_symlink():  # noqa: PTH112 (never raises)
            yield from _folder(child, inner, ignore, keep)
        else:
            yield from _on_disk(child, inner, keep)


def _on_disk(path: Path, parts: Parts, keep: Collection[str]) -> list[File]:
    try:
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode):
            return [File(parts, problem=wording.LINK)]
        size = status.st_size
        limits = _Limits(
            0, size * ORDINARY_RATIO, _Allowance(SPARE_BYTES_IN_ALL), _Allowance(MAX_ENTRIES), keep
        )
        opener: Opener = lambda: path.open("rb")  # noqa: E731
        files = _read(opener, opener, size, parts, limits)
    except OSError:
        return [File(parts, problem=wording.CANNOT_OPEN)]
    return _with_crc(files, parts, path)


def _with_crc(files: list[File], parts: Parts, crc: int | Path) -> list[File]:
    """The entries of a zip that could be opened keep their own checksums."""
    return [file._replace(crc=crc) if file.parts == parts else file for file in files]


def _crc_on_disk(path: Path) -> int:
    """A zip records the same number, so unpacking a download changes no checksum."""
    crc = 0
    with suppress(OSError), path.open("rb") as stream:
        while stream.tell() < MAX_NOTEBOOK_BYTES and (block := stream.read(1 << 20)):
            crc = zlib.crc32(block, crc)
    return crc


def _read(opener: Opener, later: Opener, size: int, parts: Parts, limits: _Limits) -> list[File]:
    """`later` opens the same file once the zips around it have been closed."""
    file = File(parts, size=size, read=cache(partial(_read_later, later, size, limits)))
    try:
        with opener() as stream:
            head = stream.read(HEAD_BYTES)
            if _is_zip(file, head, stream, limits):
                if limits.depth:
                    data = _whole(stream, size, limits)
                    # Counted before the list of entries is built, which takes memory.
                    limits.entries.spend(data.count(b"PK\1\2"))
                    return _zip(io.BytesIO(data), later, size, parts, limits)
                return _zip(stream, later, size, parts, limits)
            if parts[-1] in limits.keep:
                content = _whole(stream, size, limits)
                return [File(parts, problem=wording.NOT_A_NOTEBOOK, content=content)]
            check_start(head, parts[-1])
            data = _whole(stream, size, limits)
            if file.suffix == ".py" and size <= _SMALL_MODULE_BYTES:
                # Many students may have one, and opening a large zip again for each is slow.
                file = file._replace(read=lambda: data)
            return [file._replace(cells=read_cells(data, parts[-1]))]
    except UnreadableFile as error:
        return [file._replace(problem=error.reason)]
    except NotImplementedError:
        return [File(parts, problem=wording.SEALED)]
    except _DAMAGE:
        return [File(parts, problem=wording.DAMAGED)]


def _read_later(opener: Opener, size: int, limits: _Limits) -> bytes | None:
    try:
        with opener() as stream:
            return _whole(stream, size, limits)
    except (OSError, UnreadableFile, *_DAMAGE):
        return None


@contextmanager
def _open_entry(open_zip: Opener, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    with open_zip() as stream, zipfile.ZipFile(stream) as archive, archive.open(entry) as opened:
        yield opened


def _is_zip(file: File, head: bytes, stream: IO[bytes], limits: _Limits) -> bool:
    if file.suffix != ".zip":
        return head.startswith(_ZIP_STARTS) and file.suffix not in _ZIPS_IN_DISGUISE
    # A server may print a warning before the zip that it sends. Only a file on disk is searched
    # from its end, since reaching the end of an inner one means unpacking it all.
    starts_early = any(start in head for start in _ZIP_STARTS)
    return starts_early or (not limits.depth and zipfile.is_zipfile(stream))


def _whole(stream: IO[bytes], size: int, limits: _Limits) -> bytes:
    if size > MAX_NOTEBOOK_BYTES:
        raise UnreadableFile(wording.TOO_BIG)
    if size > limits.ordinary_bytes:
        limits.spare_bytes.spend(size)
    stream.seek(0)
    return stream.read(size)  # Never more than it declared, whatever it holds.


def _zip(stream: IO[bytes], later: Opener, size: int, parts: Parts, limits: _Limits) -> list[File]:
    if limits.depth >= MAX_ZIP_DEPTH:
        raise UnreadableFile(wording.BOMB)
    files: list[File] = []
    with zipfile.ZipFile(stream) as archive:
        entries = archive.infolist()
        overlapping = sum(entry.compress_size for entry in entries) > size
        if overlapping or len(entries) > MAX_ENTRIES:
            raise UnreadableFile(wording.BOMB)
        folders = set()
        for entry in entries:
            inner = _entry_parts(entry)
            wanted = tuple(takewhile(lambda name: not _is_clutter(name), inner))
            if not wanted:
                continue
            if len(wanted) > MAX_FOLDER_DEPTH:
                files.append(File((*parts, *inner[:MAX_FOLDER_DEPTH]), problem=wording.BOMB))
            elif wanted != inner or entry.filename.endswith(("/", "\\")):
                folders.add((*parts, *wanted))
            else:
                found = _entry(archive, later, entry, (*parts, *inner), _share(limits, entry, size))
                files += _with_crc(found, (*parts, *inner), entry.CRC)
    problems = {file.problem for file in files}
    if limits.depth and wording.BOMB in problems and None not in problems:
        raise UnreadableFile(wording.BOMB)
    paths = [*folders, *(file.parts for file in files)]
    folders -= {path[:end] for path in paths for end in range(len(path))}
    files += [File(folder, problem=wording.NO_FILES) for folder in sorted(folders)]
    return files or [File(parts, problem=wording.NO_FILES)]


def _entry_parts(entry: zipfile.ZipInfo) -> Parts:
    is_utf8 = entry.flag_bits & 0x800
    path = _name(entry.filename.encode("utf-8" if is_utf8 else "cp437", "replace"))
    return tuple(part for part in path.replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _share(limits: _Limits, entry: zipfile.ZipInfo, zip_size: int) -> _Limits:
    ordinary = limits.ordinary_bytes * entry.compress_size / zip_size
    if limits.depth:
        return limits._replace(depth=limits.depth + 1, ordinary_bytes=ordinary)
    spare = _Allowance(SPARE_BYTES_EACH, limits.spare_bytes)
    # One entry for each packed byte at most, or many small zips could add up without bound.
    entries = _Allowance(min(MAX_NESTED_ENTRIES, entry.compress_size))
    return _Limits(1, ordinary, spare, entries, limits.keep)


def _entry(
    archive: zipfile.ZipFile,
    open_zip: Opener,
    entry: zipfile.ZipInfo,
    parts: Parts,
    limits: _Limits,
) -> list[File]:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return [File(parts, problem=wording.LINK)]
    # zipfile can bound the output of these two methods only.
    if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return [File(parts, problem=wording.SEALED)]
    try:
        later = partial(_open_entry, open_zip, entry)
        return _read(partial(archive.open, entry), later, entry.file_size, parts, limits)
    except OSError:
        return [File(parts, problem=wording.DAMAGED)]
