"""Proving what holds an assignment together: its files, its text and its demonstrations."""

from gabarito.core.calls import Attempt
from gabarito.core.errors import UserError
from gabarito.core.files import shown_path
from gabarito.core.records.variant import Question
from gabarito.course.course import Course
from gabarito.course.setup import AssignmentSetup
from gabarito.items.notebook_text import NotebookText
from gabarito.items.variable.judge import VariableJudge
from gabarito.runtime.names import names_bound
from gabarito.specs.fields import translate
from gabarito.specs.scope import names_used
from gabarito.specs.text_checks import prove_filled, prove_text

_SELF_CHECK = {"start", "answer", "check"}


def prove_handout_text(course: Course, name: str) -> None:
    entry = course.handout(name)
    data = getattr(entry.spec, "data", None)
    prove_text(entry, course.languages, lambda keys: "computed" in keys or "variable" in keys, data)


def prove_assignment(course: Course, name: str, seeds: range) -> None:
    _prove_tasks_fit(course, name)
    _prove_keys_repeat(course, name, seeds)
    _prove_demonstrations(AssignmentSetup(course, name, course.languages[-1]), seeds.start)


def _prove_tasks_fit(course: Course, name: str) -> None:
    entry, tasks = course.assignment(name), course.tasks(name)
    for stray in course.task_files(name).keys() - tasks.files.keys():
        raise entry.error(f"{stray}.yaml is stray. Add `- task: {stray}`, or delete it.", "body")
    for task in tasks.files.values():
        prove_text(task, course.languages, lambda keys: False, entry.spec.data)
        solutions = tasks.solutions(task.id)
        for needed in sorted(solutions.imported_tasks - set(task.spec.requires)):
            raise task.error(
                f"the model answer calls `{needed}`. Add it to `requires`.", "requires"
            )
        for unused in solutions.unused:
            remedy = "Label it @right or @mistake, or delete it."
            raise UserError(f"{shown_path(solutions.path)}: nothing uses `{unused}`. {remedy}")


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
                        "from `rng`, and change nothing that `setup` defines.",
                        "variant_setup",
                    )
        for question in computed.values():
            prove_filled(question, setup.entry)


def _have_one_key(
    first: Question, first_setup: AssignmentSetup, second: Question, setup: AssignmentSetup
) -> bool:
    if not first.variable or first.rubric:
        return abs(first.key - second.key) <= second.tolerance / 100
    judge = VariableJudge(second, setup.values.read, setup.course.reference, setup.language)
    tried = Attempt(first_setup.values.read(first.variable.expected))
    return judge.result(tried, NotebookText((), setup.language)).score == second.points


def _prove_demonstrations(setup: AssignmentSetup, seed: int) -> None:
    """Each runs on the model answers, and binds no name that another cell uses."""
    from matplotlib import pyplot

    _, computed, namespace, _ = setup.draw(seed, "1")
    if clashes := sorted(_SELF_CHECK & namespace.keys()):
        message = f"the notebook has a function of its own named `{clashes[0]}`. Rename yours."
        raise setup.entry.error(message, "setup")
    taken = _SELF_CHECK.union(namespace, *(names_used(q.solution) for q in computed.values()))
    for index, block in enumerate(setup.entry.spec.body):
        if not block.demo:
            continue
        code = translate(block.demo, setup.language)
        setup.run(code, namespace, "body", index)
        pyplot.close("all")
        bound = names_bound(code)
        if shared := sorted(bound & taken):
            remedy = "Put its code in a function with a name of its own."
            message = f"this demo binds `{shared[0]}`, which another cell uses. {remedy}"
            raise setup.entry.error(message, "body", index)
        taken |= bound
