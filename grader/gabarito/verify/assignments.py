"""Proving what holds an assignment together: its files, its text and its demonstrations."""

from gabarito.course.course import Course
from gabarito.course.yamlfile import shown_path
from gabarito.draw.computed import Lab
from gabarito.draw.scope import names_used, translate
from gabarito.errors import UserError
from gabarito.names import names_bound
from gabarito.selfcheck.phrase import LANGUAGES
from gabarito.verify.text import prove_filled, prove_text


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

    for language in LANGUAGES:
        lab = Lab(course, name, language)
        for seed in seeds:
            setup, computed = lab.draw(seed, "1")
        for question in computed.values():
            prove_filled(question, lab.entry)
    namespace = lab.solved(setup)
    taken = set(namespace).union(*(names_used(q.solution) for q in computed.values()))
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
