from fractions import Fraction

import pytest

from gabarito.core.records.result import ItemResult, Result, with_items
from gabarito.core.records.variant import Option, Question, Scoring, Slip
from gabarito.core.scoring import block_fraction
from gabarito.items.registry import kind_of


def grade_question(question, value, language):
    return kind_of(question).grade_value(question, value, language)


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        (Scoring("by-statement"), "1 3/4 3/4 1/2 1/4 0"),
        (Scoring("by-statement", blank=0.5), "1 3/4 7/8 5/8 1/4 0"),
        (Scoring("penalty"), "1 1/2 3/4 1/4 0 0"),
        (Scoring("penalty", penalty=0.5), "1 5/8 3/4 3/8 0 0"),
        (Scoring("all-or-nothing"), "1 0 0 0 0 0"),
        (Scoring("half-for-one-error"), "1 1/2 1/2 0 0 0"),
    ],
)
def test_each_rule(scoring, expected):
    answers = ["TTTT", "TTTF", "TTT-", "TTF-", "TFFF", "----"]
    marks = [[{"T": True, "F": False, "-": None}[sign] for sign in answer] for answer in answers]
    found = [block_fraction(scoring, [True] * 4, each) for each in marks]
    assert found == [Fraction(text) for text in expected.split()]


def test_ten_tenths_are_exactly_full_marks():
    tenths = [ItemResult(str(number), 0.1, 0.1, "right") for number in range(10)]
    result = with_items(Result("s", "s", "graded", None, 0), tenths)
    assert result.score == result.max_score == 1.0


@pytest.mark.parametrize(
    ("value", "outcome"),
    [
        (0.4738, "right"),
        (0.47, "right"),
        ("0,47", "right"),
        (0.48, "wrong"),
        (0.5, "wrong"),
        (0.69, "known_mistake"),
        ((0, 47), "right"),
        ((0, 4, 7), "unreadable"),
        (None, "not_attempted"),
    ],
)
def test_a_number_is_right_exact_or_rounded_as_asked(value, outcome):
    slips = (Slip("root", 0.6883, "hint"),)
    question = Question(
        "q", "numeric", "numeric", "", "", 1, key=0.4738, decimals=2, tolerance=0.005, slips=slips
    )
    assert grade_question(question, value, "pt").outcome == outcome


def test_a_distractor_names_its_mistake():
    options = (Option("1", "", True, "", "other"), Option("2", "", False, "", "sigma"))
    result = grade_question(
        Question("q", "single", "single", "", "", 1, options=options), "b", "en"
    )
    assert (result.score, result.mistake, result.marks) == (0, "sigma", {"2": True, "1": False})
