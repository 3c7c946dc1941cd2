"""Proving what holds an assignment together: its files, its text and its demonstrations."""

from gabarito.course.course import Course
from gabarito.course.fields import translate
from gabarito.course.yamlfile import shown_path
from gabarito.draw.computed import Lab
from gabarito.draw.scope import names_used
from gabarito.errors import UserError
from gabarito.names import names_bound
from gabarito.selfcheck.phrase import LANGUAGES
from gabarito.verify.text import prove_filled, prove_text

_SELF_CHECK = {"start", "answer", "check"}


def prove_assignment(course: Course, name: str) -> None:
    entry, tasks = course.assignment(name), course.tasks(name)
    prove_text(entry)
    for stray in course.task_files(name).keys() - tasks.keys():
        raise entry.error(f"{stray}.yaml is stray. Add `- task: {stray}`, or delete it.", "body")
    for task in tasks.values():
        prove_text(task)
        solutions = course.solutions(name, task.id)
        for needed in sorted(solutions.imported_tasks - set(task.spec.requires)):
            raise task.error(
                f"the model answer calls `{needed}`. Add it to `requires`.", "requires"
            )
        for unused in solutions.unused:
            remedy = "Label it @right or @mistake, or delete it."
            raise UserError(f"{shown_path(solutions.path)}: nothing uses `{unused}`. {remedy}")


def prove_lab(course: Course, name: str, seeds: range) -> None:
    """Draw the computed answers, and run the demonstrations on the model answers."""
    import matplotlib

    matplotlib.use("agg")
    from matplotlib import pyplot

    keys: dict[tuple[int, str], float] = {}
    # In two orders, to find a draw that depends on those before it.
    for language, order in zip(LANGUAGES, (seeds, reversed(seeds)), strict=True):
        lab = Lab(course, name, language)
        for seed in order:
            setup, computed = lab.draw(seed, "1")
            for item, question in computed.items():
                key = keys.setdefault((seed, item), question.key)
                if abs(key - question.key) > question.tolerance / 100:
                    raise lab.entry.error(
                        f"one seed gives `{item}` different keys. Draw at random only in `values`, "
                        "from `rng`, and change nothing that `setup` defines.",
                        "variant_setup",
                    )
        for question in computed.values():
            prove_filled(question, lab.entry)
    namespace = lab.solved(setup)
    if clashes := sorted(_SELF_CHECK & namespace.keys()):
        message = f"the notebook has a function of its own named `{clashes[0]}`. Rename yours."
        raise lab.entry.error(message, "setup")
    taken = _SELF_CHECK.union(namespace, *(names_used(q.solution) for q in computed.values()))
    for index, block in enumerate(lab.entry.spec.body):
        if not block.demo:
            continue
        code = translate(block.demo, lab.language)
        lab.run(code, namespace, "body", index)
        pyplot.close("all")
        bound = names_bound(code)
        if shared := sorted(bound & taken):
            remedy = "Put its code in a function with a name of its own."
            message = f"this demo binds `{shared[0]}`, which another cell uses. {remedy}"
            raise lab.entry.error(message, "body", index)
        taken |= bound
