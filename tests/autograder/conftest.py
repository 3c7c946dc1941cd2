import shutil
import tempfile
from pathlib import Path

import pytest

import kit
from gabarito.platforms.otter.package import write_autograder
from gabarito.platforms.otter.settings import AutograderSettings
from gabarito.release.stored import StoredRelease

from .replay import make_python
from .samples import TIMEOUT, notebooks


@pytest.fixture(scope="session")
def public():
    """A folder that every user can enter, as they can `/`. Under pytest's own, nobody could."""
    folder = Path(tempfile.mkdtemp()).resolve()
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def archive(ols, tmp_path_factory):
    """The zip of `ols`, in a copy of that release."""
    release = shutil.copytree(ols.folder, tmp_path_factory.mktemp("zip") / "release")
    return write_autograder(StoredRelease(release), AutograderSettings(timeout=TIMEOUT))


@pytest.fixture(scope="session")
def handed_in(ols, archive, public, tmp_path_factory):
    """By kind of student, their file."""
    return notebooks(ols, tmp_path_factory.mktemp("class"), archive, public)


@pytest.fixture(scope="session")
def expected(ols, handed_in, tmp_path_factory):
    """By kind of student, the record that `gabarito grade` gives."""
    out, folder = tmp_path_factory.mktemp("graded"), handed_in["right"].parent
    kit.gabarito("grade", ols.folder, folder, "--out", out, "--timeout", TIMEOUT)
    return {record["name"]: record for record in kit.read_results(out)}


@pytest.fixture(scope="session")
def python(public, archive):
    return make_python(public / "python", archive)
