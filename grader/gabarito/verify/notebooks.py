"""The last proof: the real grader gives the solved notebooks full marks, and the handout none."""

from pathlib import Path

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


def prove_notebooks(drawer: VariantDrawer, folder: Path, timeout: float) -> None:
    """`folder` holds a release that `drawer` has just drawn."""
    stored = StoredRelease(folder)
    try:
        _prove(drawer, stored, Settings(timeout))
    except NotIsolated:
        # This is the author's own code, which `verify` has already run unconfined.
        _prove(drawer, stored, Settings(timeout, trust_submissions=True))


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
    for result in results:
        _require_full_marks(drawer, stored, result)
    for item in blank.items:
        if item.score:
            raise drawer.entry.error(
                f"the blank handout earns {item.score:g} on `{item.id}`. Take its answer out of "
                "`setup`, `variant_setup` and the demos."
            )


def _require_full_marks(drawer: VariantDrawer, stored: StoredRelease, result: Result) -> None:
    items = stored.release.items(stored.variant(result.variant)) if result.variant else []
    left_to_a_person = {item.id for item in items if kind_of(item).is_marked_by_hand}
    for item in result.items:
        if item.score == item.max_score or (item.score is None and item.id in left_to_a_person):
            continue
        found = " ".join([item.message, *result.notes, *result.flags])
        raise UserError(
            f"{_file_of(drawer, item.id)}: graded as a student's, the solved notebook earns "
            f"{item.score or 0:g} of {item.max_score:g} on `{item.id}`. {found} Mend the answer "
            "so that it works in a notebook, with no network and only the assignment's `data`."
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
