"""Proving that a task's cases and tolerance tell right from wrong."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gabarito.core.calls import Attempt
from gabarito.core.errors import Faults, UserError
from gabarito.core.messages import ENGLISH, Language
from gabarito.core.records.release import Case, Task
from gabarito.core.streams import stream
from gabarito.items import randomness
from gabarito.items.task.credit import SLIP_CREDIT, cheap_mistake_that_is_near, credit_of
from gabarito.items.task.drawing import draw_task
from gabarito.items.task.judge import Judge
from gabarito.items.task.public import public_part
from gabarito.items.task.solutions import Solution
from gabarito.items.task.standard import calls_of, examples_of, standard_of
from gabarito.items.task.task_set import TaskSet
from gabarito.items.task.yaml_solutions import define
from gabarito.runtime.generators import seeded
from gabarito.selfcheck.checking import public_standard
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.steps import Caller
from gabarito.specs.origins import place_in
from gabarito.specs.package import describe_error
from gabarito.specs.time_limit import cpu_time_limit
from gabarito.values.encoding import decode, encode
from gabarito.values.kinds.draws.measuring import Draws

RIGHT_WITHIN = 0.5
WRONG_BEYOND = 3.0
_REDRAWS = 3


@dataclass(frozen=True)
class Margins:
    """In tolerances: the error of the worst right answer, and of the nearest mistake."""

    right: float
    wrong: float
    nearest_mistake: str


def draw_proven_task(tasks: TaskSet, name: str, language: Language, seed: int) -> Task:
    """A task whose very cases have been proved. An unlucky draw is replaced."""
    for number in range(_REDRAWS):
        task = draw_task(tasks, name, language, seed, number)
        try:
            prove_task(tasks, task)
        except UserError as error:
            failure = error
        else:
            return task
    raise failure


def prove_task(tasks: TaskSet, task: Task) -> Margins:
    with warnings.catch_warnings(action="ignore"), seeded(stream(0, "proof", task.id)):
        return _Proof(tasks, task).run()


class _Proof:
    def __init__(self, tasks: TaskSet, task: Task) -> None:
        self.tasks, self.task = tasks, task
        self.entry, self.solutions = tasks.files[task.id], tasks.solutions(task.id)
        self.standard = standard_of(task, tasks.reference)
        self.hidden, self.public = examples_of(task.hidden), examples_of(task.public)

    def run(self) -> Margins:
        margins = {name: self.wrong_margin(name) for name in self.solutions.wrong}
        nearest = min(margins, key=margins.__getitem__, default="")
        needed = randomness.WRONG_BEYOND if self.task.is_random else WRONG_BEYOND
        let_through = [name for name, margin in margins.items() if margin < needed]
        right = 0.0
        with Faults() as faults:
            for answer in self.solutions.right:
                with faults.collect():
                    right = max(right, self.right_margin(answer))
            if let_through:
                message = (
                    f"the tolerance of `{self.task.id}` lets through the mistake "
                    + ", ".join(
                        f"`{name}` ({margins[name]:.2g} tolerances off)" for name in let_through
                    )
                    + f", where {needed:g} are needed. {self.how_to_tighten()} a hidden case on "
                    "which the mistake matters more."
                )
                faults.add(self.entry.error(message, "tolerance"))
            for name, answer in self.solutions.wrong.items():
                with faults.collect():
                    if name not in let_through:
                        self.require_recognised(name, answer)
            with faults.collect():
                self.require_no_free_marks()
            self.require_starter_earns_nothing()
        self.require_no_false_near_miss()
        if self.task.public_check:
            self.require_sound_public_check()
        return Margins(right, margins.get(nearest, math.inf), nearest)

    def how_to_tighten(self) -> str:
        if self.task.repeats:
            return "Raise `repeats`, or add"
        return "Ask for more draws, or add" if self.task.is_random else "Tighten it, or add"

    def attempts(self, function: Any, cases: Sequence[Case]) -> list[Attempt]:
        calls = calls_of(self.task, cases)
        caller, attempts = self.tasks.caller if calls.steps else Caller({}), []
        for position in range(len(cases)):
            with cpu_time_limit():
                attempts.append(caller.attempt(function, calls, position))
        return attempts

    def right_margin(self, answer: Solution) -> float:
        examples = self.public + self.hidden
        attempts = self.attempts(answer.function, self.task.public + self.task.hidden)
        subject = f"{answer.where}: the right answer `{answer.name}` of `{self.task.id}`"
        for tried, example in zip(attempts, examples, strict=True):
            if tried.failure and not example.outcome_is_known(tried):
                error = f"{tried.failure.kind}: {tried.failure.text}"
                if place := place_in(tried.failure.file, tried.failure.line):
                    error += f" ({place})"
                raise UserError(f"{subject} raises {error}. Mend it.")
            if tried.changed_arguments:
                raise UserError(f"{subject} changes its arguments. Make it work on a copy.")
        pairs = zip(attempts, examples, strict=True)
        worst = max(self.standard.error(decode(tried.value), case) for tried, case in pairs)
        allowed = 1.0 if self.task.check or self.task.is_random else RIGHT_WITHIN
        if worst > allowed and not self.task.is_random and self.is_random(answer, attempts):
            raise UserError(
                f"{subject} gives another result each time. Add `random: draw` if a result is one "
                "draw, or `random: sample` if it is an array of them."
            )
        if worst > allowed:
            raise UserError(
                f"{subject} is {worst:.2g} tolerances off, and {allowed:g} is the most allowed. "
                "Mend it or the reference, loosen the tolerance, or use better-conditioned cases."
            )
        finding = diagnose(self.task.id, self.standard, examples, attempts)
        if finding.kind != "right":
            raise UserError(f"{subject} breaks the rule of `{finding.mistake}`. Mend one of them.")
        return worst

    def is_random(self, answer: Solution, attempts: list[Attempt]) -> bool:
        again = self.attempts(answer.function, self.task.public + self.task.hidden)
        return [tried.value for tried in again] != [tried.value for tried in attempts]

    def wrong_margin(self, name: str) -> float:
        if any(rule.mistake == name for rule in self.task.rules):
            return math.inf
        if self.task.is_random:
            # What is stored of a mistake has more draws than a student's function gets to make.
            attempts = self.attempts(self.solutions.wrong[name].function, self.task.hidden)
            values = (decode(tried.value) for tried in attempts)
            return max(map(self.standard.error, values, self.hidden))
        return max(self.standard.error(case.mistaken[name], case) for case in self.hidden)

    def require_recognised(self, name: str, answer: Solution) -> None:
        groups = [("hidden", self.task.hidden, self.hidden)]
        if self.task.public and not self.task.check:
            groups.append(("public", self.task.public, self.public))
        for kind, cases, examples in groups:
            attempts = self.attempts(answer.function, cases)
            finding = diagnose(self.task.id, self.standard, examples, attempts)
            if finding.mistake != name:
                lookalikes = [
                    f"`{other}`"
                    for other in self.solutions.wrong
                    if other != name
                    and all(
                        self.standard.distance_to_mistake(case.mistaken[name], case, other) <= 1
                        for case in examples
                    )
                ]
                like = ", ".join(lookalikes) or f"a finding of `{finding.mistake or finding.kind}`"
                raise self.entry.error(
                    f"the {kind} cases of `{self.task.id}` do not tell the mistake `{name}` from "
                    f"{like}. Add a case on which they differ, or merge them.",
                    "cases",
                    kind,
                )

    def require_starter_earns_nothing(self) -> None:
        if not self.entry.spec.starter:
            return
        starter = define(self.entry, self.task.starter, dict(self.tasks.namespace), "starter")
        attempts = tuple(self.attempts(starter, self.task.hidden))
        if Judge(self.task, self.tasks.reference, ENGLISH).judge(attempts).credit:
            raise self.entry.error("the starter earns marks as it is. Give less away.", "starter")

    def require_sound_public_check(self) -> None:
        """It runs here as in a notebook: from its source, with no reference around it."""
        for answer in (*self.solutions.right, *self.solutions.wrong.values()):
            attempts = self.attempts(answer.function, self.task.public)
            try:
                standard = public_standard(public_part(self.task))
                passes = diagnose(self.task.id, standard, self.public, attempts).kind == "right"
            except Exception as error:
                fault = f"the `public_check` fails: {describe_error(error)}. Mend it."
                raise self.entry.error(fault, "public_check") from None
            if passes == bool(answer.mistake):
                fault = (
                    f"passes the mistake `{answer.mistake.id}`. Add a public case that shows it."
                    if answer.mistake
                    else f"refuses the right answer `{answer.name}`. Mend one of them."
                )
                raise self.entry.error(f"the `public_check` {fault}", "public_check")

    def require_no_false_near_miss(self) -> None:
        if mistake := cheap_mistake_that_is_near(self.task, self.standard, self.hidden):
            raise self.entry.error(
                f"the mistake `{mistake}` of `{self.task.id}` is as close as a near miss, "
                "which earns half. Lower `tolerance.near`, add an ordinary hidden case on "
                f"which it matters more, or give it `credit={SLIP_CREDIT}`.",
                "tolerance",
            )

    def require_no_free_marks(self) -> None:
        """Neither a constant nor a prerequisite's stand-in may earn anything."""
        constants = [0.0, 1.0, *(case.expected for case in self.task.public + self.task.hidden)]
        if not self.task.public:
            # With no arguments, the one right result is the answer.
            constants = []
        required = tuple(rule.target for rule in self.task.rules if rule.required)
        for constant in constants:
            attempts = [Attempt(constant, called=required)] * len(self.hidden)
            if credit_of(diagnose(self.task.id, self.standard, self.hidden, attempts), self.task):
                message = f"a constant answer earns marks on `{self.task.id}`. Vary the cases more."
                raise self.entry.error(message, "cases", "hidden")
        if self.task.is_random:
            self.require_variation_counts()
        for name in self.task.requires:
            stand_in = self.tasks.reference_function(name)
            attempts = self.attempts(stand_in, self.task.hidden)
            finding = diagnose(self.task.id, self.standard, self.hidden, attempts)
            if finding.kind == "right" or finding.is_near_miss:
                message = f"`{name}` alone solves `{self.task.id}`. Remove it from `requires`."
                raise self.entry.error(message, "requires")

    def require_variation_counts(self) -> None:
        attempts = [
            Attempt(encode(randomness.constant_like(case.expected, self.task.repeats)))
            if isinstance(case.expected, Draws)
            else Attempt(encode(case.expected))
            for case in self.hidden
        ]
        if diagnose(self.task.id, self.standard, self.hidden, attempts).kind == "right":
            message = (
                f"an answer that draws nothing passes `{self.task.id}`. {self.how_to_tighten()} a "
                "hidden case that varies more."
            )
            raise self.entry.error(message, "random")
