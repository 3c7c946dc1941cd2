"""Answers that are wrong only at the edges of what a statement allows lose points."""

from contextlib import ExitStack
from functools import cache

import pytest

import kit
from gabarito.grading.grader import Grader, Settings

BY_HAND = {"line-or-logarithm", "reporting-the-error", "easy-cases-only", "choosing-a-cutoff"}
BY_HAND |= {"attribute-search"}

PREDICT = "def predict(x, beta):\n    "
BINS = "def residual_means(x, y, y_hat, edges):\n    e, k = y - y_hat, np.digitize(x, edges)\n    "
LOG = "def fit_log(x, y):\n    "
NESTED = "def nested_r_squared(x, y):\n    "
POLYNOMIAL = "def fit_polynomial(x, y, degree):\n    "
DEGREES = """
def errors_by_degree(x, y, x_val, y_val, top):
    {before}
    train, val = [], []
    for d in range(1, top + 1):
        curve = np.poly1d(np.polyfit(x, y, d))
        train.append(rmse(y, curve(x)))
        val.append(rmse(y_val, curve(x_val)))
        {inside}
    return {result}
"""
SIGMOID = "def sigmoid(z):\n    "
LOGIT = "def logit(eta):\n    "
POSTERIOR = "def posterior(X, beta):\n    "
ENTROPY = "def cross_entropy(X, y, beta):\n    z = X @ beta\n    "
FIT = "def fit_logistic(X, y):\n    beta = np.zeros(X.shape[1])\n    "
SLOPE = "X.T @ (y - posterior(X, beta)) / len(y)"
NEWTON = (
    FIT
    + f"""for _ in range({{}}):
        eta = posterior(X, beta)
        beta += np.linalg.solve(X.T * eta * (1 - eta) @ X / len(y), {SLOPE})
    return beta"""
)
SEARCH = FIT + "return optimize.minimize(lambda b: cross_entropy(X, y, b), beta, {}).x"
CLASSIFY = "def classify(X, beta, cutoff):\n    eta = posterior(X, beta)\n    "
COUNTS = "def error_counts(y, y_hat):\n    "
BOUNDARY = "def boundary(beta, cutoff):\n    level = logit(cutoff) - beta[0]\n    "
FILL = "def fill_gaps(table, train):\n    "
GROUPS = """
def errors_by_group(table, by):
    e = {column}.groupby({key})
    return pd.DataFrame({{"n": {n}, "bias": {bias}, "rmse": {rmse}}})
"""
ESTIMATOR = """
class GaussianRegression:
    def design(self, x):
        return np.c_[np.ones(len(x)), x]
    def fit(self, x, y):
        self.beta_ = np.linalg.lstsq(self.design(x), y)[0]
        self.sigma2_ = np.mean((y - self.predict(x)) ** 2)
        return self
    def predict(self, x):
        return self.design(x) @ self.beta_
    def log_likelihood(self, x, y):
        e = y - self.predict(x)
        return -(len(y) * np.log(2 * np.pi * self.sigma2_) + np.sum(e**2) / self.sigma2_) / 2
"""


def degrees(before="", inside="", result="train, val"):
    return DEGREES.format(before=before, inside=inside, result=result)


def groups(**changes):
    parts = {"column": "table.residual", "key": "table[by]", "n": "e.size()", "bias": "e.mean()"}
    return GROUPS.format(**parts | {"rmse": "e.agg(lambda v: np.mean(v**2)) ** 0.5"} | changes)


def estimator(old, new):
    assert old in ESTIMATOR
    return ESTIMATOR.replace(old, new)


# Each lab has its tasks, and each task has its wrong answers by name.
WRONG = {
    "generalization": {
        "predict": {
            "guesses that the ones are there": PREDICT
            + "return x @ beta if x.shape[-1] == len(beta) else np.c_[np.ones(len(x)), x] @ beta",
        },
        "residual_means": {
            "drops the first and last group": BINS
            + "return pd.Series(e).groupby(k).mean().values[1:-1]",
            "counts on a point above": BINS + "return (np.bincount(k, e) / np.bincount(k))[1:-1]",
            "keeps one residual for each x": BINS + "at = dict(zip(x, e))\n"
            "    return [np.mean([at[v] for v in x[k == j]]) for j in range(1, len(edges))]",
            "takes the edges for whole numbers": BINS + "k = np.digitize(x, edges.astype(int))\n"
            "    return [e[k == j].mean() for j in range(1, len(edges))]",
        },
        "fit_log": {
            "raises x to 1": LOG + "return fit_linear(np.log(np.maximum(x, 1)), y)",
            "loses the sign of the slope": LOG + "u = np.log(x)\n"
            "    b = np.sqrt(np.corrcoef(u, y)[0, 1] ** 2 * y.var() / u.var())\n"
            "    return y.mean() - b * u.mean(), b",
        },
        "nested_r_squared": {
            "squeezes one column away": NESTED + "x = np.squeeze(x)\n"
            "    parts = [x[:, : k + 1] for k in range(x.shape[1])]\n"
            "    return [1 - np.var(y - predict(u, fit_linear(u, y))) / y.var() for u in parts]",
        },
        "fit_polynomial": {
            "drops a repeated x": POLYNOMIAL + "x, first = np.unique(x, return_index=True)\n"
            "    return np.polyfit(x, y[first], degree)[::-1]",
        },
        "errors_by_degree": {
            "squeezes one degree away": degrees(result="np.squeeze(train), np.squeeze(val)"),
            "does not extrapolate": degrees(before="x_val = np.clip(x_val, x.min(), x.max())"),
            "stops once the error rises": degrees(inside="if d > 1 and val[-1] > val[-2]: break"),
        },
    },
    "logistic": {
        "sigmoid": {
            "leaves zero out of both branches": SIGMOID + "s = np.zeros_like(z)\n"
            "    s[z > 0] = 1 / (1 + np.exp(-z[z > 0]))\n"
            "    s[z < 0] = np.exp(z[z < 0]) / (1 + np.exp(z[z < 0]))\n"
            "    return s",
            "saturates too soon": SIGMOID
            + "return np.where(abs(z) > 10, z > 0, 1 / (1 + np.exp(-z)))",
            "guards too late": SIGMOID + "return np.where(z > 745, 1, np.exp(z) / (1 + np.exp(z)))",
            "takes its type from a whole 0": SIGMOID
            + "return np.vectorize(lambda t: 0 if t < -700 else 1 / (1 + np.exp(-t)))(z)",
        },
        "logit": {
            "clips near 1": LOGIT + "return np.log(eta / np.maximum(1 - eta, 1e-7))",
            "turns a vector of one into a number": LOGIT
            + "z = np.log(np.atleast_1d(eta / (1 - eta)))\n"
            "    return z[0] if len(z) == 1 else z",
        },
        "posterior": {
            "squeezes one row away": POSTERIOR + "return sigmoid(X @ beta[:, None]).squeeze()",
            "transposes a wide table": POSTERIOR
            + "return sigmoid((X.T if len(X) < X.shape[1] else X) @ beta)",
        },
        "cross_entropy": {
            "takes the mean of an absent class": ENTROPY
            + "ones, zeros = np.logaddexp(0, -z[y == 1]), np.logaddexp(0, z[y == 0])\n"
            "    return y.mean() * ones.mean() + (1 - y.mean()) * zeros.mean()",
            "takes the largest label for 1": ENTROPY
            + "return np.logaddexp(0, np.where(y == y.max(), -z, z)).mean()",
        },
        "fit_logistic": {
            "takes 1,000 steps": FIT
            + f"for _ in range(1000): beta += 0.1 * {SLOPE}\n    return beta",
            "takes three of Newton's steps": NEWTON.format(3),
            "takes four of Newton's steps": NEWTON.format(4),
            "stops at a gradient of 0.001": FIT
            + f"while abs(slope := {SLOPE}).max() > 1e-3: beta += 0.1 * slope\n    return beta",
            "stops once the loss barely falls": FIT + "before = np.inf\n"
            "    while before - (now := cross_entropy(X, y, beta)) > 1e-4:\n"
            f"        before, beta = now, beta + 0.1 * {SLOPE}\n"
            "    return beta",
        },
        "classify": {
            "rounds the probabilities": CLASSIFY + "return eta.round(2) > cutoff",
            "squeezes one row away": CLASSIFY + "return np.squeeze(eta > cutoff)",
        },
        "error_counts": {
            "counts on a predicted 0": COUNTS + "t = pd.crosstab(y, y_hat)\n"
            "    return t[1].get(0, 0) if 1 in t else 0, t[0].get(1, 0)",
            "counts on a true 1": COUNTS + "return np.bincount(2 * y + y_hat)[[1, 2]]",
        },
        "boundary": {
            "joins the crossings of the axes": BOUNDARY
            + "a, crossing = level / beta[2], float(level) / float(beta[1])\n"
            "    return a, -a / crossing",
            "always falls": BOUNDARY + "return level / beta[2], -abs(beta[1] / beta[2])",
        },
    },
    "housing-model": {
        "fill_gaps": {
            "looks for the gaps in train": FILL
            + "return table.fillna(train.loc[:, train.isna().any()].median())",
            "skips a complete train": FILL
            + "return table.fillna(train.median()) if train.isna().values.any() else table",
            "fills one gap in each column": FILL + "return table.fillna(train.median(), limit=1)",
            "takes zero for a gap": FILL + "return table.fillna(0).replace(0, train.median())",
            "takes a negative value for a code": FILL
            + "return table.fillna(train[train >= 0].median())",
            "counts a repeated value once": FILL
            + "return table.fillna({c: train[c].drop_duplicates().median() for c in train})",
            "drops an empty column": FILL
            + "return table.dropna(axis=1, how='all').fillna(train.median())",
            "returns nothing if there is no gap": FILL
            + "if table.isna().values.any(): return table.fillna(train.median())",
        },
        "GaussianRegression": {
            "misaligns the rows in the variance": estimator(
                "np.mean((y - self.predict(x))", "np.mean((y - pd.Series(self.predict(x)))"
            ),
            "misaligns the rows in the likelihood": estimator(
                "e = y - self.predict(x)", "e = y - pd.Series(self.predict(x))"
            ),
            "takes labels for positions": estimator(
                "e = y - self.predict(x)",
                "e = np.array([y[i] - v for i, v in enumerate(self.predict(x))])",
            ),
            "sorts the columns": estimator(
                "len(x)), x]", "len(x)), pd.DataFrame(x).sort_index(axis=1)]"
            ),
            "fits only once": estimator(
                "def fit(self, x, y):", "def fit(self, x, y):\n        if vars(self): return self"
            ),
            "keeps the fit in the class": estimator("self.beta_ =", "GaussianRegression.beta_ ="),
        },
        "errors_by_group": {
            "drops the sign of the bias": groups(bias="e.mean().abs()"),
            "needs two rows in a group": groups(
                rmse="(e.mean() ** 2 + e.var() * (1 - 1 / e.size())) ** 0.5"
            ),
            "groups by the first column": groups(key="table.iloc[:, 0]"),
            "takes the last column for the residual": groups(column="table.iloc[:, -1]"),
            "counts a repeated residual once": groups(n="e.nunique()"),
        },
    },
}
SKLEARN = "from sklearn import linear_model, metrics\n"
# These are the honest methods that the edges come nearest to upsetting.
RIGHT = {
    "generalization": {
        "residual_means": {
            "cut": BINS
            + "return pd.Series(e).groupby(pd.cut(x, edges, right=False)).mean().values",
        },
        "fit_polynomial": {
            "inverse": POLYNOMIAL
            + "X = np.vander(x, degree + 1, True)\n    return np.linalg.inv(X.T @ X) @ X.T @ y",
        },
        "errors_by_degree": {"polyfit": degrees()},
    },
    "logistic": {
        "fit_logistic": {
            "Powell": SEARCH.format("method='Powell'"),
            "L-BFGS-B": SEARCH.format("method='L-BFGS-B'"),
            "scikit-learn": SKLEARN
            + FIT
            + "model = linear_model.LogisticRegression(C=np.inf, fit_intercept=False)\n"
            "    return model.fit(X, y).coef_[0]",
            "descent until it is flat": FIT
            + f"while abs(slope := {SLOPE}).max() > 1e-4: beta += 0.1 * slope\n    return beta",
            "enough of Newton's steps for the tumours": NEWTON.format(5),
            "enough steps for the tumours": FIT
            + f"for _ in range(3000): beta += 0.1 * {SLOPE}\n    return beta",
        },
        "error_counts": {
            "confusion matrix": SKLEARN
            + COUNTS
            + "return metrics.confusion_matrix(y, y_hat).ravel()[1:3]",
        },
    },
    "housing-model": {
        "GaussianRegression": {"lstsq": ESTIMATOR},
        "errors_by_group": {
            "means of all the columns": groups(bias="table.groupby(by).mean().residual")
        },
    },
}


def listed(answers):
    return [
        pytest.param(lab, task, code, id=f"{task}: {name}")
        for lab, tasks in answers.items()
        for task, codes in tasks.items()
        for name, code in codes.items()
    ]


@pytest.fixture(scope="module")
def lost_with(lab_named):
    """The items that a solved notebook loses, with other code for one task."""
    with ExitStack() as stack:
        grader = cache(lambda lab: stack.enter_context(Grader(lab_named(lab).stored, Settings())))

        def lost(lab, task, code):
            cells = lab_named(lab).cells({task: code})
            return kit.lost(grader(lab).grade(kit.submission(cells))) - BY_HAND

        yield lost


@pytest.mark.parametrize(("lab", "task", "code"), listed(WRONG))
def test_an_answer_that_is_wrong_at_an_edge_loses_only_its_own_points(lost_with, lab, task, code):
    assert lost_with(lab, task, code) == {task}


@pytest.mark.parametrize(("lab", "task", "code"), listed(RIGHT))
def test_an_honest_method_loses_nothing_at_the_edges(lost_with, lab, task, code):
    assert lost_with(lab, task, code) == set()
