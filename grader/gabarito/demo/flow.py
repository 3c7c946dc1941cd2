"""Build, simulate, grade, mark, and grade again."""

import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gabarito.autograder.package import write_autograder
from gabarito.classroom import job as names
from gabarito.classroom.grade import grade_class
from gabarito.classroom.job import Job
from gabarito.classroom.summary import summary
from gabarito.course.course import Course
from gabarito.course.location import bundled_course
from gabarito.demo.moodle import DEMO_CLASS, mark_written_answers, write_download
from gabarito.demo.students import Simulator
from gabarito.draw.variants import VariantDrawer, numbered
from gabarito.errors import UserError
from gabarito.files import file_names, write_file
from gabarito.grading.grader import Settings
from gabarito.release.build import build_release
from gabarito.release.store import StoredRelease
from gabarito.sandbox.sandbox import NotIsolated
from gabarito.selfcheck.phrase import Language

ASSIGNMENT = "ols-mle"
SEED = 1
TIMEOUT = 1.0
_SIGN = "SIMULATED.txt"
_PARTS = ("release", "downloads", "results")


def run_demo(out: Path, language: Language, say: Callable[[str], None]) -> None:
    _clear(out)
    say(f"1. Verifying and building {ASSIGNMENT}")
    drawer = VariantDrawer(Course(bundled_course()), ASSIGNMENT, SEED, language)
    release, (variant,) = build_release(drawer, numbered(1), out / "release")
    write_autograder(StoredRelease(out / "release"))

    say("2. Simulating a Moodle class: right, subtly wrong, messy and broken notebooks")
    simulator = Simulator(drawer, release, SEED)
    download, worksheet = write_download(
        out / "downloads", simulator, variant, DEMO_CLASS, accidents=True
    )

    say("3. Grading it")
    job = Job(
        out / "release",
        download,
        out / "results",
        feedback="full",
        settings=Settings(TIMEOUT),
        gradebook=worksheet,
    )
    started = time.perf_counter()
    try:
        results = grade_class(job)
    except NotIsolated:
        # These notebooks are our own.
        job = replace(job, settings=Settings(TIMEOUT, trust_submissions=True))
        results = grade_class(job)
    taken = time.perf_counter() - started
    say(f"   {len(results)} simulated students in {taken:.1f} s, one of them with an endless loop")

    say(f"4. Putting simulated marks for the written answers in {names.MARKS}, and grading again\n")
    mark_written_answers(job.out / names.MARKS, simulator, leaving=2)
    results = grade_class(job)
    say(summary(job, results))
    shown = max(results, key=lambda result: len({item.outcome for item in result.items}))
    page = file_names(result.student for result in results)[shown.student]
    say("\nOpen these:")
    say(f"  {out / 'release' / 'student' / ASSIGNMENT}.ipynb")
    say(f"  {job.out / names.FEEDBACK / page}.html")
    say(f"  {job.out / names.REPORT}")


def _clear(out: Path) -> None:
    taken = [out / part for part in _PARTS if (out / part).exists()]
    if taken and not (out / _SIGN).exists():
        raise UserError(f"{taken[0]} is not from a demo, and would be lost. Choose another --out.")
    for folder in taken:
        shutil.rmtree(folder)
    write_file(
        out / _SIGN, "Every student here is simulated. `gabarito demo` replaces these files.\n"
    )
