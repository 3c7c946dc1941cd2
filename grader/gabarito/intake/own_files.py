"""The modules and data that a student handed in beside a notebook, and that its code names.

Names are found by patterns, since the grader never parses a student's text as Python.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from os.path import commonprefix, splitext

from gabarito.core.handout import variant_ids
from gabarito.intake.choice import Upload
from gabarito.intake.spelling import words
from gabarito.intake.unattributed import is_selfcheck, notebooks_among, one_author
from gabarito.intake.unpack import Parts

MAX_FILES = 100
MAX_FILE_BYTES = 4 * 2**20
MAX_BYTES = 8 * 2**20
_MAX_COMPARISONS = 200_000
"""A limit on a student's notebooks times their other files, so that no upload stalls the class."""

_IMPORTING_LINE = re.compile(r"(?m)^.*(?:import|%run|^run ).*")
_WORD = re.compile(r"\w+")
_SEPARATOR = re.compile(r"[ _-]+")
_COPY_NUMBER = re.compile(r"(-\d{1,3}| ?\(\d{1,3}\))(?=\.\w+$)")

Offer = tuple[Upload, Parts]
"""A file, and a path from the notebook's folder at which the student may have had it."""


def with_own_files(uploads: Sequence[Upload], course_data: Collection[str]) -> list[Upload]:
    """`uploads` are all from one student. Each notebook takes in the files that it names."""
    others = _other_files(uploads)

    def offers(notebook: Upload) -> Iterator[Offer]:
        def nearness(other: Upload) -> tuple[int, int]:
            shared = commonprefix([notebook.file.parts[:-1], other.file.parts[:-1]])  # noqa: RUF071
            return len(shared), other.owner.sequence if other.owner else 0

        for other in sorted(others, key=nearness, reverse=True):
            *folders, name = other.file.parts[nearness(other)[0] :]
            # An LMS flattens folders, puts its own prefix on a name, and numbers a second upload.
            names = [name[end.end() :] for end in re.finditer("^|_", name)]
            for alias in [*names, *(_COPY_NUMBER.sub("", each) for each in names)]:
                yield from ((other, (*folders[n:], alias)) for n in range(len(folders) + 1))

    is_worthwhile = others and _is_few(len(uploads) - len(others), len(others))
    return _taken_in(uploads, offers, course_data) if is_worthwhile else list(uploads)


def with_files_beside(uploads: Sequence[Upload], course_data: Collection[str]) -> list[Upload]:
    """The same where no LMS says whose a file is, so that only its folder or its name can."""
    if not (others := _other_files(uploads)):
        return list(uploads)
    notebooks = _by_folder(notebooks_among([one for one in uploads if not _is_module(one)]))
    is_personal = {folder: one_author(found) for folder, found in notebooks.items()}
    others_by_folder = _by_folder(others)
    labelled = defaultdict(list)
    for folder in (folder for folder, personal in is_personal.items() if not personal):
        for notebook, offer in _labelled(folder, notebooks[folder], others_by_folder[folder]):
            labelled[notebook].append(offer)

    def offers(notebook: Upload) -> Iterator[Offer]:
        folder = notebook.file.parts[:-1]
        yield from labelled[notebook]
        if is_personal.get(folder) and _is_few(
            len(notebooks[folder]), len(others_by_folder[folder])
        ):
            yield from ((one, one.file.parts[len(folder) :]) for one in others_by_folder[folder])

    return _taken_in(uploads, offers, course_data)


def _is_few(notebooks: int, others: int) -> bool:
    return notebooks * others <= _MAX_COMPARISONS


def _by_folder(uploads: Sequence[Upload]) -> dict[Parts, list[Upload]]:
    """What lies in each folder, at any depth."""
    found = defaultdict(list)
    for upload in uploads:
        for end in range(len(upload.file.parts)):
            found[upload.file.parts[:end]].append(upload)
    return found


def _labelled(
    folder: Parts, notebooks: list[Upload], others: list[Upload]
) -> Iterator[tuple[Upload, Offer]]:
    """Whose `ana_utils.py` or `utils - Ana.py` is, with each name that it may be imported by."""
    by_word, by_stem = defaultdict(set), defaultdict(set)
    for notebook in notebooks:
        by_stem[notebook.file.parts[-1].rpartition(".")[0]].add(notebook)
        for word in words(" ".join(notebook.typed)):
            by_word[word].add(notebook)
    for other in (other for other in others if other.file.parts[:-1] == folder):
        name = other.file.parts[-1]
        for label, rest in _splits(name):
            typed = [by_word[word] for word in words(label)]
            named = list(by_stem[label] | set.intersection(*typed or [set()]))
            if named and one_author(named):
                yield from ((one, (other, (alias,))) for one in named for alias in (name, rest))


def _splits(name: str) -> Iterator[tuple[str, str]]:
    """Each way to take a label off the start or the end of a file's name."""
    stem, suffix = splitext(name)  # noqa: PTH122
    for gap in _SEPARATOR.finditer(stem):
        before, after = stem[: gap.start()], stem[gap.end() :]
        yield from ((before, after + suffix), (after, before + suffix))


def _is_module(upload: Upload) -> bool:
    """Whether it is Python code that is not an export of the handout."""
    file = upload.file
    return file.suffix == ".py" and not any(upload.typed) and not variant_ids(file.cells)


def _other_files(uploads: Sequence[Upload]) -> list[Upload]:
    return [
        upload
        for upload in uploads
        if upload.file.read
        and upload.file.size <= MAX_FILE_BYTES
        and not (is_selfcheck(upload.file) or upload.is_checkpoint)
        and (_is_module(upload) or not upload.is_work)
    ]


def _taken_in(
    uploads: Sequence[Upload],
    offers: Callable[[Upload], Iterator[Offer]],
    course_data: Collection[str],
) -> list[Upload]:
    """A file that a notebook takes in is part of that notebook, and no longer an upload."""
    notebooks, taken = {}, set()
    for upload in uploads:
        if upload.readable and upload.is_work and not _is_module(upload):
            allowed = [offer for offer in offers(upload) if _may_be_at(offer[1], course_data)]
            if files := _named_files(upload, allowed):
                contents = tuple(sorted((path, data) for path, (_, data) in files.items()))
                notebooks[upload] = replace(upload, files=contents)
                taken |= {other for other, _ in files.values()}
    return [notebooks.get(upload, upload) for upload in uploads if upload not in taken]


def _may_be_at(path: Parts, course_data: Collection[str]) -> bool:
    is_the_courses = path[:-1] == ("data",) and path[-1] in course_data
    is_plain = all(part and part[0] != "." and not set(part) & set("\\:") for part in path)
    return is_plain and not is_the_courses


def _named_files(notebook: Upload, offers: list[Offer]) -> dict[str, tuple[Upload, bytes]]:
    """By path, what the notebook names, then what those modules name, while the limits allow."""
    files: dict[str, tuple[Upload, bytes]] = {}
    room = MAX_BYTES
    code = "\n".join(cell.source for cell in notebook.file.cells if cell.kind == "code")
    while offers and code:
        imported = set(_WORD.findall(" ".join(_IMPORTING_LINE.findall(code))))
        named = [offer for offer in offers if _is_named(offer[1], code, imported)]
        modules = []
        for upload, parts in named:
            path, size = "/".join(parts), upload.file.size
            fits = path not in files and size <= room and len(files) < MAX_FILES
            if fits and upload.file.read and (content := upload.file.read()) is not None:
                files[path], room = (upload, content), room - size
                modules += [content.decode(errors="replace")] if path.endswith(".py") else []
        code = "\n".join([code, *modules]) if modules else ""
    return files


def _is_named(path: Parts, code: str, imported: set[str]) -> bool:
    """Whether the code imports it or its package, or spells its name, and names the way there."""
    for part in path:
        if path[-1].endswith(".py") and part.removesuffix(".py") in imported:
            return True
        if part not in code or not re.search(rf"(?<![\w.-]){re.escape(part)}(?![\w-])", code):
            return False
    return "." in path[-1]
