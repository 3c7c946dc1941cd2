import numpy as np

from gabarito.authoring import mistake, right


def rss_gradient(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return -2 * X.T @ (y - X @ beta)


@right
def expanded(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return 2 * X.T @ X @ beta - 2 * X.T @ y


@right
def column_by_column(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> list[float]:
    return [np.sum(2 * (X @ beta - y) * column) for column in X.T]


@mistake(
    "negated",
    pt="Este vetor aponta para onde o RSS desce, e o gradiente aponta para onde ele sobe. "
    "Reveja o sinal na regra da cadeia.",
    en="This vector points where RSS falls, and the gradient points where it rises. "
    "Look again at the sign in the chain rule.",
    credit=0.5,
)
def downhill(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return -rss_gradient(X, y, beta)


@mistake(
    "halved",
    pt="Este é o gradiente de RSS/2. Falta o fator que vem da derivada do quadrado.",
    en="This is the gradient of RSS/2. The factor from differentiating the square is missing.",
    credit=0.5,
)
def half(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return rss_gradient(X, y, beta) / 2


@mistake(
    "normal-equations-side",
    pt="Este é o lado esquerdo das equações normais. Ele se anula junto com o gradiente, mas "
    "perdeu uma constante e um sinal pelo caminho.",
    en="This is the left side of the normal equations. It vanishes with the gradient, but has "
    "lost a constant and a sign on the way.",
)
def simplified(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return X.T @ (y - X @ beta)


@mistake(
    "mean-for-sum",
    pt="Este é o gradiente do MSE. O RSS é uma soma, sem divisão por N.",
    en="This is the gradient of the MSE. RSS is a sum, with no division by N.",
    credit=0.5,
)
def of_the_mean(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return rss_gradient(X, y, beta) / len(y)


@mistake(
    "by-prediction",
    pt="Há uma derivada por observação, e deveria haver uma por coeficiente. Falta o passo da "
    "regra da cadeia que leva das predições a β.",
    en="There is a derivative for each observation, and there should be one for each coefficient. "
    "The chain rule's step from the predictions to β is missing.",
)
def stops_early(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return -2 * (y - X @ beta)
