"""The practice page, in a browser with no network."""

import random
import re
from itertools import product

import pytest

import gabarito
from gabarito.core.errors import UserError
from gabarito.core.records.variant import Question
from gabarito.core.scoring import block_fraction
from gabarito.core.text.numbers import half_unit, write_number
from gabarito.items.numeric.kind import KIND as NUMERIC
from gabarito.platforms.shared.keys import accepted_range
from gabarito.selfcheck.answers import Format, Unreadable, read_answer

ANSWER_ALL_WAYS = """([position, cases]) => cases.map((marks) => {
  localStorage.clear();
  showVariant(0);
  const card = document.querySelectorAll(".card")[position];
  card.querySelectorAll(".option").forEach((row, index) => {
    const box = row.querySelector("[type=checkbox]");
    if (box) box.checked = marks[index];
    else row.querySelector(`[value="${marks[index] ?? ""}"]`).checked = true;
  });
  card.requestSubmit();
  return scoreOf(document);
})"""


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
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert page.locator("math mfrac").first.is_visible()
    assert not re.search(r"<(math|span|code)", page.inner_text("main"))
    assert page.locator("table").is_visible()
    assert page.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    for piece in ("US$ 5 ou R$ 25", "<b>isto</b>", "</script>"):
        assert piece in page.locator(".card").first.inner_text()


def test_answers_survive_a_reload_and_a_visit_to_another_variant(visit, exported, variants):
    page = visit(exported("html", language="en")[0])
    cards = page.locator(".card")
    cards.nth(2).locator("input").fill(f"{variants[0].questions[2].key:.7f}")
    page.keyboard.press("Enter")
    cards.nth(3).locator("input").fill("4.")
    cards.nth(5).get_by_label("False").nth(1).check()
    page.locator("textarea").fill("</textarea> half a thought")

    def is_as_left():
        return (
            cards.nth(2).locator("output").inner_text() == "Right! Points: 2 of 2"
            and page.inner_text("#score") == "Points: 2 of 11.5"
            and page.locator(".checked").count() == 1
            and cards.nth(3).locator("input").input_value() == "4."
            and cards.nth(5).get_by_label("False").nth(1).is_checked()
            and page.locator("textarea").input_value() == "</textarea> half a thought"
        )

    page.reload()
    assert is_as_left()
    page.click("#next")
    assert page.locator("textarea").input_value() == ""
    page.click("#previous")
    assert is_as_left()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#clear")
    assert is_as_left()
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#clear")
    page.reload()
    assert page.inner_text("#score") == "Points: 0 of 11.5"


def test_a_browser_that_refuses_to_save_is_reported_and_still_works(visit, exported):
    page = visit(exported("html")[0])
    assert page.locator("#unsaved").is_hidden()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.locator("textarea").fill("Ruído")
    page.click("#next")
    page.click("#previous")
    assert page.locator("#unsaved").is_visible()
    assert page.locator("textarea").input_value() == "Ruído"


def test_enter_leads_through_a_block_before_it_submits(visit, exported):
    page = visit(exported("html", language="en")[0])
    card = page.locator(".card").nth(5)
    card.get_by_label("True").first.check()
    for name in ("s2", "s3", ""):
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.name") == name
        assert not page.locator(".checked").count()
    page.keyboard.press("Enter")
    assert card.locator(".key:visible").count()


def test_the_printed_ends_of_a_range_are_right_on_the_page(visit, exported):
    page = visit(exported("html", language="en")[0])
    for variant, position, end in product(range(3), (2, 3), (1, 2)):
        page.evaluate(f"localStorage.clear(); showVariant({variant})")
        card = page.locator(".card").nth(position)
        printed = re.search(r"\((\S+) to (\S+) is accepted", card.text_content())
        card.locator("input").fill(printed[end])
        page.keyboard.press("Enter")
        assert card.locator("output").get_attribute("class") == "right", printed[0]


def test_the_printed_ends_of_any_range_are_right_for_the_grader_and_are_its_ends():
    rng = random.Random(0)
    for _ in range(2000):
        decimals = rng.randint(0, 6)
        key = rng.uniform(-1, 1) * 10 ** (rng.randint(0, 10) - decimals)
        key = rng.choice([key, round(key, decimals)])
        tolerance = half_unit(decimals) * rng.choice([1, 1, 2, 3.7])
        numbers = {"key": key, "decimals": decimals, "tolerance": tolerance}
        question = Question("q", "numeric", "numeric", "", "", 1, **numbers)
        low, _, high, *_ = accepted_range(question, "en").replace("−", "-").split()
        assert NUMERIC.judge(question, float(low), "en").fraction == 1
        assert NUMERIC.judge(question, float(high), "en").fraction == 1
        assert float(high) - float(low) > 1.9 * tolerance


def test_a_phone_shows_the_verdict_of_a_long_block(visit, exported):
    page = visit(exported("html", language="en")[0])
    card = page.locator(".card").nth(5)
    card.get_by_label("True").first.check()
    card.locator("button").evaluate("button => button.scrollIntoView({block: 'end'})")
    card.locator("button").click()
    verdict, footer = card.locator("output").bounding_box(), page.locator("footer").bounding_box()
    assert 0 <= verdict["y"] <= footer["y"] - verdict["height"]


def test_a_formula_that_does_not_fit_scrolls_and_says_so(visit, tmp_path):
    course = gabarito.new_course(tmp_path / "course", empty=True, languages=["en"])
    long = " + ".join(f"x_{{{n}}}" for n in range(12))
    (course.root / "quizzes" / "sums").mkdir()
    (course.root / "quizzes" / "quiz.yaml").write_text("title: Sums\nitems: [long]")
    (course.root / "quizzes" / "sums" / "long.yaml").write_text(
        f"type: numeric\ntitle: Sum\nprompt: If $x = 1$, find ${long}$.\n"
        f"key: 12\ndecimals: 0\nexplanation: $${long} = 12$$"
    )
    page = visit(course.export("quiz", "html", tmp_path / "page.html", variants=1).path)
    page.get_by_label("Your answer").fill("12")
    assert page.locator(".wide").count() == 1
    page.keyboard.press("Enter")
    signs = page.locator(".wide").evaluate_all(
        """all => all.filter(box => box.scrollWidth > box.clientWidth)
                     .map(box => getComputedStyle(box, '::after').content)"""
    )
    assert len(signs) == 2
    assert all("Scroll sideways" in sign for sign in signs)
    page.set_viewport_size({"width": 1000, "height": 640})
    page.locator(".wide").first.wait_for(state="detached")


def test_the_total_says_what_it_leaves_out(visit, exported):
    page = visit(exported("html", language="en")[0])
    assert "Written answers, worth 2, are not in this total." in page.inner_text("footer")
    assert visit(exported("html", "revision")[0]).inner_text("#unscored") == ""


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
