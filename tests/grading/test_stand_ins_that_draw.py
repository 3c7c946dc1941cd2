"""A stand-in that has long drawn nothing still draws the right numbers when it starts to."""

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from kit import lost

LAB = """
title: Lab
setup: |
  import random
  import numpy as np
  rng = np.random.default_rng(1)
body:
  - task:
      statement: Double it, and add noise if asked to.
      solution: |
        def doubled(x, noisy):
            return 2 * x + (DRAW if noisy else 0)
      cases: {public: 'doubled(1, False)', hidden: ['doubled(2, False)', 'doubled(5, False)']}
  - task:
      statement: Add them up.
      solution: |
        def summed(seed):
            SEED
            return sum(doubled(x, x % 50 == 49) + DRAW for x in range(160))
      cases: {public: summed(1), hidden: [summed(2), summed(3)]}
"""
SEED_RNG = "rng.bit_generator.state = np.random.PCG64(seed).state"


@pytest.mark.parametrize(
    ("seed", "draw"),
    [
        ("np.random.seed(seed)", "np.random.normal()"),
        ("random.seed(seed)", "random.gauss(0, 1)"),
        (SEED_RNG, "rng.integers(9)"),
    ],
)
def test_a_caller_keeps_its_points(tmp_path, seed, draw):
    course = kit.course_with_lab(tmp_path, LAB.replace("SEED", seed).replace("DRAW", draw))
    lab = kit.build("lab", tmp_path / "release", root=course.root)
    with Grader(lab.stored, Settings()) as grader:
        result = grader.grade(kit.submission(lab.cells({"doubled": None})))
    assert lost(result) == {"doubled"}
