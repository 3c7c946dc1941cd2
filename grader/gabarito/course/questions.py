"""Drawing a Pergunta from the bank."""

from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from gabarito.core.messages import Language, say
from gabarito.core.records.variant import Figure, Question
from gabarito.core.streams import stream
from gabarito.course.course import Course
from gabarito.items.forms import with_opening, worth
from gabarito.items.question_spec import QuestionSpec, draw_question
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.yamlfile import SpecFile

REDRAWS = 50
_TRIES_TO_MEET_REQUIREMENTS = 2000


@dataclass
class QuestionDrawer:
    course: Course
    seed: int
    language: Language
    _figures: dict[tuple[str, int], Figure] = field(default_factory=dict)
    _vectors: dict[Figure, bytes] | None = None

    def keep_vector_plots(self) -> dict[Figure, bytes]:
        """Gets a PDF of each plot drawn from now on. Only paper needs them, so none is stored."""
        self._vectors = {}
        return self._vectors

    def draw(self, name: str, label: str, points: float | None = None) -> Question:
        """The sound version of Pergunta `name` that variant `label` gets."""
        entry = self.course.question(name)
        rng = stream(self.seed, "question", name, label)
        for _ in range(REDRAWS):
            version = int(rng.integers(entry.spec.plot.versions)) if entry.spec.plot else 0
            values_rng = stream(self.seed, "plot", name, version) if entry.spec.plot else rng
            try:
                scope = self.draw_values(entry, values_rng)
                question = draw_question(entry, scope, rng)
                # `verify` sees only a sample of the draws, so a rare wrong key can get past it.
                if entry.spec.contradiction(scope):
                    raise UnfairDraw("the evidence contradicts the key")
            except UnfairDraw as found:
                flaw = found
                continue
            if entry.spec.plot:
                question = replace(question, figure=self.figure(entry, scope, version))
            if entry.spec.beyond_lectures:
                # As part of the prompt, it reaches every notebook, page and export.
                notice = say(self.language, "This question goes beyond the lectures.")
                question = with_opening(question, f"*{notice}*")
            return question if points is None else worth(question, points)
        raise entry.error(f"{flaw}, in {REDRAWS} draws running. Change its values or its pool.")

    def draw_values(self, entry: SpecFile[QuestionSpec], rng: np.random.Generator) -> Scope:
        for _ in range(_TRIES_TO_MEET_REQUIREMENTS):
            scope = Scope(entry, self.course.reference, self.language, rng=rng)
            scope.draw(entry.spec.values)
            required = enumerate(entry.spec.require)
            if all(scope.truth(code, "require", index) for index, code in required):
                return scope
        raise entry.error("the values hardly ever meet `require`. Loosen it.", "require")

    def figure(self, entry: SpecFile[QuestionSpec], scope: Scope, version: int) -> Figure:
        # matplotlib is slow to import, and most questions have no plot.
        from gabarito.items.plots import draw_plot

        assert entry.spec.plot
        if (entry.id, version) not in self._figures:
            self._figures[entry.id, version] = draw_plot(entry.spec.plot, scope, self._vectors)
        return self._figures[entry.id, version]
