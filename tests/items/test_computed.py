"""An author's own mistakes in a computed answer."""

import pytest

import kit
from gabarito.core.errors import UserError
from gabarito.grading.grader import Grader, Settings

LAB = """
title: Angles
values:
  rise: rng.integers(2, 9)
variant_setup: rise = <<rise>>
body:
  - task:
      statement: Return the slope of a ramp.
      solution: 'def slope(rise, run): return rise / run'
      mistakes: [{id: inverted, hint: Rise over run., replace: [rise / run, run / rise]}]
      cases: {public: 'slope(1, 2)', hidden: ['slope(2, 7)', 'slope(5, 3)']}
  - computed:
      id: angle
      prompt: The angle of a ramp with a run of 10, in degrees.
      solution: np.degrees(np.arctan(slope(rise, 10)))
      decimals: 2
      mistakes:
        - {id: in-radians, hint: Give degrees., credit: 0.5, replace: [np.degrees, float]}
        - {id: other-corner, hint: This is the top., replace: ['rise, 10', '10, rise']}
"""


def built(folder, text):
    return kit.build("lab", folder / "release", root=kit.course_with_lab(folder, text).root)


@pytest.mark.parametrize(
    ("code", "score", "mistake"),
    [
        ("np.arctan(rise / 10)", 0.5, "in-radians"),
        # The task's mistake gives this number too, but this student's function is right.
        ("np.degrees(np.arctan(10 / rise))", 0, "other-corner"),
        ("rise", 0, None),
    ],
)
def test_a_declared_mistake_is_named_and_earns_its_credit(tmp_path, code, score, mistake):
    lab = built(tmp_path, LAB)
    with Grader(lab.stored, Settings()) as grader:
        item = kit.items(grader.grade(kit.submission(lab.cells({"angle": code}))))["angle"]
    assert (item.score, item.mistake) == (score, mistake)
    assert ("Give degrees." in item.message) == (mistake == "in-radians")
    assert "Give degrees." not in item.safe_message


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ("np.degrees, np.rad2deg", "the mistake `in-radians` of `angle` would be accepted"),
        ("np.sine, float", "replaces `np.sine`, which the solution lacks"),
        ("np.degrees, np.nothing", r"assignment.yaml:\d+.*nothing"),
    ],
)
def test_an_unsound_mistake_is_refused(tmp_path, edit, said):
    with pytest.raises(UserError, match=said):
        built(tmp_path, LAB.replace("np.degrees, float", edit))
