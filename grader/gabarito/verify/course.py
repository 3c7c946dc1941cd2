"""Verifying a course, or named parts of it, one finding at a time."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from gabarito.core.errors import Faults, GraderFault, UserError, require_known
from gabarito.core.files import shown_path
from gabarito.course.course import Course, Traits
from gabarito.course.location import SETTINGS_FILE, STUDY_FOLDER
from gabarito.course.selection import Selection
from gabarito.course.study import StudyFolder
from gabarito.course.variants import VariantDrawer
from gabarito.verify.assignments import prove_assignment, prove_handout_text
from gabarito.verify.building import prove_trial_release
from gabarito.verify.inputs import Inputs
from gabarito.verify.memory import Memory
from gabarito.verify.options import DEFAULT_OPTIONS, ProofOptions
from gabarito.verify.questions import prove_question
from gabarito.verify.strays import prove_no_strays
from gabarito.verify.tasks import prove_task_draws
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
    course: Course,
    names: Sequence[str],
    seeds: range,
    options: ProofOptions = DEFAULT_OPTIONS,
    *,
    fresh: bool = False,
) -> Iterator[Check]:
    """A part that fails only because another does is left out.

    With `fresh`, even what an earlier run proved, and has not changed since, is proved again.
    """
    given = (seeds, float(options.timeout), options.other_python)
    settings = _check(SETTINGS_FILE, lambda: ", ".join(course.languages), options)
    if not settings.sound:
        # No other file can be read without it.
        yield settings
        return
    proofs = _Proofs(_RememberedCourse(course.root, given, fresh), seeds, options)
    try:
        yield from _checks(proofs, names, options)
    finally:
        proofs.memory.save()


def _checks(proofs: "_Proofs", names: Sequence[str], options: ProofOptions) -> Iterator[Check]:
    parts = proofs.of_parts(names)
    checked = cache(lambda subject: _check(subject, parts[subject], options))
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
            proof = partial(proofs.notebooks, name)
            yield _check(f"{name} (notebooks)", proof, options)


def _check(subject: str, proof: Callable[[], str], options: ProofOptions) -> Check:
    try:
        with options.applied():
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


class _RememberedCourse(CourseOfUsableTasks):
    """Its quizzes choose among the unchanged Perguntas without reading them again."""

    def __init__(self, root: Path, options: object, fresh: bool) -> None:
        super().__init__(root)
        self.inputs = Inputs(self, options)
        self.memory = Memory(self, self.inputs, fresh=fresh)

    def read_traits(self, question: str) -> Traits:
        fingerprint = partial(self.inputs.of_question_file, question)
        read = partial(super().read_traits, question)
        return self.memory.recall(f"traits of {question}", fingerprint, Traits, read)


class _Proofs:
    """Each gives a summary, or raises an error. Those that take time are remembered."""

    def __init__(self, course: _RememberedCourse, seeds: range, options: ProofOptions) -> None:
        self.course, self.seeds, self.options = course, seeds, options
        self.inputs, self.memory = course.inputs, course.memory
        self.tasks = [(a, task) for a in course.assignment_files for task in course.task_names(a)]

    def subject_of(self, question: str) -> str:
        """Its topic and id, which must not hide a task whose assignment is named as the topic."""
        topic = self.course.question_files[question].parent.name
        return f"{'quizzes/' if (topic, question) in self.tasks else ''}{topic}/{question}"

    def owners(self) -> dict[str, str]:
        """By file, the subject under which its errors are reported."""
        course = self.course
        files = {path: name for name, path in course.assignment_files.items()}
        files |= {path: self.subject_of(name) for name, path in course.question_files.items()}
        for assignment, task in self.tasks:
            paths = (
                course.task_files(assignment).get(task),
                course.solutions_file(assignment, task),
            )
            files |= dict.fromkeys(filter(None, paths), f"{assignment}/{task}")
        return {str(shown_path(path)): subject for path, subject in files.items()}

    def handouts_among(self, names: Sequence[str]) -> list[str]:
        """The assignments and quizzes that are named, or that have a named task."""
        wanted = {*names, *(assignment for assignment, task in self.tasks if task in names)}
        handouts = [*self.course.assignment_files, *self.course.quiz_files]
        return [name for name in handouts if name in wanted or not names]

    def of_parts(self, names: Sequence[str]) -> dict[str, Callable[[], str]]:
        course = self.course
        everything = [*course.assignment_files, *course.quiz_files, *course.question_files]
        proofs: dict[str, Callable[[], str]] = {}
        for name in names:
            require_known(name, [*everything, *(task for _, task in self.tasks)], "item")
        for name in names or everything:
            if name in course.assignment_files:
                proofs[name] = partial(self.assignment, name)
            if name in course.quiz_files:
                proofs[name] = partial(self.quiz, name)
            for assignment, task in self.tasks:
                if name in (assignment, task):
                    proofs[f"{assignment}/{task}"] = partial(self.task, assignment, task)
            for question in self.questions_of(name):
                proofs[self.subject_of(question)] = partial(self.question, question)
        if not names:
            proofs["files"] = self.files
            if (course.root / STUDY_FOLDER).is_dir():
                proofs[f"{STUDY_FOLDER}/"] = lambda: StudyFolder(course).prove()
        return proofs

    def questions_of(self, name: str) -> list[str]:
        found = [name] if name in self.course.question_files else []
        # If the assignment or the quiz is at fault, its own proof reports that.
        with suppress(UserError):
            if name in self.course.assignment_files:
                found += self.course.assignment(name).spec.questions
            elif name in self.course.quiz_files:
                found += self.drawer(name).pooled
        return found

    def drawer(self, name: str) -> VariantDrawer:
        return VariantDrawer(self.course, name, self.seeds.start, self.course.languages[0])

    def assignment(self, name: str) -> str:
        fingerprint = partial(self.inputs.of_assignment, name)
        proof = partial(self._prove_assignment, name)
        return self.memory.recall(f"assignment {name}", fingerprint, str, proof)

    def _prove_assignment(self, name: str) -> str:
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
        fingerprint = partial(self.inputs.of_task, assignment)
        proof = partial(
            prove_task_draws, self.course, assignment, name, self.seeds, self.options.timeout
        )
        return self.memory.recall(f"task {assignment}/{name}", fingerprint, str, proof)

    def question(self, name: str) -> str:
        fingerprint = partial(self.inputs.of_question, name)
        proof = partial(prove_question, self.course, name, self.seeds.start)
        return self.memory.recall(f"Pergunta {name}", fingerprint, str, proof)

    def notebooks(self, name: str) -> str:
        drawer, label = self.drawer(name), "1"
        fingerprint = partial(self.inputs.of_notebooks, drawer, label)
        proof = partial(prove_trial_release, drawer, label, self.options)
        return self.memory.recall(f"notebooks of {name}", fingerprint, str, proof)

    def files(self) -> str:
        prove_no_strays(self.course)
        return "none is stray"
