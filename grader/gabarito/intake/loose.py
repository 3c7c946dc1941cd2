"""Among files that no LMS attributes to anybody, telling submissions from what came with them."""

import os
from collections import defaultdict
from collections.abc import Iterator

from . import wording
from .choice import Upload, choose, only_started
from .contents import Typed
from .unpack import File, Parts

_DATA = {
    *(".csv", ".tsv", ".xlsx", ".xls", ".json", ".jsonl", ".npy", ".npz", ".parquet", ".pkl"),
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".md", ".yml", ".yaml", ".toml", ".log", ".pyc"),
}
_INNER_FOLDERS = ("colab", ".ipynb_checkpoints")


def loose_submissions(uploads: list[Upload]) -> Iterator[tuple[Upload, list[Upload]]]:
    """Each file that gets a row, with the documents beside it that get none."""
    root = len(os.path.commonprefix([_home(upload) for upload in uploads]))  # noqa: RUF071
    ruined = _in_ruined_zips(uploads, root)
    work = [upload for upload in uploads if upload.is_work and upload not in ruined]
    notebooks = _without_spare_copies(work, root)
    rows: dict[Upload, list[Upload]] = {notebook: [] for notebook in notebooks}
    under = defaultdict(list)
    for notebook in notebooks:
        for end in range(root + 1, len(notebook.file.parts)):
            under[notebook.file.parts[:end]].append(notebook)
    personal = {folder: found[0] for folder, found in under.items() if _one_author(found)}
    stems = {_stem(notebook) for notebook in notebooks}
    is_flat = any(len(_home(notebook)) == root for notebook in notebooks)
    strays = defaultdict(list)
    for upload in uploads:
        parts = upload.file.parts
        if upload.is_work and upload not in ruined:
            continue
        if not upload.is_work and (_stem(upload) in stems and not upload.readable):
            continue
        folders = [parts[:end] for end in range(root + 1, len(parts))]
        host = next((personal[folder] for folder in folders if folder in personal), None)
        if host and not _is_data(upload):
            rows[host].append(upload)
        elif not host and not _is_data(upload):
            zips = (folder for folder in folders if _is_zip(folder) and folder not in under)
            strays[next(zips, parts)].append(upload)
        elif (
            not host and _is_all_they_sent(upload, root, is_flat) and parts[: root + 1] not in under
        ):
            strays[parts[: root + 1]].append(upload)
    yield from rows.items()
    with_documents = {
        group[0].file.parts[: root + 1] for group in strays.values() if not _is_data(group[0])
    }
    for folder, group in strays.items():
        if not all(map(_is_data, group)):
            yield from _stray_rows(group)
        elif folder not in with_documents:
            yield group[0], []


def _in_ruined_zips(uploads: list[Upload], root: int) -> set[Upload]:
    """The files of each zip in which nothing can be read, which together make one row."""
    zips = defaultdict(list)
    for upload in uploads:
        top = upload.file.parts[: root + 1]
        if top != upload.file.parts and _is_zip(top):
            zips[top].append(upload)
    ruined = (found for found in zips.values() if not any(one.readable for one in found))
    return {upload for found in ruined for upload in found}


def _stray_rows(group: list[Upload]) -> Iterator[tuple[Upload, list[Upload]]]:
    documents = [upload for upload in group if not _is_data(upload)]
    if any(upload.readable for upload in documents):
        yield from ((upload, []) for upload in documents)
    else:
        chosen = choose(documents)[0]
        yield chosen, [upload for upload in documents if upload is not chosen]


def is_selfcheck(file: File) -> bool:
    return "selfcheck" in file.parts[:-1] and file.suffix in (".py", ".json")


def _home(upload: Upload) -> Parts:
    home = upload.file.parts[:-1]
    while home and home[-1] in _INNER_FOLDERS:
        home = home[:-1]
    return home


def _stem(upload: Upload) -> Parts:
    return (*_home(upload), upload.file.parts[-1].lower().rsplit(".", 1)[0])


def _is_zip(folder: Parts) -> bool:
    return folder[-1].lower().endswith(".zip")


def _is_data(upload: Upload) -> bool:
    file = upload.file
    if upload.readable or is_selfcheck(file):
        return not upload.readable
    is_listing = file.parts[-1].lower() in ("requirements.txt", "readme.txt", "license")
    is_hidden = file.parts[-1].startswith(".")
    in_data = "data" in file.parts[-2:-1] and file.problem != wording.PDF
    is_empty_folder = file.problem == wording.NO_FILES
    return file.suffix in _DATA or is_listing or is_hidden or in_data or is_empty_folder


def _is_all_they_sent(upload: Upload, root: int, is_flat: bool) -> bool:
    """Whether a data file lies in a folder or zip that stands for a student."""
    parts = upload.file.parts
    if len(parts) == root + 1 and upload.file.problem != wording.NO_FILES:
        return False
    return _is_zip(parts[: root + 1]) or not (
        is_flat or parts[root] in ("data", "selfcheck", *_INNER_FOLDERS)
    )


def _one_author(notebooks: list[Upload]) -> bool:
    authors = {notebook.typed for notebook in notebooks}
    return len(notebooks) == 1 or (len(authors) == 1 and any(authors.pop()))


def _without_spare_copies(notebooks: list[Upload], root: int) -> list[Upload]:
    """Leave out checkpoints, and a handout that was sent along with the work."""
    homes = defaultdict(list)
    for notebook in notebooks:
        homes[_home(notebook)].append(notebook)
    kept = []
    for home, found in homes.items():
        found = [upload for upload in found if not upload.is_checkpoint] or found
        has_colab = any("colab" in upload.file.parts[len(home) : -1] for upload in found)
        is_packed = any(_is_zip(home[:end]) for end in range(root + 1, len(home) + 1))
        if len(found) > 1 and (has_colab or is_packed):
            found = _without_handouts(found, is_packed or len(home) > root)
        kept += found
    return kept


def _without_handouts(found: list[Upload], is_personal: bool) -> list[Upload]:
    in_colab = {upload for upload in found if "colab" in upload.file.parts[-2:-1]}
    names = {upload.file.parts[-1] for upload in in_colab}
    started = only_started(found)
    others = set(found) - in_colab - started
    shown = {work for upload in others for work in upload.progress.work}
    # The one-file handout is spare even beside a notebook that is just as blank.
    started |= {
        one for one in in_colab if others and one.progress.blanks and one.progress.work <= shown
    }
    # A handout made from a roster comes with the name and id filled in.
    authors = {Typed(), *(upload.typed for upload in found if upload not in started)}
    spare = {
        upload
        for upload in started
        if upload.typed in authors and (is_personal or upload.file.parts[-1] in names)
    }
    # With several authors left, this is a class's folder, and a blank notebook is somebody's.
    if not _one_author([upload for upload in found if upload not in spare]):
        spare &= in_colab
    return [upload for upload in found if upload not in spare] or found
