import shutil
import threading

import pytest

import gabarito
import kit
from desk import simulated
from gabarito.web.server import DeskServer


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    root = simulated.write_course(tmp_path_factory.mktemp("course"))
    return kit.build("lab", tmp_path_factory.mktemp("lab"), variants=2, root=root)


@pytest.fixture(scope="session")
def graded_once(lab, tmp_path_factory):
    """It is moved after grading, so that each copy finds its own release and download."""
    folder = tmp_path_factory.mktemp("class") / "before"
    simulated.write_class(lab, folder)
    release = gabarito.open_release(shutil.copytree(lab.folder, folder / "release"))
    release.grade(folder / "in", folder / "out", gradebook=folder / "worksheet.csv")
    return folder.rename(folder.with_name("after"))


@pytest.fixture
def folder(graded_once, tmp_path):
    return shutil.copytree(graded_once, tmp_path / "class")


@pytest.fixture
def graded(folder):
    return gabarito.open_results(folder / "out")


@pytest.fixture
def server(folder):
    server = DeskServer(gabarito.open_results(folder / "out"), "Simulated TA")
    thread = threading.Thread(target=server.serve)
    thread.start()
    yield server
    server.stop()
    thread.join()
