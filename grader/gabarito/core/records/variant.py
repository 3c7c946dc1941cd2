"""A variant: the questions that one student sees, drawn, in one language, with their keys.

Text is Markdown with `$maths$`, except hints, which are plain text.
"""

from typing import Literal

from msgspec import Struct

Form = Literal["true-false", "single", "multiple", "numeric", "text", "written"]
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


class Figure(Struct, frozen=True):
    png: bytes
    alt: str


class Criterion(Struct, frozen=True):
    text: str
    points: float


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
    """A number within this distance of `key` is right."""
    accepted: tuple[str, ...] = ()
    """The right answers in the text form. The first is shown as the key."""
    case_sensitive: bool = False
    slips: tuple[Slip, ...] = ()
    solution: str = ""
    """For a computed answer, the code whose last line gives it."""
    requires: tuple[str, ...] = ()
    """For a computed answer, the tasks whose errors carry forward to it."""
    rubric: tuple[Criterion, ...] = ()
    voided: bool = False


class Variant(Struct, frozen=True):
    id: str
    label: str
    """The variant's number, or the id of the student that it was drawn for."""
    questions: tuple[Question, ...]
    setup: str = ""
    """Code that gives the student this variant's data."""
