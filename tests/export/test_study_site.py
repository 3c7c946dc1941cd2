"""The study site of a small course that is not ours, in a browser with no network."""

import base64
import re
from datetime import datetime

import pytest

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.course.study import StudyFolder


def doubling(title, more=""):
    return (
        f"type: numeric\ntitle: {title}\nvalues: {{n: 'rng.integers(100, 9000)'}}\n"
        f"prompt: Double <<n>>.\nkey: 2 * n\ndecimals: 0\nexplanation: Add it to itself.\n{more}"
    )


def secret(word, key, more=""):
    return (
        f"type: numeric\ntitle: {word}\nprompt: {word} ![x]({word}.svg)\nkey: '{key}'\n"
        f"decimals: 0\nexplanation: {word}\n{more}"
    )


def picture(word):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>{word}</desc></svg>'


MANY_EXAMS = "Array.from({length: 200}, () => drawExam().map(([id]) => id).join())"
SECRETS = {"Zanzibar": 77771234, "Quokka": 88881234, "Wombat": 99991234}
SETTINGS = """
title: Sums & <b>more</b>
order: [sums]
graded: [midterm]
mock_exam: {questions: 2, minutes: 30, without: [extra]}
"""
FILES = {
    "course.yaml": "languages: [en, pt]\nmacros: {twice: '2 \\cdot #1'}",
    "quizzes/sums/apples.yaml": doubling("Apples", "difficulty: hard"),
    "quizzes/sums/pears.yaml": doubling("Pears", "difficulty: easy"),
    "quizzes/sums/plums.yaml": doubling("Plums", "topics: [extra]"),
    "quizzes/área 2/field.yaml": doubling("Field"),
    "quizzes/área 2/why.yaml": "type: written\ntitle: Why\nprompt: Why?\nexplanation: Because.\n"
    "rubric: [{text: Says so, points: 1}]",
    "quizzes/sums/zanzibar.yaml": secret("Zanzibar", SECRETS["Zanzibar"], "reserved: true"),
    "quizzes/sums/quokka.yaml": secret("Quokka", SECRETS["Quokka"]),
    "quizzes/hidden/wombat.yaml": secret("Wombat", SECRETS["Wombat"]),
    "quizzes/sums/Zanzibar.svg": picture("Zanzibar"),
    "quizzes/sums/Quokka.svg": picture("Quokka"),
    "quizzes/hidden/Wombat.svg": picture("Wombat"),
    "quizzes/midterm.yaml": "title: Midterm\nitems: [{draw: 1, topics: [hidden]}]",
    "quizzes/warm-up.yaml": "title: Warm-up\nitems: [pears]",
    "exercises/lab/assignment.yaml": "title: Lab\nbody: [{question: quokka}]",
    "study/site.yaml": SETTINGS,
    "study/sums.en.md": "# Adding up\n\nIt is $\\twice{n}$. </script> ![A dot](dot.svg)",
    "study/sums.pt.md": "# Somas\n\nVale $\\twice{n}$.",
    "study/formulas.md": "# Sheet\n\n$$\\frac{a}{b}$$",
    "study/dot.svg": picture("dot"),
}


def course_at(root, files):
    course = gabarito.new_course(root, empty=True)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return course


@pytest.fixture(scope="module")
def site(tmp_path_factory, run):
    """The site's file, and what the command printed."""
    root = course_at(tmp_path_factory.mktemp("course"), FILES).root
    output = run("site", "--out", root / "site", "--seed", 3, course=root)
    return root / "site" / "index.html", output


def go(page, route):
    page.evaluate("route => { location.hash = route; }", route)
    page.locator(f'[data-route="{route}"]').wait_for()


def card_of(page, title):
    return page.locator(".card", has=page.get_by_role("heading", name=title))


def number_in(card):
    return int(re.search(r"Double (\d+)", card.inner_text())[1])


def answer(card, *, right):
    card.get_by_label("Your answer").fill(str(2 * number_in(card) + (not right)))
    card.get_by_label("Your answer").press("Enter")


def test_nothing_reserved_or_graded_is_in_the_file(site):
    path, output = site
    text = path.read_text(encoding="utf-8")
    images = [base64.b64decode(data).decode() for data in re.findall(r"base64,([\w+/=]+)", text)]
    assert images == [picture("dot")]
    for word, key in SECRETS.items():
        assert word.lower() not in text.lower()
        assert str(key) not in text
    assert [file.name for file in path.parent.iterdir()] == ["index.html"]
    assert "Left out 1 reserved Pergunta(s), and 2 that are graded." in output
    assert "whose keys the site shows: warm-up." in output


def test_every_view_opens_and_fits_a_phone(visit, site):
    page = visit(site[0])
    assert page.title() == "Sums & <b>more</b>"
    assert page.locator(".topic h2").all_inner_texts() == ["Adding up", "Sheet", "Área 2"]
    for link in page.locator("a:visible").evaluate_all("links => links.map(link => link.hash)"):
        go(page, link)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    go(page, "#notes/sums")
    assert "</script>" in page.inner_text("main")
    assert page.locator("math:visible").text_content() == "2⋅n"
    assert page.get_by_alt_text("A dot").evaluate("i => i.decode().then(() => i.naturalWidth)") == 9
    go(page, "#practice/sums")
    assert page.locator(".card h2 > :last-child").all_inner_texts() == ["Pears", "Plums", "Apples"]
    page.evaluate("scrollTo(0, 300)")
    go(page, "#notes/formulas")
    page.go_back()
    page.wait_for_function("() => scrollY === 300")


def test_a_miss_comes_back_until_it_is_right_on_two_days(visit, site):
    page = visit(site[0])
    page.clock.set_fixed_time(datetime(2030, 3, 4, 12))
    go(page, "#practice/sums")
    pears = card_of(page, "Pears")
    missed = number_in(pears)
    answer(pears, right=False)
    answer(card_of(page, "Apples"), right=True)
    page.reload()
    assert page.inner_text(".progress:visible") == "1 of 3 right · To review: 1"
    assert "Wrong." in pears.inner_text()

    go(page, "#review")
    assert page.locator(".card").count() == 1
    assert number_in(pears) != missed
    answer(pears, right=True)
    pears.get_by_role("button", name="Try again").click()
    answer(pears, right=True)
    page.reload()
    assert not page.locator(".card").count()
    assert page.inner_text("#later") == "Coming back tomorrow: 1"

    page.clock.set_fixed_time(datetime(2030, 3, 5, 12))
    page.reload()
    assert page.inner_text("#due") == "1"
    answer(pears, right=True)
    page.clock.set_fixed_time(datetime(2030, 3, 6, 12))
    page.reload()
    assert page.locator("#nothing-due").is_visible()

    go(page, "#topics")
    page.evaluate("localStorage.setItem('another site', 'kept')")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#erase")
    assert page.locator(".progress:visible").first.inner_text() == "0 of 3 right"
    assert page.evaluate("Object.keys(localStorage)") == ["another site"]


def test_a_student_judges_their_own_written_answer(visit, site):
    page = visit(site[0])
    go(page, "#practice/%C3%A1rea%202")
    card_of(page, "Why").get_by_role("button", name="Show answer").click()
    assert page.inner_text("#due") == ""
    page.get_by_role("button", name="I missed something").click()
    go(page, "#review")
    assert card_of(page, "Why").locator("textarea").is_editable()


def test_a_mock_exam_shows_no_key_until_it_is_handed_in(visit, site):
    page = visit(site[0])
    page.clock.set_fixed_time(datetime(2030, 3, 4, 12))
    go(page, "#exam")
    page.click("#start")
    answer(page.locator(".card").first, right=True)
    page.clock.set_fixed_time(datetime(2030, 3, 4, 12, 10))
    page.reload()
    assert page.inner_text("#clock") == "Time left: 20 min"
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.click("#hand-in")
    assert "blank or cannot be read: 2." in asked[0]
    assert not page.locator(".key:visible").count()

    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#hand-in")
    page.reload()
    assert page.inner_text("#result") == "Points: 1 of 2"
    assert page.locator(".solution:visible").count() == 2
    go(page, "#review")
    assert page.locator(".card h2 > :last-child").all_inner_texts() == ["Field"]


def test_a_mock_exam_spreads_over_the_topics_and_skips_what_it_is_told_to(visit, site):
    assert set(visit(site[0]).evaluate(MANY_EXAMS)) == {"pears,field", "apples,field"}


def test_a_mock_exam_keeps_to_the_lectures_and_has_no_question_that_answers_another(
    visit, tmp_path
):
    files = {
        "quizzes/t/a.yaml": doubling("A", "gives_away: [b]"),
        "quizzes/t/b.yaml": doubling("B"),
        "quizzes/t/c.yaml": doubling("C", "beyond_lectures: true"),
        "quizzes/t/d.yaml": doubling("D"),
    }
    page = visit(course_at(tmp_path, files).site(tmp_path / "site").path)
    assert set(page.evaluate(MANY_EXAMS)) == {"a,d", "b,d"}


def test_an_unreadable_part_costs_a_mock_exam_only_its_own_points(visit, tmp_path):
    part = "  - {type: numeric, prompt: Two., key: '2', decimals: 0, explanation: Count.}\n"
    files = {"quizzes/t/a.yaml": f"type: parts\ntitle: A\nprompt: Count.\nparts:\n{part * 2}"}
    page = visit(course_at(tmp_path, files).site(tmp_path / "site", language="en").path)
    go(page, "#exam")
    page.click("#start")
    first, second = page.locator(".card input").all()
    first.fill("two")
    second.fill("2")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#hand-in")
    assert page.inner_text("#result") == "Points: 1 of 2"
    assert first.input_value() == "two"


def test_progress_outlives_a_new_site_but_answers_to_old_versions_do_not(visit, site, tmp_path):
    course, out = gabarito.open_course(site[0].parent), tmp_path / "study.html"
    out.write_bytes(site[0].read_bytes())
    page = visit(out)
    go(page, "#practice/sums")
    answer(card_of(page, "Pears"), right=False)
    go(page, "#exam")
    page.click("#start")

    assert course.site(out, seed=4, language="pt").path == out
    page.reload()
    assert page.get_by_role("button", name="Começar um novo simulado").is_visible()
    go(page, "#practice/sums")
    assert page.inner_text("h1:visible") == "Somas"
    assert page.inner_text("#due") == "1"
    assert card_of(page, "Pears").locator("input").input_value() == ""


def test_a_course_needs_no_study_folder_but_needs_something_to_show(visit, tmp_path):
    course = course_at(tmp_path / "maths", {"quizzes/a/b.yaml": doubling("B", "reserved: true")})
    with pytest.raises(UserError, match="nothing for a study site"):
        course.site(tmp_path / "site")
    (course.root / "quizzes" / "a" / "b.yaml").write_text(doubling("B"))
    page = visit(course.site(tmp_path / "site", language="en").path)
    assert page.title() == "maths"
    go(page, "#exam")
    page.click("#start")
    assert page.locator(".card").count() == 1


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.md", "# A\n\n$\\frac{1}$", r"a\.md:3: .* is not valid LaTeX"),
        ("a.md", "# A\n![x](lost.png)", r"a\.md:2: the image lost\.png does not exist"),
        ("a.md", "ação".encode("latin-1"), r"a\.md: this is not UTF-8"),
        ("a.en.md", "# A", r"a\.pt\.md is missing"),
        ("site.yaml", "title: A\ngraded: [exam]", r"site\.yaml:2: there is no quiz `exam`"),
        ("site.yaml", "order: [b]", r"site\.yaml:1: there is no note or topic `b`"),
        ("site.yaml", "mock_exam: {without: [b]}", r"site\.yaml:1: there is no topic or Pergunta"),
    ],
)
def test_a_fault_in_the_folder_stops_the_site_and_fails_verify(tmp_path, name, text, message):
    course = course_at(tmp_path, {f"study/{name}": text})
    with pytest.raises(UserError, match=message):
        course.site(tmp_path / "site")
    assert not (tmp_path / "site").exists()
    (fault,) = (check for check in course.verify() if not check.sound)
    assert re.search(message, fault.detail)


def test_our_notes_can_be_shown_in_both_languages():
    folder = StudyFolder(Course(kit.ROOT))
    folder.prove()
    assert folder.note("likelihood", "pt").title == "Máxima verossimilhança"
    assert folder.note("likelihood", "en").title == "Maximum likelihood"
