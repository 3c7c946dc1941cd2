"""The bundled course covers the topics of docs/course.md, and its keys cannot be guessed."""

import re
from pathlib import Path
from statistics import fmean

import pytest

from gabarito.core.streams import stream
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.settings import DEFAULT_LANGUAGES
from gabarito.course.variants import VariantDrawer
from gabarito.items.question_spec import draw_question
from gabarito.specs.scope import UnfairDraw

ROOT = Path(__file__).parents[1]
COURSE = Course(ROOT)
TOPIC_ROW = re.compile(r"^\| `([\w-]+)` \| `([\w-]+)` \|", re.MULTILINE)
COVERAGE = TOPIC_ROW.findall((ROOT / "docs" / "course.md").read_text(encoding="utf-8"))

NEAR_CHANCE = 0.15
FEWEST_TO_JUDGE = 10
DRAWS = 30
CUES = {
    ("absolute", "en"): r"always|never|necessarily|must|ha(s|ve) to|guarantee\w*|impossible",
    ("absolute", "pt"): r"sempre|nunca|jamais|necessariamente|t[eê]m de|garant\w+|impossível",
    ("universal", "en"): r"all|every|any|whatever|none|only",
    ("universal", "pt"): r"tod[oa]s?|qualquer|quaisquer|nenhuma?|só|apenas|somente",
    ("hedged", "en"): r"can|may|might|could|sometimes|usually|tends?|possible|in general",
    ("hedged", "pt"): r"(?<!não )pode(m|ria)?|às vezes|costumam?|tendem?|possível|em geral",
    ("inference", "en"): r"since|hence|so|therefore|because|follows|being",
    ("inference", "pt"): r"^como|logo|pois|portanto|porque|conclui-se|por ser|sendo",
}


def pool_of(spec):
    return getattr(spec, "pool", ())


@pytest.fixture(scope="module")
def bank():
    return {name: COURSE.question(name).spec for name in COURSE.question_files}


@pytest.fixture(scope="module")
def tasks():
    return {
        (assignment, name): task.spec
        for assignment in COURSE.assignment_files
        for name, task in COURSE.tasks(assignment).files.items()
    }


def has_fixed_truth(option):
    return option.truth in ("True", "False")


def pools(quiz):
    return VariantDrawer(COURSE, quiz, 0, "en").pools


def shown_options(name, language):
    """The options of some fair draws, as students see them. No plot is drawn."""
    drawer, entry = QuestionDrawer(COURSE, 0, language), COURSE.question(name)
    for number in range(DRAWS):
        rng = stream(0, name, number)
        try:
            yield draw_question(entry, drawer.draw_values(entry, rng), rng).options
        except UnfairDraw:
            continue


def edge_of_the_longest(options):
    """How much likelier the longest option is to be true than one picked at random."""
    most = max(len(option.text) for option in options)
    longest = [option.truth for option in options if len(option.text) == most]
    return fmean(longest) - fmean(option.truth for option in options)


def test_the_table_lists_every_assignment():
    assert {assignment for assignment, _ in COVERAGE} == set(COURSE.assignment_files)


@pytest.mark.parametrize(("assignment", "topic"), COVERAGE)
def test_a_topic_has_a_task_in_its_assignment(assignment, topic):
    assert any(topic in task.spec.topics for task in COURSE.tasks(assignment).files.values())


@pytest.mark.parametrize("topic", [topic for _, topic in COVERAGE])
def test_a_topic_has_an_automatically_marked_pergunta(bank, topic):
    assert any(topic in spec.topics for spec in bank.values() if spec.type != "written")


def test_every_item_has_topics_and_they_are_in_the_table(bank, tasks):
    listed = {topic for _, topic in COVERAGE}
    listed |= {topic for slot in COURSE.quiz("exam").spec.items for topic in slot.topics}
    topics = {name: set(spec.topics) for name, spec in (bank | tasks).items()}
    assert {name: own for name, own in topics.items() if not own or own - listed} == {}


def test_the_course_is_large_enough(bank, tasks):
    assert len(tasks) >= 30
    assert len(bank) >= 120
    assert sum(len(pool_of(spec)) for spec in bank.values()) >= 200
    assert sum(bool(spec.values) for spec in bank.values()) >= 70
    assert sum(spec.type == "parts" for spec in bank.values()) >= 30
    assert sum(bool(spec.plot) for spec in bank.values()) >= 5


def test_half_of_the_statements_have_evidence_or_a_computed_truth(bank):
    pool = [option for spec in bank.values() for option in pool_of(spec)]
    assert fmean(bool(option.evidence) or not has_fixed_truth(option) for option in pool) >= 0.5


def test_the_exam_keeps_to_the_lectures(bank):
    assert bank["polynomial-limits"].beyond_lectures
    assert COURSE.quiz("exam").spec.lectures_only


def test_the_tour_never_shows_a_formula_that_it_asks_for():
    shown = set().union(*pools("regression-quiz"))
    assert {"log-likelihood-value", "variance-from-rss"} <= shown
    assert not shown & {"gaussian-likelihood", "rival-fits", "log-sigma-search"}


def test_only_the_exam_shows_reserved_perguntas(bank):
    shown = {quiz: set().union(*pools(quiz)) for quiz in COURSE.quiz_files}
    for name in COURSE.assignment_files:
        shown[name] = {block.question for block in COURSE.assignment(name).spec.body}
    reserved = {name for name, spec in bank.items() if spec.reserved}
    assert [handout for handout, names in shown.items() if names & reserved] == ["exam"]


@pytest.mark.parametrize(("cue", "language"), CUES)
def test_wording_does_not_give_the_key_away(bank, cue, language):
    words = re.compile(rf"\b({CUES[cue, language]})\b", re.IGNORECASE)
    truths = [
        option.truth == "True"
        for spec in bank.values()
        if spec.type != "single"
        for option in pool_of(spec)
        if has_fixed_truth(option) and words.search(option.text[language])
    ]
    assert len(truths) >= FEWEST_TO_JUDGE
    assert fmean(truths) == pytest.approx(0.5, abs=NEAR_CHANCE)


@pytest.mark.parametrize("language", DEFAULT_LANGUAGES)
@pytest.mark.parametrize("kinds", [("single",), ("true-false", "multiple")], ids="+".join)
def test_length_does_not_give_the_key_away(bank, kinds, language):
    edges = [
        fmean(map(edge_of_the_longest, shown_options(name, language)))
        for name, spec in bank.items()
        if spec.type in kinds
    ]
    assert len(edges) >= FEWEST_TO_JUDGE
    assert fmean(edges) == pytest.approx(0, abs=NEAR_CHANCE)
