"""Plots as answers: judged by what is drawn, or shown to a person."""

import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from kit import items

LABELS = "\nplt.xlabel('a')\nplt.ylabel('b')"
POINTS = "plt.plot(points_x, points_y, 'o')"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = gabarito.new_course(tmp_path_factory.mktemp("course"), empty=True, languages=["en"])
    course.new_variable("lab/points", "plot")
    course.new_variable("lab/free", "marked")
    return kit.build("lab", course.root / "release", root=course.root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings()) as grader:
        yield lambda **changes: items(grader.grade(kit.submission(lab.cells(changes))))


@pytest.mark.parametrize(
    ("code", "score"),
    [
        (f"{POINTS}{LABELS}\nplt.show()", 1),
        (f"plt.hist(points_y)\nplt.show()\n{POINTS}{LABELS}", 1),
        (
            "import pandas\npandas.DataFrame({'a': points_x, 'b': points_y})"
            ".plot.scatter('a', 'b')",
            1,
        ),
        (POINTS, 0),
        (f"plt.scatter(points_y, points_x){LABELS}", 0),
        ("pass", 0),
    ],
)
def test_what_is_drawn_counts(grade, code, score):
    assert grade(points=code)["points"].score == score


def test_the_handout_says_which_texts_the_plot_needs(lab):
    prompt = lab.variants[0].questions[0].prompt
    assert prompt.endswith("*The plot must have: a label on the x axis, a label on the y axis.*")


def test_a_person_gets_the_code_and_its_own_picture(grade):
    drawn, blank = grade()["free"], grade(free="print(1)")["free"]
    assert (drawn.score, blank.score) == (None, None)
    assert "plt.plot" in drawn.given
    assert "data:image/png;base64,iVBOR" in drawn.produced
    assert not blank.produced


def test_the_marking_page_shows_the_picture(lab, tmp_path, browser):
    kit.save(lab.cells(), tmp_path / "class" / "a.ipynb")
    gabarito.open_release(lab.folder).grade(tmp_path / "class", tmp_path / "out")
    page = browser.new_page()
    page.goto((tmp_path / "out" / "marking.html").as_uri())
    assert page.locator(".answer img").evaluate("image => image.naturalWidth") > 300
