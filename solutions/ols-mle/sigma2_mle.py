import numpy as np

from gabarito.authoring import mistake, right

from .normal_equations import normal_equations
from .rss import rss


def sigma2_mle(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / len(y)


@right
def mean_square(X: np.ndarray, y: np.ndarray) -> float:
    return np.mean((y - X @ normal_equations(X, y)) ** 2)


@right
def residual_variance(X: np.ndarray, y: np.ndarray) -> float:
    return np.var(y - X @ np.linalg.lstsq(X, y, rcond=None)[0])


@mistake(
    "unbiased-divisor",
    pt="Este é o estimador sem viés. A máxima verossimilhança não desconta graus de liberdade.",
    en="This is the unbiased estimator. Maximum likelihood gives up no degrees of freedom.",
)
def over_n_minus_p_minus_1(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1])


@mistake(
    "n-minus-1",
    pt="O divisor N − 1 é o da variância amostral. A máxima verossimilhança não o corrige.",
    en="The divisor N − 1 is the sample variance's. Maximum likelihood makes no such correction.",
)
def over_n_minus_1(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - 1)


@mistake(
    "n-minus-2",
    pt="O divisor N − 2 corrige o viés de uma reta. A máxima verossimilhança não o corrige.",
    en="The divisor N − 2 corrects a line's bias. Maximum likelihood makes no such correction.",
)
def over_n_minus_2(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - 2)


@mistake(
    "n-minus-p",
    pt="O divisor ficou N − p. A máxima verossimilhança não desconta os atributos.",
    en="The divisor comes out as N − p. Maximum likelihood does not discount the attributes.",
)
def over_n_minus_p(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1] + 1)


@mistake(
    "sigma-for-variance",
    pt="Este é o desvio-padrão σ̂. O que se pede é a variância.",
    en="This is the standard deviation σ̂. What is asked for is the variance.",
    credit=0.5,
)
def standard_deviation(X: np.ndarray, y: np.ndarray) -> float:
    return np.sqrt(sigma2_mle(X, y))


@mistake(
    "variance-of-y",
    pt="Esta é a variância de `y` em torno da média. O ruído é o que sobra em torno do ajuste.",
    en="This is the variance of `y` around its mean. The noise is what is left around the fit.",
)
def total_variance(X: np.ndarray, y: np.ndarray) -> float:
    return float(np.var(y))


@mistake(
    "broadcast",
    pt="Subtrair formas `(N,)` e `(N, 1)` gera uma matriz N × N. Confira a forma dos resíduos.",
    en="Subtracting shapes `(N,)` and `(N, 1)` makes an N × N matrix. Check the residuals' shape.",
)
def all_pairs(X: np.ndarray, y: np.ndarray) -> float:
    return np.mean((y[:, None] - X @ normal_equations(X, y)) ** 2)
