import numpy as np
from scipy import linalg

from gabarito.authoring import mistake, right


def normal_equations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.solve(X.T @ X, X.T @ y)


@right
def by_inverse(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.inv(X.T @ X) @ X.T @ y


@right
def by_lstsq(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(X, y, rcond=None)[0]


@right
def by_pseudoinverse(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.pinv(X.T @ X) @ X.T @ y


@right
def by_qr(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


@right
def by_cholesky(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return linalg.cho_solve(linalg.cho_factor(X.T @ X), X.T @ y)


@mistake(
    "second-intercept",
    pt="`X` já tem a coluna de uns. Ao acrescentar outra, o intercepto se divide entre as duas.",
    en="`X` already has its column of ones. Adding another splits the intercept between the two.",
)
def adds_ones_again(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return by_lstsq(np.column_stack([np.ones(len(y)), X]), y)


@mistake(
    "no-intercept",
    pt="O ajuste deixou de fora a coluna de uns, e por isso passa pela origem.",
    en="The fit leaves out the column of ones, and so goes through the origin.",
)
def through_the_origin(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return normal_equations(X[:, 1:], y)


@mistake(
    "slopes-only",
    pt="As inclinações estão certas, mas falta o intercepto: são p + 1 coeficientes.",
    en="The slopes are right, but the intercept is missing: there are p + 1 coefficients.",
    credit=0.5,
)
def drops_the_intercept(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return normal_equations(X, y)[1:]


@mistake(
    "intercept-last",
    pt="O intercepto veio por último. Os coeficientes seguem a ordem das colunas de `X`.",
    en="The intercept comes last. The coefficients follow the order of the columns of `X`.",
    credit=0.5,
)
def intercept_at_the_end(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.roll(normal_equations(X, y), -1)


@mistake(
    "not-inverted",
    pt="O lado direito foi multiplicado por XᵀX. Para isolar β̂, é preciso desfazer esse produto.",
    en="The right side is multiplied by XᵀX. To isolate β̂, that product has to be undone.",
)
def multiplies(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X.T @ X @ X.T @ y


@mistake(
    "elementwise-inverse",
    pt="`1 / A` e `A ** -1` invertem cada elemento. A inversa de uma matriz é outra operação.",
    en="`1 / A` and `A ** -1` invert each element. The inverse of a matrix is another operation.",
)
def reciprocals(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 1 / (X.T @ X) @ X.T @ y


@mistake(
    "fitted-values",
    pt="Estes são os N valores ajustados, Xβ̂. O que se pede são os p + 1 coeficientes.",
    en="These are the N fitted values, Xβ̂. What is asked for is the p + 1 coefficients.",
)
def predictions(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X @ normal_equations(X, y)


@mistake(
    "intercept-zero",
    pt="As inclinações estão certas, mas o intercepto saiu zero. Uma biblioteca que ajusta o "
    "próprio intercepto não o põe na coluna de uns.",
    en="The slopes are right, but the intercept is zero. A library that fits its own intercept "
    "does not put it on the column of ones.",
)
def intercept_kept_apart(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.append(0, normal_equations(X, y)[1:])
