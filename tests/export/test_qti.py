"""Read back by a reader that follows Canvas's importer."""

import html
import re
import zipfile
from decimal import Decimal
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest


def parse(package, path):
    root = ElementTree.fromstring(package.read(path))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def groups(package):
    """Found through the manifest, as Canvas finds them."""
    file = parse(package, "imsmanifest.xml").find(".//resource[@type='imsqti_xmlv1p2']/file")
    return parse(package, file.get("href")).findall("assessment/section/section")


def item_of(item):
    return item.get("title").split()[0]


def kind(item):
    return item.findtext(".//qtimetadatafield[fieldlabel='question_type']/fieldentry")


def body(item):
    return item.findtext("presentation/material/mattext")


def scoring(item):
    return [c.find("conditionvar") for c in item.iter("respcondition") if c.findtext("setvar")]


def truths(item):
    right = {
        (equal.get("respident"), equal.text)
        for condition in scoring(item)
        for equal in condition.findall("varequal") + condition.findall("and/varequal")
    }
    choices = [
        (label.findtext(".//mattext"), (response.get("ident"), label.get("ident")) in right)
        for response in item.iter("response_lid")
        for label in response.iter("response_label")
    ]
    if kind(item) == "multiple_dropdowns_question":
        return [text in ("Verdadeira", "Correta") for text, is_key in choices if is_key]
    return [is_key for _, is_key in choices]


def interval(item):
    # Canvas would give full marks to any further numeric condition.
    (condition,) = (c for c in item.iter("conditionvar") if c.find("other") is None)
    paths = ("or/and/vargte", "or/varequal", "or/and/varlte")
    return [Decimal(condition.findtext(path)) for path in paths]


@pytest.fixture(scope="module")
def package(exported):
    with zipfile.ZipFile(exported("qti")[0]) as package:
        yield package


@pytest.fixture(scope="module")
def bank(package):
    return {item_of(group.find("item")): group.findall("item") for group in groups(package)}


def test_the_manifest_lists_every_file(package):
    manifest = parse(package, "imsmanifest.xml")
    listed = {file.get("href") for file in manifest.iter("file")}
    quiz = manifest.find(".//resource[@type='imsqti_xmlv1p2']").get("identifier")
    assert listed == set(package.namelist()) - {"imsmanifest.xml"}
    assert {f"{quiz}/{quiz}.xml", f"{quiz}/assessment_meta.xml"} < listed
    meta = parse(package, f"{quiz}/assessment_meta.xml")
    assert meta.findtext("title") == 'Preços & "limites" <b>'
    assert "<strong>consulta</strong>" in meta.findtext("description")
    assert meta.findtext("points_possible") == "14.5"
    assert meta.findtext("hide_results") == "always"


def test_each_group_draws_one_version_for_its_points(package, versions):
    for group, questions in zip(groups(package), versions.values(), strict=True):
        assert group.findtext(".//selection_number") == "1"
        assert float(group.findtext(".//points_per_item")) == questions[0].points
        assert len(group.findall("item")) == len(questions)
    idents = [item.get("ident") for group in groups(package) for item in group.iter("item")]
    assert len(set(idents)) == len(idents)


def test_overlapping_draws_cannot_repeat_a_pergunta(exported):
    with zipfile.ZipFile(exported("qti", "overlap", count=30)[0]) as package:
        items = [item_of(item) for group in groups(package) for item in group.iter("item")]
    assert len(items) == len(set(items)) == 6


def test_question_types(bank):
    assert kind(bank["prices"][0]) == "multiple_choice_question"
    assert kind(bank["seven-options"][0]) == "multiple_answers_question"
    assert kind(bank["tiny-slope"][0]) == "numerical_question"
    assert kind(bank["block-half"][0]) == "multiple_dropdowns_question"
    assert kind(bank["explain-noise"][0]) == "essay_question"


def test_the_keys_are_recovered(bank, versions):
    assert {name: [truths(item) for item in items] for name, items in bank.items()} == {
        name: [[option.truth for option in question.options] for question in questions]
        for name, questions in versions.items()
    }


def test_each_drop_down_has_its_place_in_the_text(bank):
    item = bank["block-half"][0]
    blanks = [r.get("ident").removeprefix("response_") for r in item.iter("response_lid")]
    assert re.findall(r"\[(\w+)\]", body(item)) == blanks


def test_ranges_are_symmetric_about_the_key(bank, versions):
    for item, question in zip(bank["mean-of-table"], versions["mean-of-table"], strict=True):
        low, exact, high = interval(item)
        assert exact - low == high - exact == Decimal("0.005")
        assert float(exact) == pytest.approx(question.key)
        assert "Falta dividir" in item.findtext("*[@ident='general_incorrect_fb']//mattext")


def test_a_tiny_key_is_asked_for_in_larger_units(exported, bank, versions):
    assert "tiny-slope: Canvas keeps 4 decimals" in exported("qti")[1]
    for item, question in zip(bank["tiny-slope"], versions["tiny-slope"], strict=True):
        power = int(re.search(r"multiplique.*?10\^\{(\d+)\}", body(item))[1])
        low, _, high = (round(float(bound), 4) for bound in interval(item))
        assert question.key < 1e-4 < low
        assert low <= round(question.key, question.decimals) * 10**power <= high
        assert high - low == pytest.approx(2 * question.tolerance * 10**power, rel=0.02)


def test_images_are_files(package, bank, versions):
    for item, question in zip(bank["mean-of-table"], versions["mean-of-table"], strict=True):
        path = re.search(r'src="%24IMS-CC-FILEBASE%24/(.*?)"', body(item))[1]
        assert package.read(path) == question.figure.png


def test_maths_currency_and_markup_survive(bank):
    text = body(bank["prices"][0])
    formulas = ["a < b", r"\begin{aligned} c &= 0{,}5 \end{aligned}"]
    assert [html.unescape(f) for f in re.findall(r'equation-content="(.*?)"', text)] == formulas
    assert [unquote(unquote(f)) for f in re.findall(r"equation_images/(.*?)\?", text)] == formulas
    assert "US$ 5 ou R$ 25" in text
    assert "x[y[0]]&gt;1" in text
    assert "<b>" not in text


def test_partial_credit_and_the_lack_of_penalties_are_reported(exported, bank):
    changed = dict(re.findall(r"^(\S+): Canvas cannot(.*)", exported("qti")[1], re.MULTILINE))
    assert list(changed) == [
        *("seven-options", "block-penalty", "block-all-or-nothing"),
        *("block-half", "choose-by-statement"),
    ]
    assert "earns a share" in changed["seven-options"]
    assert "costs nothing" in changed["block-penalty"]
    assert all(float(score.text) > 0 for score in bank["block-penalty"][0].iter("setvar"))


def test_a_whole_number_has_a_decimal_point(run, tmp_path):
    (tmp_path / "exercises").mkdir()
    (tmp_path / "quizzes" / "sums").mkdir(parents=True)
    (tmp_path / "quizzes" / "quiz.yaml").write_text("title: Sums\nitems: [dozen]\n")
    (tmp_path / "quizzes" / "sums" / "dozen.yaml").write_text(
        "type: numeric\ntitle: Dozen\ntopics: [sums]\nprompt: What is 5 + 7?\n"
        "key: 12\ndecimals: 0\nexplanation: It is a dozen.\n"
    )
    run("export", "quiz", "--to", "qti", "--out", "quiz.zip", "--lang", "en", course=tmp_path)
    with zipfile.ZipFile(tmp_path / "quiz.zip") as package:
        assert any(b">12.0</varequal>" in package.read(name) for name in package.namelist())
