"""Building a release that has been proved: its very cases, its variants and its notebooks."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gabarito.core.errors import Faults
from gabarito.core.records.release import Release, Task
from gabarito.core.records.variant import Variant
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.variants import VariantDrawer
from gabarito.items.task.derived.deriving import with_derived_mistakes
from gabarito.items.task.drawing import output_on
from gabarito.items.task.proof import draw_proven_task
from gabarito.release.writing import drafted_release, release_record
from gabarito.verify.assignments import prove_assignment, prove_handout_text
from gabarito.verify.notebooks import prove_notebooks
from gabarito.verify.options import DEFAULT_OPTIONS, ProofOptions
from gabarito.verify.questions import prove_questions_in
from gabarito.verify.tasks import prove_solutions_fit, prove_task_text


def build_release(
    drawer: VariantDrawer,
    labels: Sequence[str],
    out: Path,
    *,
    personal: bool = False,
    options: ProofOptions = DEFAULT_OPTIONS,
) -> tuple[Release, list[Variant]]:
    """`personal` says that the labels are students' ids."""
    course = drawer.course
    with Faults() as faults:
        with faults.collect():
            prove_handout_text(course, drawer.name)
        if isinstance(drawer.entry.spec, AssignmentSpec):
            for task in course.tasks(drawer.name).files:
                with faults.collect():
                    prove_task_text(course, drawer.name, task)
                    prove_solutions_fit(course.tasks(drawer.name), task)
            prove_assignment(course, drawer.name, range(2))
    tasks = proven_tasks(drawer)
    variants = [drawer.draw(label) for label in labels]
    prove_questions_in(course, variants)
    release = release_record(drawer, tasks, variants, personal)
    with drafted_release(drawer, release, variants, out) as draft:
        prove_notebooks(drawer, draft, options)
    return release, variants


def prove_trial_release(drawer: VariantDrawer, label: str, options: ProofOptions) -> str:
    """Build one variant, only to grade its notebooks. Returns a summary."""
    variants = [drawer.draw(label)]
    release = release_record(drawer, proven_tasks(drawer, derive=False), variants, personal=False)
    with (
        tempfile.TemporaryDirectory() as folder,
        drafted_release(drawer, release, variants, Path(folder)) as draft,
    ):
        prove_notebooks(drawer, draft, options)
    return "the solved one earns full marks, and the blank one none"


def proven_tasks(drawer: VariantDrawer, *, derive: bool = True) -> tuple[Task, ...]:
    """Derived mistakes take time, and serve only a release that students will get."""
    if not isinstance(drawer.entry.spec, AssignmentSpec):
        return ()
    tasks = drawer.course.tasks(drawer.name)
    # All are proved before any mistake is derived, so that a fault is reported soon.
    drawn = [draw_proven_task(tasks, name, drawer.language, drawer.seed) for name in tasks.files]
    return tuple(
        with_derived_mistakes(tasks, task, drawer.language, partial(output_on, tasks, task.id))
        if derive
        else task
        for task in drawn
    )
