"""The bundled exam draws every position from a pool of like Perguntas, so that sittings differ."""

from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

from gabarito.core.streams import stream
from gabarito.course.course import Course
from gabarito.course.selection import Selection

COURSE = Course(Path(__file__).parents[1])
EXAM = COURSE.quiz("exam")


@pytest.fixture(scope="module")
def selection():
    return Selection(COURSE, EXAM)


def sitting(selection, seed):
    return {name for names in selection.choose(stream(seed, "sitting")) for name in names}


def test_the_exam_is_worth_ten_points():
    assert sum(slot.draw * slot.points for slot in EXAM.spec.items) == pytest.approx(10)


def test_each_position_has_four_reserved_perguntas_of_one_kind_and_difficulty(selection):
    for pool in selection.pools:
        specs = [COURSE.question(name).spec for name in pool]
        shapes = {(spec.type, spec.difficulty, len(spec.part_ids(""))) for spec in specs}
        assert len(pool) >= 4, pool
        assert all(spec.reserved for spec in specs), pool
        assert len(shapes) == 1, pool


def test_no_pergunta_is_in_two_pools(selection):
    names = [name for pool in selection.pools for name in pool]
    assert len(names) == len(set(names))


def test_two_sittings_share_well_under_a_third_of_their_perguntas(selection):
    sittings = [sitting(selection, seed) for seed in range(100)]
    assert fmean(len(a & b) / len(a) for a, b in combinations(sittings, 2)) < 0.28
    assert set().union(*sittings) == set().union(*selection.pools)


@pytest.mark.parametrize("seed", range(5))
def test_two_resits_can_each_exclude_all_the_earlier_sittings(seed):
    # Versions that drew on their own would use up the pools in one sitting.
    assert EXAM.spec.same_questions
    seen = set()
    for _ in range(3):
        seen |= sitting(Selection(COURSE, EXAM, frozenset(seen)), seed)
    assert len(seen) == 3 * len(EXAM.spec.items)
