"""The practice page, in a browser with no network."""

import random
import re
from itertools import product

import pytest

from gabarito.core.errors import UserError
from gabarito.core.scoring import block_fraction
from gabarito.core.text.numbers import write_number
from gabarito.selfcheck.answers import Format, Unreadable, read_answer

PHONE = {"width": 320, "height": 640}
ANSWER_ALL_WAYS = """([position, cases]) => cases.map((marks) => {
  showVariant(0);
  const card = document.querySelectorAll(".card")[position];
  card.querySelectorAll(".option").forEach((row, index) => {
    const box = row.querySelector("[type=checkbox]");
    if (box) box.checked = marks[index];
    else row.querySelector(`[value="${marks[index] ?? ""}"]`).checked = true;
  });
  card.requestSubmit();
  return earned;
})"""


@pytest.fixture
def visit(browser):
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


def test_a_student_can_do_it_all_by_keyboard(visit, exported, variants):
    page = visit(exported("html")[0])
    single, multiple, tiny, mean, lone = variants[0].questions[:5]
    press, cards = page.keyboard.press, page.locator(".card")
    assert not page.locator(".key:visible").count()

    press("Tab")
    press("Space")
    for _ in range([option.truth for option in single.options].index(True)):
        press("ArrowDown")
    press("Enter")
    for option in multiple.options:
        press("Tab")
        if option.truth:
            press("Space")
    press("Tab")
    press("Enter")
    for question, value in ((tiny, tiny.key), (mean, mean.slips[0].value)):
        press("Tab")
        page.keyboard.type(write_number(value, "pt", question.decimals))
        press("Enter")
    press("Tab")
    for _ in range(1 + lone.options[0].truth):
        press("ArrowLeft")
    press("Enter")

    verdicts = [text.split()[0] for text in page.locator(".checked output").all_inner_texts()]
    assert verdicts == ["Certo!", "Certo!", "Certo!", "Errado.", "Certo!"]
    assert "Falta dividir por N." in cards.nth(3).inner_text()
    assert "A reta sobe." not in cards.nth(2).inner_text()
    assert page.inner_text("#score") == "Pontos: 5,5 de 11,5"

    for _ in range(40):
        if page.evaluate("document.activeElement.id") != "next":
            press("Tab")
    press("Enter")
    assert page.inner_text("#variant") == "Variante 2 de 6"
    assert page.inner_text("#score") == "Pontos: 0 de 11,5"
    assert variants[1].questions[2].prompt.splitlines()[0] in cards.nth(2).inner_text()
    page.reload()
    assert page.inner_text("#variant") == "Variante 2 de 6"


def test_every_way_to_answer_a_block_scores_as_the_grader_does(visit, exported, variants):
    page = visit(exported("html")[0])
    for position, question in enumerate(variants[0].questions):
        if len(question.options) != 3 or question.form == "single":
            continue
        choices = [True, False, None] if question.form == "true-false" else [True, False]
        cases = list(product(choices, repeat=3))
        truths = [option.truth for option in question.options]
        expected = [float(block_fraction(question.scoring, truths, marks)) for marks in cases]
        if question.form == "multiple":
            expected[cases.index((False, False, False))] = 0
        assert page.evaluate(ANSWER_ALL_WAYS, [position, cases]) == pytest.approx(expected)


@pytest.mark.parametrize("language", ["pt", "en"])
def test_numbers_are_read_as_the_grader_reads_them(visit, exported, language):
    def read(text, decimals):
        try:
            return read_answer(text, Format("numeric", decimals=decimals), language)
        except Unreadable:
            return None

    rng = random.Random(0)
    pieces = ["1", "0", "25", "234", "000", ".", ",", ".", ",", " ", "-", "−", "E", "+", "５", "x"]
    pieces.append("/")
    cases = [("".join(rng.choices(pieces, k=rng.randint(1, 6))), n % 2) for n in range(4000)]
    page = visit(exported("html", language=language)[0])
    script = "cases => cases.map(c => readNumber(...c)).map(n => Number.isFinite(n) ? n : null)"
    assert page.evaluate(script, cases) == [read(*case) for case in cases]


def test_a_blank_or_unreadable_answer_reveals_nothing(visit, exported):
    page = visit(exported("html", language="en")[0])
    card = page.locator(".card").nth(3)
    for typed, message in (("", "Answer before checking."), ("1,234", "Write one number")):
        card.locator("input").fill(typed)
        card.locator("button").click()
        assert message in card.locator("output").inner_text()
    assert not page.locator(".key:visible").count()


def test_it_fits_a_phone_with_maths_a_table_and_a_plot(visit, exported):
    page = visit(exported("html")[0])
    page.get_by_role("button", name="Ver resposta").click()
    assert page.get_by_text("Cita o ruído.").is_visible()
    page.evaluate("document.querySelectorAll('.card').forEach(c => c.classList.add('checked'))")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.locator("math mfrac").first.is_visible()
    assert not re.search(r"<(math|span|code)", page.inner_text("main"))
    assert page.locator("table").is_visible()
    assert page.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    for piece in ("US$ 5 ou R$ 25", "<b>isto</b>", "</script>"):
        assert piece in page.locator(".card").first.inner_text()


@pytest.mark.parametrize("name", ["edges", "overlap"])
def test_a_reserved_item_is_nowhere_in_the_file(exported, name):
    path, output = exported("html", name)
    assert "Left out 1 reserved" in output
    for trace in ("Zanzibar", "kept-for-exam", "7777"):
        assert trace not in path.read_text(encoding="utf-8")


def test_what_an_assignment_grades_is_on_no_page(exported):
    path, output = exported("html", "revision")
    assert "an assignment grades: homework-product, homework-sum." in output
    for trace in ("Quokka", "Wombat", "homework-"):
        assert trace not in path.read_text(encoding="utf-8")
    with pytest.raises(UserError, match="graded in an assignment"):
        exported("html", "homework")


def test_a_wholly_reserved_quiz_has_no_page(exported):
    with pytest.raises(UserError, match="reserved"):
        exported("html", "secret")


def test_a_preview_shows_its_keys_at_once(visit, run, tmp_path, variants):
    out = tmp_path / "preview.html"
    output = run("preview", "mean-of-table", "--seed", 5, "--variants", 2, "--out", out)
    page = visit(out)
    assert page.locator("img:visible").count() == page.locator(".slip:visible").count() == 2
    assert not page.locator("input:visible").count()
    for card, variant in zip(page.locator(".card").all(), variants, strict=False):
        key = write_number(variant.questions[3].key, "pt", 2)
        assert f"Resposta: {key}" in card.inner_text()
        assert f"Key: {key}" in output
