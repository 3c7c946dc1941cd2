"""The files beside a student's notebook. Everything here is public."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from gabarito.core.imports import ENGINE, files_needed_by
from gabarito.core.messages import ENGLISH, Language, catalogue_file
from gabarito.core.records.release import Release
from gabarito.core.records.variant import Variant
from gabarito.items.forms import format_of
from gabarito.items.task.public import public_part
from gabarito.runtime.names import names_bound
from gabarito.values.registry import KINDS

_ENTRY_POINT = b'''"""The self-check of this notebook."""

from selfcheck.selfcheck.session import start
'''


def shared_files(data: Mapping[str, bytes], language: Language) -> dict[str, bytes]:
    """What every variant gets: the data, and the self-check as a package named `selfcheck`."""
    files = {_place_of(name): content for name, content in data.items()}
    # The registry imports the kinds of value by name, which `files_needed_by` cannot follow.
    kinds = [type(kind).__module__.removeprefix("gabarito.") for kind in KINDS]
    for path in files_needed_by("selfcheck.session", *kinds):
        # Students have no Gabarito, so the copies import one another.
        source = path.read_bytes().replace(b"from gabarito.", b"from selfcheck.")
        files[_name_in_handout(path)] = source
    if language != ENGLISH:
        files[_name_in_handout(catalogue_file(language))] = catalogue_file(language).read_bytes()
    return files | {"selfcheck/__init__.py": _ENTRY_POINT}


def _place_of(data_file: str) -> str:
    """A helper module lies beside the notebook, where `import` finds it."""
    return data_file if data_file.endswith(".py") and "/" not in data_file else f"data/{data_file}"


def _name_in_handout(path: Path) -> str:
    return f"selfcheck/{path.resolve().relative_to(ENGINE).as_posix()}"


def variant_files(release: Release, variant: Variant) -> dict[str, bytes]:
    public = {
        "language": release.language,
        "given": sorted(names_bound(release.setup)),
        "tasks": {task.id: public_part(task) for task in release.tasks},
        "formats": {
            q.id: asdict(format_of(q))
            for q in variant.questions
            if q.form not in ("written", "code")
        },
        "variables": {
            q.id: asdict(q.variable.observation)
            for q in variant.questions
            if q.variable and not q.rubric
        },
        "written": [q.id for q in variant.questions if q.rubric],
    }
    return {f"selfcheck/{variant.id}.json": json.dumps(public).encode()}
