"""On a task with a `check`, the notebook tests what the statement makes public."""

import json
import subprocess
import sys

import pytest

from gabarito.items.task.judge import Judge
from gabarito.items.task.standard import calls_of
from gabarito.selfcheck.steps import Caller

NOISE = "rng, n = np.random.default_rng(seed), len(X); return X @ beta + sigma2**0.5 * "
SUMS = "rng = np.random.default_rng(seed); return sigma2 * rng.chisquare({}, repeats)"
NEWTON = (
    "b = np.zeros(X.shape[1])\n"
    "    for _ in range({}):\n"
    "        p = 1 / (1 + np.exp(-X @ b))\n"
    "        b += np.linalg.solve(X.T * (p - p * p) @ X, X.T @ (y - p))\n"
    "    return b"
)
# Each lab, with a signature, a right body, and wrong ones that no author has declared.
ANSWERS = [
    ("logistic", "fit_logistic(X, y)", NEWTON.format(20), [NEWTON.format(0), NEWTON.format(1)]),
    (
        "geometry",
        "any_minimiser(X, y)",
        "return np.linalg.pinv(X) @ y",
        ["return X.T @ y", "return np.linalg.pinv(X * X) @ y"],
    ),
    (
        "noise-model",
        "simulate_targets(X, beta, sigma2, seed)",
        NOISE + "-rng.normal(size=n)",
        [
            NOISE + "rng.uniform(-1, 1, n)",
            NOISE + "rng.normal(1, 1, n)",
            NOISE + "np.sort(rng.normal(size=n))",
        ],
    ),
    (
        "noise-model",
        "simulate_rss(X, beta, sigma2, repeats, seed)",
        SUMS.format("len(X) - len(beta)"),
        [SUMS.format("len(X) - 1"), SUMS.format("len(X) - len(beta)") + " / sigma2"],
    ),
]


@pytest.mark.parametrize(("lab", "signature", "right", "wrong"), ANSWERS)
def test_the_notebook_and_the_judge_pass_the_right_answer_alone(
    lab_named, lab, signature, right, wrong
):
    built, name = lab_named(lab), signature.partition("(")[0]
    sources = [f"import numpy as np\ndef {signature}:\n    {body}" for body in (right, *wrong)]
    script = (
        f"import selfcheck; _, check = selfcheck.start({built.variants[0].id!r})\n"
        f"for source in {json.dumps(sources)}: exec(source); check({name!r})"
    )
    folder = next((built.folder / "student").rglob("selfcheck/__init__.py")).parents[1]
    printed = subprocess.check_output(
        [sys.executable, "-BX", "utf8", "-c", script], cwd=folder, encoding="utf-8"
    )
    marks = [line[0] for line in printed.splitlines() if line[:1] in ("✓", "✗", "•")]
    assert marks == ["✓", *"✗" * len(wrong)]

    task = next(task for task in built.release.tasks if task.id == name)
    judge = Judge(task, built.drawer.course.reference, "en")
    for source, mark in zip(sources, marks, strict=True):
        exec(source, namespace := {})
        attempts = tuple(Caller({}).attempts(namespace[name], calls_of(task, task.public)))
        assert (judge.self_check(attempts).kind == "right") == (mark == "✓")
