import numpy as np

from gabarito.authoring import mistake, right

from .fit_linear import fit_linear
from .predict import predict
from .rmse import rmse


def nested_r_squared(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    total = np.sum((y - y.mean()) ** 2)
    scores = []
    for k in range(1, x.shape[1] + 1):
        fitted = predict(x[:, :k], fit_linear(x[:, :k], y))
        scores.append(1 - np.sum((y - fitted) ** 2) / total)
    return np.array(scores)


def score(x: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return 1 - rmse(y, predict(x, beta)) ** 2 / np.var(y)


@right
def from_rmse(x: np.ndarray, y: np.ndarray) -> list[float]:
    return [score(x[:, : k + 1], y, fit_linear(x[:, : k + 1], y)) for k in range(x.shape[1])]


@right
def by_orthogonal_columns(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    basis, _ = np.linalg.qr(x - x.mean(axis=0))
    return np.cumsum((basis.T @ y) ** 2) / (len(y) * np.var(y))


@mistake(
    "one-column-each",
    pt="Cada modelo usou uma coluna só. Em modelos encaixados, cada um mantém todas as colunas do "
    "anterior.",
    en="Each model uses one column only. In nested models, each keeps all the columns of the one "
    "before.",
)
def single_columns(x: np.ndarray, y: np.ndarray) -> list[float]:
    return [score(column, y, fit_linear(column, y)) for column in x.T]


@mistake(
    "not-refitted",
    pt="Os modelos menores reaproveitam os coeficientes do modelo completo. Quando uma coluna sai, "
    "os melhores valores dos outros coeficientes mudam.",
    en="The smaller models reuse the full model's coefficients. When a column leaves, the best "
    "values of the other coefficients change.",
)
def truncated(x: np.ndarray, y: np.ndarray) -> list[float]:
    beta = fit_linear(x, y)
    return [score(x[:, :k], y, beta[: k + 1]) for k in range(1, x.shape[1] + 1)]


@mistake(
    "starts-at-zero",
    pt="O primeiro valor é o do modelo sem atributos, e falta o do modelo completo. Veja onde a "
    "contagem de colunas começa e termina.",
    en="The first value is that of the model with no attributes, and the full model's is missing. "
    "See where the count of columns starts and ends.",
    credit=0.5,
)
def off_by_one(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.append(0, nested_r_squared(x, y)[:-1])


@mistake(
    "stops-short",
    pt="Os valores conferem, mas falta o último: o do modelo com todas as colunas.",
    en="The values are right, but the last is missing: that of the model with every column.",
    credit=0.5,
)
def without_the_last(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return nested_r_squared(x, y)[:-1]


@mistake(
    "adjusted",
    pt="Este é o R² ajustado, que cobra um preço por coluna. Pede-se o R² comum.",
    en="This is the adjusted R², which charges for each column. The plain R² is asked for.",
)
def adjusted(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    n, p = x.shape
    return 1 - (1 - nested_r_squared(x, y)) * (n - 1) / (n - 1 - np.arange(1, p + 1))


@mistake(
    "unexplained-share",
    pt="Estas são as frações da variação que os modelos não explicam. R² é a que eles explicam.",
    en="These are the shares of the variation that the models leave unexplained. R² is the rest.",
)
def unexplained(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 1 - nested_r_squared(x, y)
