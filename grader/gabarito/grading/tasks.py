"""A coding task's result, from what its function returned."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gabarito.draw.standard import examples_of, standard_of
from gabarito.grading import wording
from gabarito.grading.source import Source
from gabarito.records.release import Task
from gabarito.records.result import ItemResult, Outcome, share
from gabarito.release.store import StoredRelease
from gabarito.sandbox.protocol import Calls
from gabarito.selfcheck import wording as public_wording
from gabarito.selfcheck.calling import Attempt, Failure
from gabarito.selfcheck.diagnose import Example, Finding, diagnose
from gabarito.selfcheck.explain import explain, worked_case

COLUMN_CREDIT = 0.5
_FATAL: dict[str, Outcome] = {
    "out-of-time": "out_of_time",
    "out-of-total-time": "out_of_time",
    "MemoryError": "out_of_memory",
    "crash": "error",
    "bad-reply": "error",
}


def outcome_of(failure: Failure) -> Outcome:
    return _FATAL.get(failure.kind, "error")


def quoted(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    attempts: tuple[Attempt, ...]
    examples: Sequence[Example]
    public_cases: int
    """How many of the attempts, at the front, are on public cases."""
    credit: float
    stand_ins: tuple[str, ...] = ()

    @property
    def is_right(self) -> bool:
        return self.finding.kind == "right"

    @property
    def changes_arguments(self) -> bool:
        return any(attempt.changed_arguments for attempt in self.attempts)

    @property
    def has_right_values(self) -> bool:
        return self.finding.kind in ("right", "column")

    @property
    def failure(self) -> Failure | None:
        return self.attempts[self.finding.case or 0].failure

    @property
    def was_fatal(self) -> bool:
        return bool(self.failure and self.failure.kind in _FATAL)


class Judge:
    """One task's cases and standard, prepared once for a whole class."""

    def __init__(self, stored: StoredRelease, task: Task) -> None:
        self.task, self.language = task, stored.release.language
        self.standard = standard_of(task, stored.reference)
        self.hidden = examples_of(task.hidden)
        self.hints = {mistake.id: mistake.hint for mistake in task.mistakes}
        self.credits = {m.id: m.credit for m in task.mistakes} | {"column": COLUMN_CREDIT}
        watched = self.standard.watched
        self.hidden_calls = Calls(task.id, [case.arguments for case in task.hidden], watched)
        self.public_calls = Calls(task.id, [case.arguments for case in task.public], watched)

    @cached_property
    def public(self) -> list[Example]:
        return examples_of(self.task.public)

    def judge(self, hidden: tuple[Attempt, ...], stand_ins: tuple[str, ...] = ()) -> Verdict:
        return self._verdict(hidden, self.hidden, 0, stand_ins)

    def with_public(self, verdict: Verdict, public: tuple[Attempt, ...]) -> Verdict:
        """The verdict with more evidence, and with cases that a student may be shown."""
        wider = self._verdict(public + verdict.attempts, self.public + self.hidden, len(public), ())
        # The score rests on the hidden cases alone.
        return wider if wider.credit == verdict.credit and not wider.was_fatal else verdict

    def _verdict(
        self,
        attempts: tuple[Attempt, ...],
        examples: Sequence[Example],
        public_cases: int,
        stand_ins: tuple[str, ...],
    ) -> Verdict:
        finding = diagnose(self.task.id, self.standard, examples, attempts)
        credit = 1.0 if finding.kind == "right" else self.credits.get(finding.mistake or "", 0.0)
        if broken := finding.details.get("broken_rule"):
            credit = min(credit, self.credits[broken])
        return Verdict(finding, attempts, examples, public_cases, credit, stand_ins)

    def result(self, verdict: Verdict, outside: Sequence[str], source: Source) -> ItemResult:
        finding, task = verdict.finding, self.task
        is_public = finding.case is None or finding.case < verdict.public_cases
        case = ""
        if finding.case is not None and finding.kind != "starter" and not verdict.was_fatal:
            shown = verdict.examples[finding.case], verdict.attempts[finding.case]
            case = worked_case(task.parameters, *shown, self.language, only_answer=not task.check)
        message = self._message(verdict, outside, source, discreet=False)
        return ItemResult(
            id=task.id,
            score=share(task.points, verdict.credit),
            max_score=task.points,
            outcome=self._outcome(verdict),
            mistake=finding.mistake,
            message=message,
            case=case,
            safe_message=message
            if is_public
            else self._message(verdict, outside, source, discreet=True),
            safe_case=case if is_public else "",
        )

    def _outcome(self, verdict: Verdict) -> Outcome:
        if verdict.is_right:
            return "right_given_prerequisites" if verdict.stand_ins else "right"
        if verdict.finding.kind == "starter":
            return "not_attempted"
        if verdict.failure:
            return outcome_of(verdict.failure)
        return "known_mistake" if verdict.finding.mistake else "wrong"

    def _message(
        self, verdict: Verdict, outside: Sequence[str], source: Source, *, discreet: bool
    ) -> str:
        language, names = self.language, quoted(verdict.stand_ins)
        if verdict.is_right and names:
            parts = [wording.RIGHT_GIVEN(language, names=names)]
        else:
            found = verdict.finding, verdict.attempts, self.hints, outside
            parts = [explain(*found, language, discreet=discreet)]
            if verdict.failure and verdict.finding.kind != "starter" and not discreet:
                parts.append(source.place_of(verdict.failure))
            if names:
                parts.append(wording.JUDGED_GIVEN(language, names=names))
        if verdict.changes_arguments:
            parts.append(public_wording.CHANGES_ARGUMENTS(language))
        return " ".join(filter(None, parts))
