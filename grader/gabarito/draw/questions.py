"""Drawing a Pergunta from the bank."""

import math
import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from msgspec.structs import replace

from gabarito.course.course import Course, Entry
from gabarito.course.question import QuestionSpec
from gabarito.draw.keys import accepted_distance, is_confusable, rounding_notice
from gabarito.draw.options import pick_options
from gabarito.draw.scope import Flaw, Scope
from gabarito.draw.streams import stream
from gabarito.records.result import share
from gabarito.records.variant import Criterion, Figure, Option, Question, Scoring, Slip
from gabarito.selfcheck.phrase import Language
from gabarito.text.maths import split_maths

REDRAWS = 50
_TRIES_TO_MEET_REQUIREMENTS = 2000
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_BLOCK_MARK = re.compile(r"\A(?=(>.*|[-+*#]( .*)?)\Z)")


@dataclass
class QuestionDrawer:
    course: Course
    seed: int
    language: Language
    _figures: dict[tuple[str, int], Figure] = field(default_factory=dict)

    def draw(self, name: str, label: str, points: float | None = None) -> Question:
        """The sound version of Pergunta `name` that variant `label` gets."""
        entry = self.course.question(name)
        rng = stream(self.seed, "question", name, label)
        for _ in range(REDRAWS):
            version = int(rng.integers(entry.spec.plot.versions)) if entry.spec.plot else 0
            values_rng = stream(self.seed, "plot", name, version) if entry.spec.plot else rng
            try:
                scope = self.draw_values(entry, values_rng)
                question = fill_question(entry, scope, rng)
            except Flaw as found:
                flaw = found
                continue
            if entry.spec.plot:
                question = replace(question, figure=self.figure(entry, scope, version))
            return worth(question, points) if points else question
        raise entry.error(f"{flaw}, in {REDRAWS} draws running. Change its values or its pool.")

    def draw_values(self, entry: Entry[QuestionSpec], rng: np.random.Generator) -> Scope:
        for _ in range(_TRIES_TO_MEET_REQUIREMENTS):
            scope = Scope(entry, self.course.reference, self.language, rng=rng)
            scope.draw(entry.spec.values)
            required = enumerate(entry.spec.require)
            if all(scope.truth(code, "require", index) for index, code in required):
                return scope
        raise entry.error("the values hardly ever meet `require`. Loosen it.", "require")

    def figure(self, entry: Entry[QuestionSpec], scope: Scope, version: int) -> Figure:
        from gabarito.draw.plots import draw_plot

        assert entry.spec.plot
        if (entry.id, version) not in self._figures:
            self._figures[entry.id, version] = draw_plot(entry.spec.plot, scope)
        return self._figures[entry.id, version]


def worth(question: Question, points: float) -> Question:
    scale = points / question.points
    rubric = tuple(replace(part, points=share(part.points, scale)) for part in question.rubric)
    return replace(question, points=points, rubric=rubric)


def fill_question(entry: Entry[QuestionSpec], scope: Scope, rng: np.random.Generator) -> Question:
    """The question, without its figure, for the values in `scope`. Raises Flaw if it is unfair."""
    spec = entry.spec
    prompt = [scope.text(spec.prompt, "prompt"), _table(spec, scope)]
    fields: dict[str, Any] = {"points": spec.points}
    if spec.type == "numeric":
        fields |= _numeric_fields(spec, scope)
        prompt.append(rounding_notice(spec.decimals, spec.tolerance, scope.language))
    elif spec.type == "written":
        rubric = tuple(
            Criterion(scope.text(part.text, "rubric", index, explains=True), part.points)
            for index, part in enumerate(spec.rubric)
        )
        fields = {"rubric": rubric, "points": spec.rubric_points}
    else:
        fields |= {"options": _options(spec, scope, rng), "scoring": _scoring(spec)}
    return Question(
        id=entry.id,
        kind=spec.type,
        title=scope.text(spec.title, "title"),
        prompt="\n\n".join(filter(None, prompt)),
        explanation=scope.text(spec.explanation, "explanation", explains=True),
        **fields,
    )


def _scoring(spec: QuestionSpec) -> Scoring:
    if spec.scoring:
        return Scoring(spec.scoring.rule, spec.scoring.blank, spec.scoring.penalty)
    return Scoring("by-statement" if spec.type == "true-false" else "all-or-nothing")


def _table(spec: QuestionSpec, scope: Scope) -> str:
    columns = []
    for index, column in enumerate(spec.table):
        keys = ("table", index)
        decimals = scope.decimals_of(column.values)
        values = np.atleast_1d(np.asarray(scope.evaluate(column.values, *keys), dtype=object))
        cells = [scope.show(value, decimals, "prose", keys) for value in values]
        columns.append([scope.text(column.header, *keys), "---:", *cells])
    if len({len(column) for column in columns}) > 1:
        raise scope.entry.error("the columns differ in length. Make them equal.", "table")
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in zip(*columns, strict=True))


def _cell(text: str) -> str:
    """The text with no `|` that would end a table's cell."""
    return "".join(
        piece.replace(r"\|", r"\Vert ").replace("|", r"\vert ")
        if part == "maths"
        else re.sub(r"\\?\|", r"\|", piece)
        for part, piece in split_maths(text)
    )


def _numeric_fields(spec: QuestionSpec, scope: Scope) -> dict[str, Any]:
    key = scope.number(spec.key, "key")
    accepted = accepted_distance(key, spec.decimals, spec.tolerance)
    slips = []
    for index, mistake in enumerate(spec.mistakes):
        value = scope.number(mistake.value, "mistakes", index)
        if not math.isfinite(value):
            continue
        if is_confusable(value, key, spec.decimals, accepted):
            raise Flaw(f"the mistake `{mistake.id}` is within the key's tolerance")
        hint = scope.text(mistake.hint, "mistakes", index, explains=True)
        slips.append(Slip(mistake.id, value, hint))
    return {"key": key, "decimals": spec.decimals, "tolerance": accepted, "slips": tuple(slips)}


def _options(spec: QuestionSpec, scope: Scope, rng: np.random.Generator) -> tuple[Option, ...]:
    truths = [
        scope.truth(option.truth, spec.pool_key, index, "truth")
        for index, option in enumerate(spec.pool)
    ]
    picked = pick_options(spec, truths, rng)
    options = tuple(fill_option(spec, scope, index, truths[index]) for index in picked)
    readings = {
        option.text if (number := number_shown(option.text)) is None else number
        for option in options
    }
    if len(readings) < len(options):
        raise Flaw("two options read the same")
    return options


def fill_option(spec: QuestionSpec, scope: Scope, index: int, truth: bool) -> Option:
    option, keys = spec.pool[index], (spec.pool_key, index)
    # An option of one line, such as `> 7` or `+`, is not meant as a quotation or a list.
    text = _BLOCK_MARK.sub(r"\\", scope.text(option.text, *keys, "text"))
    explanation = scope.text(option.explanation, *keys, "explanation", explains=True)
    return Option(str(index + 1), text, truth, explanation, option.mistake)


def number_shown(text: str) -> float | None:
    """The value of an option that is just a number."""
    bare = _as_python(text.strip("$ ."))
    return float(bare) if _NUMBER.fullmatch(bare) else None


def numbers_shown(text: str) -> set[float]:
    return set(map(float, _NUMBER.findall(_as_python(text))))


def _as_python(text: str) -> str:
    return text.replace("{,}", ".").replace(",", ".").replace("−", "-")
