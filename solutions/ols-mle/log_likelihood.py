import numpy as np
from scipy import stats

from gabarito.authoring import mistake, right

from .rss import rss


def log_likelihood(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)


@right
def by_logpdf(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return stats.norm.logpdf(y, X @ beta, np.sqrt(sigma2)).sum()


@right
def by_logs_of_densities(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return np.log(densities(X, y, beta, sigma2)).sum()


def densities(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> np.ndarray:
    return np.exp(-((y - X @ beta) ** 2) / (2 * sigma2)) / np.sqrt(2 * np.pi * sigma2)


@mistake(
    "negated",
    pt="Esta é a log-verossimilhança negativa, a que se entrega a um minimizador. Aqui se pede ℓ.",
    en="This is the negative log-likelihood, which one hands to a minimiser. Here ℓ is asked for.",
    credit=0.5,
)
def negative(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -log_likelihood(X, y, beta, sigma2)


@mistake(
    "no-2pi",
    pt="Falta o termo com 2π. Ele não muda o ponto de máximo, mas faz parte do valor de ℓ.",
    en="The term with 2π is missing. It does not move the maximum, but it is part of ℓ's value.",
    credit=0.5,
)
def drops_the_constant(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -len(y) / 2 * np.log(sigma2) - rss(X, y, beta) / (2 * sigma2)


@mistake(
    "variance-as-sigma",
    pt="`sigma2` foi usado como desvio-padrão, mas já é a variância.",
    en="`sigma2` is used as a standard deviation, but it is already the variance.",
)
def squares_the_variance(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, beta, sigma2**2)


@mistake(
    "sigma-for-variance",
    pt="A raiz de `sigma2` foi usada onde a densidade pede a variância.",
    en="The root of `sigma2` is used where the density needs the variance.",
)
def roots_the_variance(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, beta, np.sqrt(sigma2))


@mistake(
    "log-variance-doubled",
    pt="O termo com o logaritmo da variância conta em dobro: ln σ é metade de ln σ².",
    en="The term with the log of the variance counts twice: ln σ is half of ln σ².",
)
def n_log_variance(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, beta, sigma2) - len(y) / 2 * np.log(sigma2)


@mistake(
    "log10",
    pt="O logaritmo está na base 10. Só o natural cancela a exponencial da densidade.",
    en="The logarithm is in base 10. Only the natural one cancels the density's exponential.",
    credit=0.5,
)
def base_ten(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -len(y) / 2 * np.log10(2 * np.pi * sigma2) - rss(X, y, beta) / (2 * sigma2)


@mistake(
    "log10-of-densities",
    pt="Este é o logaritmo da verossimilhança na base 10. Use o logaritmo natural.",
    en="This is the logarithm of the likelihood in base 10. Use the natural logarithm.",
    credit=0.5,
)
def all_in_base_ten(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return np.log10(densities(X, y, beta, sigma2)).sum()


@mistake(
    "mean-for-sum",
    pt="Esta é a média por observação. O logaritmo de um produto é a soma dos logaritmos.",
    en="This is the mean for each observation. The log of a product is the sum of the logs.",
    credit=0.5,
)
def mean(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, beta, sigma2) / len(y)


@mistake(
    "underflow",
    pt="O produto de densidades pequenas vira zero no computador, e o log dá −∞. "
    "Tome o logaritmo antes de juntar as observações.",
    en="A product of small densities becomes zero in the computer, and its log is −∞. "
    "Take the logarithm before combining the observations.",
    credit=0.5,
)
def log_of_product(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return np.log(np.prod(densities(X, y, beta, sigma2)))


@mistake(
    "constant-once",
    pt="A constante de normalização entrou uma só vez, mas cada observação traz a sua.",
    en="The normalising constant is counted only once, but each observation brings its own.",
)
def one_constant(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -np.log(2 * np.pi * sigma2) / 2 - rss(X, y, beta) / (2 * sigma2)


@mistake(
    "no-half",
    pt="O termo dos resíduos está em dobro. Reveja o denominador no expoente da densidade.",
    en="The residuals' term is doubled. Look again at the denominator in the density's exponent.",
)
def whole_rss(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, beta, sigma2) - rss(X, y, beta) / (2 * sigma2)


@mistake(
    "times-variance",
    pt="Os resíduos foram multiplicados pela variância. Em Python, `a / 2 * b` é `(a / 2) * b`.",
    en="The residuals are multiplied by the variance. In Python, `a / 2 * b` is `(a / 2) * b`.",
)
def no_brackets(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss(X, y, beta) / 2 * sigma2


@mistake(
    "ignores-beta",
    pt="ℓ foi calculada no β̂ de mínimos quadrados. A função deve avaliar o `beta` que recebe.",
    en="ℓ is taken at the least-squares β̂. The function must judge the `beta` that it is given.",
)
def refits(X: np.ndarray, y: np.ndarray, beta: np.ndarray, sigma2: float) -> float:
    return log_likelihood(X, y, np.linalg.lstsq(X, y, rcond=None)[0], sigma2)
