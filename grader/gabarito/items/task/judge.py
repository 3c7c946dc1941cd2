"""A coding task's result, from what its function returned."""

import dataclasses
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec

from gabarito.core.calls import Attempt, Failure
from gabarito.core.messages import Language, phrase, quoted
from gabarito.core.records.release import Group, Task
from gabarito.core.records.result import ItemResult, Outcome, share
from gabarito.items.failures import FATAL_OUTCOMES, outcome_of
from gabarito.items.notebook_text import NotebookText
from gabarito.items.task.causes import mistake_id
from gabarito.items.task.credit import credit_of
from gabarito.items.task.groups import describe_groups, groups_passed, share_of
from gabarito.items.task.public import public_part
from gabarito.items.task.returned import returned_digest
from gabarito.items.task.standard import examples_of, hints_of, standard_of
from gabarito.selfcheck.checking import public_standard
from gabarito.selfcheck.conduct import CHANGES, subjects
from gabarito.selfcheck.diagnose import Finding, broken_rule, diagnose
from gabarito.selfcheck.explain import explain, worked_case
from gabarito.selfcheck.findings import CHANGES_ARGUMENTS
from gabarito.selfcheck.standard import Example, Standard
from gabarito.specs.package import Package

_FINDINGS_KEPT = 1_000
RIGHT_GIVEN = phrase("Correct when run with the reference's {names}, so nothing is taken off here.")
_JUDGED_GIVEN = phrase("This answer was judged with the reference's {names}.")


@dataclass(frozen=True)
class Assessment:
    """What one set of calls shows about a function."""

    finding: Finding
    attempts: tuple[Attempt, ...]
    examples: Sequence[Example]
    public_cases: int
    """How many of the attempts, at the front, are on public cases."""
    credit: float
    stand_ins: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    """The groups of cases that it passes, if its credit comes from them."""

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
        return None if self.finding.case is None else self.attempts[self.finding.case].failure

    @property
    def was_fatal(self) -> bool:
        return bool(self.failure and self.failure.kind in FATAL_OUTCOMES)


class Judge:
    """One task's cases and standard, prepared once for a whole class."""

    def __init__(self, task: Task, reference: Package, language: Language) -> None:
        self.task, self.language = task, language
        self.standard = standard_of(task, reference)
        self.hidden = examples_of(task.hidden)
        self.hints = hints_of(task)
        self._findings: dict[bytes, Finding] = {}
        self._digests: dict[bytes, str] = {}

    @cached_property
    def public(self) -> list[Example]:
        return examples_of(self.task.public)

    @cached_property
    def gross_mistakes(self) -> set[str]:
        """The mistakes that fail every hidden case, so no right prerequisite can cause them."""
        return {
            mistake.id
            for mistake in self.task.mistakes
            if all(self.standard.error(case.mistaken[mistake.id], case) > 1 for case in self.hidden)
        }

    @cached_property
    def _public_standard(self) -> Standard:
        return public_standard(public_part(self.task))

    def self_check(self, public: tuple[Attempt, ...]) -> Finding:
        """What the notebook's own self-check finds in these calls on the public cases."""
        return diagnose(self.task.id, self._public_standard, self.public, public)

    def is_right_in_public(self, public: tuple[Attempt, ...]) -> bool:
        """By the whole standard, of which the self-check may have only a part."""
        return diagnose(self.task.id, self.standard, self.public, public).kind == "right"

    def judge(self, hidden: tuple[Attempt, ...], stand_ins: tuple[str, ...] = ()) -> Assessment:
        return self._assess(hidden, self.hidden, 0, stand_ins)

    def _finding(self, attempts: tuple[Attempt, ...], examples: Sequence[Example]) -> Finding:
        # Many functions return the very same values, which need comparing only once.
        digest = hashlib.sha256(msgspec.json.encode(attempts)).digest()
        if not (finding := self._findings.get(digest)):
            finding = diagnose(self.task.id, self.standard, examples, attempts)
            if len(self._findings) < _FINDINGS_KEPT:
                self._findings[digest] = finding
        return finding

    def with_public(self, assessment: Assessment, public: tuple[Attempt, ...]) -> Assessment:
        """The assessment with more evidence, and with cases that a student may be shown."""
        wider = self._assess(
            public + assessment.attempts, self.public + self.hidden, len(public), ()
        )
        # The score rests on the hidden cases alone.
        return wider if wider.credit == assessment.credit and not wider.was_fatal else assessment

    def _assess(
        self,
        attempts: tuple[Attempt, ...],
        examples: Sequence[Example],
        public_cases: int,
        stand_ins: tuple[str, ...],
    ) -> Assessment:
        finding = self._finding(attempts, examples)
        credit = credit_of(finding, self.task)
        assessment = Assessment(finding, attempts, examples, public_cases, credit, stand_ins)
        return self._with_groups(assessment) if self.task.groups and credit < 1 else assessment

    def _with_groups(self, assessment: Assessment) -> Assessment:
        hidden, groups = assessment.attempts[assessment.public_cases :], self.task.groups
        passed = groups_passed(groups, self.standard, self.hidden, hidden)
        credit = share_of(passed, groups)
        if broken := broken_rule(self.standard, hidden):
            credit = min(credit, credit_of(Finding("mistake", None, broken), self.task))
        if credit <= assessment.credit:
            return assessment
        return dataclasses.replace(assessment, credit=credit, groups=passed)

    def result(
        self, assessment: Assessment, outside: Sequence[str], text: NotebookText
    ) -> ItemResult:
        finding, task = assessment.finding, self.task
        is_public = finding.case is None or finding.case < assessment.public_cases
        case = ""
        if finding.case is not None and finding.kind != "starter" and not assessment.was_fatal:
            shown = assessment.examples[finding.case], assessment.attempts[finding.case]
            case = worked_case(task.parameters, *shown, self.language, only_answer=not task.check)
        message = self._message(assessment, outside, text, discreet=False)
        return ItemResult(
            id=task.id,
            score=share(task.points, assessment.credit),
            max_score=task.points,
            outcome=self._outcome(assessment),
            mistake=mistake_id(finding, assessment.failure, outside),
            message=message,
            case=case,
            safe_message=message
            if is_public
            else self._message(assessment, outside, text, discreet=True),
            safe_case=case if is_public else "",
            returned=self._returned(assessment),
        )

    def _returned(self, assessment: Assessment) -> str:
        if assessment.credit == 1 or assessment.finding.kind == "starter":
            return ""
        hidden = assessment.attempts[assessment.public_cases :]
        key = hashlib.sha256(msgspec.json.encode(hidden)).digest()
        if not (digest := self._digests.get(key)):
            digest = returned_digest(hidden)
            if len(self._digests) < _FINDINGS_KEPT:
                self._digests[key] = digest
        return digest

    def _outcome(self, assessment: Assessment) -> Outcome:
        if assessment.is_right:
            return "right_given_prerequisites" if assessment.stand_ins else "right"
        if assessment.finding.kind == "starter":
            return "not_attempted"
        if assessment.groups or assessment.finding.is_near_miss:
            return "partly_right"
        if assessment.failure:
            return outcome_of(assessment.failure)
        is_known = assessment.finding.mistake or assessment.finding.kind == "column"
        return "known_mistake" if is_known else "wrong"

    def _message(
        self, assessment: Assessment, outside: Sequence[str], text: NotebookText, *, discreet: bool
    ) -> str:
        language, names = self.language, quoted(assessment.stand_ins)
        if assessment.is_right and names:
            parts = [RIGHT_GIVEN(language, names=names)]
        else:
            found = assessment.finding, assessment.attempts, self.hints, outside
            parts = [explain(*found, language, discreet=discreet)]
            if assessment.failure and assessment.finding.kind != "starter" and not discreet:
                parts.append(text.place_of(assessment.failure))
            parts.append(describe_groups(assessment.groups, self.task.groups, language))
            if names:
                parts.append(_JUDGED_GIVEN(language, names=names))
        # The hint of a `keep` rule has said so already.
        kept = [rule.mistake for rule in self.task.rules if subjects(CHANGES, [rule.target])]
        if assessment.changes_arguments and assessment.finding.mistake not in kept:
            parts.append(CHANGES_ARGUMENTS(language))
        return " ".join(filter(None, parts))
