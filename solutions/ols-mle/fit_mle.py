import numpy as np
from scipy import optimize

from gabarito.authoring import mistake, right

from .log_likelihood import log_likelihood

Fit = tuple[np.ndarray, float]


def fit_mle(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    def cost(theta: np.ndarray) -> float:
        return -log_likelihood(X, y, theta[:-1], np.exp(2 * theta[-1]))

    theta = optimize.minimize(cost, np.zeros(X.shape[1] + 1), method="BFGS").x
    return theta[:-1], np.exp(2 * theta[-1])


def search(X: np.ndarray, y: np.ndarray, method: str, **options: float) -> Fit:
    found = optimize.minimize(
        lambda theta: -log_likelihood(X, y, theta[:-1], np.exp(theta[-1]) ** 2),
        np.zeros(X.shape[1] + 1),
        method=method,
        options=options,
    )
    return found.x[:-1], np.exp(found.x[-1]) ** 2


@right
def by_nelder_mead(X: np.ndarray, y: np.ndarray) -> Fit:
    return search(X, y, "Nelder-Mead")


@right
def as_in_the_lecture(X: np.ndarray, y: np.ndarray) -> Fit:
    return search(X, y, "Nelder-Mead", xatol=1e-10, fatol=1e-10, maxiter=40_000, maxfev=40_000)


@right
def by_lbfgs(X: np.ndarray, y: np.ndarray) -> Fit:
    return search(X, y, "L-BFGS-B")


@right
def by_powell(X: np.ndarray, y: np.ndarray) -> Fit:
    return search(X, y, "Powell")


@mistake(
    "no-optimiser",
    pt="Os valores conferem, mas nenhuma rotina de `scipy.optimize` foi chamada. A ideia é "
    "reencontrar a solução por busca, sem a fórmula fechada.",
    en="The values are right, but no routine from `scipy.optimize` was called. The point is to "
    "find the solution again by search, without the closed form.",
)
def closed_form(X: np.ndarray, y: np.ndarray) -> Fit:
    beta = np.linalg.lstsq(X, y, rcond=None)[0]
    return beta, np.mean((y - X @ beta) ** 2)


@mistake(
    "search-unused",
    pt="Os valores conferem, mas não vêm da busca: ou o resultado da rotina não é usado, ou ela "
    "parte da solução com o sinal de ℓ trocado e não sai do lugar. Parta de zeros e devolva o "
    "que ela encontrar.",
    en="The values are right, but they do not come from the search: either the routine's result "
    "is not used, or it starts at the solution with the wrong sign of ℓ and never moves. Start "
    "from zeros, and return what it finds.",
)
def ignores_the_search(X: np.ndarray, y: np.ndarray) -> Fit:
    search(X, y, "BFGS")
    return closed_form(X, y)


@mistake(
    "sigma-for-variance",
    pt="β̂ está certo, mas o segundo valor é σ̂, e o que se pede é a variância.",
    en="β̂ is right, but the second value is σ̂, and what is asked for is the variance.",
    credit=0.5,
)
def returns_sigma(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, np.sqrt(sigma2)


@mistake(
    "log-sigma",
    pt="β̂ está certo, mas o segundo valor ainda é ln σ̂. Desfaça a reparametrização.",
    en="β̂ is right, but the second value is still ln σ̂. Undo the change of parameter.",
    credit=0.5,
)
def returns_log_sigma(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, np.log(sigma2) / 2


@mistake(
    "log-variance",
    pt="β̂ está certo, mas o segundo valor é ln σ̂². Desfaça a reparametrização.",
    en="β̂ is right, but the second value is ln σ̂². Undo the change of parameter.",
    credit=0.5,
)
def returns_log_variance(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, np.log(sigma2)


@mistake(
    "variance-squared",
    pt="β̂ está certo, mas o segundo valor é o quadrado da variância. Veja se a busca e o "
    "`return` concordam sobre o que é σ e o que é σ².",
    en="β̂ is right, but the second value is the square of the variance. See whether the search "
    "and the `return` agree on what is σ and what is σ².",
    credit=0.5,
)
def squares_again(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, sigma2**2


@mistake(
    "unbiased-divisor",
    pt="β̂ está certo, mas a variância é a sem viés, que não é a que maximiza ℓ.",
    en="β̂ is right, but the variance is the unbiased one, which is not the one that maximises ℓ.",
)
def corrects_the_bias(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, sigma2 * len(y) / (len(y) - X.shape[1])


@mistake(
    "log-sigma-bounded",
    pt="A variância nunca fica abaixo de 1. Quem precisa ser positivo é σ; ln σ pode ser negativo.",
    en="The variance never goes below 1. It is σ that must be positive; ln σ can be negative.",
    credit=0.5,
)
def bounds_the_logarithm(X: np.ndarray, y: np.ndarray) -> Fit:
    beta, sigma2 = fit_mle(X, y)
    return beta, max(sigma2, 1.0)
