"""Drawing whole variants of an assignment or a quiz."""

from collections.abc import Collection
from functools import cached_property
from typing import cast

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question, Variant
from gabarito.core.streams import fingerprint, stream
from gabarito.course.assignment import AssignmentSpec, QuizSpec
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.selection import Choice, Selection
from gabarito.course.setup import AssignmentSetup
from gabarito.items.forms import items_of
from gabarito.items.task.signatures import signature_of
from gabarito.specs.yamlfile import SpecFile


def numbered(count: int) -> list[str]:
    """The labels of `count` variants that belong to nobody in particular."""
    return [str(number) for number in range(1, count + 1)]


def _key(question: Question) -> tuple[object, ...]:
    truths = [(option.id, option.truth) for option in question.options]
    number = f"{question.key:z.{question.decimals + 2}f}"
    # Each language puts its own answer first, and all must give one id.
    texts = [sorted(question.accepted), question.case_sensitive] if question.accepted else []
    parts = map(_key, question.parts)
    return question.id, question.form, truths, number, question.tolerance, *texts, *parts


class VariantDrawer:
    """A variant depends on the course, the seed, its own label and the Perguntas `excluded`."""

    def __init__(
        self,
        course: Course,
        name: str,
        seed: int,
        language: Language,
        excluded: Collection[str] = (),
    ) -> None:
        self.course, self.name, self.seed, self.language = course, name, seed, language
        self.entry, self.excluded = course.handout(name), excluded
        if excluded and not isinstance(self.entry.spec, QuizSpec):
            raise self.entry.error("an assignment has no draws. Use --exclude with a quiz.")
        self.title = self.entry.spec.title[language]
        self.questions = QuestionDrawer(course, seed, language)

    @cached_property
    def setup(self) -> AssignmentSetup:
        return AssignmentSetup(self.course, self.name, self.language)

    def draw(self, label: str) -> Variant:
        spec = self.entry.spec
        if isinstance(spec, QuizSpec):
            setup, data, questions = "", "", self._quiz_questions(spec, label)
        else:
            setup, inline, _, data, _ = self.setup.draw(self.seed, label)
            questions = self._assignment_questions(spec, label, inline)
        questions = [item for question in questions for item in items_of(question)]
        # The id depends on the keys, so a rebuild that changes a key also changes the id.
        content = [*self._signatures, *map(_key, questions)]
        if any(question.variable for question in questions):
            # A table's last digits differ between machines, so its data stands for its key.
            content.append(data)
        digits = fingerprint(self.seed, "variant", self.name, label, content)[:10]
        return Variant(f"gab-{digits}", label, tuple(questions), setup)

    @cached_property
    def _signatures(self) -> list[str]:
        tasks = {} if isinstance(self.entry.spec, QuizSpec) else self.course.tasks(self.name).files
        return [signature_of(task.spec.definition) for task in tasks.values()]

    def _assignment_questions(
        self, spec: AssignmentSpec, label: str, inline: dict[str, Question]
    ) -> list[Question]:
        questions = []
        for block in spec.body:
            if block.item in inline:
                questions.append(inline[block.item])
            elif block.question:
                questions.append(self.questions.draw(block.question, label, block.points))
        return questions

    def _quiz_questions(self, spec: QuizSpec, label: str) -> list[Question]:
        return [
            self.questions.draw(name, label, slot.points if slot.question else slot.points or 1.0)
            for slot, names in zip(spec.items, self.choice(label), strict=True)
            for name in names
        ]

    def choice(self, label: str) -> Choice:
        """The Perguntas that this variant of a quiz has."""
        is_shared = self.selection.entry.spec.same_questions
        return self.selection.choose(
            stream(self.seed, "items", self.name, "" if is_shared else label)
        )

    @cached_property
    def selection(self) -> Selection:
        """Only a quiz has one."""
        return Selection(self.course, cast(SpecFile[QuizSpec], self.entry), self.excluded)

    @property
    def pools(self) -> list[list[str]]:
        """For each of a quiz's items, the Perguntas that can fill it."""
        return self.selection.pools

    @property
    def pooled(self) -> list[str]:
        """Every Pergunta that a quiz can have, in the order of its items."""
        return list(dict.fromkeys(name for pool in self.pools for name in pool))
