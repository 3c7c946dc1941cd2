"""Verifying a course, or named parts of it, one finding at a time."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gabarito.course.course import Course, require_known
from gabarito.draw.tasks import draw_task
from gabarito.draw.variants import VariantDrawer
from gabarito.errors import GraderFault, UserError
from gabarito.verify.assignments import prove_assignment, prove_lab
from gabarito.verify.questions import DRAWS, prove_question
from gabarito.verify.strays import prove_no_strays
from gabarito.verify.tasks import prove_task
from gabarito.verify.text import prove_text


@dataclass(frozen=True)
class Verdict:
    subject: str
    sound: bool
    detail: str


def verify(course: Course, names: Sequence[str], seeds: range) -> Iterator[Verdict]:
    for subject, proof in _Plan(course, seeds).proofs(names).items():
        try:
            yield Verdict(subject, True, proof())
        except (UserError, GraderFault) as error:
            yield Verdict(subject, False, str(error))


class _Plan:
    def __init__(self, course: Course, seeds: range) -> None:
        self.course, self.seeds = course, seeds
        self.tasks = [(a, task) for a in course.assignment_files for task in course.task_files(a)]

    def proofs(self, names: Sequence[str]) -> dict[str, Callable[[], str]]:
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
        return VariantDrawer(self.course, quiz, 0, "en").pools

    def assignment(self, name: str) -> str:
        self.course.handout(name)
        prove_assignment(self.course, name)
        prove_lab(self.course, name, self.seeds)
        return "text, computed answers and demonstrations"

    def quiz(self, name: str) -> str:
        prove_text(self.course.handout(name))
        return f"draws on {len(set().union(*self.pools(name)))} Perguntas"

    def task(self, assignment: str, name: str) -> str:
        require_known(
            name, self.course.tasks(assignment), f"task in the body of {assignment} named"
        )
        margins = [
            prove_task(
                self.course, assignment, draw_task(self.course, assignment, name, "en", seed)
            )
            for seed in self.seeds
        ]
        solutions = self.course.solutions(assignment, name)
        nearest = min(margins, key=lambda margin: margin.wrong)
        detail = f"{len(solutions.right)} right within {max(m.right for m in margins):.1g}"
        if solutions.wrong:
            detail += f"; {len(solutions.wrong)} wrong beyond {nearest.wrong:.2g}"
            detail += f" ({nearest.nearest_mistake})"
        return detail

    def question(self, name: str) -> str:
        found = prove_question(self.course, name, self.seeds.start)
        detail = f"{found.distinct} distinct in {DRAWS} draws"
        if plot := self.course.question(name).spec.plot:
            detail += f", of which a release plots {plot.versions}"
        if found.redrawn:
            detail += f", {found.redrawn} to redraw"
        if found.statements:
            detail += f"; evidence for {found.evidenced} of {found.statements}"
        return detail

    def files(self) -> str:
        prove_no_strays(self.course)
        return "none is stray"
