"""Reading an `autograder.zip` that `otter generate` or `otter assign` wrote."""

import codecs
import re
import tempfile
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.errors import Faults, UserError
from gabarito.core.existing_cells import looks_like, marked_regions, stated_points
from gabarito.core.imported_modules import modules_in
from gabarito.core.records.existing import Existing, Test
from gabarito.core.records.result import TotalRule
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question
from gabarito.platforms.otter.reading_tests import read_test
from gabarito.platforms.otter.requirements import requirements_in
from gabarito.platforms.shared.importing import (
    Imported,
    digest_of,
    files_in,
    libraries_to_preload,
    marked_question,
    question_for,
)

CONFIG = "otter_config.json"
MAX_UNPACKED_BYTES = 8 << 30
_OWN_NAME = re.compile(r"""otter\.Notebook\(["']([\w .-]{1,60})\.ipynb""")
_SHARE_THAT_IMPORTS = 0.2
Notebooks = Sequence[Sequence[Cell]]


class _Config(Struct):
    lang: str = "python"
    plugins: list[Any] | None = None
    grade_from_log: bool = False
    assignment_name: str | None = None
    seed: int | None = None
    seed_variable: str | None = None
    show_hidden: bool = False
    show_all_public: bool = False
    points_possible: float | None = None
    score_threshold: float | None = None


@contextmanager
def read_zip(
    path: Path, notebooks: Notebooks, earlier: Existing | None, known: Sequence[Question]
) -> Iterator[Imported]:
    """A zip holds no notebook, so the class's `notebooks` show what it imports and who marks what.

    `earlier` and `known` are from the last run. The files exist until the context ends.
    """
    with tempfile.TemporaryDirectory(prefix="gabarito-zip-") as temporary:
        folder = _unpacked(path, Path(temporary))
        config, digest = _config(folder, path), digest_of([path])
        same = earlier if earlier and earlier.digest == digest else None
        tests = same.tests if same else _tests(folder, path)
        python_version, requirements = requirements_in(folder, path)
        existing = Existing(
            tool="otter",
            digest=digest,
            tests=tests,
            assignment_name=config.assignment_name or "",
            seed=config.seed,
            seed_variable=config.seed_variable or "",
            shows_hidden=config.show_hidden,
            requirements=requirements,
            python_version=python_version,
        )
        files = files_in(folder / "files")
        notebooks = [cells for cells in notebooks if looks_like(existing, cells)]
        code = "\n".join(test.source + "\n".join(c.code for c in test.cases) for test in tests)
        libraries = libraries_to_preload(code, files, _common_imports(notebooks), requirements)
        if same:
            # Were it to change with the class, one late notebook would run all the others again.
            libraries = same.libraries
        is_open = config.show_all_public and not existing.has_hidden_cases
        questions = [question_for(test, mark_is_open=is_open) for test in tests]
        yield Imported(
            name=config.assignment_name or _name_of(path),
            existing=replace(existing, libraries=libraries),
            questions=[*questions, *_marked_questions(notebooks, known, is_same_zip=bool(same))],
            files=files,
            total_rule=_total_rule(config, tests),
            title="" if config.assignment_name else _notebook_name(notebooks),
        )


def _name_of(path: Path) -> str:
    """`otter assign` adds the time to the name, and a regrade must not seem another assignment."""
    return re.sub(r"-autograder_[\d_T]+$", "", path.stem)


def _notebook_name(notebooks: Notebooks) -> str:
    """Most zips are just called `autograder`, but the notebook's first cell has its own name."""
    starts = (cell.source for cells in notebooks for cell in cells[:3])
    names = Counter(name for source in starts for name in _OWN_NAME.findall(source))
    return next((name for name, count in names.items() if 2 * count > len(notebooks)), "")


def _unpacked(path: Path, folder: Path) -> Path:
    """Gives the folder that has `tests/`, which lies deeper if the zip was made again by hand."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(f"{path} unpacks to more than 8 GiB. Leave out some of its files.")
            archive.extractall(folder)
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError, zlib.error, EOFError) as error:
        raise UserError(
            f"{path} is not a zip that can be read ({error}). Give a release's folder, otter's "
            "autograder.zip, or nbgrader's source/NAME."
        ) from None
    for inner in (folder, *sorted(folder.iterdir())):
        if (inner / "tests").is_dir() or (inner / CONFIG).is_file():
            return inner
    raise UserError(
        f"{path} has no tests/ folder, so it is not otter's autograder.zip. Give the assignment "
        "first, and then the submissions."
    )


def _config(folder: Path, path: Path) -> _Config:
    content = (folder / CONFIG).read_bytes() if (folder / CONFIG).is_file() else b"{}"
    try:
        config = msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=_Config)
    except msgspec.DecodeError as error:
        raise UserError(
            f"{path}: {CONFIG}: {error}. Correct it, and generate the zip again."
        ) from None
    plugins = [next(iter(one)) if isinstance(one, dict) else one for one in config.plugins or ()]
    if any("gabarito" in plugin.lower() for plugin in plugins):
        raise UserError(f"{path} is from `gabarito build`. Give the release's folder in its place.")
    refused = {
        "tests in R": config.lang.lower() == "r" or any(folder.glob("tests/*.[Rr]")),
        "`grade_from_log`": config.grade_from_log,
    } | {f"the plugin `{plugin}`": True for plugin in plugins}
    if found := [feature for feature, is_used in refused.items() if is_used]:
        raise UserError(
            f"{path} uses {' and '.join(found)}, which Gabarito does not run. Grade it with "
            f"otter, or take that out of {CONFIG}."
        )
    return config


def _tests(folder: Path, path: Path) -> tuple[Test, ...]:
    tests = []
    with Faults() as faults:
        for file in sorted(folder.glob("tests/[!.]*.py")):
            with faults.collect():
                tests.append(read_test(file, f"{path}: tests/{file.name}"))
    if not tests:
        raise UserError(f"{path} has no tests/*.py. Generate it again, with its tests.")
    return tuple(tests)


def _total_rule(config: _Config, tests: Sequence[Test]) -> TotalRule | None:
    if config.points_possible is None and config.score_threshold is None:
        return None
    items = tuple(test.item for test in tests)
    return TotalRule(items, config.points_possible, config.score_threshold)


def _common_imports(notebooks: Notebooks) -> set[str]:
    counts: Counter[str] = Counter()
    for cells in notebooks:
        code = (cell.source for cell in cells if cell.kind == "code" and "import" in cell.source)
        counts.update(modules_in("\n".join(code)))
    return {name for name, count in counts.items() if count >= _SHARE_THAT_IMPORTS * len(notebooks)}


def _marked_questions(
    notebooks: Notebooks, known: Sequence[Question], *, is_same_zip: bool
) -> list[Question]:
    """Those that at least half of the class has.

    One that was found before stays as it was, unless the class has the notebooks of another
    assignment.
    """
    prompts: dict[str, Counter[str]] = defaultdict(Counter)
    for cells in notebooks:
        for region in marked_regions(cells):
            prompts[region.item][region.prompt] += 1
    questions = {question.id: question for question in known if question.form == "written"}
    is_in_class = any(one.prompt in prompts.get(one.id, ()) for one in questions.values())
    if not (is_same_zip or is_in_class):
        questions.clear()
    for item, counts in prompts.items():
        if item not in questions and 2 * counts.total() >= len(notebooks):
            # A student who answers in the question's own cell makes it longer.
            prompt = max(counts, key=lambda text: (counts[text], -len(text)))
            points = stated_points(prompt)
            questions[item] = marked_question(item, prompt, 1.0 if points is None else points)
    return list(questions.values())
