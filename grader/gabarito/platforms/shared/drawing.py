"""What every export draws from: a quiz, or the bank Perguntas of an assignment."""

from dataclasses import replace

from gabarito.core.messages import Language
from gabarito.core.records.variant import Variant
from gabarito.course.assignment import AssignmentSpec, QuizItem, QuizSpec
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer, numbered
from gabarito.specs.text_checks import prove_filled
from gabarito.verify.assignments import prove_handout_text
from gabarito.verify.questions import prove_questions_in


class QuizDrawer(VariantDrawer):
    """Draws an assignment as the quiz of its Perguntas, since the rest needs a notebook."""

    def __init__(self, course: Course, name: str, seed: int, language: Language) -> None:
        super().__init__(course, name, seed, language)
        spec = self.entry.spec
        self.left_out: list[str] = []
        if isinstance(spec, AssignmentSpec):
            self.left_out = [b.item for b in spec.body if b.item and not b.question]
            spec = _as_quiz(spec)
            if not spec.items:
                raise self.entry.error(
                    "this assignment has no Pergunta, and coding tasks and computed answers need "
                    "a notebook. Use `gabarito build`."
                )
            self.entry = replace(self.entry, spec=spec)  # type: ignore[arg-type]
        self.intro, self.paper = spec.intro[language], spec.paper

    def draw(self, label: str) -> Variant:
        variant = super().draw(label)
        for question in variant.questions:
            prove_filled(question, self.course.question(question.id))
        return variant

    def proven_variants(self, count: int) -> list[Variant]:
        """Numbered variants, whose Perguntas pass the checks that `build` makes."""
        prove_handout_text(self.course, self.name)
        variants = [self.draw(label) for label in numbered(count)]
        prove_questions_in(self.course, variants)
        return variants


def _as_quiz(spec: AssignmentSpec) -> QuizSpec:
    slots = tuple(
        QuizItem.model_construct(question=block.question, points=block.points)
        for block in spec.body
        if block.question
    )
    return QuizSpec.model_construct(title=spec.title, items=slots)
