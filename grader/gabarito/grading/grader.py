"""The grader of one release. The batch command, otter and Gradescope all come through here."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from gabarito.course.location import FOLDERS, bundled_course, enclosing_course
from gabarito.errors import UserError
from gabarito.grading import wording
from gabarito.grading.evidence import Evidence
from gabarito.grading.notebook import Examination
from gabarito.grading.oracle import right_value
from gabarito.grading.questions import grade_question, plain_result
from gabarito.grading.runs import Plan, Run, execute
from gabarito.grading.source import Source, belongs_to
from gabarito.grading.tasks import Judge
from gabarito.grading.variants import identify_variant
from gabarito.grading.written import grade_written, written_answer
from gabarito.records.result import ItemResult, Result, with_items
from gabarito.records.submission import Cell, Submission
from gabarito.records.variant import Question, Variant
from gabarito.release.store import StoredRelease
from gabarito.sandbox.limits import DEFAULT_TIMEOUT
from gabarito.sandbox.protocol import RunCalls, RunCells
from gabarito.sandbox.sandbox import Sandbox


@dataclass(frozen=True)
class Settings:
    timeout: float = DEFAULT_TIMEOUT
    trust_submissions: bool = False
    shortcuts: bool = True
    """Whether cells that cannot affect a grade are skipped."""


class Grader:
    """A context manager, whose `grade` can be called from several threads."""

    def __init__(
        self,
        stored: StoredRelease,
        settings: Settings,
        secrets: Sequence[Path] = (),
        evidence: Path | None = None,
    ) -> None:
        """`secrets` are what workers must not read, besides the release and any course."""
        self.stored, self.release, self.settings = stored, stored.release, settings
        self._secrets = secrets
        self._evidence = Evidence(evidence)
        self._judges = {task.id: Judge(stored, task) for task in self.release.tasks}
        self._sandbox: Sandbox | None = None
        self._starting = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._sandbox:
            self._sandbox.close()
        self._evidence.close()

    def sandbox(self) -> Sandbox:
        """Starts it if need be. Calling this early lets it warm up during other work."""
        with self._starting:
            if not self._sandbox:
                roots = {
                    bundled_course(),
                    *map(enclosing_course, (Path.cwd(), self.stored.private)),
                }
                courses = [root / folder for root in roots if root for folder in FOLDERS]
                secrets = [self.stored.private, *self._secrets, *courses]
                trusted = self.settings.trust_submissions
                self._sandbox = Sandbox(self.release, self.stored.data, secrets, trusted=trusted)
            return self._sandbox

    def cancel(self) -> None:
        if self._sandbox:
            self._sandbox.cancelled.set()

    def belongs(self, cells: Sequence[Cell]) -> bool:
        return belongs_to(self.release, cells)

    def grade(self, submission: Submission) -> Result:
        identified = identify_variant(self.release, submission)
        variant = self.stored.variant(identified.variant)
        ungraded = Result(
            student=submission.student,
            source=submission.source,
            status="graded" if submission.status == "readable" else submission.status,
            score=None,
            max_score=self.release.points(variant),
            name=submission.name,
            student_id=submission.student_id,
            lms_id=submission.lms_id,
            lms_prefix=submission.lms_prefix,
            digest=submission.digest,
            notes=(submission.problem,) if submission.problem else (),
            flags=submission.flags,
        )
        language = self.release.language
        if submission.status != "readable":
            return ungraded
        if submission.typed_answers is not None:
            items = [self._on_paper(q, submission.typed_answers) for q in variant.questions]
            return self._completed(replace(ungraded, variant=variant.id), variant, items)
        if not self.belongs(submission.cells):
            note = wording.WRONG_ASSIGNMENT(language, title=self.release.title)
            return replace(ungraded, status="wrong_assignment", notes=(note,))
        known = replace(
            ungraded,
            variant=variant.id if identified.certain else "",
            flags=(*submission.flags, *filter(None, [identified.flag])),
        )
        try:
            return self._notebook(known, submission.cells, variant)
        except (UserError, OSError):
            raise
        except Exception as fault:
            flags = (*known.flags, f"The grader failed: {type(fault).__name__}: {fault}")
            notes = (wording.OUR_FAULT(language),)
            return replace(known, status="grader_fault", notes=notes, flags=flags)

    def _on_paper(self, question: Question, answers: dict[str, str]) -> ItemResult:
        language = self.release.language
        if question.kind == "written":
            return plain_result(
                question.id, question.points, "pending", wording.TO_BE_MARKED(language)
            )
        return grade_question(question, answers.get(question.id), language)

    def _notebook(self, result: Result, cells: Sequence[Cell], variant: Variant) -> Result:
        release, language = self.release, self.release.language
        source, shortcuts = Source(cells, language), self.settings.shortcuts
        exam = Examination(release, variant, self._judges, source, self._run, shortcuts=shortcuts)
        items = [exam.task(name) for name in self._judges]
        same_items = len(release.order) == len(items) + len(variant.questions)
        for question in variant.questions:
            if question.kind == "written":
                items.append(
                    grade_written(question, written_answer(question, cells, release), language)
                )
                continue
            item = exam.question(question)
            if not result.variant and not (same_items and item.outcome == "not_attempted"):
                doubt = wording.VARIANT_UNKNOWN(language)
                item = plain_result(question.id, question.points, "pending", doubt)
            items.append(item)
        flags = [*result.flags, *exam.flags]
        if exam.first.cut_short:
            flags.append("It ran past its total time, and part of it was not run.")
        result = replace(
            result, notes=tuple(exam.notes()), flags=tuple(flags), isolation=exam.first.isolation
        )
        return self._completed(result, variant, items)

    def _completed(self, result: Result, variant: Variant, items: list[ItemResult]) -> Result:
        voided = {task.id for task in self.release.tasks if task.voided}
        voided |= {question.id for question in variant.questions if question.voided}
        message = wording.VOIDED(self.release.language)
        items = [plain_result(i.id, 0.0, "voided", message) if i.id in voided else i for i in items]
        if self.release.tasks:
            items.sort(key=lambda item: self.release.order.index(item.id))
        written = {question.id for question in variant.questions if question.kind == "written"}
        flags = list(result.flags)
        for item in items:
            if item.outcome == "unreadable":
                flags.append(f"The answer to {item.id} could not be read, and earns nothing.")
            elif item.outcome == "right" and item.id in written:
                flags.append(f"The answer to {item.id} is the model answer, word for word.")
        return with_items(replace(result, flags=tuple(flags)), items)

    @cached_property
    def _context(self) -> bytes:
        """All that a run depends on besides its plan."""
        files = [*self.stored.data.glob("*"), *self.stored.private.glob("reference/**/*.py")]
        parts = [path.read_bytes() for path in sorted(files)]
        parts.append(repr((self.release.setup, self.settings.trust_submissions)).encode())
        return hashlib.sha256(b"\0".join(parts)).digest()

    def _run(self, notebook: RunCells, batches: tuple[RunCalls, ...]) -> Run:
        plan = Plan(notebook, batches, self.settings.timeout)
        key = self._evidence.key(plan, self._context)
        if run := self._evidence.find(key):
            return run
        run = execute(plan, self.sandbox(), self._right_value)
        self._evidence.keep(key, run)
        return run

    def _right_value(self, task: str, arguments: list[Any]) -> Any:
        return right_value(self.stored, self._judges[task].task, arguments)
