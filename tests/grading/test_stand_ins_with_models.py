"""A stand-in takes a `random_state`, and gives back a library's object that holds it."""

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from kit import lost

LAB = """
title: Lab
setup: |
  from types import SimpleNamespace
  import numpy as np
body:
  - task:
      statement: Shuffle it.
      solution: |
        def shuffled(x, state):
            # scikit-learn and scipy ask the same of a `random_state`.
            assert isinstance(state, np.random.RandomState)
            return state.permutation(x)
      cases:
        steps: shuffled(np.arange(n), np.random.RandomState(0))
        public: [{n: 3}]
        hidden: [{n: 5}, {n: 9}]
  - task:
      statement: Keep the state for later.
      solution: 'def kept(state): return SimpleNamespace(state=state)'
      cases:
        steps: kept(np.random.RandomState(n)).state.rand()
        public: [{n: 3}]
        hidden: [{n: 5}, {n: 9}]
  - task:
      statement: Use both.
      solution: |
        def both(seed):
            state = np.random.RandomState(seed)
            return shuffled(np.arange(6), state) + kept(state).state.rand() + state.rand()
      cases: {public: both(1), hidden: [both(2), both(3)]}
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return kit.build("lab", folder / "release", root=kit.course_with_lab(folder, LAB).root)


def test_a_caller_earns_its_points_and_draws_the_same_numbers(lab):
    with Grader(lab.stored, Settings()) as grader:
        result = grader.grade(kit.submission(lab.cells({"shuffled": None, "kept": None})))
    assert lost(result) == {"shuffled", "kept"}
