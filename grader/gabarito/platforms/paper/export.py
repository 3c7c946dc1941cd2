"""Printed exams, their key, and the release that grades them."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from gabarito.core.files import write_file
from gabarito.platforms.paper.answer_sheet import column_titles, version_of
from gabarito.platforms.paper.content import Exam
from gabarito.platforms.paper.typeset import require_libraries
from gabarito.platforms.paper.volumes import VERSIONS_IN_A_FILE, print_exams
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export
from gabarito.release.writing import drafted_release, release_record


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    require_libraries()
    release, sheet = out / "release", out / "answers.csv"
    plots = drawer.questions.keep_vector_plots()
    variants = drawer.proven_variants(count)
    images = drawer.course.images.contents
    exam = Exam(drawer.title, drawer.language, drawer.intro, drawer.paper, images, plots)
    record = release_record(drawer, (), variants, personal=False)
    # No PDF takes its place until all are made and the release that grades them has taken its own.
    with TemporaryDirectory() as drafts:
        with drafted_release(drawer, record, variants, release, notebooks=False):
            for name, content in print_exams(exam, variants):
                Path(drafts, name).write_bytes(content)
        for draft in Path(drafts).iterdir():
            write_file(out / draft.name, draft.read_bytes(), private=draft.name.startswith("key"))
    if not sheet.exists():
        header = ["student", "version", *column_titles(map(version_of, variants))]
        write_file(sheet, ",".join(header) + "\r\n")
    more = f"A file holds {VERSIONS_IN_A_FILE} versions: exams-2.pdf and key-2.pdf have the next."
    return [
        "Print exams.pdf, and keep key.pdf and release/ from students.",
        *([more] if count > VERSIONS_IN_A_FILE else []),
        "Type the answers into answers.csv, then run:",
        f"  gabarito grade {release} {sheet} --out {out / 'grades'}",
    ]


EXPORT = Export(export, suffix="", default_variants=4)
