"""Proving a task: its text, its solutions, and that its cases tell right from wrong."""

import time
from contextlib import suppress

from gabarito.core.errors import Faults, UserError
from gabarito.core.files import shown_path
from gabarito.core.records.release import Task
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.course import Course
from gabarito.items.randomness import FALSE_ALARMS_NOTICE, SEEDS_PROVED
from gabarito.items.task.derived.coverage import edit_coverage
from gabarito.items.task.drawing import draw_task, output_on
from gabarito.items.task.proof import prove_task
from gabarito.items.task.task_set import TaskSet
from gabarito.specs.text_checks import prove_text
from gabarito.specs.yamlfile import SpecFile
from gabarito.verify.options import advice_on_time
from gabarito.verify.usable_tasks import CourseOfUsableTasks


def prove_task_draws(
    course: CourseOfUsableTasks, assignment: str, name: str, seeds: range, timeout: float
) -> str:
    """Returns a summary of its margins, and of the edits that its hidden cases catch."""
    with Faults() as faults:
        with faults.collect():
            prove_task_text(course, assignment, name)
        tasks, language = course.tasks(assignment), course.languages[0]
        if error := course.set_aside[assignment].get(name):
            raise error
        if name not in tasks.files:
            raise stray_task(course.assignment(assignment), name)
        with faults.collect():
            prove_solutions_fit(tasks, name)
        draws, margins = [], []
        for seed in seeds[:SEEDS_PROVED] if tasks.files[name].spec.random else seeds:
            started = time.process_time()
            draws.append(draw_task(tasks, name, language, seed))
            if time.process_time() - started > timeout and len(draws) == 1:
                _require_quick_model(tasks, draws[0], timeout)
            margins.append(prove_task(tasks, draws[-1]))
    solutions = tasks.solutions(name)
    nearest = min(margins, key=lambda margin: margin.wrong)
    detail = f"{len(solutions.right)} right within {max(m.right for m in margins):.1g}"
    if solutions.wrong:
        detail += f"; {len(solutions.wrong)} wrong beyond {nearest.wrong:.2g}"
        detail += f" ({nearest.nearest_mistake})"
    if draws[0].is_random:
        return f"{detail}; {FALSE_ALARMS_NOTICE}"
    coverage = edit_coverage(tasks, draws)
    if edits := coverage.caught + len(coverage.missed):
        detail += f"; {coverage.caught} of {edits} edits caught"
    return "".join([detail, *(f"\n    not caught: {edit}" for edit in coverage.missed)])


def _require_quick_model(tasks: TaskSet, task: Task, timeout: float) -> None:
    """The solved notebook would show this too, but only after many more slow draws."""
    model = tasks.solutions(task.id).model
    for case in (*task.hidden, *task.public):
        started = time.thread_time()
        # Whether the model answer is right is for the task's proof to say.
        with suppress(Exception):
            output_on(tasks, task.id, model.function, case)
        if (seconds := time.thread_time() - started) > timeout:
            took = f"the model answer of `{task.id}` takes {seconds:.1f} s on one case."
            raise UserError(f"{model.where}: {took} {advice_on_time(timeout)}")


def stray_task(assignment: SpecFile[AssignmentSpec], task: str) -> UserError:
    return assignment.error(f"{task}.yaml is stray. Add `- task: {task}`, or delete it.", "body")


def prove_task_text(course: Course, assignment: str, name: str) -> None:
    task, data = course.task_as_written(assignment, name), ()
    # An assignment that cannot be read has its own report.
    with suppress(UserError):
        data = course.handout_as_written(assignment).spec.data
    prove_text(task, course.languages, lambda keys: False, data)


def prove_solutions_fit(tasks: TaskSet, name: str) -> None:
    task, solutions = tasks.files[name], tasks.solutions(name)
    with Faults() as faults:
        for needed in sorted(solutions.imported_tasks - set(task.spec.requires)):
            message = f"the model answer calls `{needed}`. Add it to `requires`."
            faults.add(task.error(message, "requires"))
        for unused in solutions.unused:
            remedy = "Label it @right or @mistake, or delete it."
            faults.add(
                UserError(f"{shown_path(solutions.path)}: nothing uses `{unused}`. {remedy}")
            )
