"""Build, simulate, grade, mark, and grade again."""

import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gabarito.api.course import open_course
from gabarito.core.errors import UserError
from gabarito.core.files import file_names, write_file
from gabarito.core.messages import Language
from gabarito.course.course import Course
from gabarito.course.location import bundled_course
from gabarito.course.variants import VariantDrawer
from gabarito.demo.moodle import DEMO_CLASS, mark_written_answers, write_download
from gabarito.demo.students import Simulator
from gabarito.gradebook import files
from gabarito.release.stored import StoredRelease
from gabarito.sandbox.sandbox import NotIsolated

ASSIGNMENT = "ols-mle"
SEED = 1
TIMEOUT = 1.0
_SIGN = "SIMULATED.txt"
_PARTS = ("release", "downloads", "results")


def run_demo(out: Path, language: Language | None, tell: Callable[[str], None]) -> None:
    _clear(out)
    tell(f"1. Verifying and building {ASSIGNMENT}")
    release = open_course(bundled_course()).build(
        ASSIGNMENT, out / "release", seed=SEED, language=language
    )

    tell("2. Simulating a Moodle class: right, subtly wrong, messy and broken notebooks")
    stored = StoredRelease(release.folder)
    drawer = VariantDrawer(Course(bundled_course()), ASSIGNMENT, SEED, release.language)
    simulator = Simulator(drawer, stored.release, SEED)
    (variant,) = map(stored.variant, release.variants)
    download, worksheet = write_download(
        out / "downloads", simulator, variant, DEMO_CLASS, accidents=True
    )

    tell("3. Grading it")
    grade = partial(
        release.grade,
        download,
        out / "results",
        gradebook=worksheet,
        feedback="full",
        timeout=TIMEOUT,
    )
    started = time.perf_counter()
    try:
        graded = grade()
    except NotIsolated:
        # These notebooks are our own, so they can be trusted.
        graded = grade(trust_submissions=True)
    taken = time.perf_counter() - started
    size = len(graded.results())
    tell(f"   {size} simulated students in {taken:.1f} s, one of them with an endless loop")

    tell(
        f"4. Putting simulated marks for the written answers in {files.MARKS}, and grading again\n"
    )
    mark_written_answers(graded.folder / files.MARKS, simulator, leaving=2)
    graded.update()
    tell(graded.summary())
    results = graded.results()
    shown = max(results, key=lambda result: len({item.outcome for item in result.items}))
    page = file_names(result.student for result in results)[shown.student]
    tell("\nOpen these:")
    tell(f"  {out / 'release' / 'student' / ASSIGNMENT}.ipynb")
    tell(f"  {graded.folder / files.FEEDBACK / page}.html")
    tell(f"  {graded.folder / files.REPORT}")


def _clear(out: Path) -> None:
    taken = [out / part for part in _PARTS if (out / part).exists()]
    if taken and not (out / _SIGN).exists():
        raise UserError(f"{taken[0]} is not from a demo, and would be lost. Choose another --out.")
    for folder in taken:
        shutil.rmtree(folder)
    write_file(
        out / _SIGN, "Every student here is simulated. `gabarito demo` replaces these files.\n"
    )
