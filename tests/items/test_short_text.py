"""Short-text questions, from an author's YAML to grades, corrections and exports."""

import re
import zipfile
from xml.etree import ElementTree

import pytest

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease

HEAD = "type: short-text\ntitle: Word\nprompt: {pt: Qual é a palavra?, en: Which word is it?}\n"
MEDIAN = """
accepted: [{pt: mediana, en: median}, {pt: segundo quartil, en: second quartile}]
mistakes: [{id: mean, answer: {pt: média, en: mean}, hint: {pt: Ordene., en: Sort them.}}]
explanation: Q2
"""
COBALT = "accepted: Co\ncase_sensitive: true\nmistakes: [{id: gas, answer: CO, hint: Gas.}]"
NEGATIVE = "values: {n: 'rng.integers(-900, -1)'}\naccepted: <<n>>"
MINUS = "\u2212"


def course_with(root, keys, head=HEAD):
    """A course whose quiz, `quiz`, has one question, `word`."""
    course = gabarito.new_course(root / "course", empty=True)
    (course.root / "quizzes/topic").mkdir()
    (course.root / "quizzes/topic/word.yaml").write_text(head + keys, encoding="utf-8")
    (course.root / "quizzes/quiz.yaml").write_text("title: Quiz\nitems: [word]", encoding="utf-8")
    return course


def drawn(course, language="en", label="1"):
    return QuestionDrawer(Course(course.root), 1, language).draw("word", label)


def faults(course):
    return "\n".join(check.detail for check in course.verify("word") if not check.sound)


def marked(question, answer):
    return kind_of(question).grade_value(question, answer, "en")


def built(root, keys, variants=1):
    course = course_with(root, keys)
    kit.build("quiz", root / "release", root=course.root, variants=variants)
    return gabarito.open_release(root / "release")


def versions(release):
    stored = StoredRelease(release.folder)
    return [stored.variant(variant).questions[0] for variant in release.variants]


@pytest.mark.parametrize(
    ("keys", "answer", "outcome"),
    [
        (MEDIAN, "median", "right"),
        (MEDIAN, "  Second \u00a0 QUARTILE ", "right"),
        (MEDIAN, "mediana", "right"),
        (MEDIAN, "Mean", "known_mistake"),
        (MEDIAN, "me\u0301dia", "known_mistake"),
        (MEDIAN, "media", "wrong"),
        (MEDIAN, "not the median", "wrong"),
        (MEDIAN, ["median", "mean"], "unreadable"),
        (MEDIAN, " ", "not_attempted"),
        (COBALT, "Co", "right"),
        (COBALT, "CO", "known_mistake"),
        (COBALT, "co", "wrong"),
        ("accepted: d\u2019Alembert", "d'Alembert", "right"),
        ("accepted: d'Alembert", "d\u2019Alembert", "right"),
        ("accepted: '102'", "10²", "wrong"),
        ("accepted: 010", "010", "right"),
        ("accepted: 010", 10, "wrong"),
    ],
)
def test_judging(tmp_path, keys, answer, outcome):
    result = marked(drawn(course_with(tmp_path, keys)), answer)
    assert (result.outcome, result.score) == (outcome, float(outcome == "right"))


def test_a_drawn_negative_number_may_be_retyped_or_copied(tmp_path):
    question = drawn(course_with(tmp_path, NEGATIVE))
    number = int(question.accepted[0])
    scores = [
        marked(question, a).score for a in (number, f"{number}", f"{MINUS}{-number}", -number)
    ]
    assert scores == [1, 1, 1, 0]


def test_only_full_feedback_has_the_answers_and_the_hint(tmp_path):
    result = marked(drawn(course_with(tmp_path, MEDIAN)), "mean")
    assert result.mistake == "mean"
    assert "Also accepted: `second quartile`;" in result.message and result.message.endswith(
        "Sort them."
    )
    assert result.safe_message == "Your answer: `mean`."


def test_either_language_s_release_grades_both(tmp_path):
    keys = """
values: {way: "[{'pt': 'sobe', 'en': 'rises'}, {'pt': 'cai', 'en': 'falls'}][rng.integers(2)]"}
accepted: <<way>>
"""
    root = course_with(tmp_path, keys).root
    pt, en = (kit.build("quiz", tmp_path / one, root=root, language=one) for one in ("pt", "en"))
    assert pt.release.variants == en.release.variants
    rises = "rises" in en.variants[0].questions[0].accepted
    expected = {}
    for release, up, down in ((pt, "sobe", "cai"), (en, "rises", "falls")):
        for word, is_right in ((up, rises), (down, not rises)):
            cells = release.cells({"word": f'"{word}"'}, name=word)
            kit.save(cells, tmp_path / "in" / f"{word}.ipynb")
            expected[word] = float(is_right)
    for release in (pt, en):
        graded = gabarito.open_release(release.folder).grade(tmp_path / "in", release.folder / "o")
        assert {result.items[0].given: result.score for result in graded.results()} == expected


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("", "`accepted` is missing"),
        ("accepted: []", "word.yaml:4: the list of answers is empty"),
        ("accepted:\n- a\n- ' '", "word.yaml:6: an answer is empty"),
        ("values: {s: \"''\"}\naccepted: <<s>>", "an answer is empty"),
        ("accepted: {pt: a}", "word.yaml:4: `en` is missing"),
        ("accepted: {pt: [a, b], en: [c]}", "List the answers, each with its languages"),
        (f"accepted: {{pt: a, en: {'x' * 501}}}", "over 500 characters"),
        ("accepted: '...'", "reads `...` as a blank"),
        ("accepted: …", "as a blank"),
        ("accepted: $x$", "Write it as plain text"),
        ("accepted: '`len`'", "Write it as plain text"),
        ("values: {x: {value: rng.random(), decimals: 2}}\naccepted: <<x>>", "type: numeric"),
        ("accepted: a\nmistakes: [{id: m, answer: '...', hint: H}]", "word.yaml:5: the grader"),
        ("accepted: a\nmistakes: [{id: m, answer: A, hint: H}]", "word.yaml:5: `A` is both"),
        (
            "accepted: {pt: pasta, en: folder}\n"
            "mistakes: [{id: m, answer: {pt: massa, en: pasta}, hint: H}]",
            "`pasta` is both the mistake `m` and an accepted answer",
        ),
        (
            "accepted: a\nmistakes: [{id: m, answer: b, hint: H}, {id: n, answer: b, hint: H}]",
            "both the mistake `n` and the mistake `m`",
        ),
        (
            "values: {n: '3'}\naccepted: <<n>>\nmistakes: [{id: m, answer: '3', hint: H}]",
            "an accepted answer, in 200 of 200 draws",
        ),
        (
            "values: {i: rng.integers(2), s: \"{'pt': 'HM'[i], 'en': 'MF'[i]}\"}\naccepted: <<s>>",
            "`M` is right in",
        ),
    ],
    ids=lambda text: text[:40],
)
def test_verify_refuses(tmp_path, keys, fault):
    assert fault in faults(course_with(tmp_path, keys))


@pytest.mark.parametrize(
    "keys",
    [
        COBALT,
        "accepted: [Carl Friedrich Gauss, $HOME, '3.10', '-']",
        f"accepted: {'x' * 500}",
        "values: {n: 'rng.integers(2, 9)'}\naccepted: [<<n>>, <<n + 1>>]",
        "values: {i: rng.integers(2), s: \"{'pt': 'NL'[i], 'en': 'NE'[i]}\"}\naccepted: <<s>>",
    ],
    ids=lambda text: text[:40],
)
def test_verify_accepts(tmp_path, keys):
    assert faults(course_with(tmp_path, keys)) == ""


def test_the_reference_s_example_is_sound(tmp_path):
    reference = (kit.ROOT / "docs/yaml.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```yaml\n#[^\n]*\n(type: short-text\n.*?)```", reference, re.DOTALL)
    course = course_with(tmp_path, example, head="")
    assert faults(course) == ""
    assert marked(drawn(course), "average").mistake == "mean-for-median"


def test_a_clash_in_one_language_is_redrawn_in_all(tmp_path):
    keys = """
values: {n: 'rng.integers(1, 6)'}
accepted: <<n>>
mistakes: [{id: m, answer: {pt: nada, en: '3'}, hint: H}]
"""
    course = course_with(tmp_path, keys)
    pt, en = ([drawn(course, one, str(n)).accepted for n in range(30)] for one in ("pt", "en"))
    assert pt == en and set(pt) == {("1",), ("2",), ("4",), ("5",)}


def test_a_correction_regrades_a_class(tmp_path):
    release = kit.build("quiz", tmp_path / "release", root=course_with(tmp_path, MEDIAN).root)
    for word in ("median", "mean"):
        kit.save(release.cells({"word": f'"{word}"'}, name=word), tmp_path / "in" / f"{word}.ipynb")
    out = tmp_path / "out"
    gabarito.open_release(release.folder).grade(tmp_path / "in", out)

    def scores_after(*options):
        kit.gabarito("correct", release.folder, "word", *options, "--results", out, "--apply")
        return {result["items"][0]["given"]: result["score"] for result in kit.read_results(out)}

    swap = ("--true", "Mean", "--false", "MEDIAN", "--reason", "The key was wrong.")
    assert scores_after(*swap) == {"median": 0, "mean": 1}
    # The same command again is how an interrupted regrade is finished.
    assert scores_after(*swap) == {"median": 0, "mean": 1}
    assert scores_after("--undo") == {"median": 1, "mean": 0}


def test_an_accepted_mistake_is_no_longer_one(tmp_path):
    release = built(tmp_path, MEDIAN)
    release.correct("word", "Ambiguous", truths={"mean": True}, apply=True)
    (question,) = versions(release)
    assert [(slip.value, slip.hint) for slip in question.slips] == [("média", "Sort them.")]
    assert question.explanation == "The key was corrected: Ambiguous"
    assert "accepted: mean\n" in release.describe("word")


def test_withdrawing_an_answer_drops_the_hints(tmp_path):
    release = built(tmp_path, MEDIAN)
    release.correct("word", "Wrong", truths={"median": False}, apply=True)
    assert {slip.hint for slip in versions(release)[0].slips} == {""}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"key": 1.0}, "no numeric key"),
        ({"tolerance": 1.0}, "no numeric key"),
        ({"truths": {" ": True}}, "is empty"),
        ({"truths": {"...": True}}, "as a blank"),
        ({"truths": {"x" * 501: True}}, "over 500"),
        ({"truths": {"co": False}}, "does not accept `co`"),
        ({"truths": {"Co": False, " Co": True}}, "both --true and --false"),
        ({"truths": {"Co": False}}, "would accept no answer"),
    ],
)
def test_an_unsound_correction_is_refused(tmp_path, change, fault):
    with pytest.raises(UserError, match=fault):
        built(tmp_path, COBALT).correct("word", "Because", **change)


def test_a_drawn_key_is_corrected_one_variant_at_a_time(tmp_path):
    release = built(tmp_path, NEGATIVE, variants=2)
    first, second = versions(release)
    truths = {first.accepted[0]: False, "zero": True}
    with pytest.raises(UserError, match="differs between variants"):
        release.correct("word", "Because", truths=truths)
    release.correct("word", "Because", truths=truths, variant="1", apply=True)
    # The number went with both of its minus signs.
    assert [version.accepted for version in versions(release)] == [("zero",), second.accepted]


def test_moodle_and_canvas_get_every_answer(tmp_path):
    course = course_with(tmp_path, COBALT.replace("accepted: Co", "accepted: [Co, a*b <c>]"))
    moodle = course.export("quiz", "moodle", tmp_path / "quiz.xml", variants=1)
    question = ElementTree.parse(moodle.path).find("question[@type='shortanswer']")
    answers = [(a.findtext("text"), a.get("fraction")) for a in question.iter("answer")]
    assert answers == [("Co", "100"), (r"a\*b <c>", "100"), ("CO", "0")]
    assert question.findtext("usecase") == "1"
    with zipfile.ZipFile(course.export("quiz", "qti", tmp_path / "quiz.zip").path) as archive:
        files = [ElementTree.fromstring(archive.read(name)) for name in archive.namelist()]
    assert [a.text for file in files for a in file.findall(".//{*}varequal")] == ["Co", "a*b <c>"]


@pytest.mark.parametrize(
    ("keys", "answers"),
    [(MEDIAN, ["Median", " second  quartile", "MÉDIA", "media"]), (COBALT, ["Co", "CO", "co"])],
    ids=["median", "cobalt"],
)
def test_the_practice_page_agrees_with_the_grader(tmp_path, browser, keys, answers):
    course = course_with(tmp_path, keys)
    exported = course.export("quiz", "html", tmp_path / "page.html", variants=1, language="en")
    with browser.new_page(offline=True) as page:
        for answer in answers:
            page.goto(exported.path.as_uri())
            page.evaluate("localStorage.clear(); showVariant(0)")
            page.get_by_label("Your answer").fill(answer)
            page.keyboard.press("Enter")
            result = marked(drawn(course), answer)
            verdict = page.locator("output").get_attribute("class")
            assert verdict == ("right" if result.score else "wrong"), answer
            assert page.locator(".slip.made").count() == bool(result.mistake), answer
