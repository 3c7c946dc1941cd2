from contextlib import ExitStack
from functools import cache

import pytest

import kit
from gabarito.grading.grader import Grader, Settings


@pytest.fixture(scope="session")
def lab_named(lab_named, ols):
    """Here `ols-mle` has its derived mistakes."""
    return lambda lab: ols if lab == "ols-mle" else lab_named(lab)


@pytest.fixture(scope="module")
def answered(lab_named):
    """Grades a bundled lab with one function of a student's, and gives that task's result."""
    with ExitStack() as stack:
        grader = cache(lambda lab: stack.enter_context(Grader(lab_named(lab).stored, Settings())))

        def grade(lab, signature, body):
            task = signature.partition("(")[0]
            cells = lab_named(lab).cells({task: f"def {signature}:\n    {body}"})
            return kit.items(grader(lab).grade(kit.submission(cells)))[task]

        yield grade
