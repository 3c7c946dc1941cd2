import gc
import os
import shutil
import sys
from functools import cache

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from hypothesis import settings

import kit
from gabarito.grading.grader import Grader, Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    hiding = str(kit.ROOT / "tests" / "not_installed")
    sys.path.insert(0, hiding)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [hiding, os.getenv("PYTHONPATH")]))
    # As the command line does, since most objects here are records that make no cycles.
    gc.set_threshold(50_000)


def pytest_collection_finish():
    # What has been imported stays to the end, so it need not be searched for cycles.
    gc.freeze()


@pytest.fixture(scope="session")
def ols(tmp_path_factory):
    """`ols-mle` in English. Copy its folder before changing it."""
    return kit.build("ols-mle", tmp_path_factory.mktemp("ols"), derive=True)


@pytest.fixture(scope="session")
def lab_named(tmp_path_factory):
    """Gives a bundled lab in English, with no derived mistakes. Copy it before changing it."""
    return cache(lambda lab: kit.build(lab, tmp_path_factory.mktemp(lab)))


@pytest.fixture(scope="session")
def housing(lab_named):
    """`housing-model` in English. Copy its folder before changing it."""
    return lab_named("housing-model")


@pytest.fixture(scope="session")
def grade(ols):
    """Grades cells against `ols`, in isolated workers."""
    with Grader(ols.stored, Settings(timeout=0.5)) as grader:
        yield lambda cells: grader.grade(kit.submission(cells))


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("google-chrome")
        chromium = playwright.chromium.launch(executable_path=found)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def sitting(tmp_path_factory):
    """A quiz with parts, a table, a matching and a formula. Copy its folder before changing it."""
    return kit.build("sitting", tmp_path_factory.mktemp("sitting"), root=kit.COMPOSITE_COURSE)
