import numpy as np

from gabarito.authoring import mistake, right


def rmse(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.sqrt(np.mean((y - y_hat) ** 2))


@right
def by_norm(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.linalg.norm(y_hat - y) / np.sqrt(len(y))


@right
def by_loop(y: np.ndarray, y_hat: np.ndarray) -> float:
    return (sum((y[i] - y_hat[i]) ** 2 for i in range(len(y))) / len(y)) ** 0.5


@mistake(
    "no-root",
    pt="Este é o MSE, que está na unidade de `y` ao quadrado. O RMSE volta à unidade de `y`.",
    en="This is the MSE, in the squared units of `y`. The RMSE is back in the units of `y`.",
    credit=0.5,
)
def mean_square(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.mean((y - y_hat) ** 2)


@mistake(
    "sum-for-mean",
    pt="Esta é a raiz do RSS, que cresce com N. Para comparar conjuntos de tamanhos diferentes, é "
    "preciso uma média.",
    en="This is the root of the RSS, which grows with N. Comparing sets of different sizes takes "
    "a mean.",
    credit=0.5,
)
def root_of_sum(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.sqrt(np.sum((y - y_hat) ** 2))


@mistake(
    "absolute-error",
    pt="Este é o erro absoluto médio. Tirar a raiz de cada parcela desfaz o quadrado, que é o que "
    "dá mais peso aos erros grandes.",
    en="This is the mean absolute error. Taking the root of each term undoes the square, which is "
    "what gives large errors more weight.",
)
def root_first(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.mean(np.sqrt((y - y_hat) ** 2))


@mistake(
    "divisor-outside-root",
    pt="A divisão por N ficou fora da raiz.",
    en="The division by N is outside the root.",
)
def divides_last(y: np.ndarray, y_hat: np.ndarray) -> float:
    return root_of_sum(y, y_hat) / len(y)


@mistake(
    "centred-residuals",
    pt="O desvio-padrão dos erros desconta a média deles, e assim perdoa um modelo que erra sempre "
    "para o mesmo lado.",
    en="The standard deviation of the errors removes their mean, and so forgives a model that "
    "always errs on the same side.",
)
def deviation(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.std(y - y_hat)


@mistake(
    "n-minus-one",
    pt="O divisor é N − 1. O RMSE é uma média simples, sem correção de graus de liberdade.",
    en="The divisor is N − 1. The RMSE is a plain mean, with no correction for degrees of freedom.",
    credit=0.5,
)
def corrected(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.sqrt(np.sum((y - y_hat) ** 2) / (len(y) - 1))
