import pytest

import kit
from reports.simulated import graded, honest_class


@pytest.fixture(scope="session")
def quiz(tmp_path_factory):
    """A personal variant of a parametrised quiz for each of 200 students."""
    labels = [f"s{number}" for number in range(200)]
    return kit.build("regression-quiz", tmp_path_factory.mktemp("quiz"), labels=labels)


@pytest.fixture(scope="session")
def papers(quiz):
    return tuple(honest_class(quiz.variants, 200, seed=1))


@pytest.fixture(scope="session")
def results(quiz, papers):
    return tuple(graded(quiz.stored, papers))
