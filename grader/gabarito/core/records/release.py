"""A release: all that grading needs, frozen when it was built.

Values are stored as `values.encoding.encode` gives them.
"""

from typing import Any, ClassVar

from msgspec import Struct

from gabarito.core.calls import CallRule, Steps
from gabarito.core.comparison import DEFAULT_COMPARISON, Comparison
from gabarito.core.messages import Language
from gabarito.core.records.existing import Existing
from gabarito.core.records.result import TotalRule, total
from gabarito.core.records.variant import Question, Variant

FORMAT = 4


class Case(Struct, frozen=True):
    arguments: list[Any]
    expected: Any
    mistaken: dict[str, Any]
    """What each known mistake returns."""
    steps: Steps | None = None
    extreme: bool = False
    """Whether it is there to catch overflow and the like. A near miss may fail it."""


class Group(Struct, frozen=True):
    """Hidden cases that earn a share of a task's points together."""

    name: str
    weight: float
    size: int
    """How many of the hidden cases it has. They follow those of the group before."""


class Mistake(Struct, frozen=True):
    id: str
    hint: str
    credit: float = 0.0
    check: str | None = None
    """A check in the reference that recognises it, where its outputs are not unique."""


class PublicCheck(Struct, frozen=True):
    """What a notebook judges itself by, where the task's own check is secret."""

    source: str
    """The source of the whole module that defines the check."""
    name: str
    allows: float


class Task(Struct, frozen=True):
    """A coding task. Unlike a question, it is the same in every variant."""

    kind: ClassVar[str] = "task"
    id: str
    title: str
    statement: str
    parameters: tuple[str, ...]
    points: float
    requires: tuple[str, ...]
    """Its prerequisites, and theirs."""
    reference: str
    """A function in the reference. Empty if the model answer serves as one."""
    check: str | None
    relative: float
    absolute: float
    rules: tuple[CallRule, ...]
    public: tuple[Case, ...]
    """There are none for a function with no arguments, whose one result is the key."""
    hidden: tuple[Case, ...]
    mistakes: tuple[Mistake, ...]
    solution: str
    voided: bool = False
    starter: str = ""
    """The handout's cell. Releases before format 3 do not keep it."""
    raises: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    comparison: Comparison = DEFAULT_COMPARISON
    near: float = 0.0
    """The largest gap of a near miss. Earlier releases have none, as none was proved for them."""
    check_hint: str = ""
    public_check: PublicCheck | None = None
    derived: dict[str, str] = {}
    """For each derived mistake, the digests of what it can return on the hidden cases."""
    derived_public: dict[str, str] = {}
    """The same on the public cases, for those mistakes that the public cases tell apart."""
    inherited_hints: dict[str, str] = {}
    """The hints of the prerequisites' mistakes that its derived mistakes refer to."""
    is_random: bool = False
    """Whether its expected values are `Draws`, which are compared by their distribution."""
    repeats: int = 0
    """How often a function that gives one random draw is called on each case."""

    @property
    def hints(self) -> dict[str, str]:
        return self.inherited_hints | {mistake.id: mistake.hint for mistake in self.mistakes}


Item = Task | Question


class Release(Struct, frozen=True):
    format: int
    name: str
    title: str
    language: Language
    seed: int
    tasks: tuple[Task, ...]
    order: tuple[str, ...]
    """Every item that any variant has, in the order of the handout."""
    setup: str
    """Code that every variant starts with."""
    demonstrations: tuple[str, ...]
    passages: tuple[str, ...]
    """The first line of each passage of prose, to tell the handout's cells from a student's."""
    variants: dict[str, str]
    """Each variant's label, by its id."""
    personal: bool = False
    """Whether the labels are students' ids."""
    prose: tuple[str, ...] = ()
    """A digest of each paragraph of those passages, to find an answer that is joined to one."""
    given_cells: tuple[str, ...] = ()
    """The handout's code that stands between items, and always runs."""
    images: dict[str, bytes] = {}
    """The images that its text shows, by name. See `core/text/images.py`."""
    existing: Existing | None = None
    """Its tests and settings, if it was read from an otter or nbgrader assignment."""
    total_rule: TotalRule | None = None
    code_for_answers: str = ""
    """The statements of `given_cells` that the tasks' model answers need."""

    def items(self, variant: Variant) -> list[Item]:
        """In the order of the variant's handout."""
        items: list[Item] = [*self.tasks, *variant.questions]
        # Only a quiz can differ from `order`, and a quiz has no tasks.
        return sorted(items, key=lambda item: self.order.index(item.id)) if self.tasks else items

    def points(self, variant: Variant) -> float:
        points = {item.id: item.points for item in self.items(variant) if not item.voided}
        return self.total_rule.total(points, points) if self.total_rule else total(points.values())
