"""The part of a task that goes into every handout."""

from dataclasses import asdict
from typing import Any

import msgspec

from gabarito.core.records.release import Task
from gabarito.items.task.standard import hints_of, tolerance_of


def public_part(task: Task) -> dict[str, Any]:
    return {
        "parameters": task.parameters,
        "requires": task.requires,
        "tolerance": asdict(tolerance_of(task)),
        "comparison": asdict(task.comparison),
        "raises": task.raises,
        "near": task.near,
        "form_only": bool(task.check and not task.public_check) or not task.public,
        "repeats": task.repeats,
        "public_check": msgspec.to_builtins(task.public_check),
        "rules": [asdict(rule) for rule in task.rules],
        "cases": msgspec.to_builtins(task.public),
        "derived": task.derived_public,
        "hints": hints_of(task),
    }
