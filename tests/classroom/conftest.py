import shutil
from dataclasses import replace

import pytest

import kit
from classroom.lms import save_table
from gabarito.api.release import open_release
from gabarito.items.forms import key_of

QUESTIONS = {
    "sum": """type: numeric
title: Sum
topics: [sums]
prompt: What is 2 + 2.5?
key: 4.5
decimals: 1
explanation: It is four and a half.
""",
    "facts": """type: true-false
title: Facts
topics: [sums]
prompt: Judge these.
statements:
  - {text: One is odd., truth: true, explanation: It leaves a remainder.}
  - {text: Two is odd., truth: false, explanation: It leaves no remainder.}
""",
    "largest": """type: single
title: Largest
topics: [sums]
prompt: Which is the largest?
options:
  - {text: Ten, truth: true, explanation: Nothing here beats ten.}
  - {text: Six, truth: false, explanation: Ten beats it.}
  - {text: Two, truth: false, explanation: Both others beat it.}
""",
    "why": """type: written
title: Why
topics: [sums]
prompt: Why is $a + b = b + a$?
explanation: Counting does not depend on order.
rubric:
  - {text: Mentions order., points: 2}
""",
}


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    (root / "exercises").mkdir()
    (root / "quizzes" / "sums").mkdir(parents=True)
    for name, text in QUESTIONS.items():
        (root / "quizzes" / "sums" / f"{name}.yaml").write_text(text, encoding="utf-8")
    quiz = f"title: Sums\nitems: [{', '.join(QUESTIONS)}]\n"
    (root / "quizzes" / "sums-quiz.yaml").write_text(quiz, encoding="utf-8")
    return root


@pytest.fixture(scope="session")
def built_quiz(course, tmp_path_factory):
    return kit.build("sums-quiz", tmp_path_factory.mktemp("quiz"), variants=2, root=course)


@pytest.fixture
def quiz(built_quiz, tmp_path):
    """Five points, two of them written, in two variants. It is this test's own copy."""
    return replace(built_quiz, folder=shutil.copytree(built_quiz.folder, tmp_path / "release"))


@pytest.fixture
def run(quiz, tmp_path):
    """Grades `submissions` into `out`, and returns the summary."""

    def run(submissions, **options):
        return open_release(quiz.folder).grade(submissions, tmp_path / "out", **options).summary()

    return run


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def paper(quiz, tmp_path):
    """Typed-in answers: 007 has every key, 008 says 5.5 for the sum, and 009 has no version."""
    keys = [key_of(question, "en") for question in quiz.variants[0].questions[:3]]
    rows = [
        ["id", "name", "version", 1, 2, 3, 4],
        ["007", "Ana Sá", 1, *keys, ""],
        ["008", "Bia Luz", 1, "5.5", *keys[1:], ""],
        ["009", "Caio Reis", 9, *keys, ""],
    ]
    return save_table(tmp_path / "paper.csv", rows)
