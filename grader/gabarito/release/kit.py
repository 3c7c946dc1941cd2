"""The files beside a student's notebook. Everything here is public."""

import io
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from babel.messages import mofile, pofile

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


def shared_files(
    data: Mapping[str, bytes], language: Language, *, is_quiz: bool = False
) -> dict[str, bytes]:
    """What every variant gets: the data, and the self-check as a package named `selfcheck`.

    A quiz goes without the modules that check code. It still gets every message of the self-check,
    since a student may unpack it over an assignment's files.
    """
    files = {_place_of(name): content for name, content in data.items()}
    all_modules = _modules_of("selfcheck.code_session")
    for path in _modules_of("selfcheck.session") if is_quiz else all_modules:
        # Students have no Gabarito, so the copies import one another.
        source = path.read_bytes().replace(b"from gabarito.", b"from selfcheck.")
        files[_name_in_handout(path)] = source
    if language != ENGLISH:
        files[_name_in_handout(catalogue_file(language))] = _messages_in(all_modules, language)
    return files | {"selfcheck/__init__.py": _ENTRY_POINT}


def _modules_of(session: str) -> list[Path]:
    # The registry imports the kinds of value by name, which `files_needed_by` cannot follow.
    kinds = [type(kind).__module__.removeprefix("gabarito.") for kind in KINDS]
    return files_needed_by(session, *kinds)


def _messages_in(modules: list[Path], language: Language) -> bytes:
    """A compiled catalogue with only the messages that are written in these files."""
    names = {path.relative_to(ENGINE).as_posix() for path in modules}
    with catalogue_file(language).with_suffix(".po").open("rb") as file:
        catalogue = pofile.read_po(file)
    for message in list(catalogue):
        if names.isdisjoint(name for name, _line in message.locations):
            catalogue.delete(message.id, message.context)
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogue)
    return compiled.getvalue()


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
