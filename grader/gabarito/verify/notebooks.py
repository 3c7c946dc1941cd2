"""The last proof: the real grader gives the solved notebooks full marks, and the handout none."""

from dataclasses import replace
from pathlib import Path

from gabarito.core.calls import Failure
from gabarito.core.errors import UserError
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.variants import VariantDrawer
from gabarito.grading.batch import default_jobs, in_parallel
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.notebooks import read_cells
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease
from gabarito.release.writing import solved_notebook_name, student_folders
from gabarito.sandbox.sandbox import NotIsolated
from gabarito.selfcheck.explain import explain_failure
from gabarito.verify.options import ProofOptions, advice_on_time

_OUT_OF_TIME = ("out-of-time", "out-of-total-time")
_REMEDY = (
    "Mend the answer so that it works in a notebook, with no network and only the assignment's "
    "`data`."
)


def prove_notebooks(drawer: VariantDrawer, folder: Path, options: ProofOptions) -> None:
    """`folder` holds a release that `drawer` has just drawn."""
    stored, settings = StoredRelease(folder), Settings(options.timeout, python=options.python)
    try:
        _prove(drawer, stored, settings)
    except NotIsolated:
        # This is the author's own code, which `verify` has already run unconfined.
        _prove(drawer, stored, replace(settings, trust_submissions=True))


def _prove(drawer: VariantDrawer, stored: StoredRelease, settings: Settings) -> None:
    release = stored.release
    folders = list(student_folders(release).values())
    solved = [stored.private / "solutions" / solved_notebook_name(release, f) for f in folders]
    handout = stored.private.parent / "student" / folders[0] / f"{release.name}.ipynb"
    with Grader(stored, settings) as grader:

        def grade(path: Path) -> Result:
            cells = read_cells(path.read_bytes(), path.name)
            return grader.grade(Submission(path.name, "", cells))

        blank, *results = in_parallel(grader, grade, [handout, *solved], default_jobs())
    for result in (*results, blank):
        if not result.items:
            reasons = " ".join([*result.flags, *result.notes])
            raise drawer.entry.error(f"its notebook cannot be graded. {reasons}")
    if not blank.max_score:
        raise drawer.entry.error(
            "every item has `points: 0`, so there is no grade. Give one points."
        )
    for result in results:
        _require_full_marks(drawer, stored, result, settings.timeout)
    for item in blank.items:
        if item.score:
            raise drawer.entry.error(
                f"the blank handout earns {item.score:g} on `{item.id}`. Take its answer out of "
                "`setup`, `variant_setup` and the demos."
            )


def _require_full_marks(
    drawer: VariantDrawer, stored: StoredRelease, result: Result, timeout: float
) -> None:
    items = stored.release.items(stored.variant(result.variant)) if result.variant else []
    left_to_a_person = {item.id for item in items if kind_of(item).is_marked_by_hand}
    for item in result.items:
        is_right = item.score == item.max_score if item.max_score else item.outcome == "right"
        if is_right or (item.outcome in ("pending", "ungraded") and item.id in left_to_a_person):
            continue
        found = " ".join([item.message, *result.notes, *result.flags])
        # A given cell that ran out of time shows only in the notes.
        late = (explain_failure(Failure(kind), drawer.language) for kind in _OUT_OF_TIME)
        is_slow = item.outcome == "out_of_time" or any(said in found for said in late)
        remedy = advice_on_time(timeout) if is_slow else _REMEDY
        raise UserError(
            f"{_file_of(drawer, item.id)}: graded as a student's, the solved notebook earns "
            f"{item.score or 0:g} of {item.max_score:g} on `{item.id}`. {found} {remedy}"
        )


def _file_of(drawer: VariantDrawer, item: str) -> str:
    course = drawer.course
    if isinstance(drawer.entry.spec, AssignmentSpec):
        if item in drawer.entry.spec.tasks:
            return course.tasks(drawer.name).solutions(item).model.where
        for index, block in enumerate(drawer.entry.spec.body):
            if not block.question and block.item == item:
                return drawer.entry.document.where("body", index)
    pergunta = item if item in course.question_files else item.rpartition("-")[0]
    return course.question(pergunta).document.where()
