"""Building a release that has been proved: its very cases, its variants and its notebooks."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path

from gabarito.core.errors import Faults
from gabarito.core.forking import in_background
from gabarito.core.records.release import Release, Task
from gabarito.core.records.variant import Variant
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.variants import VariantDrawer
from gabarito.grading.batch import default_jobs
from gabarito.items.task.derived.deriving import with_derived_mistakes
from gabarito.items.task.proof import draw_proven_task
from gabarito.release.writing import drafted_release, release_record
from gabarito.verify.assignments import prove_assignment, prove_handout_text
from gabarito.verify.notebooks import prove_notebooks
from gabarito.verify.options import DEFAULT_OPTIONS, ProofOptions
from gabarito.verify.questions import draw_proven_variants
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
    with ExitStack() as background:
        started = _prove_files(drawer, background)
        variants = draw_proven_variants(drawer, labels)
        tasks = tuple(finish() for finish in started)
    release = release_record(drawer, tasks, variants, personal)
    with drafted_release(drawer, release, variants, out) as draft:
        prove_notebooks(drawer, draft, options)
    return release, variants


def _prove_files(drawer: VariantDrawer, background: ExitStack) -> list[Callable[[], Task]]:
    """The tasks come before the notebook's blocks, which are proved while mistakes are derived."""
    course, started = drawer.course, []
    with Faults() as faults:
        with faults.collect():
            prove_handout_text(course, drawer.name)
        if isinstance(drawer.entry.spec, AssignmentSpec):
            for task in course.tasks(drawer.name).files:
                with faults.collect():
                    prove_task_text(course, drawer.name, task)
                    prove_solutions_fit(course.tasks(drawer.name), task)
            if not faults.messages:
                with faults.collect():
                    started = _started_tasks(drawer, background)
            prove_assignment(course, drawer.name, range(2))
    return started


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
    if not derive:
        return tuple(_drawn_tasks(drawer))
    with ExitStack() as background:
        return tuple(finish() for finish in _started_tasks(drawer, background))


def _drawn_tasks(drawer: VariantDrawer) -> Iterator[Task]:
    if isinstance(drawer.entry.spec, AssignmentSpec):
        tasks = drawer.course.tasks(drawer.name)
        for name in tasks.files:
            yield draw_proven_task(tasks, name, drawer.language, drawer.seed)


def _started_tasks(drawer: VariantDrawer, background: ExitStack) -> list[Callable[[], Task]]:
    """Each is drawn and proved here, while the mistakes of those before it are being derived."""
    if not isinstance(drawer.entry.spec, AssignmentSpec):
        return []
    tasks = drawer.course.tasks(drawer.name)
    derive = partial(with_derived_mistakes, tasks, drawer.language)
    # Each fork slows this process down too, so there is only one for each spare core.
    forks = min(max(default_jobs() - 1, 1), len(tasks.files))
    queues = [background.enter_context(in_background(derive)) for _ in range(forks)]
    return [queue(task) for queue, task in zip(cycle(queues), _drawn_tasks(drawer))]
