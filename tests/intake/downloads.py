"""Notebooks, zips and folders as simulated students hand them in."""

import io
import json
import zipfile

from gabarito.intake.collect import collect, files_to_collect
from gabarito.platforms.registry import lmses

STARTER = "def rss(X, y, beta):\n    raise NotImplementedError"
SOLVED = "def rss(X, y, beta):\n    return ((y - X @ beta) ** 2).sum()"
PDF = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3"


def notebook_of(*sources, **top):
    cells = [{"cell_type": "code", "source": s.splitlines(True), "outputs": []} for s in sources]
    return json.dumps({"cells": cells, "nbformat": 4, **top}, ensure_ascii=False).encode()


def notebook(name="", id="", code=SOLVED):
    return notebook_of(f'student_name = "{name}"\nstudent_id = "{id}"', code)


HANDOUT = notebook(code=STARTER)
KIT = {
    "selfcheck/__init__.py": b"",
    "selfcheck/compare.py": b"# %%\nx = 1\n# %%\ndef same(a, b):\n    return a == b",
    "selfcheck/cases.json": b"{}",
    "data/gdp.csv": b"x,y\n1,2",
    "data/SOURCE.txt": b"Public domain",
    "colab/lista.ipynb": notebook_of('_KIT = "QUJD"\nunpack(_KIT)', STARTER),
}


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(zipfile.ZipInfo(name), data, method)  # With no time of day.
    return buffer.getvalue()


def save(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).mkdir() if name.endswith("/") else (folder / name).write_bytes(data)
    return folder


def counted(submissions):
    """By student, after checking that each has exactly one submission that counts."""
    kept = [one for one in submissions if one.status != "superseded"]
    assert sorted(one.student for one in kept) == sorted({one.student for one in submissions})
    assert all(
        bool(one.problem or one.superseded_by) == (one.status != "readable") for one in submissions
    )
    return {one.student: one for one in kept}


def collected(path, ignore=(), **options):
    """The submissions in a notebook, a folder or a zip."""
    return collect(files_to_collect(path, lmses(), ignore), lmses(), **options)
