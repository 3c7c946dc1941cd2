"""The keys that every Pergunta has in YAML. Each kind's `spec.py` adds its own."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

import numpy as np
from msgspec.structs import replace
from pydantic import Field

from gabarito.core.errors import UserError
from gabarito.core.records.variant import Form, Question
from gabarito.core.text.tables import markdown_table
from gabarito.specs.fields import (
    AnyCase,
    Code,
    Difficulty,
    Ids,
    OptionalText,
    PerguntaPoints,
    Spec,
    Text,
    Values,
)
from gabarito.specs.scope import Scope, names_used
from gabarito.specs.yamlfile import SpecFile


class Column(Spec):
    header: Text
    values: Code


class Plot(Spec):
    code: Code
    alt: Text
    versions: Annotated[int, Field(ge=1)] = 24


class QuestionSpec(Spec):
    form: ClassVar[Form]
    """How a question of this kind is answered."""

    type: Annotated[str, AnyCase]
    title: Text
    prompt: Text
    topics: Ids = ()
    difficulty: Difficulty = "medium"
    points: PerguntaPoints = 1.0
    reserved: bool = False
    beyond_lectures: bool = False
    gives_away: Ids = ()
    explanation: OptionalText
    guessable: bool = False
    values: Values = {}  # noqa: RUF012
    require: tuple[Code, ...] = ()
    table: tuple[Column, ...] = ()
    plot: Plot | None = None

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        """`question`, which has the keys above, with this kind's own fields filled in.

        Raise `UnfairDraw` to have the values in `scope` drawn again.
        """
        raise NotImplementedError

    @property
    def needs_a_marker(self) -> bool:
        """Whether a person marks any of it."""
        return self.form == "written"

    def part_ids(self, name: str) -> list[str]:
        """The ids of the items that it becomes, if it has parts and its own id is `name`."""
        return []

    def key_sources(self, question: Question) -> tuple[str, ...]:
        """The code that gave this question's key, if its kind has `with_key_from`."""
        return ()

    def names_in_key(self, question: Question, scope: Scope) -> set[str]:
        return {name for code in self.key_sources(question) for name in names_used(code)}

    def verify_draw(self, scope: Scope, *, is_first: bool) -> None:
        """Check one of the first few draws closely. Raise `scope.entry.error(...)` on a fault."""

    def contradiction(self, scope: Scope) -> UserError | None:
        """The fault, if the author's own evidence contradicts the key for these values."""
        return None

    def verify_variety(self, file: SpecFile[Any], drawn: Sequence[Question]) -> None:
        """Check many draws together, say for a key that can be guessed."""

    def verified_detail(self) -> str:
        """What to add to the question's line in the output of `verify`."""
        return ""


def draw_question(file: SpecFile[QuestionSpec], scope: Scope, rng: np.random.Generator) -> Question:
    """The question, without its figure, for the values in `scope`. May raise `UnfairDraw`."""
    # The key comes first, since an unfair draw may not be fit to explain.
    return explained(keyed_question(file, scope, rng), file.spec, scope)


def keyed_question(
    file: SpecFile[QuestionSpec], scope: Scope, rng: np.random.Generator
) -> Question:
    spec = file.spec
    prompt = [scope.text(spec.prompt, "prompt"), _table(spec, scope)]
    question = Question(
        id=file.id,
        kind=spec.type,
        form=spec.form,
        title=scope.text(spec.title, "title"),
        prompt="\n\n".join(filter(None, prompt)),
        points=spec.points,
    )
    return spec.with_key(question, scope, rng)


def explained(question: Question, spec: QuestionSpec, scope: Scope) -> Question:
    """With the author's explanation, after any that its kind has given it."""
    texts = question.explanation, scope.text(spec.explanation, "explanation", explains=True)
    if question.form == "parts":
        *earlier, last = question.parts
        return replace(question, parts=(*earlier, explained(last, spec, scope)))
    return replace(question, explanation="\n\n".join(filter(None, texts)))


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
    return markdown_table(zip(*columns, strict=True))
