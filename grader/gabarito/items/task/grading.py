"""Grading one notebook's tasks, which depend on one another.

The first run called each function on the hidden cases. If any failed, a second run calls those on
the public cases, for feedback, and tries them again with stand-ins. A stand-in is a right version
of a prerequisite: if `rss` is wrong, `sigma2_mle` is tried again with a right `rss`.
"""

from collections.abc import Collection

from msgspec.structs import replace

from gabarito.core.errors import GraderFault
from gabarito.core.messages import phrase
from gabarito.core.records.release import Release, Task
from gabarito.core.records.result import ItemResult, unscored
from gabarito.items.clues import with_clue
from gabarito.items.failures import OUR_FAULT
from gabarito.items.task.credit import credit_of
from gabarito.items.task.judge import Assessment, Judge
from gabarito.items.task.more_draws import judged_on_enough_draws
from gabarito.items.task.repairing import with_repair
from gabarito.items.task.standard import calls_of
from gabarito.items.work import Run, Work
from gabarito.runtime.protocol import RunCalls
from gabarito.selfcheck.diagnose import Finding
from gabarito.selfcheck.explain import wants_clue
from gabarito.selfcheck.findings import BLANK, UNDEFINED
from gabarito.selfcheck.saving import summary_of_attempts
from gabarito.specs.package import Package
from gabarito.values.encoding import decode
from gabarito.values.summary import are_alike

_SYNTAX_ERRORS = {"SyntaxError", "IndentationError", "TabError"}
_OUTSIDE_NAMES_SHOWN = 5
_ACCIDENTS = ("not_finite", "failure")
"""A stand-in can cause these, so they are reported only if the student's own run had them too."""


def _judges(release: Release, reference: Package) -> dict[str, Judge]:
    return {task.id: Judge(task, reference, release.language) for task in release.tasks}


class TaskGrading:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.judges = work.once_for_class(_judges)
        self._second_run: Run | None = None
        self.faults: set[str] = set()
        """The tasks on which the course's own code failed."""
        self.assessments: dict[str, Assessment] = {}
        """Of the first run, for each task that has a function."""
        for name, judge in self.judges.items():
            try:
                if attempts := work.first_run.attempts.get(name):
                    self.assessments[name] = judged_on_enough_draws(judge, attempts, (), work)
            except GraderFault as fault:
                self._note_fault(name, fault)
        usable = {name for name, found in self.assessments.items() if found.has_right_values}
        self.wrong = self.judges.keys() - usable
        # A task that has a wrong prerequisite may well end once it has a right one.
        self._endless = tuple(
            name
            for name in work.first_run.endless
            if name in self.judges and self.wrong.isdisjoint(self.judges[name].task.requires)
        )

    def result(self, task: Task) -> ItemResult:
        result = self._result_of_runs(task)
        if result.score in (None, task.points):
            return result
        if self._did_better_for_student(task):
            return self.work.holds.pending_on_saved_outputs(result)
        if self._may_be_right_for_student(task):
            return self.work.holds.pending_if_versions_differ(result)
        return result

    def _may_be_right_for_student(self, task: Task) -> bool:
        """A difference between libraries may show on the hidden cases alone."""
        if not (saved := self.work.holds.saved_check(task.id)) or not saved.passed:
            return False
        if not (public := self._feedback_run.attempts.get(task.id)):
            return True
        # A self-check that lacks the task's `check` passes wrong values. Its record shows whether
        # they were the same ones as here.
        is_as_saved = are_alike(decode(saved.value), summary_of_attempts(public))
        return not is_as_saved or self.judges[task.id].is_right_in_public(public)

    def _did_better_for_student(self, task: Task) -> bool:
        """Whether the saved self-check ran, or passed, on public cases that fail here."""
        saved, first = self.work.holds.saved_check(task.id), self.assessments.get(task.id)
        if not saved or saved.error:
            return False
        if not first or self._is_untouched(task, first):
            return True
        if not (public := self._feedback_run.attempts.get(task.id)):
            return False
        judge = self.judges[task.id]
        here = judge.self_check(public)
        if here.kind in ("right", "failure"):
            return here.kind == "failure"
        there = Finding("right" if saved.passed else "mistake", None, saved.mistake)
        return credit_of(there, task) > credit_of(here, task)

    def _result_of_runs(self, task: Task) -> ItemResult:
        work, judge, first = self.work, self.judges[task.id], self.assessments.get(task.id)
        try:
            if first and first.is_right:
                return judge.result(first, (), work.text)
            if first and not self._is_untouched(task, first):
                return self._result_of_failed(judge, first)
        except GraderFault as fault:
            self._note_fault(task.id, fault)
        if task.id in self.faults:
            return unscored(task.id, task.points, "grader_fault", OUR_FAULT(work.language))
        if first:
            # The starter is still there, perhaps because its replacement cannot be parsed.
            unparsed = [p for p in work.problems if p.failure.kind in _SYNTAX_ERRORS]
            starter = unscored(task.id, task.points, "not_attempted", BLANK(work.language))
            if first.finding.kind == "starter":
                starter = judge.result(first, (), work.text)
            return work.explain_blank(starter, unparsed)
        undefined = UNDEFINED(work.language, name=task.id)
        blank = unscored(task.id, task.points, "not_attempted", undefined)
        return work.explain_blank(blank, work.problems)

    def _is_untouched(self, task: Task, found: Assessment) -> bool:
        if found.finding.kind == "starter":
            return True
        # The starter of a class, or an author's own, can fail in any way. It is known by its text.
        text = self.work.text
        cells = {text.code[number].strip() for number in text.cells_with(task.id)}
        is_bare = task.starter.count("\n") == 1
        return not is_bare and not found.credit and cells == {task.starter}

    def mistake_in(self, task: str) -> str | None:
        return self.assessments[task].finding.mistake if task in self.assessments else None

    def stand_in_sets(self, requires: Collection[str]) -> list[tuple[str, ...]]:
        """The sets of stand-ins to try: for the wrong prerequisites, and then for all of them.

        A prerequisite that passed its own cases can still break its caller, say by returning a
        list or by changing its arguments. But a caller may also rely on just such a quirk.
        """
        everything = tuple(name for name in self.judges if name in requires)
        wrong = tuple(name for name in everything if name in self.wrong)
        return list(dict.fromkeys(filter(None, [wrong, everything])))

    def _note_fault(self, task: str, fault: GraderFault) -> None:
        self.faults.add(task)
        notice = phrase("The grader failed on {item}: {fault}.", item=task, fault=str(fault))
        self.work.notices.append(notice)

    @property
    def _feedback_run(self) -> Run:
        # This waits for a worker, so it is no `cached_property`: see `SubmittedWork.first_run`.
        if self._second_run is None:
            self._second_run = self._run_for_feedback()
        return self._second_run

    def _run_for_feedback(self) -> Run:
        failed = [
            self.judges[name].task
            for name, found in self.assessments.items()
            if not found.is_right and not self._is_untouched(self.judges[name].task, found)
        ]
        public = {
            task.id: calls_of(task, task.public)
            for task in failed
            if task.public and not self.assessments[task.id].was_fatal
        }
        assisted = [
            _assisted(task, stand_ins)
            for task in failed
            for stand_ins in self._worth_trying(task)[:1]
        ]
        if not public and not assisted:
            return replace(self.work.first_run, attempts={})
        # Public cases come first, so that their feedback cannot hold anything from hidden ones.
        return self.work.run_calls([RunCalls(public), *assisted], self._endless)

    def _worth_trying(self, task: Task) -> list[tuple[str, ...]]:
        is_settled = self._is_own_fault(task, self.assessments[task.id])
        return [] if is_settled else self.stand_in_sets(task.requires)

    def _is_own_fault(self, task: Task, found: Assessment) -> bool:
        """Whether it made a gross known mistake while each prerequisite was plainly right."""
        own = (self.assessments.get(name) for name in task.requires if name not in found.stand_ins)
        is_gross = found.finding.mistake in self.judges[task.id].gross_mistakes
        return is_gross and all(one and one.is_right and not one.changes_arguments for one in own)

    def _result_of_failed(self, judge: Judge, first: Assessment) -> ItemResult:
        outside = self._feedback_run.report.outside.get(judge.task.id, ())
        if not judge.task.public:
            outside = ()  # With no arguments, the notebook's data is all that it can use.
        best = self._best_assessment(judge, first)
        result = judge.result(best, outside[:_OUTSIDE_NAMES_SHOWN], self.work.text)
        if best.failure:
            result = self.work.holds.pending_if_environment_differs(result, best.failure)
        # Code that may be right where the student ran it gets no advice on mending it.
        is_in_doubt = result.score is None or self._did_better_for_student(judge.task)
        if is_in_doubt or best.was_fatal or not wants_clue(best.finding, judge.hints):
            return result
        return with_repair(result, judge, best, self.work) or with_clue(result, self.work)

    def _best_assessment(self, judge: Judge, first: Assessment) -> Assessment:
        name, run = judge.task.id, self._feedback_run
        candidates = [first]
        for tried, stand_ins in enumerate(self._worth_trying(judge.task)):
            if tried and (candidates[0].is_right or self._is_own_fault(judge.task, candidates[0])):
                break
            # The second set is seldom needed, so it gets a run of its own.
            batches = [_assisted(judge.task, stand_ins)]
            assisted = self.work.run_calls(batches, self._endless) if tried else run
            attempts = assisted.attempts.get(_label(name, stand_ins))
            if attempts and attempts != first.attempts:
                # The earliest wins a tie. With its wrong prerequisites replaced, a function's
                # feedback is about that function alone, so that assessment goes first.
                position = 0 if self.wrong.issuperset(stand_ins) else len(candidates)
                found = judged_on_enough_draws(judge, attempts, stand_ins, self.work)
                if found.finding.kind not in _ACCIDENTS or found.finding.kind == first.finding.kind:
                    candidates.insert(position, found)
        best = max(candidates, key=lambda found: (found.credit, bool(found.finding.mistake)))
        if best is first and (public := run.attempts.get(name)):
            return judge.with_public(first, public)
        return best


def _assisted(task: Task, stand_ins: tuple[str, ...]) -> RunCalls:
    return RunCalls({_label(task.id, stand_ins): calls_of(task, task.hidden)}, stand_ins)


def _label(task: str, stand_ins: tuple[str, ...]) -> str:
    return f"{task} with {' '.join(stand_ins)}"
