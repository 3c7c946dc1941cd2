import numpy as np

from gabarito.authoring import mistake, right


def rss(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    residuals = y - X @ beta
    return residuals @ residuals


@right
def by_norm(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return float(np.linalg.norm(y - X @ beta) ** 2)


@right
def by_sum(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.sum((y - X.dot(beta)) ** 2)


@mistake(
    "mean-for-sum",
    pt="Isto é a média dos quadrados (o MSE). O RSS é a soma, e cresce com N.",
    en="This is the mean of the squares (the MSE). RSS is their sum, and grows with N.",
    credit=0.5,
)
def mean(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return rss(X, y, beta) / len(y)


@mistake(
    "halved",
    pt="Isto é metade do RSS. Alguns livros usam o fator ½ para simplificar a derivada; aqui, não.",
    en="This is half the RSS. Some books use a factor of ½ to tidy the derivative; we do not.",
    credit=0.5,
)
def half(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return rss(X, y, beta) / 2


@mistake(
    "square-root",
    pt="Isto é o comprimento do vetor de resíduos. O RSS é o quadrado desse comprimento.",
    en="This is the length of the residual vector. RSS is the square of that length.",
    credit=0.5,
)
def length(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.sqrt(rss(X, y, beta))


@mistake(
    "broadcast",
    pt="Subtrair formas `(N,)` e `(N, 1)` gera uma matriz N × N, com todos os pares. "
    "Confira a forma dos resíduos.",
    en="Subtracting shapes `(N,)` and `(N, 1)` makes an N × N matrix of all pairs. "
    "Check the shape of the residuals.",
)
def all_pairs(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.sum((y - X @ beta.reshape(-1, 1)) ** 2)


@mistake(
    "square-of-sum",
    pt="Os resíduos foram somados antes de elevar ao quadrado, e assim os sinais se cancelam.",
    en="The residuals are summed before squaring, so their signs cancel.",
)
def sums_first(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.sum(y - X @ beta) ** 2


@mistake(
    "not-squared",
    pt="Os resíduos foram somados com sinal, de modo que erros opostos se cancelam.",
    en="The residuals are summed with their signs, so that opposite errors cancel.",
)
def signed(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.sum(y - X @ beta)


@mistake(
    "absolute-errors",
    pt="Esta é a soma dos valores absolutos dos resíduos, que é outro critério.",
    en="This is the sum of the absolute residuals, which is another criterion.",
)
def absolute(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return np.abs(y - X @ beta).sum()


@mistake(
    "ignores-beta",
    pt="Este é o RSS do melhor ajuste. A função deve avaliar o `beta` que recebe.",
    en="This is the RSS of the best fit. The function must judge the `beta` that it is given.",
)
def refits(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return rss(X, y, np.linalg.lstsq(X, y, rcond=None)[0])
