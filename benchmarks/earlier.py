"""Version 0.1.0 and this one, in turns, on that version's course, releases and classes."""

import compileall
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import TypeVar

from benchmarks.authoring import authoring_commands
from benchmarks.classes import CLASS_SIZE, MAIN
from benchmarks.measure import JOBS, ROOT, Word, numbered, seconds, seconds_and_megabytes

COMMIT = "71cff67"
REPEATS = 3
LARGE_CLASS = 5 * CLASS_SIZE
Figure = TypeVar("Figure")

# This program runs in the earlier checkout, so it uses that version's names.
_WRITE_CLASSES = """
import sys
from pathlib import Path
from benchmarks.classes import ALL_RIGHT, REALISTIC, Assignment
from gabarito.demo.moodle import write_download
folder, seed, main, large = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3], int(sys.argv[4])
for path in Path("exercises").glob("*/assignment.yaml"):
    lab = Assignment.build(path.parent.name, folder / path.parent.name, seed)
    lab.write_class("right", ALL_RIGHT)
    if path.parent.name == main:
        lab.write_class("realistic", REALISTIC)
        lab.write_class("single", ["right"])
        variant = lab.stored.variant(next(iter(lab.stored.release.variants)))
        kinds = REALISTIC * (large // len(REALISTIC))
        files = write_download(folder / "moodle", lab.simulator, variant, kinds, accidents=False)
        files[0].rename(folder / "download.zip")
        files[1].rename(folder / "gradebook.csv")
"""
# The earlier version did not grade the notebooks that it built, so that proof is left out.
_WITHOUT_PROOF = """
from gabarito.cli import main
from gabarito.verify import building
assert building.prove_notebooks
building.prove_notebooks = lambda *_: None
main()
"""


class BothVersions:
    def __init__(self, folder: Path) -> None:
        self.checkout = folder / "checkout"
        self.checkout.mkdir(parents=True)
        seconds("git", "archive", "--output", folder / "earlier.tar", COMMIT)
        shutil.unpack_archive(folder / "earlier.tar", self.checkout)
        compileall.compile_dir(self.checkout / "grader", quiet=1)

    def python(self, version: Path) -> tuple[Word, ...]:
        return ("env", f"PYTHONPATH={version / 'grader'}", sys.executable)

    def in_turns(
        self, measure: Callable[..., Figure], command: tuple[Word, ...], repeat: int = 0
    ) -> list[Figure]:
        """The earlier version's figure and then this one's, each with an output of its own."""
        figures = []
        for version in (self.checkout, ROOT):
            words = numbered(command, f"{version.name}-{repeat}")
            has_proof = version == ROOT and words[0] == "build"
            program = ("-c", _WITHOUT_PROOF) if has_proof else ("-m", "gabarito")
            figures.append(measure(*self.python(version), *program, *words, cwd=self.checkout))
        return figures

    def median_times(self, command: tuple[Word, ...]) -> str:
        turns = [self.in_turns(seconds, command, repeat) for repeat in range(REPEATS)]
        return _compared(*map(median, zip(*turns, strict=True)))


def _compared(before: float, now: float, unit: str = "s") -> str:
    return f"{before:.2f} {unit} then, {now:.2f} {unit} now: {now / before:.2f} times"


def against_earlier_version(folder: Path, seed: int) -> Iterator[tuple[str, str]]:
    both = BothVersions(folder)
    for name, command in authoring_commands(folder / "out", seed).items():
        yield f"0.1.0, {name}", both.median_times(command)

    arguments = (folder, seed, MAIN, LARGE_CLASS)
    seconds(*both.python(both.checkout), "-c", _WRITE_CLASSES, *arguments, cwd=both.checkout)
    classes = [
        folder / MAIN / "single",
        folder / MAIN / "realistic",
        *sorted(folder.glob("*/right")),
    ]
    for sent in classes:
        command = ("grade", sent.parent / "release", sent, "--jobs", JOBS, "--out", f"{sent}-{{}}")
        yield f"0.1.0, grade {sent.parent.name}, {sent.name}", both.median_times(command)

    command = ("grade", folder / MAIN / "release", folder / "download.zip", "--jobs", JOBS)
    command += ("--gradebook", folder / "gradebook.csv", "--out", folder / "large-{}")
    turns = [both.in_turns(seconds_and_megabytes, command, repeat) for repeat in range(REPEATS)]
    times = [median(turn[version][0] for turn in turns) for version in (0, 1)]
    memories = [median(turn[version][1] for turn in turns) for version in (0, 1)]
    title = f"0.1.0, a Moodle download of {LARGE_CLASS}"
    yield title, _compared(times[0], times[1])
    yield f"{title}: memory", _compared(memories[0], memories[1], "MB")
    before, now = both.in_turns(seconds, command)
    yield f"{title}: nothing new", _compared(before, now)
