"""What the bundled statements demand beyond a value is tested, and honest answers pass."""

import numpy as np
import pytest

import kit
from gabarito.course.course import Course
from gabarito.grading.grader import Grader, Settings

FIT = """
from scipy import optimize
def fit_mle(X, y):
    b = np.linalg.lstsq(X, y, rcond=None)[0]
    v = np.mean((y - X @ b) ** 2)
    exact, zeros = np.append(b, np.log(v)), np.zeros(len(b) + 1)
    cost = lambda t: -log_likelihood(X, y, t[:-1], np.exp(t[-1]))
    unpack = lambda t: (t[:-1], np.exp(t[-1]))
    errors = lambda beta: y - X @ beta
    with_variance = lambda beta: (beta, np.mean(errors(beta) ** 2))
    """
HONEST_SEARCHES = [
    "return unpack(optimize.minimize(cost, exact).x)",
    "return unpack(optimize.minimize(cost, exact, method='Nelder-Mead').x)",
    "return unpack(optimize.minimize(cost, zeros).x.round(4))",
    "return unpack(optimize.minimize(lambda t: cost(3 * t), zeros).x * 3)",
    "return unpack(optimize.fmin_bfgs(cost, exact, disp=False))",
    "return unpack(optimize.fmin_l_bfgs_b(cost, exact, approx_grad=True)[0])",
    "return unpack(optimize.minimize(cost, optimize.minimize(cost, zeros).x + 0.001).x)",
    "return with_variance(optimize.least_squares(errors, zeros[1:]).x)",
    "return with_variance(optimize.curve_fit(lambda X, *beta: X @ beta, X, y, zeros[1:])[0])",
    "return with_variance(optimize.root(lambda beta: X.T @ errors(beta), b).x)",
    "return b, np.exp(optimize.brent(lambda s: cost(np.append(b, s))))",
    "return b, np.exp(optimize.minimize_scalar(lambda s: cost(np.append(b, s))).x)",
    "seen = []; optimize.minimize(cost, zeros, callback=lambda t: seen.append(t.round(4)))\n"
    "    return unpack(seen[-1])",
    "t = exact + 1\n"
    "    while not np.allclose(t, exact, atol=1e-3): t = optimize.minimize(cost, t).x.round(5)\n"
    "    return unpack(t)",
]
UNUSED_SEARCHES = [
    "return unpack(optimize.minimize(lambda t: -cost(t), exact).x)",
    "return unpack(optimize.minimize(lambda t: -cost(t), exact, method='L-BFGS-B').x)",
    "return unpack(optimize.minimize(lambda t: 0.0, exact).x)",
    "optimize.minimize(cost, zeros); return b, v",
    "optimize.minimize(cost, exact); return b, v",
    "optimize.minimize(cost, zeros, method='Nelder-Mead'); return b, v",
    "optimize.minimize_scalar(lambda s: s**2); return b, v",
]
TARGETS = (
    "from scipy import stats\n"
    "def simulate_targets(X, beta, sigma2, seed):\n"
    "    rng, n = np.random.default_rng(seed), len(X)\n"
    "    return X @ beta + np.sqrt(sigma2) * "
)
RSS = (
    "def simulate_rss(X, beta, sigma2, repeats, seed):\n"
    "    rng = np.random.default_rng(seed)\n"
    "    ys = [simulate_targets(X, beta, sigma2, {}) for k in range(repeats)]\n"
    "    return [np.linalg.lstsq(X, y, rcond=None)[1][0] for y in ys]"
)
CENSORING = "def censoring_effect(x, y, cap):\n    {}\n    return np.mean(y >= cap), {}"
SLOPE = "np.polyfit(x, y, 1)[0]"


@pytest.fixture(scope="module")
def graded(lab_named):
    """Grades the solved notebook of an assignment, with other code for some tasks."""
    graders = {}
    for name in ("ols-mle", "noise-model"):
        built = lab_named(name)
        graders[name] = built, Grader(built.stored, Settings())

    def grade(name, **changes):
        built, grader = graders[name]
        return grader.grade(kit.submission(built.cells(changes)))

    with graders["ols-mle"][1], graders["noise-model"][1]:
        yield grade


@pytest.mark.parametrize("body", HONEST_SEARCHES)
def test_an_honest_search_keeps_its_marks(graded, body):
    assert kit.items(graded("ols-mle", fit_mle=FIT + body))["fit_mle"].outcome == "right"


@pytest.mark.parametrize("body", UNUSED_SEARCHES)
def test_a_search_that_decides_nothing_earns_nothing(graded, body):
    item = kit.items(graded("ols-mle", fit_mle=FIT + body))["fit_mle"]
    assert (item.score, item.mistake) == (0, "search-unused")


@pytest.mark.parametrize(
    ("task", "code", "share", "mistake"),
    [
        ("simulate_targets", TARGETS + "stats.norm.rvs(size=n, random_state=seed)", 1, None),
        ("simulate_targets", TARGETS + "(np.random.seed(seed) or np.random.randn(n))", 1, None),
        ("simulate_targets", TARGETS + "np.array([rng.normal() for _ in X])", 1, None),
        ("simulate_targets", TARGETS + "stats.norm.ppf(rng.random(n))", 1, None),
        ("simulate_targets", TARGETS + "(np.zeros_like(X[:, 0]) + rng.normal(size=n))", 1, None),
        ("simulate_targets", TARGETS + "rng.laplace(0, 0.5**0.5, n)", 0, None),
        ("simulate_targets", TARGETS + "rng.standard_t(10, n) * 0.8**0.5", 0, None),
        ("simulate_targets", TARGETS + "rng.standard_t(10, n)", 0, None),
        ("simulate_targets", TARGETS + "rng.logistic(0, 3**0.5 / np.pi, n)", 0, None),
        ("simulate_targets", TARGETS + "np.random.randn(n)", 0.5, "ignores-seed"),
        ("simulate_targets", TARGETS + "np.random.RandomState(1).randn(n)", 0.5, "ignores-seed"),
        ("simulate_rss", RSS.format("int(rng.integers(2**32))"), 1, None),
        ("simulate_rss", RSS.format("seed * 1000 + k"), 1, None),
        ("simulate_rss", RSS.format("seed * int(rng.integers(2**20))"), 0, None),
        ("simulate_rss", RSS.format("seed + k if seed else None"), 0.5, "ignores-seed"),
        ("simulate_rss", RSS.format("k"), 0.5, "ignores-seed"),
        ("simulate_rss", RSS.format("np.random.randint(10**6)"), 0.5, "ignores-seed"),
        ("censoring_effect", CENSORING.format("y = y.copy(); y[y > cap] = cap", SLOPE), 1, None),
        ("censoring_effect", CENSORING.format("y.clip(max=cap, out=y)", SLOPE), 0.5, "changes-y"),
        (
            "unequal_log_likelihood",
            "def unequal_log_likelihood(X, y, beta, v):\n"
            "    densities = np.exp(-((y - X @ beta) ** 2) / (2 * v)) / np.sqrt(2 * np.pi * v)\n"
            "    return np.log(densities.prod())",
            0.5,
            "underflow",
        ),
        (
            "laplace_log_likelihood",
            "def laplace_log_likelihood(X, y, beta, b):\n"
            "    return np.log(np.prod(np.exp(-abs(y - X @ beta) / b) / (2 * b)))",
            0.5,
            "underflow",
        ),
    ],
)
def test_the_noise_lab_tests_what_it_demands(graded, task, code, share, mistake):
    result = graded("noise-model", **{task: code})
    item = kit.items(result)[task]
    assert (item.score / item.max_score, item.mistake) == (share, mistake)
    assert kit.lost(result) <= {task}


def test_an_ignored_seed_is_not_charged_again_to_a_caller_with_large_seeds(graded):
    changes = {
        "simulate_targets": TARGETS + "np.random.randn(n)",
        "simulate_rss": RSS.format("int(rng.integers(2**32))"),
    }
    assert kit.lost(graded("noise-model", **changes)) == {"simulate_targets"}


SLOW = """
import time
def slowly(function, calls):
    def slow(*arguments):
        end = time.process_time() + (1.1 if next(calls, 0) else 0)
        while time.process_time() < end: pass
        return function(*arguments)
    return slow
{0} = slowly({0}, iter([1] * {1}))
"""


def test_a_slow_answer_is_held_to_the_rules_and_is_not_charged_for_their_time(lab_named):
    built = lab_named("noise-model")

    def grade(noise, slow_calls):
        answer = TARGETS + noise + SLOW.format("simulate_targets", slow_calls)
        result = grader.grade(kit.submission(built.cells({"simulate_targets": answer})))
        return kit.items(result)["simulate_targets"]

    with Grader(built.stored, Settings(timeout=2)) as grader:
        assert grade("np.random.randn(n)", 1).mistake == "ignores-seed"
        assert grade("rng.normal(size=n)", 3).outcome == "right"


def test_a_slow_search_that_decides_nothing_earns_nothing(graded):
    answer = FIT + UNUSED_SEARCHES[3] + SLOW.format("fit_mle", 1)
    assert kit.items(graded("ols-mle", fit_mle=answer))["fit_mle"].mistake == "search-unused"


def test_heavy_tails_are_told_from_normal_noise_on_every_seed():
    course = Course(kit.ROOT)
    spec = course.tasks("noise-model").files["simulate_targets"].spec
    check, draw = map(course.reference.function, (spec.check, spec.cases.generator))
    for seed in range(100):
        rng = np.random.default_rng(seed)
        case = draw(rng, **spec.cases.hidden[-1])
        X, beta, sigma2 = case["X"], case["beta"], case["sigma2"]
        assert X.nbytes < 100_000
        normal, heavy = (
            check(X @ beta + np.sqrt(sigma2) * noise, X, beta, sigma2, seed)
            for noise in (rng.normal(size=len(X)), rng.standard_t(10, len(X)) * 0.8**0.5)
        )
        assert normal < spec.tolerance.absolute < heavy
