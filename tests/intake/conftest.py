import pytest

from gabarito.intake.roster import read_roster
from gabarito.platforms.registry import lmses
from intake.downloads import collected, save, zipped


@pytest.fixture
def write(tmp_path):
    def write(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def take(tmp_path_factory, write):
    """Collect the same files from a folder and from a zip, which must agree."""

    def take(files, roster=None, **options):
        top = tmp_path_factory.mktemp("download")
        save(top, {"all.zip": zipped(dict(reversed(files.items())))})
        roster = roster and read_roster(write(roster), lmses())
        from_zip = collected(top / "all.zip", roster=roster, **options)
        assert collected(save(top / "all", files), roster=roster, **options) == from_zip
        return from_zip

    return take
