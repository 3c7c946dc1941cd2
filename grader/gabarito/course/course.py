"""A course folder. Each file is read when it is first needed."""

import difflib
import glob
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from gabarito.course.assignment import AssignmentSpec, QuizSpec
from gabarito.course.package import Package
from gabarito.course.question import QuestionSpec
from gabarito.course.solutions import Solutions, read_solutions
from gabarito.course.task import TaskSpec
from gabarito.course.yamlfile import Document, read_document, shown_path, validate
from gabarito.errors import UserError

SpecType = TypeVar("SpecType")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Entry(Generic[SpecType]):
    id: str
    spec: SpecType
    document: Document

    def error(self, message: str, *keys: str | int) -> UserError:
        return UserError(f"{self.document.where(*keys)}: {message}")


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.reference = Package(root / "src" / "reference")
        self._entries: dict[Path, Entry[Any]] = {}
        self._solutions: dict[tuple[str, str], Solutions] = {}
        self._packages: dict[str, Package] = {}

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

    def question(self, name: str) -> Entry[QuestionSpec]:
        require_known(name, self.question_files, "Pergunta")
        return self._read(name, self.question_files[name], QuestionSpec)

    def topics(self, question: str) -> tuple[str, ...]:
        return self.question(question).spec.topics or (self.question_files[question].parent.name,)

    def handout(self, name: str) -> Entry[AssignmentSpec] | Entry[QuizSpec]:
        require_known(name, [*self.assignment_files, *self.quiz_files], "assignment or quiz")
        if name in self.assignment_files and name in self.quiz_files:
            raise UserError(
                f"{shown_path(self.quiz_files[name])} has an assignment's name. Rename it."
            )
        return self.assignment(name) if name in self.assignment_files else self.quiz(name)

    def quiz(self, name: str) -> Entry[QuizSpec]:
        quiz = self._read(name, self.quiz_files[name], QuizSpec)
        fixed = [slot.question for slot in quiz.spec.items]
        self._check_items(quiz, "items", fixed, fixed)
        return quiz

    def assignment(self, name: str) -> Entry[AssignmentSpec]:
        assignment = self._read(name, self.assignment_files[name], AssignmentSpec)
        body = assignment.spec.body
        self._check_items(assignment, "body", [b.item for b in body], [b.question for b in body])
        for index, file in enumerate(assignment.spec.data):
            if Path(file).name != file or not (self.root / "exercises" / "data" / file).is_file():
                raise assignment.error(f"put {file} in exercises/data/.", "data", index)
        return assignment

    def tasks(self, name: str) -> dict[str, Entry[TaskSpec]]:
        """An assignment's tasks, in the order of its body."""
        assignment, files = self.assignment(name), self.task_files(name)
        tasks: dict[str, Entry[TaskSpec]] = {}
        for index, block in enumerate(assignment.spec.body):
            if not block.task:
                continue
            require_known(block.task, files, "task", assignment.document.where("body", index))
            task = self._read(block.task, files[block.task], TaskSpec)
            if task.spec.name != task.id:
                raise task.error(f"name the function `{task.id}`, as its file is.", "signature")
            if later := [needed for needed in task.spec.requires if needed not in tasks]:
                remedy = "Put it before this task in the assignment's body."
                raise task.error(f"`{later[0]}` is not an earlier task. {remedy}", "requires")
            tasks[task.id] = task
        return tasks

    def solutions(self, assignment: str, task: str) -> Solutions:
        if assignment not in self._packages:
            self._packages[assignment] = Package(self.root / "solutions" / assignment)
        if (assignment, task) not in self._solutions:
            module = getattr(self._packages[assignment], task)
            self._solutions[assignment, task] = read_solutions(module, task)
        return self._solutions[assignment, task]

    def _check_items(
        self, entry: Entry[Any], key: str, items: list[str | None], questions: list[str | None]
    ) -> None:
        for index, (item, question) in enumerate(zip(items, questions, strict=True)):
            if item and item in items[:index]:
                raise entry.error(f"`{item}` appears twice. Keep one.", key, index)
            if question and question not in self.question_files:
                where = entry.document.where(key, index)
                require_known(question, self.question_files, "Pergunta", where)

    def _read(self, name: str, path: Path, model: type[SpecType]) -> Entry[SpecType]:
        if path not in self._entries:
            document = read_document(path)
            self._entries[path] = Entry(name, validate(document, _adapter(model)), document)
        return self._entries[path]


def require_known(name: str, known: Collection[str], kind: str, where: str = "") -> None:
    if name not in known:
        close = difflib.get_close_matches(name, known, 1)
        remedy = f"Did you mean `{close[0]}`?" if close else f"There are: {', '.join(known)}."
        raise UserError(f"{where and f'{where}: '}there is no {kind} `{name}`. {remedy}")
