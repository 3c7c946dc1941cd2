"""Simulated classes to grade."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.measure import GABARITO, JOBS, ROOT, median_seconds, seconds
from gabarito.core.files import write_file
from gabarito.core.records.variant import Variant
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer
from gabarito.demo.students import Simulator, StudentKind
from gabarito.release.handout import notebook_file
from gabarito.release.stored import StoredRelease

MAIN, QUIZ = "ols-mle", "regression-quiz"
CLASS_SIZE = 200
ALL_RIGHT: list[StudentKind] = ["right"] * CLASS_SIZE
_TEN: list[StudentKind] = ["right", "mistaken", "right", "right", "messy"]
_TEN += ["mistaken", "right", "right", "mistaken", "right"]
REALISTIC = _TEN * (CLASS_SIZE // 10)


@dataclass
class Assignment:
    folder: Path
    stored: StoredRelease
    simulator: Simulator

    @classmethod
    def build(cls, name: str, folder: Path, seed: int) -> "Assignment":
        seconds(GABARITO, "build", name, "--out", folder / "release", "--seed", seed)
        stored = StoredRelease(folder / "release")
        drawer = VariantDrawer(Course(ROOT), name, seed, stored.release.language)
        return cls(folder, stored, Simulator(drawer, stored.release, seed))

    @cached_property
    def variant(self) -> Variant:
        """The whole class has the same one."""
        return self.stored.variant(next(iter(self.stored.release.variants)))

    def write_class(self, label: str, kinds: list[StudentKind]) -> Path:
        """Each notebook has its own name in its code, so no run can be reused for another."""
        for number, kind in enumerate(kinds):
            cells = self.simulator.notebook(
                self.variant, kind, number, f"Simulated {number}", f"s{number}"
            )
            write_file(self.folder / label / f"s{number:04}.ipynb", notebook_file(cells))
        return self.folder / label

    def grading_seconds(self, submissions: Path, kinds: list[StudentKind]) -> float:
        """The whole command, from cold. Its grades are checked, so that speed hides no failure."""
        out = self.folder / f"{submissions.stem}-results"
        command = (GABARITO, "grade", self.stored.private.parent, submissions, "--jobs", JOBS)
        taken = median_seconds(*command, "--out", f"{out}-{{}}")
        lines = Path(f"{out}-0/results.jsonl").read_bytes().splitlines()
        results = sorted(map(json.loads, lines), key=lambda result: result["source"])
        for kind, result in zip(kinds, results, strict=True):
            perfect = all(item["score"] in (None, item["max_score"]) for item in result["items"])
            if perfect != (kind != "mistaken") or len(result["isolation"]) < 5:
                raise RuntimeError(f"{result['source']}, a {kind} notebook, was graded wrongly")
        return taken
