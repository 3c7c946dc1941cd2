import os
import random
import zipfile

import pytest

from gabarito.core.errors import UserError
from gabarito.intake import unpack, wording
from intake.downloads import collected, counted, notebook, save, under, zipped


def nested(data, levels):
    return nested(zipped({"a.zip": data}), levels - 1) if levels else data


def with_header(data, offset, value):
    start = data.rindex(b"PK\1\2") + offset
    return data[:start] + value + data[start + len(value) :]


GOOD = zipped({"a.ipynb": notebook()})


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (nested(GOOD, 6), wording.BOMB),
        (zipped({str(n): b"" for n in range(20_001)}), wording.BOMB),
        (zipped({"a/" * 50 + "a.ipynb": notebook()}), wording.BOMB),
        (zipped({"a.ipynb": b"{" + b" " * 2**21}), wording.BOMB),
        (with_header(GOOD, 20, b"\0\0\0\1"), wording.BOMB),
        (with_header(zipped({"a.ipynb": b"{" * 9999}), 24, b"\0\0\0\x70"), wording.TOO_BIG),
        (with_header(GOOD, 24, b"\x10\0\0\0"), wording.DAMAGED),
        (with_header(GOOD, 8, b"\1"), wording.SEALED),
        (zipped({"a.ipynb": notebook()}, zipfile.ZIP_BZIP2), wording.SEALED),
        (zipped({}), wording.NO_FILES),
    ],
    ids=range(10),
)
def test_a_bad_zip_costs_only_its_student(tmp_path, monkeypatch, data, reason):
    monkeypatch.setattr(unpack, "SPARE_BYTES_IN_ALL", 2**20)
    save(tmp_path, {"all.zip": zipped({"ana.zip": data, "bia.zip": GOOD})})
    ana, bia = collected(tmp_path / "all.zip")
    assert (ana.status, ana.problem, bia.status) == ("unreadable", reason, "readable")


def test_a_damaged_download_raises_nothing(tmp_path):
    rng, statuses = random.Random(2), set()
    clean = zipped({"é.zip": GOOD, "b.ipynb": notebook()}, zipfile.ZIP_STORED)
    for _ in range(400):
        data = bytearray(clean)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.randrange(256)
        found = counted(collected(save(tmp_path, {"a.zip": data}) / "a.zip"))
        assert found
        statuses |= {one.status for one in found.values()}
    assert statuses == {"readable", "unreadable"}


@pytest.mark.parametrize("encoding", ["cp437", "cp850", "utf-8"])
def test_names_with_no_declared_encoding(tmp_path, encoding):
    raw = "José Gonçalves".encode(encoding)
    data = zipped({"x" * len(raw) + "_1_assignsubmission_file\\a.ipynb": notebook()})
    save(tmp_path, {"a.zip": data.replace(b"x" * len(raw), raw)})
    assert collected(tmp_path / "a.zip")[0].name == "José Gonçalves"


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_classroom_files_of_one_name_are_all_kept(tmp_path):
    save(tmp_path, {"a.zip": zipped([("Lista", notebook(name)) for name in ("Ana", "Bia", "")])})
    found = collected(tmp_path / "a.zip")
    assert [one.source for one in found] == ["Lista", "Lista (2)", "Lista (3)"]


def test_links_and_pipes_are_never_opened_and_ignored_folders_are_left_out(tmp_path):
    save(tmp_path, {"key.ipynb": notebook(), "in/out/a.ipynb": notebook()})
    (tmp_path / "in/ana.ipynb").symlink_to(tmp_path / "key.ipynb")
    (tmp_path / "in/bia").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "in/caio.ipynb")
    found = collected(tmp_path / "in", ignore=[tmp_path / "in/out"])
    assert [one.problem for one in found] == [wording.LINK] * 3


def test_one_notebook_and_a_wrong_path(tmp_path):
    (only,) = collected(save(tmp_path, {"a.ipynb": notebook()}) / "a.ipynb")
    assert (only.source, only.student) == ("a.ipynb", "a")
    with pytest.raises(UserError, match="not found"):
        collected(tmp_path / "b.zip")


def test_a_bomb_of_many_zips_is_one_row(tmp_path, monkeypatch):
    monkeypatch.setattr(unpack, "SPARE_BYTES_EACH", 2**10)
    bomb = zipped({f"{n}.zip": zipped({"a.ipynb": b"{" * 2**20}) for n in range(9)})
    files = {"ana.zip": bomb, "bia.zip": GOOD}
    save(tmp_path, {**under("in", files), "in.zip": zipped(files)})
    for path in (tmp_path / "in", tmp_path / "in.zip"):
        assert [one.problem for one in collected(path)] == [wording.BOMB, None]
