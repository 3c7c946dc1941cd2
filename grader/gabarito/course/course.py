"""A course folder. Each file is read, and what runs its code is imported, when first needed."""

import contextlib
import glob
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from pydantic import TypeAdapter

from gabarito.core.columns import is_reserved
from gabarito.core.errors import Faults, UserError, require_known
from gabarito.core.files import shown_path
from gabarito.core.messages import Language
from gabarito.course.assignment import AssignmentSpec, QuizSpec
from gabarito.course.location import SETTINGS_FILE
from gabarito.course.settings import CourseSpec
from gabarito.items.question_spec import QuestionSpec
from gabarito.items.registry import QUESTION_KINDS, spec_named
from gabarito.items.task.spec import TaskSpec
from gabarito.specs.fields import translate
from gabarito.specs.image_files import ImageFiles
from gabarito.specs.macros import Macros
from gabarito.specs.package import Package, notebook_globals, offer_helpers, quietly
from gabarito.specs.reading import Reading
from gabarito.specs.scope import run_code
from gabarito.specs.yamlfile import Document, SpecFile, read_document, validate

if TYPE_CHECKING:
    from gabarito.course.task_setup import TaskSetup
    from gabarito.items.task.task_set import TaskSet

SpecType = TypeVar("SpecType")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Traits(Struct, frozen=True):
    """All that a quiz needs to know of a Pergunta in order to choose it."""

    topics: tuple[str, ...]
    difficulty: str
    reserved: bool
    beyond_lectures: bool
    needs_a_marker: bool
    gives_away: tuple[str, ...]


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.reference = Package(root / "src" / "reference")
        self.images = ImageFiles(root)
        self._entries: dict[Path, SpecFile[Any]] = {}
        self._tasks: dict[str, TaskSet] = {}
        self._traits: dict[str, Traits] = {}

    @cached_property
    def settings(self) -> CourseSpec:
        path = self.root / SETTINGS_FILE
        if not path.exists():
            return CourseSpec()
        return validate(read_document(path), _adapter(CourseSpec))

    @property
    def languages(self) -> tuple[Language, ...]:
        """Those that the course is written in. The first is the default."""
        return self.settings.languages

    @cached_property
    def macros(self) -> Macros:
        return Macros(self.settings.macros)

    def language(self, wanted: Language | None) -> Language:
        """The one asked for, or else the default."""
        if wanted and wanted not in self.languages:
            raise UserError(
                f"This course is written in {', '.join(self.languages)}, and not in {wanted}. "
                f"Choose another --lang, or add it to `languages` in {SETTINGS_FILE}."
            )
        return wanted or self.languages[0]

    def files(self, pattern: str) -> list[Path]:
        """All but the hidden ones that editors leave, such as `.ipynb_checkpoints`."""
        return [
            path
            for path in sorted(self.root.glob(pattern))
            if path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(self.root).parts)
        ]

    @cached_property
    def assignment_files(self) -> dict[str, Path]:
        return {path.parent.name: path for path in self.files("exercises/*/assignment.yaml")}

    @cached_property
    def quiz_files(self) -> dict[str, Path]:
        return {path.stem: path for path in self.files("quizzes/*.yaml")}

    @cached_property
    def question_files(self) -> dict[str, Path]:
        files: dict[str, Path] = {}
        for path in sorted(self.files("quizzes/*/*.yaml"), key=lambda path: path.stem):
            if (other := files.setdefault(path.stem, path)) != path:
                raise UserError(
                    f"{shown_path(path)} has the id of {shown_path(other)}. Rename one."
                )
        return files

    def task_files(self, assignment: str) -> dict[str, Path]:
        paths = self.files(f"exercises/{glob.escape(assignment)}/*.yaml")
        return {path.stem: path for path in paths if path.stem != "assignment"}

    def inline_tasks(self, assignment: str) -> dict[str, SpecFile[TaskSpec]]:
        """Those that are written in the assignment's own file. None while that cannot be read."""
        try:
            entry = self.handout_as_written(assignment)
        except UserError:
            return {}
        return {
            block.task.name: SpecFile(
                block.task.name, block.task, entry.document.within("body", at, "task"), self.macros
            )
            for at, block in enumerate(entry.spec.body)
            if isinstance(block.task, TaskSpec)
        }

    def task_names(self, assignment: str) -> list[str]:
        """Every task that is written for it, whether or not its body lists it."""
        return list({**self.task_files(assignment), **self.inline_tasks(assignment)})

    def solutions_file(self, assignment: str, task: str) -> Path:
        """Where a task's answers are, unless its YAML has them."""
        return self.root / "solutions" / assignment / f"{task}.py"

    def question(self, name: str) -> SpecFile[QuestionSpec]:
        require_known(name, self.question_files, "Pergunta")
        if is_reserved(name):
            raise _reserved_name(name, shown_path(self.question_files[name]))
        entry: SpecFile[QuestionSpec] = self.read_file(name, self.question_files[name], None)
        for item in entry.spec.part_ids(name):
            if item in self.question_files:
                raise entry.error(f"its part `{item}` has the id of another Pergunta. Rename one.")
        return entry

    def assigned_questions(self) -> set[str]:
        """The Perguntas that some assignment grades."""
        return {q for name in self.assignment_files for q in self.assignment(name).spec.questions}

    def traits(self, question: str) -> Traits:
        if question not in self._traits:
            self._traits[question] = self.read_traits(question)
        return self._traits[question]

    def read_traits(self, question: str) -> Traits:
        spec = self.question(question).spec
        return Traits(
            topics=spec.topics or (self.question_files[question].parent.name,),
            difficulty=spec.difficulty,
            reserved=spec.reserved,
            beyond_lectures=spec.beyond_lectures,
            needs_a_marker=spec.needs_a_marker,
            gives_away=spec.gives_away,
        )

    def handout(self, name: str) -> SpecFile[AssignmentSpec] | SpecFile[QuizSpec]:
        require_known(name, [*self.assignment_files, *self.quiz_files], "assignment or quiz")
        if name in self.assignment_files and name in self.quiz_files:
            raise UserError(
                f"{shown_path(self.quiz_files[name])} has an assignment's name. Rename it."
            )
        return self.assignment(name) if name in self.assignment_files else self.quiz(name)

    def quiz(self, name: str) -> SpecFile[QuizSpec]:
        quiz = self.read_file(name, self.quiz_files[name], QuizSpec)
        fixed = [slot.question for slot in quiz.spec.items]
        self._check_items(quiz, "items", fixed, fixed)
        return quiz

    def assignment(self, name: str) -> SpecFile[AssignmentSpec]:
        assignment = self.read_file(name, self.assignment_files[name], AssignmentSpec)
        body = assignment.spec.body
        with Faults() as faults:
            for index, file in enumerate(assignment.spec.data):
                if not self.data_files([file]):
                    faults.add(assignment.error(f"put {file} in exercises/data/.", "data", index))
            items, questions = [b.item for b in body], [b.question for b in body]
            self._check_items(assignment, "body", items, questions)
        return assignment

    def data_files(self, listed: Sequence[str]) -> dict[str, Path]:
        """By their paths within `data/`, these files and all that is in these folders."""
        folder, found = self.root / "exercises" / "data", []
        for name in listed:
            if not Path(name).is_absolute() and ".." not in Path(name).parts:
                inside = self.files(f"exercises/data/{glob.escape(name)}/**/*")
                found += [folder / name] if (folder / name).is_file() else inside
        return {p.relative_to(folder).as_posix(): p for p in found if p.suffix != ".pyc"}

    def handout_as_written(self, name: str) -> SpecFile[Any]:
        """It fits its schema, but the files that it names may not exist."""
        if name in self.assignment_files:
            return self.read_file(name, self.assignment_files[name], AssignmentSpec)
        return self.read_file(name, self.quiz_files[name], QuizSpec)

    def tasks(self, assignment: str) -> "TaskSet":
        if assignment not in self._tasks:
            files = {}
            with Faults() as faults:
                for name in self.assignment(assignment).spec.tasks:
                    with faults.collect():
                        files[name] = self.listed_task(assignment, name)
            self._tasks[assignment] = self.task_set(assignment, files, self.task_setup(assignment))
        return self._tasks[assignment]

    def task_setup(self, assignment: str) -> "TaskSetup":
        from gabarito.course.task_setup import TaskSetup

        language = self.languages[0]
        run_setup = partial(self.run_setup, assignment, language)
        return TaskSetup(self.assignment(assignment), language, run_setup, self.run)

    def task_set(
        self, assignment: str, files: dict[str, SpecFile[TaskSpec]], setup: "TaskSetup"
    ) -> "TaskSet":
        from gabarito.items.task.task_set import TaskSet

        folder = self.root / "solutions" / assignment
        return TaskSet(
            assignment,
            files,
            self.reference,
            folder,
            self.languages,
            setup,
            lambda: self._references,
        )

    @cached_property
    def _references(self) -> list[Any]:
        """Every task's, since one assignment's handout must not solve another."""
        found = []
        for path in self.files("exercises/*/*.yaml"):
            # A file that is at fault is reported with its own assignment.
            with contextlib.suppress(UserError):
                if name := read_document(path).scalar("reference"):
                    found.append(self.reference.function(name))
        for assignment in self.assignment_files:
            for task in self.inline_tasks(assignment).values():
                with contextlib.suppress(UserError):
                    if task.spec.reference:
                        found.append(self.reference.function(task.spec.reference))
        return found

    def run_setup(self, assignment: str, language: Language) -> dict[str, Any]:
        """What an assignment's common set-up defines, run afresh."""
        entry = self.assignment(assignment)
        namespace = notebook_globals()
        offer_helpers(self.root / "exercises" / "data")
        self.run(entry, translate(entry.spec.setup, language), namespace, "setup")
        return namespace

    def run(
        self, entry: SpecFile[Any], code: str, namespace: dict[str, Any], *keys: str | int
    ) -> Any:
        """Run an assignment's code as a notebook would, beside its data."""
        from gabarito.selfcheck.figures import watch_figures

        watch_figures(headless=True)
        try:
            with contextlib.chdir(self.root / "exercises"), quietly():
                return run_code(code, namespace, entry.document.origin(*keys))
        except (Exception, SystemExit) as error:
            raise entry.failure(error, *keys) from None

    def task_as_written(self, assignment: str, name: str) -> SpecFile[TaskSpec]:
        inline = self.inline_tasks(assignment).get(name)
        return inline or self.read_file(name, self.task_files(assignment)[name], TaskSpec)

    def listed_task(self, assignment: str, name: str) -> SpecFile[TaskSpec]:
        """One that is in the assignment's body, and fits its place there."""
        entry = self.assignment(assignment)
        items = [block.item if block.task else None for block in entry.spec.body]
        index = items.index(name)
        where = entry.document.where("body", index)
        require_known(name, self.task_names(assignment), "task", where)
        if name in self.inline_tasks(assignment) and name in self.task_files(assignment):
            raise UserError(f"{where}: `{name}` is also written in {name}.yaml. Keep one.")
        task = self.task_as_written(assignment, name)
        with Faults() as faults:
            if task.spec.name != task.id:
                key = "signature" if task.spec.signature else "solution"
                faults.add(task.error(f"name the function `{task.id}`, as its file is.", key))
            remedy = "Put it before this task in the assignment's body."
            for later in (needed for needed in task.spec.requires if needed not in items[:index]):
                faults.add(task.error(f"`{later}` is not an earlier task. {remedy}", "requires"))
        return task

    def _check_items(
        self, entry: SpecFile[Any], key: str, items: list[str | None], questions: list[str | None]
    ) -> None:
        with Faults() as faults:
            for index, (item, question) in enumerate(zip(items, questions, strict=True)):
                with faults.collect():
                    where = entry.document.where(key, index)
                    if item and is_reserved(item):
                        raise _reserved_name(item, where)
                    if item and item in items[:index]:
                        raise entry.error(f"`{item}` appears twice. Keep one.", key, index)
                    if question:
                        require_known(question, self.question_files, "Pergunta", where)
                    elif item and self._is_a_part(item, questions):
                        raise entry.error(f"a part has the id `{item}`. Rename this.", key, index)

    def _is_a_part(self, item: str, questions: list[str | None]) -> bool:
        name = item.rpartition("-")[0]
        return name in questions and item in self.question(name).spec.part_ids(name)

    def read_file(self, name: str, path: Path, model: type[SpecType] | None) -> SpecFile[SpecType]:
        """One of the course's YAML files. With no `model`, it is a Pergunta."""
        if path not in self._entries:
            document = read_document(path)
            adapter = _adapter(model or _question_model(document))
            reading = Reading(self.languages, self.macros, self.images, path.parent)
            with Faults() as faults:
                with faults.collect():
                    spec = validate(document, adapter, context=reading)
                if faults.messages:
                    # It is slow to import, and reading a sound file does not need it.
                    from gabarito.specs.text_checks import prove_loose_texts

                    prove_loose_texts(document, reading.texts)
            self._entries[path] = SpecFile(name, spec, document, self.macros)
        return self._entries[path]


def _reserved_name(item: str, where: str | Path) -> UserError:
    return UserError(
        f"{where}: the tables of grades and marks use the name `{item}` themselves. Give the "
        f"item a longer one, such as `my_{item}`."
    )


def _question_model(document: Document) -> type[QuestionSpec]:
    kind = (document.scalar("type") or "").lower()
    if kind not in QUESTION_KINDS:
        kinds = ", ".join(f"'{name}'" for name in QUESTION_KINDS)
        raise UserError(f"{document.where('type')}: a Pergunta needs a `type`: one of {kinds}.")
    return spec_named(kind)
