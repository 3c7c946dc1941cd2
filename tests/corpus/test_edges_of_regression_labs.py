"""Answers that go wrong only at the edges of what the regression labs allow lose their points."""

from contextlib import ExitStack
from functools import cache

import numpy as np
import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from reference.cases.noise import simulation
from reference.checks import sampling
from reference.checks.public import sampling as public_sampling

IMPORTS = "import statistics\nimport pandas as pd\nfrom scipy import linalg, optimize, stats\n"
SIGNATURES = {
    "ols-mle": [
        "design_matrix(x)",
        "rss(X, y, beta)",
        "r_squared(y, y_hat)",
        "log_likelihood(X, y, beta, sigma2)",
        "fit_mle(X, y)",
    ],
    "geometry": [
        "residuals_through_means(x, y, slope)",
        "rss_gradient(X, y, beta)",
        "residual_cosines(X, y, beta)",
        "any_minimiser(X, y)",
    ],
    "noise-model": [
        "simulate_targets(X, beta, sigma2, seed)",
        "simulate_rss(X, beta, sigma2, repeats, seed)",
        "likelihood_surface(x, y, intercepts, slopes, sigma2)",
        "quartile_variances(x, residuals)",
        "unequal_log_likelihood(X, y, beta, variances)",
        "laplace_log_likelihood(X, y, beta, b)",
        "censoring_effect(x, y, cap)",
    ],
}
TASKS = {
    signature.partition("(")[0]: (lab, signature)
    for lab, signatures in SIGNATURES.items()
    for signature in signatures
}

ONES = "return np.c_[np.ones(len(x)), x]"
DENSITIES = "d = stats.norm.pdf(y, X @ beta, np.sqrt({}))\n"
BOUNDED = (
    "cost = lambda t: -log_likelihood(X, y, t[:-1], np.exp(t[-1]))\n"
    "free, positive, p = [(None, None)], [(0, None)], X.shape[1] - 1\n"
    "t = optimize.minimize(cost, np.zeros(p + 2), bounds={} + free).x\n"
    "return t[:-1], np.exp(t[-1])"
)
THROUGH_MEANS = "return y - y.mean() - ({}) * (x - x.mean())"
DIFFERENCES = (
    "f = lambda b: np.sum((y - X @ b) ** 2)\n"
    "return [(f(beta + h) - f(beta - h)) / (2 * h.sum()) for h in np.diag({})]"
)
COSINES = "r = y - X @ beta\nreturn [c @ r / np.linalg.norm(c) / np.linalg.norm(r) for c in {}]"
NOISE = "z = np.random.default_rng(seed).normal(size=len(X))\nreturn X @ beta + sigma2**0.5 * ({})"
RUNS = (
    "rng = np.random.default_rng(seed)\n"
    "ys = [simulate_targets(X, beta, sigma2, int({})) for k in range(repeats)]\n"
    "return [np.linalg.lstsq(X, y, rcond=None)[1][0] for y in ys]"
)
SURFACE = (
    "d = lambda a, b: stats.norm.pdf(y, a + b * x, sigma2**0.5)\n"
    "cell = lambda a, b: {}\n"
    "return [[cell(a, b) for b in {}] for a in {}]"
)
SUM_OF_LOGS = "np.log(d(a, b)).sum()"
GROUPS = (
    "levels = [0.25, 0.5, 0.75]\n"
    "edges = [{}, *{}, np.inf]\n"
    "return [residuals[(a <= x) & (x < b)].var() for a, b in zip(edges, edges[1:])]"
)
CAPPED = "seen = {}\nreturn {}, np.polyfit(x, seen, 1)[0]"

WRONG = {
    "design_matrix": {
        "squeezes a single row": "x = np.atleast_1d(np.squeeze(x))\n" + ONES,
        "turns a square table": "x = x.T if x.shape[0] == x.shape[-1] else x\n" + ONES,
        "takes an attribute for the ones": (
            "if x.ndim == 2 and np.all(x[:, 0] == 1): return x\n" + ONES
        ),
        "takes any constant for the ones": ("if np.any(np.ptp(x, axis=0) == 0): return x\n" + ONES),
    },
    "rss": {
        "guesses the side of the product": (
            "return np.sum((y - (beta @ X if len(beta) == len(X) else X @ beta)) ** 2)"
        ),
        "takes zeros for no coefficients": (
            "beta = beta if beta.any() else np.linalg.pinv(X) @ y\n"
            "return np.sum((y - X @ beta) ** 2)"
        ),
    },
    "r_squared": {
        "stops at minus one": "return max(-1, 1 - np.mean((y - y_hat) ** 2) / y.var())",
        "guards the wrong sum": (
            "left = np.mean((y - y_hat) ** 2)\nreturn 1 - left / y.var() if left else 0.0"
        ),
    },
    "log_likelihood": {
        "raises the constant to the power N": (
            "constant = (1 / np.sqrt(2 * np.pi * sigma2)) ** len(y)\n"
            "return np.log(constant) - rss(X, y, beta) / (2 * sigma2)"
        ),
        "clips densities at one": DENSITIES.format("sigma2") + "return np.log(d.clip(0, 1)).sum()",
        "forces a minus sign": DENSITIES.format("sigma2") + "return -abs(np.log(d).sum())",
    },
    "fit_mle": {
        "keeps the intercept positive": BOUNDED.format("positive + free * p"),
        "keeps the slopes positive": BOUNDED.format("free + positive * p"),
    },
    "residuals_through_means": {
        "takes zero for no slope": THROUGH_MEANS.format("slope or np.polyfit(x, y, 1)[0]"),
        "drops the sign": THROUGH_MEANS.format("abs(slope)"),
        "goes through the root": "return y - slope * (x - (x.mean() - y.mean() / slope))",
    },
    "rss_gradient": {
        "steps by a share of each coefficient": DIFFERENCES.format("beta / 100"),
        "turns a wide matrix": (
            "X = X.T if len(X) < X.shape[1] else X\nreturn 2 * X.T @ (X @ beta - y)"
        ),
        "guesses the side of the product": (
            "r = X @ beta - y\nreturn 2 * (X @ r if X.shape[1] == len(r) else r @ X)"
        ),
    },
    "residual_cosines": {
        "takes the shorter side for the columns": COSINES.format("X.T[: min(X.shape)]"),
        "guesses the axis": COSINES.format("(X if X.shape[1] == len(r) else X.T)"),
    },
    "any_minimiser": {
        "expects a singular value for each column": (
            "U, s, Vt = np.linalg.svd(X)\n"
            "return sum(U[:, k] @ y / s[k] * Vt[k] for k in range(X.shape[1]) if s[k] > 1e-9)"
        ),
        "trusts the inverse unless it raises": (
            "try: return np.linalg.inv(X.T @ X) @ X.T @ y\n"
            "except np.linalg.LinAlgError: return np.linalg.pinv(X) @ y"
        ),
        "always keeps the last column": (
            "rank = lambda j: np.linalg.matrix_rank(X[:, :j]) if j else 0\n"
            "kept = [j for j in range(X.shape[1] - 1) if rank(j + 1) > rank(j)] + [-1]\n"
            "Q, R = np.linalg.qr(X[:, kept])\n"
            "beta = np.zeros(X.shape[1])\n"
            "beta[kept] = np.linalg.solve(R, Q.T @ y)\n"
            "return beta"
        ),
    },
    "simulate_targets": {
        "standardises": NOISE.format("stats.zscore(z)"),
        "centres": NOISE.format("z - z.mean()"),
        "scales": NOISE.format("z / z.std()"),
        "scales by the sample deviation": NOISE.format("z / z.std(ddof=1)"),
        "scales by the mean square": NOISE.format("z / np.mean(z**2) ** 0.5"),
        "clips at three deviations": NOISE.format("z.clip(-3, 3)"),
    },
    "simulate_rss": {
        "multiplies the seed": RUNS.format("seed * k"),
        "picks among a hundred seeds": RUNS.format("rng.integers(100)"),
    },
    "likelihood_surface": {
        "multiplies the densities": SURFACE.format(
            "np.log(d(a, b).prod())", "slopes", "intercepts"
        ),
        "raises the constant to the power N": SURFACE.format(
            "np.log(np.sqrt(2 * np.pi * sigma2) ** -len(y))"
            " - np.sum((y - a - b * x) ** 2) / (2 * sigma2)",
            "slopes",
            "intercepts",
        ),
        "clips densities at one": SURFACE.format(
            "np.log(d(a, b).clip(0, 1)).sum()", "slopes", "intercepts"
        ),
        "sorts the slopes": SURFACE.format(SUM_OF_LOGS, "sorted(slopes)", "intercepts"),
        "sorts the intercepts": SURFACE.format(SUM_OF_LOGS, "slopes", "sorted(intercepts)"),
        "spaces the grid evenly": SURFACE.format(
            SUM_OF_LOGS, "np.linspace(slopes[0], slopes[-1], len(slopes))", "intercepts"
        ),
        "merges equal intercepts": SURFACE.format(
            SUM_OF_LOGS, "slopes", "dict.fromkeys(intercepts)"
        ),
    },
    "quartile_variances": {
        "starts the first group at zero": GROUPS.format(0, "np.quantile(x, levels)"),
        "rounds the cuts up": GROUPS.format("-np.inf", "np.ceil(np.quantile(x, levels))"),
        "cuts the distinct values": GROUPS.format("-np.inf", "np.quantile(np.unique(x), levels)"),
        "uses another rule for quantiles": GROUPS.format("-np.inf", "statistics.quantiles(x)"),
        "cuts at the nearest value": GROUPS.format(
            "-np.inf", "np.quantile(x, levels, method='nearest')"
        ),
    },
    "unequal_log_likelihood": {
        "clips densities at one": (
            DENSITIES.format("variances") + "return np.log(d.clip(0, 1)).sum()"
        ),
        "forces a minus sign": DENSITIES.format("variances") + "return -abs(np.log(d).sum())",
    },
    "laplace_log_likelihood": {
        "forces a minus sign": "return -abs(stats.laplace.logpdf(y, X @ beta, b).sum())",
        "forgets the errors that are zero": (
            "r = y - X @ beta\nreturn np.sum(-np.log(2 * b) - np.r_[r[r > 0], -r[r < 0]] / b)"
        ),
    },
    "censoring_effect": {
        "takes zero for no cap": CAPPED.format("y.clip(max=cap or np.inf)", "np.mean(y >= cap)"),
        "adds a floor at zero": CAPPED.format("y.clip(0, cap)", "np.mean(y >= cap)"),
        "takes the maximum for the cap": CAPPED.format(
            "y.clip(max=cap)", "np.mean(seen == seen.max())"
        ),
        "counts one value on the cap": CAPPED.format(
            "y.clip(max=cap)", "(np.sum(y > cap) + (cap in y)) / len(y)"
        ),
    },
}
RIGHT = {
    "design_matrix": {
        "by pandas": "table = pd.DataFrame(x)\ntable.insert(0, 'ones', 1.0)\nreturn table.values",
    },
    "log_likelihood": {
        "guards the variance": DENSITIES.format("sigma2 + 1e-9") + "return np.log(d).sum()",
        "as one normal vector": (
            "return stats.multivariate_normal.logpdf(y, X @ beta, sigma2 * np.eye(len(y)))"
        ),
    },
    "fit_mle": {"with open bounds": BOUNDED.format("free + free * p")},
    "rss_gradient": {"by central differences": DIFFERENCES.format("np.full(len(beta), 0.01)")},
    "any_minimiser": {
        "by scikit-learn": (
            "from sklearn.linear_model import LinearRegression\n"
            "return LinearRegression(fit_intercept=False).fit(X, y).coef_"
        ),
        "by search": (
            "return optimize.least_squares(lambda b: X @ b - y, 0 * X[0], lambda b: X).x"
        ),
        "by pivoting": (
            "Q, R, order = linalg.qr(X, pivoting=True)\n"
            "k, beta = np.linalg.matrix_rank(X), np.zeros(X.shape[1])\n"
            "beta[order[:k]] = np.linalg.solve(R[:k, :k], y @ Q[:, :k])\n"
            "return beta"
        ),
    },
    "simulate_targets": {"in single precision": NOISE.format("z.astype(np.float32)")},
    "simulate_rss": {"picks among many seeds": RUNS.format("rng.integers(10_000)")},
    "likelihood_surface": {
        "sums the logs of densities": SURFACE.format(SUM_OF_LOGS, "slopes", "intercepts"),
    },
    "quartile_variances": {
        "by the standard library": GROUPS.format(
            "x.min()", "statistics.quantiles(x, method='inclusive')"
        ),
    },
    "censoring_effect": {
        "by the correlation": (
            "seen = np.minimum(y, cap)\n"
            "return np.mean(seen == cap), np.corrcoef(x, seen)[0, 1] * seen.std() / x.std()"
        ),
    },
}


def named(answers):
    return [(task, name) for task in answers for name in answers[task]]


def cell(task, body):
    return f"{IMPORTS}def {TASKS[task][1]}:\n    " + body.replace("\n", "\n    ")


@pytest.fixture(scope="module")
def graded(lab_named):
    """Grades the solved notebook of a lab, with other bodies for some of its tasks."""
    with ExitStack() as stack:
        grader_of = cache(
            lambda lab: stack.enter_context(Grader(lab_named(lab).stored, Settings()))
        )

        def grade(**bodies):
            (lab,) = {TASKS[task][0] for task in bodies}
            changes = {task: cell(task, body) for task, body in bodies.items()}
            return grader_of(lab).grade(kit.submission(lab_named(lab).cells(changes)))

        yield grade


@pytest.mark.parametrize(("task", "name"), named(WRONG))
def test_an_answer_that_fails_at_an_edge_loses_its_own_task_alone(graded, task, name):
    assert kit.lost(graded(**{task: WRONG[task][name]})) == {task}


@pytest.mark.parametrize(("task", "name"), named(RIGHT))
def test_an_honest_method_holds_at_the_edges(graded, task, name):
    assert kit.lost(graded(**{task: RIGHT[task][name]})) == set()


@pytest.mark.parametrize(
    "name", [name for name in WRONG["simulate_targets"] if "clips" not in name]
)
def test_adjusted_noise_is_named_and_is_not_charged_to_its_caller(graded, name):
    result = graded(
        simulate_targets=WRONG["simulate_targets"][name], simulate_rss=RUNS.format("seed + k")
    )
    assert kit.lost(result) == {"simulate_targets"}
    assert kit.items(result)["simulate_targets"].mistake == "adjusted-noise"


@pytest.mark.parametrize("name", WRONG["simulate_rss"])
def test_a_student_whose_runs_repeat_is_told_so(graded, name):
    item = kit.items(graded(simulate_rss=WRONG["simulate_rss"][name]))["simulate_rss"]
    assert "come out the same" in item.safe_message


@pytest.mark.parametrize("n", [5, 200, 12_000])
@pytest.mark.parametrize("check", [sampling.targets, public_sampling.targets])
def test_only_rounding_is_taken_for_an_exact_mean_or_variance(check, n):
    for seed in range(20):
        rng = np.random.default_rng(seed)
        X, beta, sigma2, *_ = simulation(rng, n, 1, 0.04).values()
        given = (X, beta, sigma2, seed) if check is sampling.targets else (0, X, beta, sigma2, seed)
        z = rng.normal(size=n)
        centred, scaled = z - z.mean(), z / z.std()
        for noise in (centred, scaled):
            assert check(X @ beta + sigma2**0.5 * noise, *given) == np.inf
        # A right draw comes this close about once in 10¹⁰, and it still passes.
        for noise in (centred + 1e-10 / n**0.5, scaled * (1 + 1e-10 / n**0.5)):
            assert check(X @ beta + sigma2**0.5 * noise, *given) < 7
