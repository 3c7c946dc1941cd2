"""Grading one notebook's variables, in which an early wrong value must cost its points only once.

A variable that is not right is tried again in a new run, where the earlier ones that it is computed
from get right values, and the tasks that it calls get stand-ins. Its own right value is never in
a run that it is judged by.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gabarito.authoring import BUILT_IN
from gabarito.core.calls import Calls, Steps
from gabarito.core.messages import phrase, quoted
from gabarito.core.records.release import Release
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question
from gabarito.items.clues import with_clue
from gabarito.items.task.grading import TaskGrading
from gabarito.items.variable.judge import RECORDED, VariableJudge
from gabarito.items.variable.own_cells import is_untouched
from gabarito.items.variable.own_key import is_typed_in, with_own_key
from gabarito.items.variable.sources import with_other_source
from gabarito.items.variable.wording import COPY_NO_NUMBER
from gabarito.items.work import Run, Work
from gabarito.runtime.protocol import Problem
from gabarito.selfcheck.findings import BLANK
from gabarito.selfcheck.saving import summary_of_attempts
from gabarito.selfcheck.variables import trial_steps
from gabarito.specs.package import Package
from gabarito.values.encoding import decode
from gabarito.values.summary import are_alike, summary

NOT_RECORDED = phrase("No answer was recorded.")
_UNUSABLE = phrase(
    "This answer must be computed from {names}, which is missing, is of another kind, or hardly "
    "varies."
)
_JUDGES_IN_MEMORY = 64
JudgeOf = Callable[[Question, Callable[[str], Any]], VariableJudge]


def _judges(release: Release, reference: Package) -> JudgeOf:
    @lru_cache(_JUDGES_IN_MEMORY)
    def judge_of(question: Question, stored_value: Callable[[str], Any]) -> VariableJudge:
        return VariableJudge(question, stored_value, reference, release.language)

    return judge_of


def calls_for(question: Question, work: Work) -> Calls:
    assert question.variable is not None
    inputs = dict(question.variable.inputs)
    steps = Steps(question.variable.observation.code, tuple(inputs))
    own_draws: list[list[Any]] = [[] for _ in question.variable.observation.own_draws]
    cases = [list(map(work.stored_value, inputs.values())), *own_draws]
    return Calls(question.id, cases, steps=(steps,))


def _summary_in(run: Run, question: Question) -> list[float]:
    return summary_of_attempts(run.attempts.get(question.id, ())[:1])


class VariableGrading:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.questions = {q.id: q for q in work.variant.questions if q.variable}
        self._first: dict[str, ItemResult | None] = {}
        self._results: dict[str, ItemResult] = {}
        self._runs: dict[tuple[str, ...], Run] = {}

    def result(self, question: Question) -> ItemResult:
        if question.id not in self._results:
            self._results[question.id] = self._result(question)
        return self._results[question.id]

    def runs_with_help(self, question: Question) -> Iterator[tuple[tuple[str, ...], Run]]:
        """With right versions of the question's wrong prerequisites, and then of all of them.

        One that is accepted can still break what follows, say by the order of its rows.
        """
        for names in dict.fromkeys(filter(None, [self._wrong_among(question), question.requires])):
            if names not in self._runs:
                self._runs[names] = self._run_with(names)
            yield names, self._runs[names]

    def _wrong_among(self, question: Question) -> tuple[str, ...]:
        """Those of its prerequisites that are wrong."""
        tasks = self.work.once(TaskGrading)
        return tuple(n for n in question.requires if n in tasks.wrong or self._is_wrong(n))

    def _is_wrong(self, item: str) -> bool:
        """Whether it is a variable that is not right even with help."""
        question = self.questions.get(item)
        if not question or question.rubric:
            return bool(question)
        return self.result(question).score != question.points

    def _run_with(self, names: tuple[str, ...]) -> Run:
        work = self.work
        values = {
            item: {name: work.stored_value(value) for name, value in question.variable.right}
            for item, question in self.questions.items()
            if item in names and question.variable
        }
        calls = {
            item: calls_for(question, work)
            for item, question in self.questions.items()
            if item not in names and not question.rubric and not self._is_right_at_first(question)
        }
        tasks = tuple(name for name in names if name not in self.questions)
        return work.run_with_right_values(tasks, values, calls)

    def _judge(self, question: Question) -> VariableJudge:
        return self.work.once_for_class(_judges)(question, self.work.stored_value)

    def _judged(
        self, question: Question, run: Run, names: tuple[str, ...] = ()
    ) -> ItemResult | None:
        """None if it is blank in that run."""
        if not (attempts := run.attempts.get(question.id)):
            return None
        work, (tried, *draws) = self.work, attempts
        if not draws or tried.failure:
            return self._judge(question).result(tried, work.text, names)
        is_typed = is_typed_in(question, work)
        if not is_typed and (
            keyed := with_own_key(question, calls_for(question, work), draws, work)
        ):
            judge = VariableJudge(*keyed, work.reference, work.language)
            return judge.result(tried, work.text, names)
        assert question.variable is not None
        own_draws = question.variable.observation.own_draws
        why = (COPY_NO_NUMBER if is_typed else _UNUSABLE)(work.language, names=quoted(own_draws))
        return unscored(question.id, question.points, "wrong", why)

    def _first_result(self, question: Question) -> ItemResult | None:
        if question.id not in self._first:
            self._first[question.id] = self._judged(question, self.work.first_run)
        return self._first[question.id]

    def _is_right_at_first(self, question: Question) -> bool:
        first = self._first_result(question)
        return first is not None and first.score == question.points

    def _result(self, question: Question) -> ItemResult:
        work, first = self.work, self._first_result(question)
        if first and first.score == question.points:
            return first
        blank = unscored(question.id, question.points, "not_attempted", BLANK(work.language))
        if not (first and first.score) and is_untouched(question, work):
            return blank
        # What a student sees before the deadline must not depend on whether help made it right.
        safe = (RECORDED if first else NOT_RECORDED)(work.language)
        return replace(self._after_failing(question, first, blank), safe_message=safe)

    def _after_failing(
        self, question: Question, first: ItemResult | None, blank: ItemResult
    ) -> ItemResult:
        best = self._best_with_help(question, first)
        if best and best.score == question.points:
            return best
        result = self._with_cause(question, best, blank)
        if self._did_better_for_student(question, result):
            return self.work.holds.pending_on_saved_outputs(result)
        if self._help_ran_out_of_time(question):
            return self.work.holds.pending_for_time(result)
        if result.outcome in ("wrong", "error"):
            result = with_clue(with_other_source(result, question, self.work), self.work)
        if result.score is not None and self._may_have_had_another_value(question, result):
            return self.work.holds.pending_if_versions_differ(result)
        return result

    def _help_ran_out_of_time(self, question: Question) -> bool:
        """A simulation may call a stand-in thousands of times, and that slowness is ours."""
        first, wrong = self.work.first_run, self._wrong_among(question)
        if self.work.once(TaskGrading).wrong.isdisjoint(wrong) or first.cut_short or first.fatal:
            return False
        _, run = next(self.runs_with_help(question))
        return run.cut_short or any(each.failure.kind == "out-of-time" for each in run.fatal)

    def _best_with_help(self, question: Question, first: ItemResult | None) -> ItemResult | None:
        best, own = first, self.work.first_run.attempts.get(question.id)
        for names, run in self.runs_with_help(question):
            if run.attempts.get(question.id) == own:
                continue
            found = self._judged(question, run, names)
            if not found:
                continue
            gain = (found.score or 0) - ((best and best.score) or 0)
            # With its wrong prerequisites replaced, its feedback is about its own code alone.
            is_plainer = names == self._wrong_among(question) and not gain
            is_plainer = is_plainer and found.outcome != "error"
            if gain > 0 or is_plainer:
                best = found
            if found.score == question.points:
                break
        return best

    def _with_cause(
        self, question: Question, best: ItemResult | None, blank: ItemResult
    ) -> ItemResult:
        """Where a statement failed, that says more than the value which it left behind."""
        work = self.work
        attempts = work.first_run.attempts.get(question.id)
        if best and attempts and (failure := attempts[0].failure):
            best = work.holds.pending_if_environment_differs(best, failure)
        if best and (best.score != 0 or best.outcome == "known_mistake"):
            return best
        explained = work.explain_blank(blank, self._own_problems(question, best), keep_note=True)
        return best if best and explained.outcome == "not_attempted" else explained

    def _own_problems(self, question: Question, best: ItemResult | None) -> Sequence[Problem]:
        """A statement that failed only for want of an earlier answer is not this one's fault."""
        work = self.work
        if work.text.problem_with(question.id, work.problems):
            for _, run in self.runs_with_help(question):
                helped = (*run.report.problems, *run.fatal)
                if best or work.text.problem_with(question.id, helped):
                    return helped
        return work.problems

    def _did_better_for_student(self, question: Question, result: ItemResult) -> bool:
        if not (saved := self.work.holds.saved_check(question.id)):
            return False
        if result.outcome in ("error", "not_attempted"):
            return True
        if question.variable and question.variable.own_key:
            return False  # The student's own computer drew other numbers.
        there, here = decode(saved.value), _summary_in(self.work.first_run, question)
        right = summary(self._judge(question).expected)
        return are_alike(there, right) and not are_alike(there, here)

    def _may_have_had_another_value(self, question: Question, result: ItemResult) -> bool:
        """What the student's computer gave may be right without being the model answer's value."""
        assert question.variable is not None
        work, observation = self.work, question.variable.observation
        if (
            not (saved := work.holds.saved_check(question.id))
            or not work.holds.has_other_versions()
        ):
            return False
        run, right = work.first_run, summary(self._judge(question).expected)
        # A summary leaves out type, labels and order, so it cannot show that those were wrong too.
        if result.mistake == f"{BUILT_IN}type" or are_alike(_summary_in(run, question), right):
            return True
        if observation.is_held_out:
            if not observation.try_with:
                return True
            # The student had no held-out data, so the two are compared on the self-check's own.
            calls = Calls(question.id, [[]], steps=(trial_steps(observation),))
            run = work.run_with_right_values((), {}, {question.id: calls})
        return not are_alike(decode(saved.value), _summary_in(run, question))
