"""Every figure in docs/benchmark.md: `python -m benchmarks.run [SECTION...]`."""

import compileall
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

import click

from benchmarks import existing, rivals
from benchmarks.bank import large_bank
from benchmarks.classes import ALL_RIGHT, CLASS_SIZE, REALISTIC, Assignment
from benchmarks.desk import marking_milliseconds
from benchmarks.existing_assignments import MODELS, TABLES
from benchmarks.measure import GABARITO, JOBS, ROOT, median_seconds, seconds, seconds_and_megabytes
from gabarito.core.files import write_file
from gabarito.course.course import Course
from gabarito.demo.moodle import write_download
from gabarito.demo.students import StudentKind
from gabarito.release.handout import notebook_cells, notebook_file, solved_work
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

Rows = Iterator[tuple[str, str]]
MAIN, QUIZ = "ols-mle", "regression-quiz"
SAMPLE = 20
"""How many of a class's notebooks otter and nbgrader are given."""


class Benchmark:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed

    @cached_property
    def main(self) -> Assignment:
        return Assignment.build(MAIN, self.folder / MAIN, self.seed)

    def side_by_side(self, assignment: Assignment, label: str, kinds: list[StudentKind]) -> Rows:
        stored, folder = assignment.stored, assignment.folder
        notebooks = assignment.write_class(label, kinds)
        sample = sorted(notebooks.iterdir())[:SAMPLE]
        ours = assignment.grading_seconds(notebooks, kinds) / len(kinds)
        autograder = rivals.plain_autograder(stored, folder / "plain.zip")
        lean = rivals.without_demonstrations(stored, sample, folder / f"{label}-lean")
        others = {
            "otter": rivals.otter_api_seconds(autograder, sample),
            "otter, demonstrations removed": rivals.otter_api_seconds(autograder, lean),
        }
        # The floor makes plain calls only, so it would do less than a lab with steps needs.
        has_steps = any(case.steps for task in stored.release.tasks for case in task.hidden)
        if kinds == ALL_RIGHT and not has_steps:
            floor = (sys.executable, "-m", "benchmarks.floor", stored.private, notebooks, JOBS)
            others["the floor"] = median_seconds(*floor) / len(kinds)
            if assignment is self.main:
                others["nbgrader"] = rivals.nbgrader_seconds(stored, sample, folder / "nbgrader")
        title = f"{stored.release.name}, {len(kinds)} {label}"
        yield f"{title}: Gabarito", f"{ours * 1000:.1f} ms each"
        for name, theirs in others.items():
            yield f"{title}: {name}", f"{theirs * 1000:.1f} ms each, {theirs / ours:.3g} times ours"

    def right(self) -> Rows:
        return self.side_by_side(self.main, "right", ALL_RIGHT)

    def realistic(self) -> Rows:
        return self.side_by_side(self.main, "realistic", REALISTIC)

    def other(self, name: str) -> Rows:
        assignment = Assignment.build(name, self.folder / name, self.seed)
        return self.side_by_side(assignment, "right", ALL_RIGHT)

    def existing(self) -> Rows:
        title, folder = "pandas and matplotlib", self.folder / "tables"
        return existing.side_by_side(title, TABLES, CLASS_SIZE, 2 * SAMPLE, folder, self.seed)

    def training(self) -> Rows:
        title, folder = "Training models", self.folder / "models"
        return existing.side_by_side(title, MODELS, SAMPLE, SAMPLE, folder, self.seed)

    def single(self) -> Rows:
        stored, folder = self.main.stored, self.main.folder
        (notebook,) = self.main.write_class("single", ["right"]).iterdir()
        yield "One notebook: Gabarito", f"{self.main.grading_seconds(notebook, ['right']):.2f} s"
        zips = {
            "plain tests": rivals.plain_autograder(stored, folder / "plain.zip"),
            "our zip": stored.private / "autograder.zip",
        }
        for name, path in zips.items():
            taken = median_seconds("otter", "run", "-a", path, "-o", folder, notebook)
            yield f"One notebook: otter run, {name}", f"{taken:.2f} s"

    def scale(self) -> Rows:
        stored = self.main.stored
        variant = stored.variant(next(iter(stored.release.variants)))
        for size in (CLASS_SIZE, 25 * CLASS_SIZE):
            folder, kinds = self.folder / f"moodle-{size}", REALISTIC * (size // CLASS_SIZE)
            files = write_download(folder, self.main.simulator, variant, kinds, accidents=False)
            command = (GABARITO, "grade", stored.private.parent, files[0], "--gradebook", files[1])
            options = ("--out", folder / "results", "--jobs", JOBS)
            taken, memory = seconds_and_megabytes(*command, *options)
            title = f"A Moodle download of {size}, realistic"
            yield title, f"{taken / size * 1000:.1f} ms each, {memory:.0f} MB"
            yield f"{title}: nothing new", f"{median_seconds(*command, *options):.2f} s"
            full = seconds(*command, *options, "--feedback", "full")
            yield f"{title}: again, for full feedback", f"{full:.2f} s"

    def endless(self) -> Rows:
        """One right notebook, but that each task in turn never returns."""
        stored, folder = self.main.stored, self.main.folder
        variant = stored.variant(next(iter(stored.release.variants)))
        solved, times = solved_work(stored.release, variant), {}
        for task in (None, *stored.release.tasks):
            name = task.id if task else "right"
            loop = {name: f"def {name}(*arguments):\n    while True:\n        pass"} if task else {}
            cells = notebook_cells(
                self.main.simulator.drawer, stored.release, variant, solved | loop
            )
            write_file(notebook := folder / "endless" / f"{name}.ipynb", notebook_file(cells))
            out = notebook.with_suffix("")
            times[name] = seconds(GABARITO, "grade", stored.private, notebook, "--out", out)
        usual = times.pop("right")
        for name, taken in times.items():
            yield f"An endless loop in {name}", f"{(taken - usual) / DEFAULT_TIMEOUT:.2f} timeouts"

    def bank(self) -> Rows:
        return large_bank(self.folder / "bank")

    def printing(self) -> Rows:
        for versions in (200, 2000):
            command = ("export", QUIZ, "--to", "pdf", "--variants", versions, "--seed", self.seed)
            out = self.folder / f"printed-{versions}"
            taken, memory = seconds_and_megabytes(GABARITO, *command, "--out", out)
            yield f"{versions} printed versions", f"{taken:.1f} s, {memory:.0f} MB"

    def desk(self) -> Rows:
        out, size = self.folder / "desk-results", 10 * CLASS_SIZE
        notebooks = self.main.write_class("desk", REALISTIC * 10)
        seconds(GABARITO, "grade", self.main.stored.private.parent, notebooks, "--out", out)
        times = marking_milliseconds(out)
        middle, most = times[len(times) // 2], times[len(times) * 95 // 100]
        yield (
            f"The desk, {size} students: saving a mark and showing the next answer",
            f"median {middle:.0f} ms, 95% within {most:.0f} ms",
        )

    def authoring(self) -> Rows:
        out, seed = self.folder / "out", ("--seed", self.seed)
        export = ("export", QUIZ, "--variants", 100, *seed, "--to")
        commands = {
            "--help": ("--help",),
            "list": ("list",),
            "preview of a plot item": ("preview", "candidate-lines", "--out", f"{out}.html"),
            "Moodle export of 100 variants": (*export, "moodle", "--out", f"{out}.xml"),
            "100 PDF exams": (*export, "pdf", "--out", f"{out}-pdf-{{}}"),
            f"build {MAIN}": ("build", MAIN, *seed, "--out", f"{out}-lab-{{}}"),
            "build 1,000 quiz variants": (
                "build",
                QUIZ,
                "--variants",
                1000,
                *seed,
                "--out",
                f"{out}-{{}}",
            ),
        }
        for name, command in commands.items():
            yield name, f"{median_seconds(GABARITO, *command):.2f} s"
        yield "verify the whole course", f"{seconds(GABARITO, 'verify', '--fresh'):.1f} s"
        yield self._solved_variants(Path(f"{out}-0"))

    def _solved_variants(self, release: Path) -> tuple[str, str]:
        out = self.folder / "variant-results"
        taken = seconds(GABARITO, "grade", release, release / "private" / "solutions", "--out", out)
        results = list(map(json.loads, (out / "results.jsonl").read_bytes().splitlines()))
        full = sum(result["score"] == result["max_score"] for result in results)
        variants = [json.loads(path.read_bytes()) for path in release.glob("private/variants/*")]
        distinct = len({json.dumps(variant["questions"]) for variant in variants})
        return (
            "grade their solved notebooks",
            f"{taken:.1f} s; {distinct} distinct, {full} with full marks",
        )


SECTIONS: dict[str, Callable[[Benchmark], Rows]] = {
    name: getattr(Benchmark, name)
    for name in (
        "right",
        "realistic",
        "existing",
        "training",
        "single",
        "scale",
        "endless",
        "desk",
        "authoring",
        "bank",
        "printing",
    )
} | {
    name: partial(Benchmark.other, name=name)
    for name in Course(ROOT).assignment_files
    if name != MAIN
}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--seed", default=2027, show_default=True)
def main(sections: tuple[str, ...], seed: int) -> None:
    # An installed package has its bytecode, as otter and nbgrader do here.
    compileall.compile_dir(ROOT / "grader", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder), seed)
        for section in sections or SECTIONS:
            for work, figure in SECTIONS[section](benchmark):
                click.echo(f"| {work} | {figure} |")


if __name__ == "__main__":
    main()
