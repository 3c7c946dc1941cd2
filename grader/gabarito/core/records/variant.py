"""A variant: the questions that one student sees, drawn, in one language, with their keys.

Text is Markdown with `$maths$`, except hints, which are plain text.
"""

from typing import Literal

from msgspec import Struct

from gabarito.core.calls import Observation
from gabarito.core.comparison import DEFAULT_COMPARISON, Comparison

Form = Literal[
    "true-false",
    "single",
    "multiple",
    "numeric",
    "numbers",
    "matching",
    "formula",
    "text",
    "written",
    "code",
    "parts",
]
"""How a question is answered. Handouts, exports and reports know forms, and not kinds."""
Rule = Literal["by-statement", "all-or-nothing", "half-for-one-error", "penalty"]


class Scoring(Struct, frozen=True):
    """`blank` and `penalty` are fractions of one statement's worth."""

    rule: Rule = "all-or-nothing"
    blank: float = 0.0
    penalty: float = 1.0


class Option(Struct, frozen=True):
    """A statement or an option. Its `id` is the same in every variant, wherever it is shown."""

    id: str
    text: str
    truth: bool
    explanation: str
    mistake: str | None = None


class Slip(Struct, frozen=True):
    """The wrong answer that a known mistake leads to."""

    mistake: str
    value: float | str
    hint: str
    task: str | None = None
    """For a computed answer, the task in which the mistake is made."""
    credit: float = 0.0


class Figure(Struct, frozen=True):
    png: bytes
    alt: str


class Criterion(Struct, frozen=True):
    text: str
    points: float


class Band(Struct, frozen=True):
    """Scores from `low` to `high` earn this share of the points. None is no limit."""

    low: float | None
    high: float | None
    credit: float


NamedValues = tuple[tuple[str, str], ...]
"""Names in code, each with the id of its value in the release's `values/`."""


class OwnKey(Struct, frozen=True):
    """What it takes to work a variable's key out again, from a student's own random draws."""

    cells: tuple[str, ...]
    """The earlier model answers and given code that the solution needs."""
    alternatives: tuple[str, ...]
    mistakes: tuple[str, ...]
    """The code of each of the question's `slips`."""
    model_draws: NamedValues
    """What the observation's `own_draws` were when the release was built."""


class Variable(Struct, frozen=True, omit_defaults=True):
    """What a question needs whose answer is the value of one or more variables."""

    observation: Observation
    starter: str
    expected: str = ""
    """The id of the observed value. A `Slip`'s value is such an id too."""
    right: NamedValues = ()
    """The variables themselves, to stand in for wrong ones when later answers are tried again."""
    relative: float = 0.0
    absolute: float = 0.0
    comparison: Comparison = DEFAULT_COMPARISON
    check: str = ""
    """Code that says whether a value is right or, with `bands`, gives its score."""
    bands: tuple[Band, ...] = ()
    inputs: NamedValues = ()
    """Held-out values that the observation needs."""
    secrets: NamedValues = ()
    """Held-out values that `check` needs, which no worker gets."""
    alternatives: tuple[str, ...] = ()
    """The ids of other values that are as right as the expected one."""
    own_key: OwnKey | None = None


class Grid(Struct, frozen=True):
    """A label for each row and each column of a table of numbers. A label may be empty."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]


class Following(Struct, frozen=True):
    """What it takes to work a part's key out again, from a student's own earlier answers."""

    sources: tuple[str, ...]
    """The key as its author wrote it."""
    names: tuple[str, ...]
    """Those of the earlier parts that it uses."""
    values: str
    """The drawn values that it uses, encoded, as JSON."""
    drift: float = 0.0
    """How far the key moves if the earlier answers are right, but rounded as they were asked."""


class Part(Struct, frozen=True):
    """Where a question stands in a Pergunta that has several parts."""

    of: str
    """The Pergunta's id."""
    letter: str
    stem: str
    prompt: str
    """Its own words. The question's `prompt` has the stem too, so that it can be read alone."""
    name: str = ""
    """What the keys of later parts call its answer."""
    following: Following | None = None


class Question(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: str
    """Its name in `items/registry.py`."""
    form: Form
    title: str
    prompt: str
    points: float
    explanation: str = ""
    """The worked solution or, for a written question, the model answer."""
    figure: Figure | None = None
    options: tuple[Option, ...] = ()
    scoring: Scoring = Scoring()
    key: float = 0.0
    decimals: int = 0
    tolerance: float = 0.0
    """A number within this distance of `key` is right. For a formula, it is relative."""
    accepted: tuple[str, ...] = ()
    """The right answers in the text and formula forms. The first is shown as the key."""
    case_sensitive: bool = False
    slips: tuple[Slip, ...] = ()
    solution: str = ""
    """For a computed answer, the code whose last line gives it. For a variable, its cell."""
    requires: tuple[str, ...] = ()
    """For an answer in code, the tasks and variables whose errors carry forward to it."""
    rubric: tuple[Criterion, ...] = ()
    voided: bool = False
    variable: Variable | None = None
    parts: "tuple[Question, ...]" = ()
    """The smaller questions that it is made of: a table's cells, a matching's rows, or its parts.

    A variant never holds a question in the form `parts`. It holds each part, as an item of its own.
    """
    part: Part | None = None
    grid: Grid | None = None
    samples: tuple[tuple[str, tuple[float, ...]], ...] = ()
    """Each variable of a formula, with its value at each point where formulas are compared."""

    @property
    def pergunta(self) -> str:
        """The id under which the course has it."""
        return self.part.of if self.part else self.id


class Variant(Struct, frozen=True):
    id: str
    label: str
    """The variant's number, or the id of the student that it was drawn for."""
    questions: tuple[Question, ...]
    setup: str = ""
    """Code that gives the student this variant's data."""
