"""A stand-in takes and returns the tables of other libraries as what they are."""

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from kit import lost

FILES = {
    "assignment": """
title: Lab
setup: |
  import numpy as np
  import pandas as pd
  class Sheet:
      columns = ("x",)
      def __init__(self, x):
          self.x = np.asarray(x)
      def to_df(self):
          return pd.DataFrame({"x": self.x})
      @classmethod
      def from_df(cls, frame):
          return cls(frame["x"])
      def scaled(self, by):
          return Sheet(self.x * by)
  sheet = Sheet([1.0, 4.0])
body:
  - task: doubled
  - variable: {id: large, prompt: Double it., solution: large = doubled(sheet).scaled(5)}
""",
    "doubled": """
statement: Double it.
solution: |
  def doubled(table):
      return table.scaled(2)
cases:
  public: [doubled(sheet)]
  hidden: [doubled(Sheet(rng.normal(size=3))), doubled(Sheet(rng.normal(size=5)))]
""",
}


def test_a_wrong_function_on_such_tables_costs_its_points_once(tmp_path):
    course = gabarito.new_course(tmp_path, empty=True, languages=["en"])
    (tmp_path / "exercises/lab").mkdir()
    for name, text in FILES.items():
        (tmp_path / f"exercises/lab/{name}.yaml").write_text(text)
    lab = kit.build("lab", course.root / "release", root=course.root)
    wrong = {"doubled": "def doubled(table):\n    return table.scaled(3)"}
    with Grader(lab.stored, Settings()) as grader:
        assert lost(grader.grade(kit.submission(lab.cells(wrong)))) == {"doubled"}
