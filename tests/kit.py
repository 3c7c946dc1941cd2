"""Releases and notebooks for tests, made by the real builder."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from gabarito import new_course
from gabarito.core.records.release import Release
from gabarito.core.records.submission import Cell, Submission
from gabarito.core.records.variant import Variant
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer, numbered
from gabarito.release.handout import notebook_cells, notebook_file, solved_work
from gabarito.release.stored import StoredRelease
from gabarito.release.writing import drafted_release, release_record
from gabarito.verify.building import proven_tasks

ROOT = Path(__file__).parents[1]
COMPOSITE_COURSE = ROOT / "tests/items/course"
ASSIGNMENTS = list(Course(ROOT).assignment_files)


@dataclass
class Built:
    folder: Path
    drawer: VariantDrawer
    release: Release
    variants: list[Variant]

    @property
    def stored(self):
        return StoredRelease(self.folder)

    def cells(self, changes=None, *, variant=0, name="", student_id=""):
        """The solved notebook, with other work for some items. None leaves an item untouched."""
        chosen = self.variants[variant]
        work = solved_work(self.release, chosen) | (changes or {})
        work = {item: text for item, text in work.items() if text is not None}
        return notebook_cells(self.drawer, self.release, chosen, work, name, student_id)

    def question(self, name):
        return next(question for question in self.variants[0].questions if question.id == name)

    def mistake(self, task, name):
        """The cell of a known mistake."""
        return self.drawer.course.tasks(self.release.name).solutions(task).wrong[name].cell


def build(name, folder, *, seed=7, language="en", variants=1, labels=None, root=ROOT, derive=False):
    """As `gabarito build`, but for the proofs that take time, which have tests of their own."""
    drawer = VariantDrawer(Course(root), name, seed, language)
    drawn = [drawer.draw(label) for label in labels or numbered(variants)]
    release = release_record(
        drawer, proven_tasks(drawer, derive=derive), drawn, personal=bool(labels)
    )
    with drafted_release(drawer, release, drawn, folder):
        return Built(folder, drawer, release, drawn)


def faults_of_question(text, folder):
    """What `verify` finds wrong with a Pergunta that has this YAML."""
    course = new_course(folder / "course", empty=True, languages=["en"])
    (course.root / "quizzes/topic").mkdir()
    (course.root / "quizzes/topic/item.yaml").write_text(text, encoding="utf-8")
    return "\n".join(check.detail for check in course.verify("item") if not check.sound)


def course_with_lab(folder, assignment):
    """A new course in English, whose one assignment, `lab`, has this YAML."""
    course = new_course(folder / "course", empty=True, languages=["en"])
    (course.root / "exercises/lab").mkdir()
    (course.root / "exercises/lab/assignment.yaml").write_text(assignment, encoding="utf-8")
    return course


def code(source):
    return Cell("code", source)


def submission(cells, student="student"):
    return Submission(f"{student}.ipynb", student, tuple(cells))


def save(cells, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook_file(cells))
    return path


def items(result):
    return {item.id: item for item in result.items}


def lost(result):
    """The items that did not get full marks."""
    assert result.items, result.traceback or result.notes
    return {item.id for item in result.items if item.score != item.max_score}


def gabarito(*arguments, cwd=ROOT, check=True, **options):
    """Run the real command."""
    command = [sys.executable, "-m", "gabarito", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def read_results(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_bytes().splitlines()]


def executed(path, folder, *, before="", allow_errors=False):
    """The notebook with its outputs, from a real kernel that has first run the code `before`."""
    import nbformat
    from nbclient import NotebookClient
    from traitlets.config import Config

    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(before))
    with tempfile.TemporaryDirectory() as sockets:  # A parallel test could take a TCP port.
        config = Config({"KernelManager": {"transport": "ipc", "ip": f"{sockets}/kernel"}})
        resources = {"metadata": {"path": str(folder)}}
        NotebookClient(
            notebook, timeout=120, resources=resources, config=config, allow_errors=allow_errors
        ).execute()
    del notebook.cells[0]
    return notebook
