"""Writing a release's files from drawn tasks and variants."""

import itertools
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from gabarito.core.files import file_names, zipped
from gabarito.core.handout import markdown_cell, paragraph_digest, unpacking_cell
from gabarito.core.records.release import FORMAT, Release, Task
from gabarito.core.records.variant import Variant
from gabarito.core.text.images import images_named_in
from gabarito.course.assignment import AssignmentSpec
from gabarito.course.variants import VariantDrawer
from gabarito.release import kit
from gabarito.release.handout import (
    CLOSING,
    UNPACK_POSITION,
    notebook_cells,
    notebook_file,
    solved_work,
)
from gabarito.release.rebuild import move_into_place, require_replaceable
from gabarito.release.stored import release_files
from gabarito.specs.fields import translate
from gabarito.specs.text_checks import texts_in

MAX_PACKED_BYTES = 40_000_000
"""With more inside it, a one-file handout would be too large to be read when it is handed in."""


@contextmanager
def drafted_release(
    drawer: VariantDrawer,
    release: Release,
    variants: list[Variant],
    out: Path,
    *,
    notebooks: bool = True,
) -> Iterator[Path]:
    """Yields a draft of the release, which is moved into `out` only if the block succeeds."""
    require_replaceable(out, release)
    with (
        _folder_removed_if_empty(out),
        tempfile.TemporaryDirectory(dir=out, prefix=".draft-") as folder,
    ):
        draft = Path(folder)
        (draft / "private").mkdir(mode=0o700)
        for name, content in release_files(release, variants):
            _write(draft / "private", {name: content})
        if isinstance(drawer.entry.spec, AssignmentSpec):
            _write(draft / "private", drawer.setup.values.files)
        if (notebooks and isinstance(drawer.entry.spec, AssignmentSpec)) or _has_follow_through(
            variants
        ):
            _copy_reference(drawer.course.root / "src" / "reference", draft / "private")
        if notebooks:
            _write_notebooks(draft, drawer, release, variants)
        yield draft
        move_into_place(draft, out)


def _has_follow_through(variants: list[Variant]) -> bool:
    """Whether grading may work a key out again, which can call the reference."""
    return any(q.part and q.part.following for variant in variants for q in variant.questions)


def _copy_reference(folder: Path, private: Path) -> None:
    if folder.is_dir():
        ignored = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(folder, private / "reference", ignore=ignored)


@contextmanager
def _folder_removed_if_empty(folder: Path) -> Iterator[None]:
    """Makes the folder, but does not leave a new, empty one behind."""
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def release_record(
    drawer: VariantDrawer, tasks: tuple[Task, ...], variants: list[Variant], personal: bool
) -> Release:
    spec, language = drawer.entry.spec, drawer.language
    body = spec.body if isinstance(spec, AssignmentSpec) else ()
    drawn = {task.id: {task.id} for task in tasks}
    for question in (q for variant in variants for q in variant.questions):
        drawn.setdefault(question.pergunta, set()).add(question.id)
    listed = [b.item for b in body] if body else [name for pool in drawer.pools for name in pool]
    passages = [markdown_cell(b.text[language]) for b in body if b.text]
    passages.append(markdown_cell(CLOSING(language)))
    return Release(
        format=FORMAT,
        name=drawer.name,
        title=drawer.title,
        language=language,
        seed=drawer.seed,
        tasks=tasks,
        order=tuple(dict.fromkeys(i for name in listed for i in sorted(drawn.get(name or "", ())))),
        setup=drawer.setup.setup if body else "",
        demonstrations=tuple(translate(b.demo, language).strip() for b in body if b.demo),
        passages=tuple(passage.source.partition("\n")[0] for passage in passages),
        variants={variant.id: variant.label for variant in variants},
        personal=personal,
        prose=tuple(paragraph_digest(p) for one in passages for p in one.source.split("\n\n")),
        given_cells=tuple(translate(b.code, language).strip() for b in body if b.code),
        code_for_answers=drawer.course.tasks(drawer.name).setup.code_for_answers if tasks else "",
        images=_images(drawer, tasks, variants),
    )


def _images(
    drawer: VariantDrawer, tasks: tuple[Task, ...], variants: list[Variant]
) -> dict[str, bytes]:
    """The images that the release's text shows."""
    texts = [text[drawer.language] for _, text in texts_in(drawer.entry.spec)]
    if not (known := drawer.course.images.contents):
        return {}
    records = (msgspec.json.encode(record).decode() for record in (*tasks, *variants))
    shown = (images_named_in(text, known) for text in itertools.chain(texts, records))
    return {name: content for images in shown for name, content in images.items()}


def _write_notebooks(
    draft: Path, drawer: VariantDrawer, release: Release, variants: list[Variant]
) -> None:
    spec = drawer.entry.spec
    listed = spec.data if isinstance(spec, AssignmentSpec) else ()
    data = {name: path.read_bytes() for name, path in drawer.course.data_files(listed).items()}
    _write(draft / "private" / "data", data)
    shared = kit.shared_files(data, release.language, is_quiz=not isinstance(spec, AssignmentSpec))
    packed = zipped(shared)
    fits = len(packed) <= MAX_PACKED_BYTES
    solutions = draft / "private" / "solutions"
    if data:
        _write(solutions, shared)
    folders = student_folders(release)
    for variant in variants:
        own = kit.variant_files(release, variant)
        blank = notebook_cells(drawer, release, variant, {})
        solved = notebook_cells(drawer, release, variant, solved_work(release, variant))
        unpacker = [unpacking_cell(zipped(own, onto=packed), release.language)] if fits else []
        one_file = [*blank[:UNPACK_POSITION], *unpacker, *blank[UNPACK_POSITION:]]
        name, folder = f"{release.name}.ipynb", folders[variant.label]
        if data:
            handout = {name: notebook_file(blank)}
            handout |= {f"colab/{name}": notebook_file(one_file)} if fits else {}
            _write(draft / "student" / folder, handout | shared | own)
            _write(solutions, own)
        else:
            _write(draft / "student" / folder, {name: notebook_file(one_file)})
            solved[UNPACK_POSITION:UNPACK_POSITION] = unpacker
        _write(solutions, {solved_notebook_name(release, folder): notebook_file(solved)})


def solved_notebook_name(release: Release, student_folder: str) -> str:
    """Its name in `private/solutions/`."""
    return f"{release.name}-{student_folder}.ipynb" if student_folder else f"{release.name}.ipynb"


def student_folders(release: Release) -> dict[str, str]:
    """By label, each variant's folder within `student/`. A lone variant needs none."""
    labels = list(release.variants.values())
    return {labels[0]: ""} if len(labels) == 1 and not release.personal else file_names(labels)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
