"""The schemas of what is handed out: an assignment and a quiz."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from gabarito.items.computed.spec import ComputedSpec
from gabarito.items.task.spec import TaskSpec
from gabarito.items.variable.spec import VariableSpec
from gabarito.specs.fields import (
    Code,
    Difficulties,
    Id,
    Ids,
    OptionalText,
    PerguntaPoints,
    PointsOrZero,
    Spec,
    Text,
    Values,
)


def _require_one(spec: Spec, keys: tuple[str, ...]) -> None:
    if sum(getattr(spec, key) is not None for key in keys) != 1:
        raise ValueError(f"give exactly one of {', '.join(keys)}. Each starts with its own dash.")


def _as_task(task: Any, info: ValidationInfo) -> TaskSpec | str:
    """A union would report each error once for each of its members."""
    if isinstance(task, str):
        return str(task)
    return TaskSpec.model_validate(task, context=info.context)


NamedOrWrittenTask = Annotated[
    TaskSpec | str, PlainValidator(_as_task, json_schema_input_type=TaskSpec | Id)
]


class Block(Spec):
    text: Text | None = None
    task: NamedOrWrittenTask | None = None
    question: Id | None = None
    computed: ComputedSpec | None = None
    variable: VariableSpec | None = None
    code: Code | None = None
    demo: str | None = None
    points: PointsOrZero | None = None
    notebook_only: bool = False

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        _require_one(self, ("text", "task", "question", "computed", "variable", "code", "demo"))
        if self.points is not None and not self.question:
            raise ValueError("`points` stands beside `question` only. Move it into the item.")
        if self.notebook_only and not self.question:
            raise ValueError("`notebook_only` stands beside `question` only. Remove it.")
        return self

    @property
    def item(self) -> str | None:
        if isinstance(self.task, TaskSpec):
            return self.task.name
        inline = self.computed or self.variable
        return inline.id if inline else self.task or self.question


class AssignmentSpec(Spec):
    title: Text
    intro: OptionalText
    data: tuple[str, ...] = ()
    setup: str = "import numpy as np"
    values: Values = {}  # noqa: RUF012
    variant_setup: str = ""
    body: Annotated[tuple[Block, ...], Field(min_length=1)]

    @property
    def tasks(self) -> list[str]:
        return [block.item for block in self.body if block.task and block.item]

    @property
    def questions(self) -> list[str]:
        return [block.question for block in self.body if block.question]


class QuizItem(Spec):
    question: Id | None = None
    draw: Annotated[int, Field(ge=1)] | None = None
    topics: Ids = ()
    difficulty: Difficulties = ()
    reserved: bool = False
    points: PerguntaPoints | None = None

    @model_validator(mode="after")
    def _is_fixed_or_drawn(self) -> Self:
        _require_one(self, ("question", "draw"))
        return self


def _as_quiz_item(slot: Any) -> Any:
    return {"question": slot} if isinstance(slot, str) else slot


class PaperSpec(Spec):
    """What only a printed exam has. A field with no text is printed as a line to fill in."""

    institution: OptionalText
    course: OptionalText
    date: OptionalText
    duration: OptionalText
    room: Annotated[float, Field(ge=0, le=20)] = 3.5
    """Centimetres left blank under each question that takes a calculation."""


class QuizSpec(Spec):
    title: Text
    intro: OptionalText
    paper: Annotated[PaperSpec, Field(default_factory=PaperSpec)]
    lectures_only: bool = False
    same_questions: bool = False
    items: Annotated[
        tuple[
            Annotated[
                QuizItem, BeforeValidator(_as_quiz_item, json_schema_input_type=QuizItem | str)
            ],
            ...,
        ],
        Field(min_length=1),
    ]
