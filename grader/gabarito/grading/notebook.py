"""Grading one notebook, in up to three kinds of run.

The first runs its cells and the hidden cases. Only if a task fails, a second runs the public
cases, for feedback, and tries failed tasks with stand-ins for their prerequisites. A third
runs the cells with stand-ins, if a computed answer fails.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from gabarito.errors import GraderFault
from gabarito.grading import wording
from gabarito.grading.gaps import gap_behind
from gabarito.grading.questions import grade_question, plain_result, slips_matching
from gabarito.grading.runs import Run
from gabarito.grading.source import Source
from gabarito.grading.tasks import Judge, Verdict, outcome_of, quoted
from gabarito.records.release import Release
from gabarito.records.result import ItemResult
from gabarito.records.variant import Question, Variant
from gabarito.release import cells as handout
from gabarito.sandbox.protocol import Problem, RunCalls, RunCells
from gabarito.selfcheck import wording as public_wording
from gabarito.selfcheck.calling import Failure
from gabarito.selfcheck.explain import explain_failure
from gabarito.selfcheck.values import decode

Runner = Callable[[RunCells, tuple[RunCalls, ...]], Run]
MAX_NOTES = 6
_SELF_CHECK = re.compile(r'check\(("\w+")?\)')
_UNPARSED = {"SyntaxError", "IndentationError", "TabError"}


class Examination:
    def __init__(
        self,
        release: Release,
        variant: Variant,
        judges: Mapping[str, Judge],
        source: Source,
        run: Runner,
        *,
        shortcuts: bool,
    ) -> None:
        self.release, self.judges, self.source, self.run = release, judges, source, run
        self.language = release.language
        self.variant = variant
        self.flags: list[str] = []
        self.told: set[Problem] = set()
        """Problems that an item's own message reports."""
        self.request = self._request(shortcuts)
        hidden = {name: judge.hidden_calls for name, judge in judges.items()}
        self.first = run(self.request, (RunCalls(hidden),))
        self.problems = sorted(
            (*self.first.report.problems, *self.first.fatal), key=lambda p: (p.cell, p.line)
        )
        self.faults: set[str] = set()
        self.verdicts: dict[str, Verdict] = {}
        for name in judges.keys() & self.first.attempts.keys():
            try:
                self.verdicts[name] = judges[name].judge(self.first.attempts[name])
            except GraderFault as fault:
                self._note_fault(name, fault)
        usable = {name for name, verdict in self.verdicts.items() if verdict.has_right_values}
        self.wrong = judges.keys() - usable
        self._reruns: dict[tuple[str, ...], Run] = {}

    def _request(self, shortcuts: bool) -> RunCells:
        unpacker = handout.unpacker(b"", self.language).source
        code = {
            number: source
            for number, source in self.source.code.items()
            if (text := source.strip())
            and text != unpacker
            and not (shortcuts and _SELF_CHECK.fullmatch(text))
        }
        demonstrations = self.release.demonstrations
        return RunCells(
            cells=code,
            opening=handout.opening(self.variant.id, self.variant.setup).source,
            tasks={task.id: task.parameters for task in self.release.tasks},
            questions=tuple(q.id for q in self.variant.questions if q.kind != "written"),
            demonstrations=tuple(
                n for n, source in code.items() if source.strip() in demonstrations
            ),
            shortcuts=shortcuts,
        )

    def _note_fault(self, task: str, fault: GraderFault) -> None:
        self.faults.add(task)
        self.flags.append(f"The grader failed on {task}: {fault}.")

    def _stand_ins(self, requires: Collection[str]) -> list[tuple[str, ...]]:
        """The sets to try: the wrong prerequisites, and then all.

        One that passed its own cases can still break a caller, by giving a list, changing its
        arguments or losing precision at an extreme. But a caller may also rely on its quirks.
        """
        everything = tuple(name for name in self.judges if name in requires)
        wrong = tuple(name for name in everything if name in self.wrong)
        return list(dict.fromkeys(filter(None, [wrong, everything])))

    @cached_property
    def second(self) -> Run:
        failed = {
            name: self.judges[name]
            for name in self.judges
            if (verdict := self.verdicts.get(name))
            and not verdict.is_right
            and verdict.finding.kind != "starter"
        }
        public = {n: j.public_calls for n, j in failed.items() if not self.verdicts[n].was_fatal}
        assisted = [
            RunCalls({f"{name} {stand_ins}": judge.hidden_calls}, stand_ins)
            for name, judge in failed.items()
            for stand_ins in self._stand_ins(judge.task.requires)
        ]
        if not public and not assisted:
            return replace(self.first, attempts={})
        request = replace(
            self.request,
            skip=self.first.skipped,
            essentials_only=self.first.cut_short,
            survey=True,
        )
        return self.run(request, (RunCalls(public), *assisted))

    def _third_runs(self) -> Iterator[Run]:
        needed = {name for question in self.variant.questions for name in question.requires}
        for stand_ins in self._stand_ins(needed):
            if stand_ins not in self._reruns:
                self._reruns[stand_ins] = self.run(replace(self.request, stand_ins=stand_ins), ())
            yield self._reruns[stand_ins]

    def task(self, name: str) -> ItemResult:
        judge, verdict = self.judges[name], self.verdicts.get(name)
        try:
            if verdict and verdict.is_right:
                return judge.result(verdict, (), self.source)
            if verdict and verdict.finding.kind != "starter":
                outside = self.second.report.outside.get(name, ())
                best = self._best(judge, verdict)
                result = judge.result(best, outside[:5], self.source)
                return self._unless_ours(result, best.failure)
        except GraderFault as fault:
            self._note_fault(name, fault)
        if name in self.faults:
            return plain_result(
                name, judge.task.points, "grader_fault", wording.OUR_FAULT(self.language)
            )
        undefined = public_wording.UNDEFINED(self.language, name=name)
        blank = (
            judge.result(verdict, (), self.source)
            if verdict
            else plain_result(name, judge.task.points, "not_attempted", undefined)
        )
        unparsed = [p for p in self.problems if not verdict or p.failure.kind in _UNPARSED]
        return self._why_blank(blank, unparsed)

    def _best(self, judge: Judge, plain: Verdict) -> Verdict:
        name = judge.task.id
        candidates = [plain]
        for stand_ins in self._stand_ins(judge.task.requires):
            attempts = self.second.attempts.get(f"{name} {stand_ins}")
            if attempts and attempts != plain.attempts:
                # On a tie, the run without the wrong prerequisites speaks of this function alone.
                position = 0 if self.wrong.issuperset(stand_ins) else len(candidates)
                candidates.insert(position, judge.judge(attempts, stand_ins))
        best = max(candidates, key=lambda verdict: (verdict.credit, not verdict.failure))
        if best is not plain:
            return best
        public = self.second.attempts.get(name)
        return judge.with_public(plain, public) if public else plain

    def _unless_ours(self, result: ItemResult, failure: Failure | None) -> ItemResult:
        cut_short = self.first.cut_short
        if not failure or not (
            gap := gap_behind(failure, self.problems, self.source, cut_short=cut_short)
        ):
            return result
        self.flags.append(f"{result.id} is pending: {gap}, or give its mark in marks.csv.")
        said = wording.MAY_BE_OURS(self.language)
        messages = f"{result.message} {said}", f"{result.safe_message} {said}"
        return replace(
            result, score=None, outcome="pending", message=messages[0], safe_message=messages[1]
        )

    def _why_blank(self, blank: ItemResult, problems: list[Problem]) -> ItemResult:
        """An item can seem untouched because its cell failed, never ran, or is not a code cell."""
        if problem := self.source.problem_with(blank.id, problems):
            self.told.add(problem)
            outcome, message = outcome_of(problem.failure), self.source.describe(problem)
            result = plain_result(blank.id, blank.max_score, outcome, message)
            return self._unless_ours(result, problem.failure)
        if self.first.cut_short and self.source.cells_with(blank.id):
            failure = Failure("out-of-total-time")
            message = explain_failure(failure, self.language)
            return self._unless_ours(replace(blank, message=message, safe_message=message), failure)
        if cells := self.source.cells_with(blank.id, "markdown"):
            self.flags.append(f"{blank.id} is in a text cell (cell {cells[-1]}), and was not run.")
            message = wording.IN_MARKDOWN(self.language, name=blank.id)
            return replace(blank, message=message, safe_message=message)
        return blank

    def question(self, question: Question) -> ItemResult:
        result = self._answer(question, self.first)
        if result.outcome == "not_attempted":
            result = self._why_blank(result, self.problems)
        if (
            result.outcome == "not_attempted"
            and question.requires
            and self.source.cells_with(question.id)
        ):
            result = plain_result(
                question.id, question.points, "wrong", wording.NO_VALUE(self.language)
            )
        stand_ins = self._stand_ins(question.requires)
        if result.outcome in ("right", "not_attempted") or not stand_ins:
            return result
        if self._follows_from_mistake(question, result) or any(
            self._answer(question, run).outcome == "right" for run in self._third_runs()
        ):
            given = result.safe_message if result.given else ""
            reason = wording.RIGHT_GIVEN(self.language, names=quoted(stand_ins[0]))
            return replace(
                result,
                score=question.points,
                outcome="right_given_prerequisites",
                mistake=None,
                message=f"{given} {reason}".strip(),
            )
        return result

    def _answer(self, question: Question, run: Run) -> ItemResult:
        return grade_question(question, decode(run.report.answers.get(question.id)), self.language)

    def _follows_from_mistake(self, question: Question, result: ItemResult) -> bool:
        """Whether this is the number that the student's own mistaken function gives, typed in."""
        number = float(result.given or 0)
        # Anyone could guess these, whatever their function gives.
        slips = (
            [] if round(number, question.decimals) in (0, 1) else slips_matching(question, number)
        )
        mistakes = {name: verdict.finding.mistake for name, verdict in self.verdicts.items()}
        return any(mistakes.get(slip.task or "") == slip.mistake for slip in slips)

    def notes(self) -> list[str]:
        """What failed in the student's own cells. All of it predates the hidden inputs."""
        untold = [problem for problem in self.problems if problem not in self.told]
        own = [problem for problem in untold if problem.cell not in self.request.demonstrations]
        notes = [
            f"{self.source.describe(problem)} "
            + (wording.CELL_LOST if problem.whole_cell else wording.ONLY_THIS_LOST)(self.language)
            for problem in own[:MAX_NOTES]
        ]
        if len(own) > MAX_NOTES:
            notes.append(wording.MORE_PROBLEMS(self.language, count=len(own) - MAX_NOTES))
        return [*notes, wording.CUT_SHORT(self.language)] if self.first.cut_short else notes
