"""Build, simulate, grade, mark, and grade again."""

import shlex
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gabarito.api.course import open_course
from gabarito.api.graded_class import GradedClass
from gabarito.core.errors import UserError
from gabarito.core.files import file_names, shown_path, write_file
from gabarito.core.messages import Language, phrase
from gabarito.course.course import Course
from gabarito.course.location import bundled_course
from gabarito.course.variants import VariantDrawer
from gabarito.demo.moodle import DEMO_CLASS, write_download
from gabarito.demo.students import Simulator
from gabarito.gradebook import files
from gabarito.release.stored import StoredRelease
from gabarito.sandbox.sandbox import NotIsolated

ASSIGNMENT = "ols-mle"
SEED = 1
TIMEOUT = 1.0
_DEMO_NOTICE = "SIMULATED.txt"
_PARTS = ("release", "downloads", "results")
_ANSWERS_LEFT = 6
_COMMENT = phrase("A simulated mark.")
_MARKER = phrase("Simulated TA")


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
    except NotIsolated as refusal:
        tell(f"   {refusal}")
        tell("   The demo goes on WITHOUT ISOLATION, since its notebooks are Gabarito's own.")
        graded = grade(trust_submissions=True)
    taken = time.perf_counter() - started
    size = len(graded.results())
    tell(f"   {size} simulated students in {taken:.1f} s, one of them with an endless loop")

    tell("4. Giving most of the written answers simulated marks, and grading again\n")
    _mark_written_answers(graded, simulator)
    graded.update()
    tell(graded.summary())
    results = graded.results()
    shown = max(results, key=lambda result: len({item.outcome for item in result.items}))
    page = file_names(result.student for result in results)[shown.student]
    tell("\nOpen these:")
    tell(f"  {out / 'release' / 'student' / ASSIGNMENT}.ipynb")
    tell(f"  {graded.folder / files.FEEDBACK / page}.html")
    tell(f"  {graded.folder / files.REPORT}")
    tell("\nTo mark the rest in your browser, open the desk:")
    tell(f"  {shlex.join([_command(), 'mark', str(graded.folder)])}")


def _mark_written_answers(graded: GradedClass, simulator: Simulator) -> None:
    language = simulator.release.language
    results = graded.results()
    waiting = [(r.student, i.id) for r in results for i in r.items if i.outcome == "pending"]
    for student, item in waiting[:-_ANSWERS_LEFT]:
        lines = graded.answer(student, item).authors_rubric
        ticks = [line.id for line in lines if simulator.random.random() < 0.7]
        score = None if ticks else 0
        graded.mark(student, item, score, _COMMENT(language), ticks=ticks, by=_MARKER(language))


def _command() -> str:
    """As the user can type it: after `make demo`, it is not on the path."""
    if shutil.which("gabarito"):
        return "gabarito"
    return str(shown_path(Path(sys.executable).with_name("gabarito")))


def _clear(out: Path) -> None:
    taken = [out / part for part in _PARTS if (out / part).exists()]
    if taken and not (out / _DEMO_NOTICE).exists():
        raise UserError(f"{taken[0]} is not from a demo, and would be lost. Choose another --out.")
    for folder in taken:
        shutil.rmtree(folder)
    write_file(
        out / _DEMO_NOTICE,
        "Every student here is simulated. `gabarito demo` replaces these files.\n",
    )
