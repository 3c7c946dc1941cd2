"""Verifying a course, or named parts of it, one finding at a time."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gabarito.core.errors import Faults, GraderFault, UserError, require_known
from gabarito.core.files import shown_path
from gabarito.course.course import Course
from gabarito.course.location import SETTINGS_FILE, STUDY_FOLDER
from gabarito.course.selection import Selection
from gabarito.course.study import StudyFolder
from gabarito.course.variants import VariantDrawer
from gabarito.items.task.derived.coverage import edit_coverage
from gabarito.items.task.drawing import draw_task, output_on
from gabarito.items.task.proof import prove_task
from gabarito.sandbox.limits import DEFAULT_TIMEOUT
from gabarito.specs.time_limit import following_timeout
from gabarito.verify.assignments import (
    prove_assignment,
    prove_handout_text,
    prove_solutions_fit,
    prove_task_text,
    stray_task,
)
from gabarito.verify.building import prove_trial_release
from gabarito.verify.questions import prove_question
from gabarito.verify.strays import prove_no_strays
from gabarito.verify.usable_tasks import CourseOfUsableTasks

_RAISED_AT = re.compile(r" \(([^()]+\.(?:yaml|py):\d+)\)\. ")


@dataclass(frozen=True)
class Check:
    """What `verify` found about one part of a course."""

    subject: str
    sound: bool
    detail: str
    """A summary if it is sound, and otherwise the file, the fault and the remedy."""
    faults: tuple[str, ...] = ()
    """Each of the faults that `detail` lists."""


def verify(
    course: Course, names: Sequence[str], seeds: range, timeout: float = DEFAULT_TIMEOUT
) -> Iterator[Check]:
    """A part that fails only because another does is left out."""
    settings = _check(SETTINGS_FILE, lambda: ", ".join(course.languages), timeout)
    if not settings.sound:
        # No other file can be read without it.
        yield settings
        return
    proofs = _Proofs(CourseOfUsableTasks(course.root), seeds)
    parts = proofs.of_parts(names)
    checked = functools.cache(lambda subject: _check(subject, parts[subject], timeout))
    owners = {file: subject for file, subject in proofs.owners().items() if subject in parts}
    told: set[str] = set()

    def is_told_elsewhere(fault: str, subject: str) -> bool:
        cause = _cause(fault)
        owner = owners.get(cause.rpartition(":")[0], subject)
        return fault in told or (owner != subject and cause in map(_cause, checked(owner).faults))

    for subject in parts:
        check = checked(subject)
        own = tuple(fault for fault in check.faults if not is_told_elsewhere(fault, subject))
        told.update(own)
        if check.sound or own:
            yield Check(subject, False, "\n".join(own), own) if own else check
    # With a part unsound, its notebooks would only fail for the same reason.
    if all(checked(subject).sound for subject in parts):
        for name in proofs.handouts_among(names):
            proof = functools.partial(proofs.notebooks, name, timeout)
            yield _check(f"{name} (notebooks)", proof, timeout)


def _check(subject: str, proof: Callable[[], str], timeout: float) -> Check:
    try:
        with following_timeout(timeout):
            return Check(subject, True, proof())
    except (UserError, GraderFault) as error:
        faults = tuple(sorted(map(str, error.args), key=_file_and_line))
        return Check(subject, False, "\n".join(faults), faults)


def _file_and_line(fault: str) -> tuple[str, int]:
    place = re.match(r"(.*?):(\d+): ", fault)
    return (place[1], int(place[2])) if place else ("", 0)


def _cause(fault: str) -> str:
    """The `file:line` at which its code raised, or else the one that it starts with."""
    return (_RAISED_AT.findall(fault) or [fault.partition(": ")[0]])[-1]


class _Proofs:
    def __init__(self, course: CourseOfUsableTasks, seeds: range) -> None:
        self.course, self.seeds = course, seeds
        self.tasks = [(a, task) for a in course.assignment_files for task in course.task_files(a)]

    def owners(self) -> dict[str, str]:
        """By file, the subject under which its errors are reported."""
        course = self.course
        files = {path: name for name, path in course.assignment_files.items()}
        files |= {path: f"{path.parent.name}/{q}" for q, path in course.question_files.items()}
        for assignment, task in self.tasks:
            solutions = course.root / "solutions" / assignment / f"{task}.py"
            paths = (course.task_files(assignment)[task], solutions)
            files |= dict.fromkeys(paths, f"{assignment}/{task}")
        return {str(shown_path(path)): subject for path, subject in files.items()}

    def handouts_among(self, names: Sequence[str]) -> list[str]:
        """The assignments and quizzes that are named, or that have a named task."""
        wanted = {*names, *(assignment for assignment, task in self.tasks if task in names)}
        handouts = [*self.course.assignment_files, *self.course.quiz_files]
        return [name for name in handouts if name in wanted or not names]

    def notebooks(self, name: str, timeout: float) -> str:
        prove_trial_release(self.course, name, self.seeds.start, timeout)
        return "the solved one earns full marks, and the blank one none"

    def of_parts(self, names: Sequence[str]) -> dict[str, Callable[[], str]]:
        course = self.course
        everything = [*course.assignment_files, *course.quiz_files, *course.question_files]
        proofs: dict[str, Callable[[], str]] = {}
        for name in names or everything:
            require_known(name, [*everything, *(task for _, task in self.tasks)], "item")
            if name in course.assignment_files:
                proofs[name] = functools.partial(self.assignment, name)
            if name in course.quiz_files:
                proofs[name] = functools.partial(self.quiz, name)
            for assignment, task in self.tasks:
                if name in (assignment, task):
                    proofs[f"{assignment}/{task}"] = functools.partial(self.task, assignment, task)
            for question in self.questions_of(name):
                subject = f"{course.question_files[question].parent.name}/{question}"
                proofs[subject] = functools.partial(self.question, question)
        if not names:
            proofs["files"] = self.files
            if (course.root / STUDY_FOLDER).is_dir():
                proofs[f"{STUDY_FOLDER}/"] = lambda: StudyFolder(course).prove()
        return proofs

    def questions_of(self, name: str) -> list[str]:
        found = [name] if name in self.course.question_files else []
        try:
            if name in self.course.assignment_files:
                found += [b.question for b in self.course.assignment(name).spec.body if b.question]
            elif name in self.course.quiz_files:
                found += [question for pool in self.pools(name) for question in pool]
        except UserError:
            pass  # Its own proof reports this.
        return found

    def pools(self, quiz: str) -> list[list[str]]:
        return VariantDrawer(self.course, quiz, 0, self.course.languages[0]).pools

    def assignment(self, name: str) -> str:
        with Faults() as faults:
            with faults.collect():
                prove_handout_text(self.course, name)
            with faults.collect():
                self.course.handout(name)
                prove_assignment(self.course, name, self.seeds)
            for error in self.course.set_aside.get(name, {}).values():
                faults.add(error)
        return "text, computed answers, variables and demonstrations"

    def quiz(self, name: str) -> str:
        with Faults() as faults:
            with faults.collect():
                prove_handout_text(self.course, name)
            selection = Selection(self.course, self.course.quiz(name))
            selection.prove()
            return f"draws on {len(set().union(*selection.pools))} Perguntas"

    def task(self, assignment: str, name: str) -> str:
        with Faults() as faults:
            with faults.collect():
                prove_task_text(self.course, assignment, name)
            tasks, language = self.course.tasks(assignment), self.course.languages[0]
            if error := self.course.set_aside[assignment].get(name):
                raise error
            if name not in tasks.files:
                raise stray_task(self.course.assignment(assignment), name)
            with faults.collect():
                prove_solutions_fit(tasks, name)
            draws, margins = [], []
            for seed in self.seeds:
                draws.append(draw_task(tasks, name, language, seed))
                margins.append(prove_task(tasks, draws[-1]))
        solutions = tasks.solutions(name)
        nearest = min(margins, key=lambda margin: margin.wrong)
        detail = f"{len(solutions.right)} right within {max(m.right for m in margins):.1g}"
        if solutions.wrong:
            detail += f"; {len(solutions.wrong)} wrong beyond {nearest.wrong:.2g}"
            detail += f" ({nearest.nearest_mistake})"
        coverage = edit_coverage(tasks, draws, functools.partial(output_on, tasks, name))
        if edits := coverage.caught + len(coverage.missed):
            detail += f"; {coverage.caught} of {edits} edits caught"
        return "".join([detail, *(f"\n    not caught: {edit}" for edit in coverage.missed)])

    def question(self, name: str) -> str:
        return prove_question(self.course, name, self.seeds.start)

    def files(self) -> str:
        prove_no_strays(self.course)
        return "none is stray"
