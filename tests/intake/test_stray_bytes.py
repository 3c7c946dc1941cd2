import pytest

from gabarito.intake.unpack import unpack
from intake.downloads import notebook, save, zipped


@pytest.mark.parametrize("lines", [1, 1000])
def test_a_servers_warnings_around_a_zip_change_nothing(tmp_path, lines):
    warning, inner = b"<b>Notice</b>\n", zipped({"b.ipynb": notebook("Bia")})
    clean = zipped({"a.ipynb": notebook("Ana"), "b.zip": inner})
    messy = zipped({"a.ipynb": notebook("Ana"), "b.zip": warning + inner})
    save(tmp_path, {"clean.zip": clean, "messy.zip": warning * lines + messy + warning})
    files = unpack(tmp_path / "messy.zip")
    expected = [(file.parts, file.cells) for file in unpack(tmp_path / "clean.zip")]
    assert [(file.parts, file.cells) for file in files] == expected
    assert all(file.cells for file in files)
