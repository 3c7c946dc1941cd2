import numpy as np
from scipy import stats

from gabarito.authoring import mistake, right


def unequal_log_likelihood(
    X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray
) -> float:
    residuals = y - X @ beta
    return np.sum(-np.log(2 * np.pi * variances) / 2 - residuals**2 / (2 * variances))


@right
def by_logpdf(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    return stats.norm.logpdf(y, X @ beta, np.sqrt(variances)).sum()


@right
def standardised(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    z = (y - X @ beta) / np.sqrt(variances)
    return stats.norm.logpdf(z).sum() - np.log(variances).sum() / 2


@mistake(
    "pooled-variance",
    pt="As variâncias foram trocadas pela média delas, o que volta ao modelo homocedástico.",
    en="The variances are replaced by their mean, which goes back to the homoscedastic model.",
)
def one_variance(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    return unequal_log_likelihood(X, y, beta, np.full(len(y), variances.mean()))


@mistake(
    "variance-as-sigma",
    pt="`variances` foi usado como desvio-padrão. O `scale` do SciPy é σ, e não σ².",
    en="`variances` is used as standard deviations. SciPy's `scale` is σ, not σ².",
)
def squares_the_variances(
    X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray
) -> float:
    return unequal_log_likelihood(X, y, beta, variances**2)


@mistake(
    "no-normaliser",
    pt="Só ficou o termo dos resíduos. Sem o fator que normaliza cada densidade, aumentar as "
    "variâncias sempre aumentaria ℓ.",
    en="Only the residuals' term is left. Without the factor that normalises each density, "
    "raising the variances would always raise ℓ.",
)
def exponent_only(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    return -np.sum((y - X @ beta) ** 2 / variances) / 2


@mistake(
    "normaliser-n-times",
    pt="A soma dos logaritmos das variâncias foi multiplicada por N, mas ela já tem uma parcela "
    "por observação.",
    en="The sum of the logs of the variances is multiplied by N, but it already has a term for "
    "each observation.",
)
def keeps_the_n(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    normaliser = len(y) / 2 * np.log(2 * np.pi * variances).sum()
    return exponent_only(X, y, beta, variances) - normaliser


@mistake(
    "no-2pi",
    pt="Falta o termo com 2π, que faz parte do valor de ℓ.",
    en="The term with 2π is missing, and it is part of ℓ's value.",
    credit=0.5,
)
def drops_the_constant(
    X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray
) -> float:
    return exponent_only(X, y, beta, variances) - np.log(variances).sum() / 2


@mistake(
    "negated",
    pt="Esta é a log-verossimilhança negativa. Aqui se pede ℓ.",
    en="This is the negative log-likelihood. Here ℓ is asked for.",
    credit=0.5,
)
def negative(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    return -unequal_log_likelihood(X, y, beta, variances)


@mistake(
    "underflow",
    pt="O produto de muitas densidades vira zero no computador, e o log dá −∞. "
    "Tome o logaritmo antes de juntar as observações.",
    en="A product of many densities becomes zero in the computer, and its log is −∞. "
    "Take the logarithm before combining the observations.",
    credit=0.5,
)
def log_of_product(X: np.ndarray, y: np.ndarray, beta: np.ndarray, variances: np.ndarray) -> float:
    return np.log(np.prod(stats.norm.pdf(y, X @ beta, np.sqrt(variances))))
