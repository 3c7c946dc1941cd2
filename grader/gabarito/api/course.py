"""A course: proving it, and building and exporting from it."""

import secrets
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gabarito.api.arguments import (
    PathName,
    require_grading_options,
    require_positive,
    variant_count,
)
from gabarito.core.errors import UserError, require_known
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.files import write_file
from gabarito.core.seeds import seed_warnings
from gabarito.course import course as course_folder
from gabarito.course.location import course_around
from gabarito.items.registry import QUESTION_KINDS, TASK_EXAMPLES, VARIABLE_EXAMPLES
from gabarito.platforms.registry import EXPORT_FOLDERS, export_named, lms_named, lmses
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from gabarito.api.release import Release
    from gabarito.verify.course import Check
    from gabarito.verify.options import ProofOptions

_PREVIEWS = 3


class QuestionInfo(NamedTuple):
    id: str
    title: str
    type: str
    difficulty: str
    topics: tuple[str, ...]
    has_values: bool
    has_plot: bool
    reserved: bool
    beyond_lectures: bool = False


class Exported(NamedTuple):
    path: Path
    seed: int
    variants: int
    notes: list[str]
    """What was left out or changed, and what to do next."""


class Preview(NamedTuple):
    page: Path
    seed: int
    versions: list[tuple[str, str]]
    """Each one's title, and its text with its key."""


def open_course(folder: PathName | None = None) -> "Course":
    """The course that has this folder in it. By default, the current folder."""
    return Course(course_around(Path(folder or Path.cwd()).resolve()))


def new_course(folder: PathName, *, empty: bool = False, languages: Sequence[str] = ()) -> "Course":
    """Start a course as a copy of the bundled one, or `empty`. By default it is in pt and en."""
    from gabarito.course.scaffold import start_course

    start_course(Path(folder), empty=empty, languages=languages)
    return open_course(folder)


class Course:
    """Each method reads the course's files afresh, and so sees an edit made since the last call.

    `language` is by default the course's first, and `seed` a random one.
    """

    def __init__(self, root: Path) -> None:
        self.root = root

    def _read(self) -> course_folder.Course:
        return course_folder.Course(self.root)

    @property
    def languages(self) -> tuple[str, ...]:
        return self._read().languages

    def assignments(self, language: str | None = None) -> dict[str, str]:
        """Each one's title, by its name."""
        course = self._read()
        return _titles(course, course.assignment_files, language)

    def quizzes(self, language: str | None = None) -> dict[str, str]:
        """Each one's title, by its name."""
        course = self._read()
        return _titles(course, course.quiz_files, language)

    def questions(self, language: str | None = None) -> list[QuestionInfo]:
        """The bank of Perguntas."""
        course = self._read()
        specs = {name: course.question(name).spec for name in course.question_files}
        return [
            QuestionInfo(
                id=name,
                title=spec.title[course.language(language)],
                type=spec.type,
                difficulty=spec.difficulty,
                topics=course.traits(name).topics,
                has_values=bool(spec.values),
                has_plot=bool(spec.plot),
                reserved=spec.reserved,
                beyond_lectures=spec.beyond_lectures,
            )
            for name, spec in specs.items()
        ]

    def verify(
        self,
        *names: str,
        seeds: int = 12,
        timeout: float = DEFAULT_TIMEOUT,
        fresh: bool = False,
        python: PathName | None = None,
    ) -> "list[Check]":
        """Prove the whole course, or the named parts. Each check says whether it is `sound`.

        What an earlier run proved is not proved again while all that it depends on is unchanged,
        unless `fresh` is given. `python` is the one that will run students' code, as in `grade`.
        """
        return list(self.checks(*names, seeds=seeds, timeout=timeout, fresh=fresh, python=python))

    def checks(
        self,
        *names: str,
        seeds: int = 12,
        timeout: float = DEFAULT_TIMEOUT,
        fresh: bool = False,
        python: PathName | None = None,
    ) -> "Iterator[Check]":
        """As `verify`, but each check is given as soon as it is made."""
        from gabarito.verify.course import verify

        require_positive(seeds=seeds, timeout=timeout)
        return verify(self._read(), names, range(seeds), _options(timeout, python), fresh=fresh)

    def build(
        self,
        name: str,
        out: PathName,
        *,
        seed: int | None = None,
        language: str | None = None,
        variants: int | None = None,
        roster: PathName | None = None,
        exclude: PathName | Sequence[PathName] = (),
        timeout: float = DEFAULT_TIMEOUT,
        feedback: FeedbackLevel = "safe",
        trust_submissions: bool = False,
        python: PathName | None = None,
    ) -> "Release":
        """Prove an assignment or a quiz, and write its handouts and keys to the folder `out`.

        `roster` draws a variant for each student. For a resit, `exclude` names earlier releases,
        whose Perguntas are not drawn. `timeout`, `feedback` and `trust_submissions` are the
        autograder zip's settings. `python` is as in `verify`.
        """
        from gabarito.api.release import Release
        from gabarito.core.forking import in_background
        from gabarito.course.variants import VariantDrawer, numbered
        from gabarito.intake.roster import read_roster
        from gabarito.platforms.otter.package import packed_engine, write_autograder
        from gabarito.platforms.otter.settings import AutograderSettings
        from gabarito.release.stored import StoredRelease
        from gabarito.verify.building import build_release

        require_grading_options(timeout, feedback)
        if variants and roster:
            raise UserError("Give --variants or --roster, not both.")
        course, out = self._read(), Path(out)
        listed = read_roster(Path(roster), lmses()) if roster else None
        labels = [s.id for s in listed.students] if listed else numbered(variant_count(variants, 1))
        drawer = VariantDrawer(
            course, name, _seed(seed), course.language(language), _asked(exclude)
        )
        options = _options(timeout, python)
        settings = AutograderSettings(timeout, feedback, trust_submissions)
        with in_background(packed_engine) as queue:
            engine = queue()
            with options.applied():
                release, _ = build_release(
                    drawer, labels, out, personal=bool(listed), options=options
                )
            write_autograder(StoredRelease(out), settings, engine())
        if listed and (lms := lms_named(listed.lms)):
            lms.write_handouts(out, release, listed)
        return Release(out)

    def export(
        self,
        name: str,
        to: str,
        out: PathName,
        *,
        variants: int | None = None,
        seed: int | None = None,
        language: str | None = None,
        exclude: PathName | Sequence[PathName] = (),
    ) -> Exported:
        """Export a quiz, or an assignment's Perguntas, `to` moodle, qti, pdf or html.

        `exclude` is as in `build`.
        """
        from gabarito.platforms.shared.drawing import QuizDrawer

        require_known(to, EXPORT_FOLDERS, "export")
        course, export, path = self._read(), export_named(to), Path(out)
        if export.suffix and path.is_dir():
            path /= name + export.suffix
        _require_no_other_file(path, export.suffix)
        count = variant_count(variants, export.default_variants)
        drawer = QuizDrawer(course, name, _seed(seed), course.language(language), _asked(exclude))
        notes = list(export.write(drawer, count, path))
        if names := ", ".join(drawer.notebook_only):
            notes.insert(0, f"Perguntas that refer to the notebook are left out: {names}.")
        if left_out := ", ".join(drawer.left_out):
            notes.insert(0, f"Coding tasks and computed answers are left out: {left_out}.")
        notes += [*drawer.notes, *seed_warnings(seed)]
        return Exported(path, drawer.seed, count, notes)

    def site(
        self,
        out: PathName,
        *,
        variants: int | None = None,
        seed: int | None = None,
        language: str | None = None,
    ) -> Exported:
        """Write a study site to an .html file, or to `index.html` in the folder `out`."""
        from gabarito.platforms.study.site import DEFAULT_VERSIONS, write_site

        course, path, seed = self._read(), Path(out), _seed(seed)
        _require_no_other_file(path, ".html")
        if path.is_dir() or path.suffix.lower() != ".html":
            path /= "index.html"
        count = variant_count(variants, DEFAULT_VERSIONS)
        notes = write_site(course, path, count, seed, course.language(language))
        return Exported(path, seed, count, notes)

    def preview(
        self,
        question: str,
        out: PathName | None = None,
        *,
        variants: int | None = None,
        seed: int | None = None,
        language: str | None = None,
    ) -> Preview:
        """Draw a few versions of a Pergunta, and write their page to `out` or a temporary file."""
        from gabarito.course.questions import QuestionDrawer
        from gabarito.course.variants import numbered
        from gabarito.platforms.practice.preview import preview_page, preview_text
        from gabarito.specs.text_checks import prove_filled, prove_readable

        if out:
            _require_no_other_file(Path(out), ".html")
        course = self._read()
        drawer = QuestionDrawer(course, _seed(seed), course.language(language))
        prove_readable(course.question(question))
        versions = [
            drawer.draw(question, label) for label in numbered(variant_count(variants, _PREVIEWS))
        ]
        for version in versions:
            prove_filled(version, course.question(question))
        page = Path(out) if out else Path(tempfile.mkdtemp(prefix="gabarito-")) / f"{question}.html"
        html = preview_page(versions, drawer.language, course.images.contents)
        write_file(page, html, private=True)
        texts = [(version.title, preview_text(version, drawer.language)) for version in versions]
        return Preview(page, drawer.seed, texts)

    def new_question(self, place: str, type: str = "true-false") -> list[Path]:
        """Write an example that already verifies, at `TOPIC/ID`. Returns the files written."""
        from gabarito.course.scaffold import new_question

        require_known(type, QUESTION_KINDS, "type of Pergunta")
        return new_question(self.root, place, type)

    def new_variable(self, place: str, type: str = VARIABLE_EXAMPLES[0]) -> list[Path]:
        """Add an example that already verifies, at `ASSIGNMENT/NAME`."""
        from gabarito.course.scaffold import new_variable

        require_known(type, VARIABLE_EXAMPLES, "type of variable")
        return new_variable(self.root, place, type)

    def new_task(self, place: str, type: str = TASK_EXAMPLES[0]) -> list[Path]:
        """Write an example that already verifies, at `ASSIGNMENT/FUNCTION`."""
        from gabarito.course.scaffold import new_task

        require_known(type, TASK_EXAMPLES, "type of task")
        return new_task(self.root, place, type)

    def write_schemas(self) -> Path:
        """Write JSON Schemas for editors. Returns their folder."""
        from gabarito.course.schemas import FOLDER, write_schemas

        write_schemas(self.root)
        return self.root / FOLDER


def _options(timeout: float, python: PathName | None) -> "ProofOptions":
    from gabarito.verify.options import ProofOptions

    return ProofOptions(timeout, Path(python) if python else None)


def _titles(
    course: course_folder.Course, names: Iterable[str], language: str | None
) -> dict[str, str]:
    return {name: course.handout(name).spec.title[course.language(language)] for name in names}


def _asked(sittings: PathName | Sequence[PathName]) -> set[str]:
    """Every Pergunta that any variant of these releases, or of these printed exams, has."""
    from gabarito.release.stored import StoredRelease

    folders = map(Path, [sittings] if isinstance(sittings, str | PathLike) else sittings)
    releases = (each / "release" if (each / "release").is_dir() else each for each in folders)
    return {
        question.pergunta
        for stored in map(StoredRelease, releases)
        for variant in stored.release.variants
        for question in stored.variant(variant).questions
    }


def _seed(given: int | None) -> int:
    return secrets.randbits(63) if given is None else given


def _require_no_other_file(out: Path, suffix: str) -> None:
    if out.is_file() and not (suffix and out.suffix.lower() == suffix):
        wanted = f"a {suffix} file" if suffix else "a folder"
        raise UserError(f"{out} is another file, and would be lost. Give {wanted} as --out.")
