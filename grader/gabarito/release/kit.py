"""The files beside a student's notebook. Everything here is public."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from gabarito import selfcheck
from gabarito.records.release import Release, Task
from gabarito.records.variant import Variant
from gabarito.release.cells import format_of
from gabarito.selfcheck.compare import DEFAULT_TOLERANCE


def shared_files(data: list[Path]) -> dict[str, bytes]:
    modules = sorted(Path(selfcheck.__file__).parent.glob("*.py"))
    return {f"{path.parent.name}/{path.name}": path.read_bytes() for path in (*modules, *data)}


def variant_files(release: Release, variant: Variant) -> dict[str, bytes]:
    public = {
        "language": release.language,
        "tasks": {task.id: _public_part(task) for task in release.tasks},
        "formats": {q.id: format_of(q) for q in variant.questions if q.kind != "written"},
        "written": [q.id for q in variant.questions if q.kind == "written"],
    }
    return {f"selfcheck/{variant.id}.json": json.dumps(public).encode()}


def _public_part(task: Task) -> dict[str, Any]:
    return {
        "parameters": task.parameters,
        "requires": task.requires,
        "tolerance": DEFAULT_TOLERANCE if task.check else (task.relative, task.absolute),
        "form_only": bool(task.check),
        "rules": [asdict(rule) for rule in task.rules],
        "cases": msgspec.to_builtins(task.public),
        "hints": {mistake.id: mistake.hint for mistake in task.mistakes},
    }
