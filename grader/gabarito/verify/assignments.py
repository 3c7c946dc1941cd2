"""Proving what holds an assignment together: its files, its text and its demonstrations."""

import re
import sys

from gabarito.core.calls import Attempt
from gabarito.core.errors import Faults
from gabarito.core.records.variant import Question
from gabarito.course.course import Course
from gabarito.course.selection import require_no_clash
from gabarito.course.setup import AssignmentSetup, Drawn
from gabarito.items.forms import as_judged
from gabarito.items.notebook_text import NotebookText
from gabarito.items.randomness import SEEDS_PROVED
from gabarito.items.variable.judge import VariableJudge
from gabarito.runtime.names import names_bound
from gabarito.specs.fields import translate
from gabarito.specs.scope import names_used
from gabarito.specs.text_checks import prove_filled, prove_text
from gabarito.verify.tasks import stray_task

_SELF_CHECK = {"start", "answer", "check"}


def prove_handout_text(course: Course, name: str) -> None:
    entry = course.handout_as_written(name)
    data = getattr(entry.spec, "data", None)
    prove_text(entry, course.languages, lambda keys: "computed" in keys or "variable" in keys, data)


def prove_assignment(course: Course, name: str, seeds: range) -> None:
    entry = course.assignment(name)
    with Faults() as faults:
        for stray in sorted(course.task_files(name).keys() - set(entry.spec.tasks)):
            faults.add(stray_task(entry, stray))
        with faults.collect():
            require_no_clash(course, entry, "body", [block.question for block in entry.spec.body])
        setup = AssignmentSetup(course, name, course.languages[-1])
        _prove_blocks(setup, seeds.start)
        _prove_keys_repeat(course, name, seeds[:SEEDS_PROVED] if setup.random_blocks else seeds)


def _prove_keys_repeat(course: Course, name: str, seeds: range) -> None:
    """A seed must give the same computed answers in every language, whatever was drawn before."""
    first, *others = course.languages
    passes = [(first, seeds), *((language, seeds[::-1]) for language in others or [first])]
    drawn: dict[tuple[int, str], tuple[Question, AssignmentSetup]] = {}
    for language, order in passes:
        setup = AssignmentSetup(course, name, language)
        for seed in order:
            computed = setup.draw(seed, "1").questions
            for item, question in computed.items():
                if not _have_one_key(
                    *drawn.setdefault((seed, item), (question, setup)), question, setup
                ):
                    raise setup.entry.error(
                        f"one seed gives `{item}` different keys. Draw at random only in `values`, "
                        "from `rng`, and change nothing that `setup` defines. If the student is to "
                        "draw it, add `random: sample`.",
                        "variant_setup",
                    )
        for question in computed.values():
            prove_filled(question, setup.entry)


def _have_one_key(
    first: Question, first_setup: AssignmentSetup, second: Question, setup: AssignmentSetup
) -> bool:
    if not first.variable or first.rubric:
        return abs(first.key - second.key) <= second.tolerance / 100
    second = as_judged(second)
    judge = VariableJudge(second, setup.values.read, setup.course.reference, setup.language)
    tried = Attempt(first_setup.values.read(first.variable.expected))
    return judge.result(tried, NotebookText((), setup.language)).score == second.points


def _prove_blocks(setup: AssignmentSetup, seed: int) -> None:
    with Faults() as faults:
        drawn = setup.draw_what_works(seed, "1", faults)
        for clash in sorted(_SELF_CHECK & drawn.solved.keys()):
            message = f"the notebook has a function of its own named `{clash}`. Rename yours."
            faults.add(setup.entry.error(message, "setup"))
        _prove_demonstrations(setup, drawn, faults)


def _prove_demonstrations(setup: AssignmentSetup, drawn: Drawn, faults: Faults) -> None:
    """Each runs on the model answers, and binds no name that another cell uses."""
    used = (names_used(question.solution) for question in drawn.questions.values())
    taken = _SELF_CHECK.union(drawn.solved, *used)
    for index, block in enumerate(setup.entry.spec.body):
        code = translate(block.demo or "", setup.language)
        if not code or drawn.missing.intersection(re.findall(r"\w+", code)):
            continue
        with faults.collect():
            setup.run(code, drawn.solved, "body", index, "demo")
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")
            bound = names_bound(code)
            if shared := sorted(bound & taken):
                remedy = "Put its code in a function with a name of its own."
                message = f"this demo binds `{shared[0]}`, which another cell uses. {remedy}"
                raise setup.entry.error(message, "body", index)
            taken |= bound
