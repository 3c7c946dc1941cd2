"""Images and the course's macros, on every route."""

import io
import json
import re
import zipfile
from base64 import b64decode, b64encode
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.core.records.submission import Cell
from gabarito.core.text.pictures import without_picture_data
from gabarito.grading.grader import Grader, Settings
from gabarito.reports.feedback import FeedbackPages, feedback_of
from gabarito.reports.marking import marking_page, written_answers
from gabarito.reports.plain_text import item_text
from gabarito.specs.image_files import ImageFiles
from gabarito.specs.macros import Macros


def picture(colour, kind="PNG", size=(120, 60)):
    Image.new("RGB", size, colour).save(saved := io.BytesIO(), kind)
    return saved.getvalue()


RED, BLUE, GREEN = picture("red"), picture("blue", "JPEG"), picture("green", "GIF")
DISC = b'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><circle r="50"/></svg>'
FILES = {
    "course.yaml": r"""
languages: [en]
macros:
  R: '\mathbb{R}'
  \norm: '\lVert #1 \rVert'
""",
    "quizzes/shapes/red.png": RED,
    "quizzes/shapes/my photo.jpg": BLUE,
    "quizzes/shapes/art/disc.svg": DISC,
    "exercises/lab/green.gif": GREEN,
    "quizzes/shapes/area.yaml": r"""
type: numeric
title: Area
values: {n: 'rng.integers(2, 900)'}
prompt: |
  What is twice $\norm{<<n>>} \in \R$? <!-- ![old](gone.png) -->

  ![a red box](red.png "A title")
  <center><img src= "my photo.jpg" alt='a "blue" box' width="60px"/></center>
key: 2 * n
decimals: 0
explanation: See ![a disc](art/disc.svg).
""",
    "quizzes/shapes/why.yaml": """
type: written
title: Why
prompt: |
  Why is it red?

  <img src="red.png" width="40">
explanation: Because of ![a disc](art/disc.svg).
rubric: [{text: Says why, points: 1}]
""",
    "quizzes/quiz.yaml": "title: Quiz\nintro: '![logo](shapes/red.png)'\nitems: [spare]",
    "exercises/lab/assignment.yaml": """
title: Lab
body:
  - question: why
  - text: '![a green box](green.gif) comes next.'
  - question: area
  - task: double
""",
    "exercises/lab/double.yaml": """
statement: Double it, as in ![a green box](green.gif).
solution: 'def double(x): return 2 * x'
cases: {public: [double(1)], hidden: [double(2), double(3)]}
""",
}
FILES["quizzes/shapes/spare.yaml"] = FILES["quizzes/shapes/area.yaml"]


def embedded(text):
    return {b64decode(data) for data in re.findall(r"data:image/[\w+]+;base64,([\w+/=]+)", text)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for name, content in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.fixture(scope="module")
def built(folder):
    return kit.build("lab", folder / "release", root=folder, variants=2)


@pytest.fixture(scope="module")
def results(built):
    blank = built.cells({"why": None, "double": None})
    too_large = [Cell(cell.kind, without_picture_data(cell.source)) for cell in blank]
    notebooks = [blank, too_large, built.cells({"why": "It is paint."}), built.cells()]
    with Grader(built.stored, Settings()) as grader:
        return [grader.grade(kit.submission(cells)) for cells in notebooks]


def test_the_course_is_sound_and_no_image_is_stray(faults):
    assert not faults(FILES, "area", "why", "quiz")
    found = faults({"quizzes/shapes/unused.png": RED})
    assert re.fullmatch(r"\S+unused.png: no assignment or quiz uses this file.*", found)


def test_a_notebook_holds_its_images_and_none_of_an_explanation(built):
    notebook = json.loads((built.folder / "student/1/lab.ipynb").read_bytes())
    text = "".join("".join(cell["source"]) for cell in notebook["cells"])
    assert embedded(text) == {RED, BLUE, GREEN}
    assert 'alt="a &quot;blue&quot; box" width="60"' in text
    assert re.search(r"\$\\lVert \d+ \\rVert \\in \\mathbb{R}\$", text)
    assert "gone.png" not in text


def test_variants_share_one_copy(built):
    stored = b"".join(path.read_bytes() for path in built.folder.glob("private/**/*.json"))
    assert stored.count(b64encode(BLUE)) == 1


def test_the_handout_s_images_are_no_part_of_a_written_answer(results):
    answers = [kit.items(result)["why"] for result in results]
    assert [a.outcome for a in answers] == ["not_attempted", "not_attempted", "pending", "right"]
    assert answers[2].given == "It is paint."


def test_feedback_and_marking_show_them(built, results):
    stored = built.stored
    assert embedded(FeedbackPages(stored, "safe").page(results[0])) == {RED, BLUE, GREEN}
    assert embedded(FeedbackPages(stored, "full").page(results[0])) == {RED, BLUE, GREEN, DISC}
    answers = written_answers(stored, results[2:3])
    assert embedded(marking_page(stored.release, answers, {("student", "why"): 2})) == {RED, DISC}
    texts = [item_text(item, "en") for item in feedback_of(stored, results[0], "full").items]
    assert "See [a disc]." in "".join(texts)


def test_a_page_of_many_variants_holds_each_image_once(folder, tmp_path):
    course = gabarito.open_course(folder)
    page = course.export("quiz", "html", tmp_path, variants=20).path.read_text(encoding="utf-8")
    assert embedded(page) == {RED, BLUE, DISC}
    assert page.count(b64encode(RED).decode()) == 1
    course.preview("area", tmp_path / "preview.html")
    assert embedded((tmp_path / "preview.html").read_text(encoding="utf-8")) == {RED, BLUE, DISC}


def test_moodle_has_each_file_beside_the_text_that_shows_it(folder, tmp_path):
    exported = gabarito.open_course(folder).export("quiz", "moodle", tmp_path, variants=1)
    shown = []
    for field in ElementTree.parse(exported.path).iterfind(".//*[@format='html']"):
        files = {file.get("name"): b64decode(file.text) for file in field.iter("file")}
        shown += [files[name] for name in re.findall('@@/(.*?)"', field.findtext("text"))]
    assert shown == [RED, RED, BLUE, DISC]


def test_canvas_has_each_file_in_its_package(folder, tmp_path):
    exported = gabarito.open_course(folder).export("quiz", "qti", tmp_path, variants=2)
    with zipfile.ZipFile(exported.path) as package:
        text = "".join(package.read(n).decode() for n in package.namelist() if n.endswith(".xml"))
        paths = set(re.findall(r"FILEBASE%24/(images/[\w.]+)", text))
        assert {package.read(path) for path in paths} == {RED, BLUE, DISC}
        assert all(f'href="{path}"' in text for path in paths)


def test_paper_prints_them(folder, tmp_path):
    gabarito.open_course(folder).export("quiz", "pdf", tmp_path, variants=2)
    assert len(re.findall(rb"/Subtype ?/Image", (tmp_path / "exams.pdf").read_bytes())) == 2


def test_each_unfit_image_is_reported_on_its_line(faults, root):
    links = ["gone.png", "../../../outside.png", "text.png", "huge.gif"]
    prompt = "".join(f"\n  ![a]({link})" for link in links)
    files = {
        "quizzes/t/q.yaml": f"type: written\ntitle: Q\nprompt: |{prompt}\nexplanation: E\n"
        "rubric: [{text: R, points: 1}]",
        "quizzes/t/text.png": "text",
        "quizzes/t/huge.gif": GREEN + bytes(2_000_000),
    }
    found = re.findall(r"q.yaml:(\d): the image \S+ (\w+ \w+ \w+)", faults(files).replace(".0", ""))
    assert found == [
        ("4", "does not exist"),
        ("5", "is outside the"),
        ("6", "is not a"),
        ("7", "has 2 MB"),
    ]
    with pytest.raises(UserError, match=r"gone\.png does not exist"):
        gabarito.open_course(root).preview("q")


def test_a_large_photo_is_scaled_down_and_turned_upright(tmp_path):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (900, 2800, 3), np.uint8))
    turned = Image.Exif()
    turned[0x0112] = 6
    noise.save(tmp_path / "photo.jpg", exif=turned)
    files = ImageFiles(tmp_path)
    name = files.from_file("photo.jpg", tmp_path)
    assert Image.open(io.BytesIO(files.contents[name])).size == (450, 1400)


@pytest.mark.parametrize(
    ("text", "expanded"),
    [
        (r"$\R \Rightarrow$ \R `$\R$`", r"$\mathbb{R} \Rightarrow$ \R `$\R$`"),
        (r"$$\pair{\pair ab}{\{c}$$", r"$$((a, b), \{c)$$"),
        (r"$\scaled x \\R$", r"$\alpha x \\R$"),
        (r"$\pair<<a[0]>>\R$", r"$(<<a[0]>>, \mathbb{R})$"),
    ],
)
def test_macros_expand_as_in_tex(text, expanded):
    macros = Macros({r"\R": r"\mathbb{R}", r"\pair": "(#1, #2)", r"\scaled": r"\alpha#1"})
    assert macros.in_text(text) == expanded


def test_a_macro_that_is_given_itself_is_stopped():
    with pytest.raises(UserError, match="without end"):
        Macros({r"\twice": "#1{#1}"}).in_text(r"$\twice\twice$")


def test_faulty_macros_are_reported_once_each(faults):
    settings = "macros:\n  a: \\a x\n  b: \\nonsense\n  c: \\b + \\a\n  d2: x\n  e: $x$\n"
    found = re.findall(
        r"course.yaml:(\d): .*(itself|valid|cannot name|Remove)", faults({"course.yaml": settings})
    )
    assert found == [("2", "itself"), ("3", "valid"), ("5", "cannot name"), ("6", "Remove")]
