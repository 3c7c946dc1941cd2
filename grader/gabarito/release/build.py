"""Proving, drawing and writing a release."""

import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from gabarito.course.assignment import AssignmentSpec
from gabarito.course.fields import translate
from gabarito.draw.variants import VariantDrawer
from gabarito.files import file_names, zipped
from gabarito.records.release import FORMAT, Release, Task
from gabarito.records.variant import Variant
from gabarito.release import cells, kit
from gabarito.release.notebook import UNPACK_POSITION, notebook_cells, notebook_file, solved_work
from gabarito.release.rebuild import move_into_place, require_replaceable
from gabarito.release.store import release_files
from gabarito.release.wording import CLOSING
from gabarito.verify.assignments import prove_assignment, prove_lab
from gabarito.verify.questions import prove_question
from gabarito.verify.tasks import draw_proven_task
from gabarito.verify.text import prove_text


def build_release(
    drawer: VariantDrawer,
    labels: Sequence[str],
    out: Path,
    *,
    personal: bool = False,
    notebooks: bool = True,
) -> tuple[Release, list[Variant]]:
    """Without `notebooks`, a release of the bank's Perguntas alone, to be answered on paper."""
    tasks = _proven_tasks(drawer) if notebooks else ()
    variants = [drawer.draw(label) for label in labels]
    if not notebooks:
        variants = [
            Variant(v.id, v.label, tuple(q for q in v.questions if not q.solution))
            for v in variants
        ]
    for name in {q.id for variant in variants for q in variant.questions if not q.solution}:
        prove_question(drawer.course, name, 0)
    release = _record(drawer, tasks, variants, personal)
    require_replaceable(out, release)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".draft-") as folder:
        draft = Path(folder)
        (draft / "private").mkdir(mode=0o700)
        _write(draft / "private", release_files(release, variants))
        if notebooks:
            _write_notebooks(draft, drawer, release, variants)
        move_into_place(draft, out)
    return release, variants


def _proven_tasks(drawer: VariantDrawer) -> tuple[Task, ...]:
    course, name = drawer.course, drawer.name
    if not isinstance(drawer.entry.spec, AssignmentSpec):
        prove_text(drawer.entry)
        return ()
    prove_assignment(course, name)
    prove_lab(course, name, range(2))
    return tuple(
        draw_proven_task(course, name, task, drawer.language, drawer.seed)
        for task in course.tasks(name)
    )


def _record(
    drawer: VariantDrawer, tasks: tuple[Task, ...], variants: list[Variant], personal: bool
) -> Release:
    spec, language = drawer.entry.spec, drawer.language
    body = spec.body if isinstance(spec, AssignmentSpec) else ()
    drawn = {item.id for item in tasks} | {q.id for v in variants for q in v.questions}
    if "variant" in map(str.casefold, drawn):
        raise drawer.entry.error("an item is named `variant`, a word of marks.csv. Rename it.")
    listed = [b.item for b in body] if body else [name for pool in drawer.pools for name in pool]
    passages = [cells.markdown(b.text[language]) for b in body if b.text]
    passages.append(cells.markdown(CLOSING(language)))
    return Release(
        format=FORMAT,
        name=drawer.name,
        title=drawer.title,
        language=language,
        seed=drawer.seed,
        tasks=tasks,
        order=tuple(dict.fromkeys(name for name in listed if name and name in drawn)),
        setup=drawer.lab.setup if body else "",
        demonstrations=tuple(translate(b.demo, language).strip() for b in body if b.demo),
        passages=tuple(passage.source.partition("\n")[0] for passage in passages),
        variants={variant.id: variant.label for variant in variants},
        personal=personal,
    )


def _write_notebooks(
    draft: Path, drawer: VariantDrawer, release: Release, variants: list[Variant]
) -> None:
    root, spec = drawer.course.root, drawer.entry.spec
    listed = spec.data if isinstance(spec, AssignmentSpec) else ()
    data = [root / "exercises" / "data" / name for name in listed]
    _write(draft / "private" / "data", {path.name: path.read_bytes() for path in data})
    if release.tasks:
        ignored = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(root / "src" / "reference", draft / "private" / "reference", ignore=ignored)
    shared = kit.shared_files(data)
    packed = zipped(shared)
    solutions = draft / "private" / "solutions"
    if data:
        _write(solutions, shared)
    folders = student_folders(release)
    for variant in variants:
        own = kit.variant_files(release, variant)
        unpacker = cells.unpacker(zipped(own, onto=packed), release.language)
        blank = notebook_cells(drawer, release, variant, {})
        solved = notebook_cells(drawer, release, variant, solved_work(release, variant))
        one_file = [*blank[:UNPACK_POSITION], unpacker, *blank[UNPACK_POSITION:]]
        name, folder = f"{release.name}.ipynb", folders[variant.label]
        if data:
            handout = {name: notebook_file(blank), f"colab/{name}": notebook_file(one_file)}
            _write(draft / "student" / folder, handout | shared | own)
            _write(solutions, own)
        else:
            _write(draft / "student" / folder, {name: notebook_file(one_file)})
            solved.insert(UNPACK_POSITION, unpacker)
        solved_name = f"{release.name}-{folder}.ipynb" if folder else name
        _write(solutions, {solved_name: notebook_file(solved)})


def student_folders(release: Release) -> dict[str, str]:
    """By label, each variant's folder within `student/`. A lone variant needs none."""
    labels = list(release.variants.values())
    return {labels[0]: ""} if len(labels) == 1 and not release.personal else file_names(labels)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
