import numpy as np

from gabarito.authoring import mistake, right

from .normal_equations import normal_equations
from .rss import rss
from .sigma2_mle import sigma2_mle


def sigma2_unbiased(X: np.ndarray, y: np.ndarray) -> float:
    n, p = X.shape[0], X.shape[1] - 1
    return rss(X, y, normal_equations(X, y)) / (n - p - 1)


@right
def by_correction(X: np.ndarray, y: np.ndarray) -> float:
    return sigma2_mle(X, y) * len(y) / (len(y) - X.shape[1])


@right
def by_ddof(X: np.ndarray, y: np.ndarray) -> float:
    return np.var(y - X @ normal_equations(X, y), ddof=X.shape[1])


@mistake(
    "mle-divisor",
    pt="Dividir por N subestima σ²: o ajuste já gastou um grau de liberdade por coeficiente.",
    en="Dividing by N underestimates σ²: the fit has used one degree of freedom per coefficient.",
)
def over_n(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / len(y)


@mistake(
    "n-minus-1",
    pt="N − 1 serve quando só se estima uma média. Aqui, cada coeficiente custa um grau "
    "de liberdade.",
    en="N − 1 is right when only a mean is estimated. Here, each coefficient costs a degree "
    "of freedom.",
)
def over_n_minus_1(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - 1)


@mistake(
    "n-minus-2",
    pt="N − 2 só serve para uma reta. O divisor depende do número de colunas de `X`.",
    en="N − 2 is right only for a line. The divisor depends on the number of columns of `X`.",
)
def over_n_minus_2(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - 2)


@mistake(
    "n-minus-p",
    pt="O divisor ficou N − p: o intercepto também custa um grau de liberdade.",
    en="The divisor comes out as N − p: the intercept also costs a degree of freedom.",
)
def over_n_minus_p(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1] + 1)


@mistake(
    "intercept-counted-twice",
    pt="O intercepto foi descontado duas vezes: `X.shape[1]` já é p + 1.",
    en="The intercept is discounted twice: `X.shape[1]` is already p + 1.",
)
def over_n_minus_p_minus_2(X: np.ndarray, y: np.ndarray) -> float:
    return rss(X, y, normal_equations(X, y)) / (len(y) - X.shape[1] - 1)


@mistake(
    "sigma-for-variance",
    pt="Este é o desvio-padrão s. O que se pede é a variância.",
    en="This is the standard deviation s. What is asked for is the variance.",
    credit=0.5,
)
def standard_deviation(X: np.ndarray, y: np.ndarray) -> float:
    return np.sqrt(sigma2_unbiased(X, y))


@mistake(
    "no-brackets",
    pt="Só N ficou no denominador. Em Python, `a / b - c` é `(a / b) - c`.",
    en="Only N is in the denominator. In Python, `a / b - c` is `(a / b) - c`.",
)
def subtracts_afterwards(X: np.ndarray, y: np.ndarray) -> float:
    return sigma2_mle(X, y) - X.shape[1]
