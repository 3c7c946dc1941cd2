"""The share of a task's points that a finding earns. `verify` and the grader both ask here."""

import math
from collections.abc import Sequence

from gabarito.core.calls import Attempt
from gabarito.core.records.release import Task
from gabarito.selfcheck.derived_hints import BOTH
from gabarito.selfcheck.diagnose import Finding
from gabarito.selfcheck.standard import Example, Standard

SLIP_CREDIT = 0.5


def credit_of(finding: Finding, task: Task) -> float:
    if finding.kind == "right":
        return 1.0
    if finding.kind == "column" or finding.is_near_miss:
        return SLIP_CREDIT
    credits, made = {mistake.id: mistake.credit for mistake in task.mistakes}, finding.mistake or ""
    # Two mistakes together earn the product of their credits, and a derived one earns nothing.
    parts = [made] if made in credits else made.split(BOTH)
    credit = math.prod(credits.get(part, 0.0) for part in parts)
    return min(credit, credits.get(finding.details.get("broken_rule") or "", 1.0))


def cheap_mistake_that_is_near(
    task: Task, standard: Standard, hidden: Sequence[Example]
) -> str | None:
    """A slight variation of such a mistake would be a near miss, and earn more than it does."""
    by_rule = {rule.mistake for rule in task.rules}
    for mistake in task.mistakes:
        if task.near and mistake.credit < SLIP_CREDIT and mistake.id not in by_rule:
            attempts = [Attempt(case.mistaken[mistake.id]) for case in task.hidden]
            if standard.near_miss_gap(hidden, attempts) is not None:
                return mistake.id
    return None
