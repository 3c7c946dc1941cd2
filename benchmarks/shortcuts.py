"""Grades the whole test corpus with shortcuts on and off: `python -m benchmarks.shortcuts`."""

import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.classes import REALISTIC, Assignment
from benchmarks.measure import JOBS, ROOT
from gabarito.core.records.submission import Submission
from gabarito.grading.batch import in_parallel
from gabarito.grading.grader import Grader, Settings
from gabarito.release.handout import notebook_cells, solved_work


def main(folder: Path) -> None:
    assignment = Assignment.build("ols-mle", folder, seed=5)
    stored, simulator = assignment.stored, assignment.simulator
    variant = stored.variant(next(iter(stored.release.variants)))
    solved = solved_work(stored.release, variant)
    corpus = yaml.safe_load((ROOT / "tests" / "corpus" / "ols-mle.yaml").read_bytes())
    notebooks = {
        f"{task} {answer['name']}": notebook_cells(
            simulator.drawer, stored.release, variant, solved | {task: answer["code"]}
        )
        for task, kinds in corpus.items()
        for answer in kinds["right"] + kinds["wrong"]
    }
    notebooks |= {
        f"{kind} {n}": simulator.notebook(variant, kind, n) for n, kind in enumerate(REALISTIC[:40])
    }
    submissions = [Submission(name, name, tuple(cells)) for name, cells in notebooks.items()]
    scores = []
    for shortcuts in (True, False):
        with Grader(stored, Settings(shortcuts=shortcuts)) as grader:
            results = in_parallel(grader, grader.grade, submissions, JOBS)
        scores.append([[item.score for item in result.items] for result in results])
    changed = [name for name, on, off in zip(notebooks, *scores, strict=True) if on != off]
    print(f"{len(notebooks)} notebooks, {len(changed)} with a different grade: {changed}")
    sys.exit(bool(changed))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
