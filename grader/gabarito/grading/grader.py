"""The grader of one release. The batch command, otter and Gradescope all come through here."""

import dataclasses
import threading
import traceback
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.handout import variant_ids
from gabarito.core.messages import Language, phrase, say
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult, Result, unscored, with_items, with_notices
from gabarito.core.records.submission import Cell, Submission
from gabarito.core.records.variant import Variant
from gabarito.course.location import FOLDERS, bundled_course, enclosing_course
from gabarito.grading.libraries import LIBRARIES
from gabarito.grading.reference_process import References
from gabarito.grading.run_cache import RunCache, context_digest
from gabarito.grading.runs import RunPlan, execute
from gabarito.grading.variants import belongs_to, identify_variant
from gabarito.grading.work import SubmittedWork
from gabarito.items.failures import OUR_FAULT
from gabarito.items.forms import as_judged
from gabarito.items.parts.following import with_follow_through
from gabarito.items.registry import kind_of
from gabarito.items.task.standard import import_checks
from gabarito.items.work import Run
from gabarito.release.stored import StoredRelease
from gabarito.sandbox.environment import Environment, find_python
from gabarito.sandbox.limits import DEFAULT_TIMEOUT
from gabarito.sandbox.sandbox import Sandbox

_VARIANT_UNKNOWN = phrase(
    "Your version of the handout could not be confirmed. The mark is pending."
)


@dataclass(frozen=True)
class Settings:
    timeout: float = DEFAULT_TIMEOUT
    trust_submissions: bool = False
    shortcuts: bool = True
    """Whether cells that cannot affect a grade are skipped, and endless loops are stopped early."""
    python: Path | None = None
    """The Python that runs students' code. By default, the grader's own."""
    doubts_versions: bool = True
    """Whether failing code may be left pending because its file does not say which versions of
    the libraries it ran on. Giving `python` turns this off, since that names the versions."""
    borrowed: tuple[str, ...] = ()
    """Folders of libraries, for the course's code to import what the grader's own Python lacks."""


class Grader:
    """A context manager, whose `grade` can be called from several threads."""

    def __init__(
        self,
        stored: StoredRelease,
        settings: Settings,
        secrets: Sequence[Path] = (),
        cache: RunCache | None = None,
    ) -> None:
        """`secrets` are what workers must not read, besides the release and any course.

        Whoever gives a `cache` closes it.
        """
        self.stored, self.release, self.settings = stored, stored.release, settings
        self._secrets = secrets
        self.doubts_versions = settings.doubts_versions and not settings.python
        self._environment = Environment(
            find_python(settings.python),
            self.release.setup,
            tuple(sorted(stored.data.glob("*"))),
            self.release.demonstrations,
            is_faithful=bool(existing := self.release.existing),
            libraries=existing.libraries if existing else (),
            borrowed=() if settings.python else settings.borrowed,
        )
        self.cache = cache or RunCache()
        self._shared_by_class: dict[Any, Any] = {}
        self._references = References(
            self.release,
            stored.private / "reference",
            self._reference_sandbox,
            LIBRARIES.values(),
        )
        self._in_own_python = self.in_python(None) if settings.python else None
        self._sandbox: Sandbox | None = None
        self._starting = threading.Lock()
        self.turns: AbstractContextManager[object] = nullcontext()
        """Held while a student's code runs. A semaphore here limits how many run at once."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._references.close()
        if self._sandbox:
            self._sandbox.close()
        if self._in_own_python:
            self._in_own_python.__exit__()

    def in_python(self, python: Path | None) -> "Grader":
        """A grader of the same release, whose workers run in another environment."""
        lent = self._environment.python.packages if self.settings.python else ()
        borrowed = (*self.settings.borrowed, *lent)
        settings = dataclasses.replace(self.settings, python=python, borrowed=borrowed)
        return type(self)(self.stored, settings, self._secrets, self.cache)

    def sure_of_versions(self) -> "Grader":
        """A grader that assumes that a file which names no versions ran on this grader's own."""
        settings = dataclasses.replace(self.settings, doubts_versions=False)
        return type(self)(self.stored, settings, self._secrets, self.cache)

    def sandbox(self) -> Sandbox:
        """Starts it if need be. Calling this early lets it warm up during other work."""
        with self._starting:
            if not self._sandbox:
                nearby = map(enclosing_course, (Path.cwd(), self.stored.private))
                roots = {bundled_course(), *filter(None, nearby)}
                courses = [root / folder for root in roots for folder in FOLDERS]
                secrets = [self.stored.private, *self._secrets, *courses]
                trusted = self.settings.trust_submissions
                self._sandbox = Sandbox(
                    self._environment, secrets, trusted=trusted, turn=lambda: self.turns
                )
            return self._sandbox

    def prepare(self) -> None:
        """If the sandbox is warming up, use the wait. A slow import later would stall every job."""
        for task in self.release.tasks if self._sandbox else ():
            import_checks(task, self.stored.reference)

    def cancel(self) -> None:
        if self._sandbox:
            self._sandbox.cancelled.set()
        if self._in_own_python:
            self._in_own_python.cancel()

    def belongs(self, cells: Sequence[Cell]) -> bool:
        return belongs_to(self.release, cells)

    def grade(self, submission: Submission) -> Result:
        language = self.release.language
        identified = identify_variant(self.release, submission)
        variant = self.stored.variant(identified.variant)
        result = _ungraded(submission, self.release.points(variant), language)
        if submission.status != "readable":
            return result
        if submission.typed_answers is None and not self.belongs(submission.cells):
            note = say(
                language,
                "This file does not seem to be “{title}”, and was not graded.",
                title=self.release.title,
            )
            return replace(result, status="wrong_assignment", notes=(note,))
        if identified.certain:
            result = replace(result, variant=variant.id, total_rule=self.release.total_rule)
        else:
            result = replace(result, variants_shown=tuple(sorted(variant_ids(submission.cells))))
        result = with_notices(result, *filter(None, [identified.notice]))
        try:
            return self._graded(result, submission, variant)
        except (UserError, OSError):
            raise
        except Exception as fault:
            cause = f"{type(fault).__name__}: {fault}"
            notice = phrase("The grader failed: {fault}", fault=cause)
            result = replace(result, status="grader_fault", notes=(OUR_FAULT(language),))
            result = replace(result, traceback=traceback.format_exc())
            return with_notices(result, notice)

    def _graded(self, result: Result, submission: Submission, variant: Variant) -> Result:
        is_on_paper = submission.typed_answers is not None
        ungraded = set()
        if not self.release.existing:
            ungraded = {item.id for item in self.release.items(variant) if not item.points}
            variant = replace(variant, questions=tuple(map(as_judged, variant.questions)))
        items: Sequence[Item] = variant.questions if is_on_paper else self.release.items(variant)
        for shortcuts in (self.settings.shortcuts, False):
            work = SubmittedWork(
                self.stored,
                variant,
                submission,
                self._run,
                self._shared_by_class,
                python=self._environment.python,
                doubts_versions=self.doubts_versions,
                timeout=self.settings.timeout,
                shortcuts=shortcuts,
            )
            graded = [self._item(i, work, variant_is_known=bool(result.variant)) for i in items]
            graded = [_ungraded_item(r, work.language) if r.id in ungraded else r for r in graded]
            graded = list(map(work.holds.pending_if_libraries_may_differ, graded))
            if not work.may_need_more_time(graded):
                break
        notices = list(work.notices)
        if work.first_run.cut_short:
            notices.append(phrase("It ran past its total time, and part of it was not run."))
        for item, outcome in zip(items, graded, strict=True):
            notices += filter(None, [kind_of(item).notice_about(outcome)])
        result = replace(result, notes=tuple(work.notes()), isolation=work.first_run.isolation)
        versions = work.holds.versions_to_try(graded)
        result = replace(result, versions=versions, has_pending_code=work.holds.has_pending)
        return with_items(with_notices(result, *notices), graded)

    def _item(self, item: Item, work: SubmittedWork, *, variant_is_known: bool) -> ItemResult:
        kind, language = kind_of(item), self.release.language
        result = with_follow_through(kind.grade(item, work), item, work)
        if kind.is_marked_by_hand and result.score is None:
            result = replace(result, judged_by="person")
        if item.voided:
            return unscored(item.id, 0.0, "voided", say(language, "Voided: it counts for nobody."))
        if variant_is_known or not kind.has_key_by_variant:
            return result
        # A blank earns nothing in any variant, provided that every variant has this item.
        has_every_item = len(self.release.order) == len(self.release.items(work.variant))
        if has_every_item and result.outcome == "not_attempted":
            return result
        return unscored(item.id, item.points, "pending", _VARIANT_UNKNOWN(language))

    @cached_property
    def cache_context(self) -> bytes:
        reference = sorted(self.stored.private.glob("reference/**/*.py"))
        solutions = "".join(task.solution for task in self.release.tasks if not task.reference)
        context = context_digest(self._environment, reference, self.settings.trust_submissions)
        return context + (self.release.code_for_answers + solutions).encode()

    def _run(self, plan: RunPlan) -> Run:
        return self.cache.run(
            plan, self.cache_context, Run, lambda: execute(plan, self.sandbox(), self._references)
        )

    def _reference_sandbox(self) -> Sandbox:
        """The course's code runs in the grader's own Python, whichever one students' code does."""
        return (self._in_own_python or self).sandbox()


def _ungraded_item(result: ItemResult, language: Language) -> ItemResult:
    """It keeps its feedback, but nobody is asked to settle it."""
    if result.score is None:
        return unscored(result.id, 0.0, "ungraded", say(language, "This item earns no points."))
    return replace(result, score=0.0, max_score=0.0)


def _ungraded(submission: Submission, points: float, language: Language) -> Result:
    reasons = [submission.problem(language)] if submission.problem else []
    if source := submission.superseded_by:
        reasons.append(
            say(language, "Another file was graded in place of this one: {source}", source=source)
        )
    return Result(
        student=submission.student,
        source=submission.source,
        status="graded" if submission.status == "readable" else submission.status,
        score=None,
        max_score=points,
        name=submission.name,
        student_id=submission.student_id,
        lms_id=submission.lms_id,
        lms_prefix=submission.lms_prefix,
        digest=submission.digest,
        notes=(" ".join(reasons),) if reasons else (),
        notices=submission.notices,
    )
