import shutil
import zipfile
from importlib.metadata import version

import pytest

import kit
from gabarito.core.errors import UserError
from gabarito.platforms.otter.libraries import requirements
from gabarito.platforms.otter.package import write_autograder
from gabarito.platforms.otter.settings import AutograderSettings, saved_settings, with_environment
from gabarito.release.stored import StoredRelease

from .samples import run


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_build_writes_the_same_zip_for_the_same_seed(tmp_path):
    options = ("--seed", 7, "--lang", "en", "--timeout", 3, "--feedback", "full")
    kit.gabarito("build", "ols-mle-quiz", "--out", tmp_path / "one", *options)
    stored = kit.build("ols-mle-quiz", tmp_path / "other").stored
    again = write_autograder(stored, AutograderSettings(3.0, "full"))
    assert again.read_bytes() == (tmp_path / "one/private/autograder.zip").read_bytes()


def test_it_holds_only_what_grading_needs(archive):
    files = contents(archive)
    assert not [name for name in files if name.endswith((".ipynb", ".yaml", ".pyc", ".zip"))]
    pins = files["requirements.txt"].decode().split()
    assert f"numpy=={version('numpy')}" in pins
    assert all("==" in pin and "gabarito" not in pin for pin in pins)
    for name in ("setup.sh", "run_autograder"):
        assert b"\r" not in files[name]
        assert run("bash", "-n", "-c", files[name].decode()).returncode == 0


def test_a_library_that_the_course_imports_is_installed_too():
    added = set(requirements(["import os\nfrom sklearn import svm"]).split())
    assert added - set(requirements([]).split()) == {f"scikit-learn=={version('scikit-learn')}"}


def test_a_refresh_keeps_the_settings_and_carries_corrections(ols, tmp_path):
    stored = StoredRelease(shutil.copytree(ols.folder, tmp_path / "release"))
    settings = AutograderSettings(2.5, "full", trust_submissions=True)
    write_autograder(stored, settings)
    (stored.private / "corrections.json").write_bytes(b"[]")
    files = contents(write_autograder(stored))
    assert saved_settings(files["otter_config.json"]) == settings
    assert files["files/gabarito-autograder/private/corrections.json"] == b"[]"
    (stored.private / "autograder.zip").write_bytes(b"PK")
    with pytest.raises(UserError, match="settings are lost"):
        write_autograder(stored)


@pytest.mark.parametrize(
    ("variable", "value"),
    [("GABARITO_TIMEOUT", "0"), ("GABARITO_TIMEOUT", "2,5"), ("GABARITO_TRUST_SUBMISSIONS", "sim")],
)
def test_a_bad_setting_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(UserError, match=variable):
        with_environment(AutograderSettings())


def test_the_environment_changes_only_what_it_names(monkeypatch):
    monkeypatch.setenv("GABARITO_TIMEOUT", "30")
    monkeypatch.setenv("GABARITO_TRUST_SUBMISSIONS", "0")
    assert with_environment(AutograderSettings(1, "full", True)) == AutograderSettings(30, "full")
