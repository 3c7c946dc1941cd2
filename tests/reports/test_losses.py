"""What to teach again is ranked by the points that a simulated class lost."""

from collections import Counter

import pytest
from msgspec.structs import replace

from gabarito.core.records.result import ItemResult, with_items
from gabarito.core.records.variant import Scoring
from gabarito.reports.analysis import ranked_items
from gabarito.reports.losses import ranked_losses
from gabarito.reports.responses import gather
from gabarito.selfcheck.answers import write_answer
from reports.simulated import InMemory, graded, paper


def test_every_lost_point_is_in_one_row_and_the_costliest_come_first(quiz, results):
    lost = Counter()
    for item in (item for result in results for item in result.items):
        lost[item.id] += item.max_score - item.score
    responses = gather(quiz.stored, results)
    losses, found = ranked_losses(responses), Counter()
    for loss in losses:
        found[loss.item] += loss.points
    assert found == pytest.approx(lost)
    points = [round(loss.points, 6) for loss in losses]
    assert points == sorted(points, reverse=True) and points[-1] > 0
    assert [item.points_lost for item in ranked_items(responses)] == pytest.approx(
        sorted(lost.values(), reverse=True)
    )


def test_slips_are_counted_and_a_choice_blames_only_the_option_chosen(quiz, results):
    losses = ranked_losses(gather(quiz.stored, results))
    answers = [item for result in results for item in result.items]
    slips = [loss for loss in losses if loss.item == "slope-from-table" and loss.mistake]
    expected = Counter(i.mistake for i in answers if i.id == "slope-from-table" and i.mistake)
    assert {loss.mistake: loss.count for loss in slips} == expected
    assert all(loss.hint for loss in slips)
    chosen = [loss for loss in losses if loss.item == "variance-from-rss" and loss.option]
    wrong = [i for i in answers if i.id == "variance-from-rss" and i.marks and not i.score]
    assert not any(loss.option.truth for loss in chosen)
    assert sum(loss.count for loss in chosen) == len(wrong) > 0


@pytest.mark.parametrize(
    ("scoring", "for_wrong", "for_blank"),
    [
        (Scoring("by-statement"), 1, 1),
        (Scoring("by-statement", blank=0.25), 1, 0.75),
        (Scoring("penalty", penalty=0.5), 1.5, 1),
        (Scoring("all-or-nothing"), 2, 2),
    ],
)
def test_a_statement_with_no_named_mistake_gets_what_it_cost(quiz, scoring, for_wrong, for_blank):
    block = next(q for q in quiz.variants[0].questions if q.form == "true-false")
    options = tuple(replace(option, mistake=None) for option in block.options[:4])
    block = replace(block, options=options, scoring=scoring, points=4.0)
    variant = replace(quiz.variants[0], questions=(block,))
    stored, key = InMemory(quiz.release, [variant]), [option.truth for option in options]
    answer = write_answer((not key[0], None, *key[2:]), "true-false", "en")
    papers = [paper("a", variant, {block.id: answer}), paper("b", variant, {block.id: ""})]
    losses = ranked_losses(gather(stored, graded(stored, papers)))
    assert [(x.option or x.outcome, x.points, x.count, x.blank, x.among) for x in losses] == [
        ("not_attempted", 4, 1, 0, 2),
        (options[0], pytest.approx(for_wrong), 1, 0, 2),
        (options[1], pytest.approx(for_blank), 1, 1, 2),
    ]


def test_items_with_no_diagnosis_rank_by_points_and_not_by_students(quiz, results):
    cheap, dear, by_hand = "rss-from-table", "slope-from-table", "log-likelihood-value"
    rows = [
        [
            (cheap, 0.0, 1.0, "wrong"),
            (dear, 1.0, 5.0, "partly_right"),
            (by_hand, None, 9.0, "pending"),
        ],
        [(cheap, 0.0, 1.0, "error"), (dear, 5.0, 5.0, "right"), (by_hand, 8.5, 9.0, "marked")],
    ]
    changed = [
        with_items(result, (ItemResult(*fields) for fields in row))
        for result, row in zip(results, rows, strict=False)
    ]
    responses = gather(quiz.stored, changed)
    assert [(x.item, x.outcome, x.points, x.count, x.among) for x in ranked_losses(responses)] == [
        (dear, "wrong", 4, 1, 2),
        (cheap, "wrong", 2, 2, 2),
        (by_hand, "marked", 0.5, 1, 1),
    ]
    assert [item.id for item in ranked_items(responses)] == [dear, cheap, by_hand]
