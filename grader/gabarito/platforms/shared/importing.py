"""Writing an otter or nbgrader assignment as a release, which is then graded like any other."""

import hashlib
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gabarito.core.errors import UserError
from gabarito.core.files import write_file
from gabarito.core.imported_modules import modules_in
from gabarito.core.messages import Language
from gabarito.core.records.existing import Existing, Test
from gabarito.core.records.release import FORMAT, Release
from gabarito.core.records.result import TotalRule
from gabarito.core.records.variant import Question, Variant
from gabarito.core.saved_checks import USUAL_LIBRARIES
from gabarito.release.stored import release_files

VARIANT = "1"
_PROJECT = re.compile(r"[\w.-]+")
_NEVER_PRELOADED = re.compile(r"^otter|(^|\.)(_|tests?\b|conftest|setup)")


class Imported(NamedTuple):
    name: str
    existing: Existing
    questions: Sequence[Question]
    files: Mapping[str, Path]
    """What goes beside the notebook, by its path from there."""
    total_rule: TotalRule | None = None
    title: str = ""


def question_for(test: Test, *, mark_is_open: bool = False) -> Question:
    # Rounded, so that ten cases of 0.1 add up to exactly 1.
    points = round(sum(case.points for case in test.cases), 9)
    kind = "open-test" if mark_is_open else "notebook-test"
    return Question(test.item, kind, "code", test.item, "", points)


def marked_question(item: str, prompt: str, points: float, model_answer: str = "") -> Question:
    return Question(item, "marked-cells", "written", item, prompt, points, model_answer)


def files_in(folder: Path) -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def digest_of(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()


def requirement_lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    return list(filter(None, (re.sub(r"(^|\s)#.*", "", line).strip() for line in text.split("\n"))))


def libraries_to_preload(
    code: str, files: Mapping[str, Path], by_students: set[str], requirements: Iterable[str]
) -> tuple[str, ...]:
    """`code` and `files` are the course's own.

    The warm server is not confined, so a student can name only a library that the course has.
    """
    modules = (path for name, path in files.items() if name.endswith(".py"))
    by_course = modules_in("\n".join([code, *(m.read_text(errors="replace") for m in modules)]))
    projects = (found[0] for line in requirements if (found := _PROJECT.match(line)))
    known = {*USUAL_LIBRARIES, *(name.lower().replace("-", "_") for name in projects)}
    known |= {module.partition(".")[0] for module in by_course} - sys.stdlib_module_names
    # A library must not take the place of one of the course's modules.
    known -= {name.partition("/")[0].removesuffix(".py") for name in files}
    wanted = (module for module in by_course | by_students if module.partition(".")[0] in known)
    return tuple(sorted(module for module in wanted if not _NEVER_PRELOADED.search(module)))


def write_release(imported: Imported, folder: Path, language: Language) -> None:
    """Corrections that the folder holds stay."""
    ids = Counter(question.id for question in imported.questions)
    if repeated := [item for item, count in ids.items() if count > 1]:
        raise UserError(f"{imported.name}: two tests are named `{repeated[0]}`. Rename one.")
    variant = Variant(VARIANT, VARIANT, tuple(imported.questions))
    release = Release(
        format=FORMAT,
        name=imported.name,
        title=imported.title or imported.name,
        language=language,
        seed=0,
        tasks=(),
        order=tuple(ids),
        setup="",
        demonstrations=(),
        passages=(),
        variants={VARIANT: VARIANT},
        existing=imported.existing,
        total_rule=imported.total_rule,
    )
    private = folder / "private"
    private.mkdir(parents=True, exist_ok=True, mode=0o700)
    shutil.rmtree(private / "data", ignore_errors=True)
    for name, path in imported.files.items():
        (private / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, private / "data" / name)
    for name, content in release_files(release, [variant]):
        write_file(private / name, content)
