"""Among files that no LMS attributes to anybody, telling submissions from what came with them."""

import os
from collections import defaultdict

from gabarito.intake import wording
from gabarito.intake.choice import Upload, choose, only_started
from gabarito.intake.contents import Typed
from gabarito.intake.unpack import File, Parts

_DATA = {
    *(".csv", ".tsv", ".xlsx", ".xls", ".json", ".jsonl", ".npy", ".npz", ".parquet", ".pkl"),
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".md", ".yml", ".yaml", ".toml", ".log", ".pyc"),
}
_INNER_FOLDERS = ("colab", ".ipynb_checkpoints")


GradedFile = tuple[Upload, list[Upload]]
"""A file that gets a row in the grades, and the documents beside it that get none."""


def unattributed_submissions(uploads: list[Upload]) -> list[GradedFile]:
    """Each notebook gets a row. So does what a student seems to have sent in place of one."""
    root = _root(uploads)
    in_bad_zips = _in_unreadable_zips(uploads, root)
    work = dict.fromkeys(one for one in uploads if one.is_work and one not in in_bad_zips)
    notebooks = _Notebooks(_without_spare_copies(list(work), root), root)
    rows: dict[Upload, list[Upload]] = {notebook: [] for notebook in notebooks.all}
    documents, data = defaultdict(list), defaultdict(list)
    for upload in uploads:
        if upload in work or notebooks.is_export_of_one(upload):
            continue
        if host := notebooks.in_same_folder_as(upload):
            rows[host] += [] if _is_data(upload) else [upload]
        elif not _is_data(upload):
            documents[notebooks.zip_without_any(upload)].append(upload)
        elif notebooks.is_all_that_was_sent(upload):
            data[upload.file.parts[: root + 1]].append(upload)
    with_documents = {path[: root + 1] for path in documents}
    return [
        *rows.items(),
        *(row for group in documents.values() for row in _document_rows(group)),
        *((group[0], []) for folder, group in data.items() if folder not in with_documents),
    ]


def notebooks_among(uploads: list[Upload]) -> list[Upload]:
    return _without_spare_copies([upload for upload in uploads if upload.is_work], _root(uploads))


def _root(uploads: list[Upload]) -> int:
    """How many parts of a path all the files share."""
    return len(os.path.commonprefix([_home(upload) for upload in uploads]))  # noqa: RUF071


class _Notebooks:
    """Where the notebooks are, which tells what the other files are."""

    def __init__(self, notebooks: list[Upload], root: int) -> None:
        self.all, self._root = notebooks, root
        self._by_folder = defaultdict(list)
        for notebook in notebooks:
            for folder in self._folders_around(notebook):
                self._by_folder[folder].append(notebook)
        self._personal = {
            folder: found[0] for folder, found in self._by_folder.items() if one_author(found)
        }
        self._stems = {_stem(notebook) for notebook in notebooks}
        self._some_are_at_the_top = any(len(_home(notebook)) == root for notebook in notebooks)

    def _folders_around(self, upload: Upload) -> list[Parts]:
        parts = upload.file.parts
        return [parts[:end] for end in range(self._root + 1, len(parts))]

    def is_export_of_one(self, upload: Upload) -> bool:
        """As `lab.pdf` is, beside `lab.ipynb`."""
        return not upload.is_work and not upload.readable and _stem(upload) in self._stems

    def in_same_folder_as(self, upload: Upload) -> Upload | None:
        """The notebook of the one student whose folder or zip this file is in."""
        return next(filter(None, map(self._personal.get, self._folders_around(upload))), None)

    def zip_without_any(self, upload: Upload) -> Parts:
        """The outermost zip around this file that holds no notebook, or else its own path."""
        zips = (f for f in self._folders_around(upload) if _is_zip(f) and f not in self._by_folder)
        return next(zips, upload.file.parts)

    def is_all_that_was_sent(self, data: Upload) -> bool:
        """Whether a data file is in the folder or zip of a student who sent no notebook."""
        parts, root = data.file.parts, self._root
        top = parts[: root + 1]
        if top in self._by_folder or (top == parts and data.file.problem != wording.NO_FILES):
            return False
        is_the_handouts = parts[root] in ("data", "selfcheck", *_INNER_FOLDERS)
        return _is_zip(top) or not (self._some_are_at_the_top or is_the_handouts)


def _in_unreadable_zips(uploads: list[Upload], root: int) -> set[Upload]:
    """The files of each zip in which nothing can be read, which together make one row."""
    zips = defaultdict(list)
    for upload in uploads:
        top = upload.file.parts[: root + 1]
        if top != upload.file.parts and _is_zip(top):
            zips[top].append(upload)
    unreadable = (found for found in zips.values() if not any(one.readable for one in found))
    return {upload for found in unreadable for upload in found}


def _document_rows(documents: list[Upload]) -> list[GradedFile]:
    if any(upload.readable for upload in documents):
        return [(upload, []) for upload in documents]
    chosen = choose(documents)[0]
    return [(chosen, [upload for upload in documents if upload is not chosen])]


def is_selfcheck(file: File) -> bool:
    return "selfcheck" in file.parts[:-1] and file.suffix in (".py", ".json", ".mo")


def _home(upload: Upload) -> Parts:
    """Its folder, taking `colab/` and Jupyter's checkpoints as part of the one above."""
    home = upload.file.parts[:-1]
    while home and home[-1] in _INNER_FOLDERS:
        home = home[:-1]
    return home


def _stem(upload: Upload) -> Parts:
    return (*_home(upload), upload.file.parts[-1].lower().rsplit(".", 1)[0])


def _is_zip(folder: Parts) -> bool:
    return folder[-1].lower().endswith(".zip")


def _is_data(upload: Upload) -> bool:
    """Whether it is a file that comes with a notebook, and not a document such as a PDF."""
    file = upload.file
    if upload.readable or is_selfcheck(file):
        return not upload.readable
    is_listing = file.parts[-1].lower() in ("requirements.txt", "readme.txt", "license")
    is_hidden = file.parts[-1].startswith(".")
    in_data = "data" in file.parts[-2:-1] and file.problem != wording.PDF
    is_empty_folder = file.problem == wording.NO_FILES
    return file.suffix in _DATA or is_listing or is_hidden or in_data or is_empty_folder


def one_author(notebooks: list[Upload]) -> bool:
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
    """`found` share a folder, and `is_personal` says that it seems to be one student's."""
    in_colab = {upload for upload in found if "colab" in upload.file.parts[-2:-1]}
    names = {upload.file.parts[-1] for upload in in_colab}
    started = only_started(found)
    others = set(found) - in_colab - started
    shown = {work for upload in others for work in upload.completeness.work}
    # The one-file handout is spare even beside a notebook that is just as blank.
    started |= {
        one
        for one in in_colab
        if others and one.completeness.blanks and one.completeness.work <= shown
    }
    # A handout made from a roster comes with the name and id filled in.
    authors = {Typed(), *(upload.typed for upload in found if upload not in started)}
    spare = {
        upload
        for upload in started
        if upload.typed in authors and (is_personal or upload.file.parts[-1] in names)
    }
    # With several authors left, this is a class's folder, and a blank notebook is somebody's.
    if not one_author([upload for upload in found if upload not in spare]):
        spare &= in_colab
    return [upload for upload in found if upload not in spare] or found
