import numpy as np

from gabarito.authoring import mistake, right

from .sigmoid import sigmoid


def posterior(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return sigmoid(X @ beta)


@right
def from_odds(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    odds = np.exp(beta[0] + X[:, 1:] @ beta[1:])
    return odds / (1 + odds)


@right
def row_by_row(X: np.ndarray, beta: np.ndarray) -> list[float]:
    return [1 / (1 + np.exp(-np.dot(row, beta))) for row in X]


@mistake(
    "logit-for-probability",
    pt="Estes são os logits, que podem ser qualquer número real. Falta levá-los à escala das "
    "probabilidades.",
    en="These are the logits, which can be any real number. They have yet to be taken to the scale "
    "of probabilities.",
)
def linear(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return X @ beta


@mistake(
    "other-class",
    pt="Esta é a probabilidade da classe 0. η é a da classe 1.",
    en="This is the probability of class 0. η is that of class 1.",
)
def complement(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return sigmoid(-X @ beta)


@mistake(
    "second-intercept",
    pt="O intercepto entrou duas vezes: a coluna de uns de `X` já cuida dele.",
    en="The intercept is counted twice: the column of ones in `X` already takes care of it.",
)
def intercept_twice(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return sigmoid(beta[0] + X @ beta)


@mistake(
    "no-intercept",
    pt="O intercepto ficou fora do logit.",
    en="The intercept is left out of the logit.",
)
def slopes_only(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return sigmoid(X[:, 1:] @ beta[1:])


@mistake(
    "classes-for-probabilities",
    pt="Estas já são classes. Aqui se pede a probabilidade; a decisão vem depois.",
    en="These are classes already. The probability is asked for here; the decision comes later.",
)
def rounded(X: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return posterior(X, beta).round()
