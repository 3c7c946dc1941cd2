"""The timings in docs/benchmark.md: `python -m benchmarks.run [SECTION...]`."""

import compileall
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click

from benchmarks import existing, rivals
from benchmarks.authoring import authoring
from benchmarks.bank import large_bank
from benchmarks.classes import ALL_RIGHT, CLASS_SIZE, MAIN, QUIZ, REALISTIC, Assignment
from benchmarks.costly_answers import endless_loops, unforeseen_slips
from benchmarks.desk import marking_milliseconds
from benchmarks.earlier import against_earlier_version
from benchmarks.existing_assignments import MODELS, TABLES
from benchmarks.measure import GABARITO, JOBS, ROOT, median_seconds, seconds, seconds_and_megabytes
from benchmarks.self_check import self_checks
from gabarito.course.course import Course
from gabarito.demo.moodle import write_download
from gabarito.demo.students import StudentKind

Rows = Iterator[tuple[str, str]]
LABS = list(Course(ROOT).assignment_files)
SAMPLE = 20
"""How many of a class's notebooks otter and nbgrader are given."""


class Benchmark:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed
        self._built: dict[str, Assignment] = {}

    def lab(self, name: str) -> Assignment:
        if name not in self._built:
            self._built[name] = Assignment.build(name, self.folder / name, self.seed)
        return self._built[name]

    @property
    def main(self) -> Assignment:
        return self.lab(MAIN)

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
        return self.side_by_side(self.lab(name), "right", ALL_RIGHT)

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
        stored, variant = self.main.stored, self.main.variant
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
        return endless_loops(self.main)

    def slips(self) -> Rows:
        return unforeseen_slips(self.main)

    def checks(self) -> Rows:
        for name in LABS:
            yield from self_checks(self.lab(name))

    def api(self) -> Rows:
        notebooks = self.main.write_class("api", ALL_RIGHT)
        program = "import gabarito, sys; gabarito.open_release(sys.argv[1]).grade(*sys.argv[2:])"
        paths = (self.main.stored.private.parent, notebooks, f"{notebooks}-{{}}")
        taken = median_seconds(sys.executable, "-c", program, *paths) / CLASS_SIZE
        yield f"{MAIN}, {CLASS_SIZE} right: the Python API", f"{taken * 1000:.1f} ms each"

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
        return authoring(self.folder / "out", self.seed)

    def earlier(self) -> Rows:
        return against_earlier_version(self.folder / "earlier", self.seed)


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
        "slips",
        "checks",
        "api",
        "desk",
        "authoring",
        "bank",
        "printing",
        "earlier",
    )
} | {name: partial(Benchmark.other, name=name) for name in LABS if name != MAIN}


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
