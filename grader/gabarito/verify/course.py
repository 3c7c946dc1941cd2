"""Verifying a course, or named parts of it, one finding at a time."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gabarito.core.errors import GraderFault, UserError, require_known
from gabarito.course.course import Course
from gabarito.course.location import SETTINGS_FILE
from gabarito.course.variants import VariantDrawer
from gabarito.items.task.derived.coverage import edit_coverage
from gabarito.items.task.drawing import draw_task, output_on
from gabarito.items.task.proof import prove_task
from gabarito.verify.assignments import prove_assignment, prove_handout_text
from gabarito.verify.building import prove_trial_release
from gabarito.verify.questions import prove_question
from gabarito.verify.strays import prove_no_strays


@dataclass(frozen=True)
class Check:
    """What `verify` found about one part of a course."""

    subject: str
    sound: bool
    detail: str
    """A summary if it is sound, and otherwise the file, the fault and the remedy."""


def verify(course: Course, names: Sequence[str], seeds: range) -> Iterator[Check]:
    settings = _check(SETTINGS_FILE, lambda: ", ".join(course.languages))
    if not settings.sound:
        # No other file can be read without it.
        yield settings
        return
    proofs = _Proofs(course, seeds)
    checks = []
    for subject, proof in proofs.of_parts(names).items():
        checks.append(_check(subject, proof))
        yield checks[-1]
    # With a part unsound, its notebooks would only fail for the same reason.
    if all(check.sound for check in checks):
        for name in proofs.handouts_among(names):
            yield _check(f"{name} (notebooks)", functools.partial(proofs.notebooks, name))


def _check(subject: str, proof: Callable[[], str]) -> Check:
    try:
        return Check(subject, True, proof())
    except (UserError, GraderFault) as error:
        return Check(subject, False, str(error))


class _Proofs:
    def __init__(self, course: Course, seeds: range) -> None:
        self.course, self.seeds = course, seeds
        self.tasks = [(a, task) for a in course.assignment_files for task in course.task_files(a)]

    def handouts_among(self, names: Sequence[str]) -> list[str]:
        """The assignments and quizzes that are named, or that have a named task."""
        wanted = {*names, *(assignment for assignment, task in self.tasks if task in names)}
        handouts = [*self.course.assignment_files, *self.course.quiz_files]
        return [name for name in handouts if name in wanted or not names]

    def notebooks(self, name: str) -> str:
        prove_trial_release(self.course, name, self.seeds.start)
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
        prove_handout_text(self.course, name)
        prove_assignment(self.course, name, self.seeds)
        return "text, computed answers, variables and demonstrations"

    def quiz(self, name: str) -> str:
        prove_handout_text(self.course, name)
        return f"draws on {len(set().union(*self.pools(name)))} Perguntas"

    def task(self, assignment: str, name: str) -> str:
        tasks, language = self.course.tasks(assignment), self.course.languages[0]
        require_known(name, tasks.files, f"task in the body of {assignment} named")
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
