"""Drawing whole variants of an assignment or a quiz."""

from functools import cached_property

from gabarito.core.errors import require_known
from gabarito.core.messages import Language
from gabarito.core.records.variant import Question, Variant
from gabarito.core.streams import fingerprint, stream
from gabarito.course.assignment import AssignmentSpec, QuizItem, QuizSpec
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.setup import AssignmentSetup
from gabarito.items.task.signatures import signature_of


def numbered(count: int) -> list[str]:
    """The labels of `count` variants that belong to nobody in particular."""
    return [str(number) for number in range(1, count + 1)]


def _key(question: Question) -> tuple[object, ...]:
    truths = [(option.id, option.truth) for option in question.options]
    number = f"{question.key:z.{question.decimals + 2}f}"
    # Each language puts its own answer first, and all must give one id.
    texts = [sorted(question.accepted), question.case_sensitive] if question.accepted else []
    return question.id, question.form, truths, number, question.tolerance, *texts


class VariantDrawer:
    """A variant depends on the course, the seed and its own label, and on nothing else."""

    def __init__(self, course: Course, name: str, seed: int, language: Language) -> None:
        self.course, self.name, self.seed, self.language = course, name, seed, language
        self.entry = course.handout(name)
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
        rng = stream(self.seed, "items", self.name, label)
        taken: set[str] = set()
        questions = []
        for slot, pool in zip(spec.items, self.pools, strict=True):
            if slot.question:
                questions.append(self.questions.draw(slot.question, label, slot.points))
                continue
            free = [name for name in pool if name not in taken]
            for position in rng.permutation(len(free))[: slot.draw]:
                taken.add(free[position])
                questions.append(self.questions.draw(free[position], label, slot.points or 1.0))
        return questions

    @cached_property
    def pools(self) -> list[list[str]]:
        """For each of a quiz's items, the Perguntas that can fill it."""
        spec = self.entry.spec
        assert isinstance(spec, QuizSpec)
        fixed = {slot.question for slot in spec.items}
        pools: list[list[str]] = []
        for index, slot in enumerate(spec.items):
            if slot.question:
                pools.append([slot.question])
                continue
            topics = sorted({t for n in self.course.question_files for t in self.course.topics(n)})
            for topic in slot.topics:
                require_known(topic, topics, "topic", self.entry.document.where("items", index))
            pool = [n for n in self.course.question_files if n not in fixed and self._fits(n, slot)]
            # In the worst case, each earlier draw takes all that it can from this pool.
            earlier = zip(spec.items, pools, strict=False)
            lost = sum(min(s.draw or 0, len(set(other) & set(pool))) for s, other in earlier)
            if len(pool) - lost < (slot.draw or 0):
                message = (
                    f"the pool is too small: {len(pool)} Perguntas fit this draw of {slot.draw}, "
                    f"and earlier draws can take {lost}. Draw fewer, or widen the topics."
                )
                raise self.entry.error(message, "items", index)
            pools.append(pool)
        return pools

    def _fits(self, name: str, slot: QuizItem) -> bool:
        spec = self.course.question(name).spec
        return (
            spec.form != "written"
            and (slot.reserved or not spec.reserved)
            and (not slot.difficulty or spec.difficulty in slot.difficulty)
            and (not slot.topics or not set(slot.topics).isdisjoint(self.course.topics(name)))
        )
