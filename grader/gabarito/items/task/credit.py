"""The share of a task's points that a finding earns. `verify` and the grader both ask here."""

from gabarito.core.records.release import Task
from gabarito.selfcheck.diagnose import Finding

SLIP_CREDIT = 0.5


def credit_of(finding: Finding, task: Task) -> float:
    if finding.kind == "right":
        return 1.0
    if finding.kind == "column" or finding.is_near_miss:
        return SLIP_CREDIT
    made = (finding.mistake, finding.details.get("broken_rule"))
    return min((mistake.credit for mistake in task.mistakes if mistake.id in made), default=0.0)
