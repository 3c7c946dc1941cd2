"""Simulated students. Their code comes from the course's own right answers and known mistakes."""

import random
from functools import cached_property
from typing import Literal

from gabarito.core.messages import phrase
from gabarito.core.records.release import Release
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question, Variant
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.variants import VariantDrawer
from gabarito.items.variable.spec import VariableSpec
from gabarito.release.handout import notebook_cells, solved_work
from gabarito.selfcheck.answers import write_answer
from gabarito.specs.fields import translate

StudentKind = Literal["right", "mistaken", "messy", "hanging", "undiagnosed"]

_WRITTEN = phrase("Simulated answer number {number}.")
_SCRATCH = (
    "from google.colab import drive\ndrive.mount('/content/drive')",
    "%matplotlib inline\n!pip install numpy",
    "print('unfinished'",
    "check = answer = t = 0",
    "name = input()",
    "import os\nos._exit(1)",
    "open('C:/Users/student/Downloads/data.csv')",
)
_UNDIAGNOSED = (
    "def r_squared(y, y_hat):\n"
    "    return 1 - np.median((y - y_hat) ** 2) / np.median((y - y.mean()) ** 2)",
    "def r_squared(y, y_hat):\n"
    "    unexplained = np.median(np.square(y_hat - y))\n"
    "    total = np.median(np.square(y - np.mean(y)))\n"
    "    return (total - unexplained) / total",
)
"""Two ways to write one mistake that `ols-mle` does not know, for the desk to group."""


class Simulator:
    def __init__(self, drawer: VariantDrawer, release: Release, seed: int) -> None:
        self.drawer, self.release = drawer, release
        self.random = random.Random(seed)

    def notebook(
        self, variant: Variant, kind: StudentKind, number: int, name: str = "", student_id: str = ""
    ) -> list[Cell]:
        """A right or messy student has every answer right, each in a style picked at random."""
        error_rate = self.random.uniform(0.1, 0.45) if kind == "mistaken" else 0.0
        work = solved_work(self.release, variant)
        tasks = [task.id for task in self.release.tasks]
        certain = self.random.choice(tasks) if error_rate and tasks else None
        for task in tasks:
            solutions = self.drawer.course.tasks(self.release.name).solutions(task)
            wrong = task == certain or self.random.random() < error_rate / 3
            # Real classes crowd on a few mistakes.
            mistakes = list(solutions.wrong.values())[: self.random.choice([1, 3, 20])]
            work[task] = self.random.choice(
                mistakes if wrong and mistakes else solutions.right
            ).cell
        for question in variant.questions:
            if question.form == "written":
                work[question.id] = _WRITTEN(self.release.language, number=number)
            elif question.id in self._variables:
                work[question.id] = self._variable(self._variables[question.id], error_rate, number)
            elif question.options:
                work[question.id] = self._marks(question, error_rate)
        if kind == "hanging" and tasks:
            stuck = tasks[-1]
            work[stuck] = f"def {stuck}(*arguments):\n    while True:\n        pass"
        if kind == "undiagnosed" and "r_squared" in tasks:
            work["r_squared"] = _UNDIAGNOSED[number % len(_UNDIAGNOSED)]
        cells = notebook_cells(self.drawer, self.release, variant, work, name, student_id)
        if kind == "messy":
            for mess in self.random.sample([self._scratch, self._timed, self._moved], 2):
                mess(cells)
        return cells

    @cached_property
    def _variables(self) -> dict[str, VariableSpec]:
        spec = self.drawer.entry.spec
        body = spec.body if isinstance(spec, AssignmentSpec) else ()
        return {block.variable.id: block.variable for block in body if block.variable}

    def _variable(self, spec: VariableSpec, error_rate: float, number: int) -> str:
        if spec.mistakes and self.random.random() < error_rate / 3:
            code = self.random.choice(spec.mistakes).code(spec.solution)
        else:
            code = self.random.choice([spec.solution, *spec.right])
        language = self.release.language
        signed = f"# {_WRITTEN(language, number=number)}\n" if spec.rubric else ""
        return signed + translate(code, language).strip()

    def _marks(self, question: Question, error_rate: float) -> str:
        marks = [option.truth for option in question.options]
        if question.form == "true-false":
            marks = [truth != (self.random.random() < error_rate) for truth in marks]
        elif self.random.random() < 2 * error_rate:
            self.random.shuffle(marks)
        return f'"{write_answer(tuple(marks), question.form, self.release.language)}"'

    def _scratch(self, cells: list[Cell]) -> None:
        cells.insert(
            self.random.randrange(4, len(cells)), Cell("code", self.random.choice(_SCRATCH))
        )

    def _timed(self, cells: list[Cell]) -> None:
        for position in self._an_answer(cells):
            cells[position] = Cell("code", f"%%time\n{cells[position].source}")

    def _moved(self, cells: list[Cell]) -> None:
        for position in self._an_answer(cells):
            cells.append(cells.pop(position))

    def _an_answer(self, cells: list[Cell]) -> list[int]:
        definitions = [f"def {task.id}(" for task in self.release.tasks]
        found = [at for at, cell in enumerate(cells) if any(d in cell.source for d in definitions)]
        return self.random.sample(found, min(len(found), 1))
