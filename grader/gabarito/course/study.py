"""A course's `study/` folder, which has the notes and the settings of its study site."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from gabarito.core.errors import Faults, UserError, require_known
from gabarito.core.files import shown_path
from gabarito.core.messages import Language
from gabarito.course.course import Course
from gabarito.course.location import STUDY_FOLDER
from gabarito.course.variants import VariantDrawer
from gabarito.specs.fields import Ids, OptionalText, Spec
from gabarito.specs.reading import Reading
from gabarito.specs.text_checks import prove_markdown_file, prove_text

_NOTE_NAME = re.compile(r"(.+?)(?:\.[a-z]{2}(?:_[A-Z]{2})?)?\.md")
_TITLE = re.compile(r"\s*# +(.+)")


class MockExamSpec(Spec):
    questions: Annotated[int, Field(ge=1)] = 10
    minutes: Annotated[int, Field(ge=1)] | None = None
    without: Ids = ()
    """Topics and Perguntas that it never draws."""


class SiteSpec(Spec):
    title: OptionalText
    intro: OptionalText
    order: tuple[str, ...] = ()
    graded: Ids = ()
    """Quizzes that count for a grade. No Pergunta that they can draw is published."""
    mock_exam: Annotated[MockExamSpec, Field(default_factory=MockExamSpec)]


class Note(NamedTuple):
    title: str
    text: str


class StudyFolder:
    """Every file in it is optional, and so is the folder."""

    def __init__(self, course: Course) -> None:
        self.course, self.path = course, course.root / STUDY_FOLDER
        files = (_NOTE_NAME.fullmatch(path.name) for path in course.files(f"{STUDY_FOLDER}/*.md"))
        self.note_names = sorted({found[1] for found in files if found})
        self._page_names = {*self.note_names, *map(self.topic_of, course.question_files)}

    def topic_of(self, question: str) -> str:
        """The site's topics are the bank's folders, so that each Pergunta is in just one."""
        return self.course.question_files[question].parent.name

    @cached_property
    def settings(self) -> SiteSpec:
        course, path = self.course, self.path / "site.yaml"
        if not path.exists():
            return SiteSpec.model_validate({})
        file = course.read_file("site", path, SiteSpec)
        spec, where = file.spec, file.document.where
        prove_text(file, course.languages, lambda keys: False)
        for name in spec.order:
            require_known(name, sorted(self._page_names), "note or topic", where("order"))
        for name in spec.graded:
            require_known(name, course.quiz_files, "quiz", where("graded"))
        for name in spec.mock_exam.without:
            known = sorted({n for q in course.question_files for n in self._names_of(q)})
            require_known(name, known, "topic or Pergunta", where("mock_exam", "without"))
        return spec

    def _names_of(self, question: str) -> set[str]:
        return {question, self.topic_of(question), *self.course.traits(question).topics}

    def suits_mock_exam(self, question: str) -> bool:
        is_barred = not self._names_of(question).isdisjoint(self.settings.mock_exam.without)
        return not (is_barred or self.course.traits(question).beyond_lectures)

    def pages(self) -> list[str]:
        """The names of the notes and the topics, in the site's order."""
        return list(dict.fromkeys([*self.settings.order, *sorted(self._page_names)]))

    def drawn_by(self, quiz: str) -> set[str]:
        return set(VariantDrawer(self.course, quiz, 0, self.course.languages[0]).pooled)

    def note(self, name: str, language: Language) -> Note:
        """A topic with no note has only a title, which is made from its name."""
        title = re.sub(r"[-_]+", " ", name).capitalize()
        if name not in self.note_names:
            return Note(title, "")
        text = self._read(self._note_file(name, language), language)
        if heading := _TITLE.match(text):
            return Note(heading[1].strip(), text[heading.end() :].strip())
        return Note(title, text.strip())

    def _note_file(self, name: str, language: Language) -> Path:
        translated, common = self.path / f"{name}.{language}.md", self.path / f"{name}.md"
        if not (translated.is_file() or common.is_file()):
            raise UserError(
                f"{shown_path(translated)} is missing. Write it, or name the note {common.name} "
                "to use it in every language."
            )
        return translated if translated.is_file() else common

    def _read(self, path: Path, language: Language) -> str:
        try:
            written = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise UserError(f"{shown_path(path)}: this is not UTF-8. Save it as that.") from None
        course = self.course
        read = Reading((language,), course.macros, course.images, self.path).read(written)
        prove_markdown_file(path, written, read)
        return read.text

    def prove(self) -> str:
        """Reads every file in every language. Returns a summary."""
        with Faults() as faults:
            for name in self.note_names:
                for language in self.course.languages:
                    with faults.collect():
                        self.note(name, language)
            return f"{len(self.note_names)} note(s), in {len(self.pages())} page(s)"
