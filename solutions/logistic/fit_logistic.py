import numpy as np
from scipy import optimize

from gabarito.authoring import mistake, right

from .cross_entropy import cross_entropy
from .posterior import posterior


def fit_logistic(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    start = np.zeros(X.shape[1])
    return optimize.minimize(lambda beta: cross_entropy(X, y, beta), start, method="BFGS").x


@right
def by_nelder_mead(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    start = np.zeros(X.shape[1])
    return optimize.minimize(lambda beta: cross_entropy(X, y, beta), start, method="Nelder-Mead").x


def newton(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    beta = np.zeros(X.shape[1])
    ridge = penalty * np.diag(np.arange(X.shape[1]) > 0)
    for _ in range(10):
        eta = posterior(X, beta)
        curvature = X.T @ (X * (eta * (1 - eta))[:, None]) + ridge
        beta = beta + np.linalg.solve(curvature, X.T @ (y - eta) - ridge @ beta)
    return beta


@right
def by_newton(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return newton(X, y, penalty=0)


@right
def by_gradient_descent(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    beta = np.zeros(X.shape[1])
    for _ in range(5000):
        gradient = X.T @ (posterior(X, beta) - y) / len(y)
        if np.abs(gradient).max() < 1e-4:
            break
        beta -= gradient
    return beta


@mistake(
    "least-squares-on-labels",
    pt="Este é o ajuste de mínimos quadrados aos rótulos 0 e 1, que modela a probabilidade como "
    "uma reta. No modelo logístico, quem é linear é o logit, e não há fórmula fechada.",
    en="This is the least-squares fit to the labels 0 and 1, which models the probability as a "
    "line. In the logistic model it is the logit that is linear, and there is no closed form.",
)
def linear_probability(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(X, y, rcond=None)[0]


@mistake(
    "other-class",
    pt="Todos os coeficientes estão com o sinal trocado: este modelo dá a probabilidade da classe "
    "0.",
    en="Every coefficient has the wrong sign: this model gives the probability of class 0.",
    check="checks.logistic.swapped_classes",
)
def swapped(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_logistic(X, 1 - y)


@mistake(
    "penalised",
    pt="Os coeficientes foram encolhidos por uma penalização, como a que o scikit-learn aplica por "
    "padrão. Pede-se o máximo da verossimilhança pura.",
    en="The coefficients are shrunk by a penalty, such as scikit-learn applies by default. The "
    "maximum of the plain likelihood is asked for.",
    credit=0.5,
    check="checks.logistic.penalised",
)
def ridge_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return newton(X, y, penalty=1)


@mistake(
    "rescaled-coefficients",
    pt="Estes são os coeficientes dos atributos padronizados. Pedem-se os das colunas de `X`, tal "
    "como elas chegam.",
    en="These are the coefficients of the standardised attributes. Those of the columns of `X`, as "
    "they come, are asked for.",
    credit=0.5,
    check="checks.logistic.standardised",
)
def fits_standardised(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    attributes = (X[:, 1:] - X[:, 1:].mean(axis=0)) / X[:, 1:].std(axis=0)
    return fit_logistic(np.column_stack([X[:, 0], attributes]), y)


@mistake(
    "wrong-direction",
    pt="A busca foi para longe e terminou num modelo muito pior do que jogar uma moeda. Veja se "
    "ela não está minimizando a verossimilhança, em vez da perda, ou dando passos grandes demais.",
    en="The search has run away, and ends on a model far worse than tossing a coin. See whether it "
    "is minimising the likelihood rather than the loss, or taking steps that are too long.",
    check="checks.logistic.climbed_the_loss",
)
def climbs(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    start = np.zeros(X.shape[1])
    return optimize.minimize(
        lambda beta: -cross_entropy(X, y, beta), start, options={"maxiter": 1}
    ).x
