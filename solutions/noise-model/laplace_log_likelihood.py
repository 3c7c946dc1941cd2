import numpy as np
from scipy import stats

from gabarito.authoring import mistake, right


def laplace_log_likelihood(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -len(y) * np.log(2 * b) - np.abs(y - X @ beta).sum() / b


@right
def by_logpdf(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return stats.laplace.logpdf(y, X @ beta, b).sum()


@right
def by_loop(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return sum(np.log(1 / (2 * b)) - abs(y[i] - X[i] @ beta) / b for i in range(len(y)))


@mistake(
    "squared-errors",
    pt="Os resíduos estão ao quadrado, como na gaussiana. Veja o expoente da densidade de Laplace.",
    en="The residuals are squared, as for the Gaussian. Look at the Laplace density's exponent.",
)
def squares(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -len(y) * np.log(2 * b) - np.sum((y - X @ beta) ** 2) / b


@mistake(
    "absolute-of-sum",
    pt="O módulo foi tomado depois da soma, quando os sinais já se cancelaram.",
    en="The absolute value is taken after the sum, when the signs have already cancelled.",
)
def sums_first(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -len(y) * np.log(2 * b) - abs(np.sum(y - X @ beta)) / b


@mistake(
    "constant-once",
    pt="A constante de normalização entrou uma só vez, mas cada observação traz a sua.",
    en="The normalising constant is counted only once, but each observation brings its own.",
)
def one_constant(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -np.log(2 * b) - np.abs(y - X @ beta).sum() / b


@mistake(
    "no-2",
    pt="Falta o 2 da constante de normalização. Sem ele, a densidade não integra 1.",
    en="The 2 of the normalising constant is missing. Without it, the density's area is not 1.",
    credit=0.5,
)
def drops_the_two(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return laplace_log_likelihood(X, y, beta, b) + len(y) * np.log(2)


@mistake(
    "halved-exponent",
    pt="O termo dos resíduos está pela metade. O expoente de Laplace não tem o 2 do gaussiano.",
    en="The residuals' term is halved. The Laplace exponent does not have the Gaussian's 2.",
)
def halves(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -len(y) * np.log(2 * b) - np.abs(y - X @ beta).sum() / (2 * b)


@mistake(
    "negated",
    pt="Esta é a log-verossimilhança negativa. Aqui se pede ℓ.",
    en="This is the negative log-likelihood. Here ℓ is asked for.",
    credit=0.5,
)
def negative(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return -laplace_log_likelihood(X, y, beta, b)


@mistake(
    "underflow",
    pt="O produto de muitas densidades vira zero no computador, e o log dá −∞. "
    "Tome o logaritmo antes de juntar as observações.",
    en="A product of many densities becomes zero in the computer, and its log is −∞. "
    "Take the logarithm before combining the observations.",
    credit=0.5,
)
def log_of_product(X: np.ndarray, y: np.ndarray, beta: np.ndarray, b: float) -> float:
    return np.log(np.prod(stats.laplace.pdf(y, X @ beta, b)))
