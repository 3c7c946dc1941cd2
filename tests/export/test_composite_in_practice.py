"""Parts, tables, matchings and formulas on a practice page, in a browser with no network."""

import random
import shutil

import pytest

import gabarito
import kit
from gabarito.items.formula.comparing import variables_of
from gabarito.items.formula.kind import KIND as FORMULA
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.spelling import NotAFormula

pytestmark = pytest.mark.usefixtures("quick_proofs")

READ_AND_MARK = """(texts) => texts.map((typed) => {
  const question = questions[variants[0][5]];
  const card = copyOf(`question-${variants[0][5]}`);
  card.elements.formula.value = typed;
  const { trees, piece } = readFormula(typed, question.variables);
  return [trees.length ? trees : piece, markCard(card, question) === 1];
})"""
PIECES = [
    *("RSS", "N", "p", "n", "rss", "2", "0,5", "1.5", "e", "pi", "²", "√", "½", "−", "·", "**"),
    *("ln", "log", "log10(", "exp", "max(", r"\frac{", "}{", "}", r"\left(", "np.sqrt(", "sin^2"),
    *"+-*/^()()|!%,;.= _z",
]
FACTORS = [
    *("1", "1.001", "N/N", "sqrt(p^2)/p", "e^ln(p)/p", "p!/(p-1)!/p", "comb(N,1)/N", "log(10)"),
    *("(sin^2 p + cos^2 p)", "sqrt(4-p)^2/(4-p)", "|p-4|/(p-4)", "0/0", "9^9^9", "100%"),
]


def export(root, folder):
    course = gabarito.open_course(root)
    return course.export("sitting", "html", folder, variants=1, seed=7, language="en")


@pytest.fixture(scope="module")
def exported_page(tmp_path_factory):
    return export(kit.COMPOSITE_COURSE, tmp_path_factory.mktemp("practice"))


def checked(card):
    card.get_by_role("button").click()
    return card.locator(".actions output").inner_text()


def test_parts_are_checked_together_and_kept_over_a_reload(visit, exported_page):
    page = visit(exported_page.path)
    card = page.locator(".card").first
    assert checked(card) == "Answer before checking."
    speed, time = card.locator("[name=number]").all()
    speed.fill("150")
    time.fill("soon")
    card.get_by_label("Yes").check()
    assert checked(card).startswith("(b) Write one number")
    assert not card.locator(".hit, .made").count()
    time.fill("2.35")
    assert checked(card) == "Partly right. Points: 3 of 4"
    page.reload()
    verdicts = card.locator(".verdict").all_inner_texts()
    assert [verdict.split()[0] for verdict in verdicts] == ["Wrong.", "Right!", "Right!"]
    assert "Divide." in card.locator(".slip:visible").inner_text()
    assert any("cannot follow an error through" in note for note in exported_page.notes)


def test_a_table_a_matching_and_a_formula_are_answered(visit, exported_page, sitting):
    table, matching, formula = visit(exported_page.path).locator(".card").all()[3:]
    for field, typed in zip(table.locator("input").all(), ["1/4", "0,75", "0.5", ""], strict=True):
        field.fill(typed)
    assert checked(table) == "Partly right. Points: 1 of 2" and table.locator(".miss").count() == 2

    rows = sitting.question("measures").parts
    mean = [option.text for option in rows[0].options].index("Mean")
    for field in matching.locator("select").all():
        field.select_option("abcd"[mean])
    assert checked(matching) == "Partly right. Points: 1 of 3"
    assert "Sort them." in matching.locator(".slip:visible").inner_text()

    formula.locator("input").fill("SSE/N")
    assert formula.locator(".reading").inner_text() == "“SSE” is not expected there."
    assert checked(formula) == "This formula cannot be read."
    formula.locator("input").fill("rss/(n-p)")
    assert formula.locator(".reading").inner_text() == "Read as: RSS/(N - p)"
    assert checked(formula).startswith("Wrong.") and formula.locator(".slip").is_visible()


def test_in_a_mock_exam_what_cannot_be_read_loses_only_its_own_points(visit, tmp_path):
    course = gabarito.open_course(kit.COMPOSITE_COURSE)
    page = visit(course.site(tmp_path / "site.html", variants=1, seed=7, language="en").path)
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("a[href*=exam]")
    page.locator("#start button, button#start").click()
    for title, answers in {"Ride": ("17", "soon"), "Shares": ("0.25", "many")}.items():
        fields = page.locator(".card", has_text=title).locator("[name=number], .entry").all()
        for field, typed in zip(fields, answers, strict=False):
            field.fill(typed)
    page.click("#sitting button")
    assert page.inner_text("#result") == "Points: 1.5 of 16"


def as_lists(tree):
    return list(map(as_lists, tree)) if isinstance(tree, tuple) else tree


def test_the_page_reads_and_judges_formulas_as_the_grader_does(visit, exported_page, sitting):
    question, rng = sitting.question("variance"), random.Random(1)
    texts = ["".join(rng.choices(PIECES, k=rng.randint(1, 6))) for _ in range(1500)]
    texts += [f"RSS/(N-p-1) * {one} * {other}" for one in FACTORS for other in FACTORS]
    on_page = visit(exported_page.path).evaluate(READ_AND_MARK, texts)
    for text, (read, is_right) in zip(texts, on_page, strict=True):
        try:
            expected = as_lists(readings(text, variables_of(question)))
        except NotAFormula as fault:
            expected = str(fault)
        assert read == expected, text
        assert is_right == (FORMULA.grade_value(question, text, "en").score == 1), text
    assert 50 < sum(is_right for _, is_right in on_page) < 150


def test_no_part_of_a_reserved_question_is_published(tmp_path):
    root = shutil.copytree(kit.COMPOSITE_COURSE, tmp_path / "course")
    with (root / "quizzes/topic/ride.yaml").open("a", encoding="utf-8") as file:
        file.write("reserved: true\n")
    assert "her speed" not in export(root, tmp_path).path.read_text(encoding="utf-8")
