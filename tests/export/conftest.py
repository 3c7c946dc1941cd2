from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from gabarito.cli import commands
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer, numbered

COURSE = Path(__file__).parent / "course"
SEED, COUNT = 5, 6
PHONE = {"width": 320, "height": 640}


@pytest.fixture(scope="session")
def run():
    """Runs a command in a course, and returns what it printed."""

    def run(*arguments, course=COURSE):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(course)
            result = CliRunner().invoke(commands, [*map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def exported(run, tmp_path_factory):
    """The path of an export, and what the command printed."""

    @cache
    def exported(target, name="edges", language="pt", count=COUNT):
        out = tmp_path_factory.mktemp(target) / f"{name}.{target}"
        options = ("--seed", SEED, "--variants", count, "--lang", language)
        return out, run("export", name, "--to", target, "--out", out, *options)

    return exported


@pytest.fixture(scope="session")
def variants():
    """What the exports of `edges` should hold, in Portuguese."""
    drawer = VariantDrawer(Course(COURSE), "edges", SEED, "pt")
    return [drawer.draw(label) for label in numbered(COUNT)]


@pytest.fixture(scope="session")
def versions(variants):
    """By Pergunta, its distinct versions in the order drawn."""
    columns = zip(*(variant.questions for variant in variants), strict=True)
    return {column[0].id: list(dict.fromkeys(column)) for column in columns}


@pytest.fixture
def visit(browser):
    """Opens a file on an offline phone. An error or a request for the network fails the test."""
    context = browser.new_context(offline=True, viewport=PHONE)
    page, faults = context.new_page(), []
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))

    def visit(path):
        page.goto(path.as_uri())
        return page

    yield visit
    context.close()
    assert faults == []


@pytest.fixture(scope="module")
def quick_proofs():
    """Each export proves its Perguntas first, which has tests of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gabarito.verify.questions.DRAWS", 20)
        yield
