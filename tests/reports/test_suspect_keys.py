import pytest
from msgspec.structs import replace

from gabarito.reports.responses import gather
from gabarito.reports.suspect_keys import suspect_keys
from reports.simulated import flipping, graded, honest_class, rekeyed


def doubts(stored, papers):
    found = suspect_keys(gather(stored, graded(stored, papers)))
    return {(d.item, d.option.id if d.option else d.rival) for d in found}


@pytest.mark.parametrize(("variants", "size"), [(200, 200), (1, 200), (30, 30)])
def test_sound_keys_raise_no_alarm(quiz, variants, size):
    stored = quiz.stored
    for seed in range(3):
        assert not doubts(stored, honest_class(quiz.variants[:variants], size, seed))


@pytest.mark.parametrize(("item", "option"), [("r-squared-meaning", "4"), ("rescaled-target", "5")])
def test_a_flipped_statement_is_named(quiz, papers, item, option):
    assert doubts(rekeyed(quiz, item, flipping(option)), papers) == {(item, option)}


def test_the_option_that_should_be_the_key_is_named(quiz):
    options = quiz.variants[0].questions[0].options
    right, wrong = (next(o.id for o in options if o.truth == truth) for truth in (True, False))
    stored = rekeyed(quiz, "candidate-lines", flipping(right, wrong))
    assert doubts(stored, honest_class(quiz.variants[:1], 60, 1)) == {("candidate-lines", right)}


def test_a_wrong_number_is_found(quiz, papers):
    stored = rekeyed(quiz, "rss-from-table", lambda q: replace(q, key=q.key + 1.5))
    assert {item for item, _ in doubts(stored, papers)} == {"rss-from-table"}
    key = quiz.variants[0].questions[1].key
    assert doubts(stored, honest_class(quiz.variants[:1], 60, 1)) == {
        ("rss-from-table", f"{key:g}")
    }


def test_no_verdict_from_a_tiny_class(quiz):
    stored = rekeyed(quiz, "rss-from-table", lambda q: replace(q, key=q.key + 1.5))
    assert not doubts(stored, honest_class(quiz.variants[:1], 19, 1))
