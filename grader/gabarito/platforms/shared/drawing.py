"""What every export draws from: a quiz, or the bank Perguntas of an assignment."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from gabarito.core.messages import Language
from gabarito.core.records.variant import Variant
from gabarito.course.assignment import AssignmentSpec, QuizItem, QuizSpec
from gabarito.course.course import Course
from gabarito.course.selection import clashes
from gabarito.course.variants import VariantDrawer, numbered
from gabarito.platforms.shared.positions import Position, by_position
from gabarito.specs.text_checks import prove_filled
from gabarito.verify.assignments import prove_handout_text
from gabarito.verify.questions import draw_proven_variants


class QuizDrawer(VariantDrawer):
    """Draws an assignment as the quiz of its Perguntas, since the rest needs a notebook."""

    def __init__(
        self,
        course: Course,
        name: str,
        seed: int,
        language: Language,
        excluded: Collection[str] = (),
    ) -> None:
        super().__init__(course, name, seed, language, excluded)
        spec = self.entry.spec
        self.left_out: list[str] = []
        self.notes: list[str] = []
        """What drawing has to tell the instructor."""
        self.notebook_only: list[str] = []
        if isinstance(spec, AssignmentSpec):
            if ungraded := ", ".join(b.question for b in spec.body if b.question and b.points == 0):
                self.notes.append(f"Ungraded Perguntas are left out: {ungraded}.")
            self.left_out = [b.item for b in spec.body if b.item and not b.question]
            self.notebook_only = [b.question for b in spec.body if b.question and b.notebook_only]
            spec = _as_quiz(spec)
            if not spec.items:
                raise self.entry.error(
                    "this assignment has no Pergunta that stands alone, and coding tasks and "
                    "computed answers need a notebook. Use `gabarito build`."
                )
            self.entry = replace(self.entry, spec=spec)  # type: ignore[arg-type]
        self.intro, self.paper = spec.intro[language], spec.paper

    def draw(self, label: str) -> Variant:
        variant = super().draw(label)
        for question in variant.questions:
            prove_filled(question, self.course.question(question.pergunta))
        return variant

    def proven_variants(self, count: int) -> list[Variant]:
        """Numbered variants, whose Perguntas pass the checks that `build` makes."""
        prove_handout_text(self.course, self.name)
        return draw_proven_variants(self, numbered(count))

    def positions(self, count: int) -> list[Position]:
        """For a platform that draws each position on its own."""
        variants = self.proven_variants(count)
        positions = by_position(variants, partial(clashes, self.course))
        kept = {version.id for position in positions for version in position.versions}
        if lost := sorted({q.pergunta for variant in variants for q in variant.questions} - kept):
            self.notes.append(
                f"Left out {', '.join(lost)}, since the platform could draw it beside a Pergunta "
                "that gives it away, or that it gives away."
            )
        return positions


def _as_quiz(spec: AssignmentSpec) -> QuizSpec:
    slots = tuple(
        QuizItem.model_construct(question=block.question, points=block.points)
        for block in spec.body
        if block.question and not block.notebook_only and block.points != 0
    )
    return QuizSpec.model_construct(title=spec.title, items=slots)
