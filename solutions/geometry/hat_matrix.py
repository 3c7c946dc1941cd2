import numpy as np

from gabarito.authoring import mistake, right


def hat_matrix(X: np.ndarray) -> np.ndarray:
    return X @ np.linalg.solve(X.T @ X, X.T)


@right
def by_inverse(X: np.ndarray) -> np.ndarray:
    return X @ np.linalg.inv(X.T @ X) @ X.T


@right
def by_pseudo_inverse(X: np.ndarray) -> np.ndarray:
    return X @ np.linalg.pinv(X)


@right
def by_qr(X: np.ndarray) -> np.ndarray:
    Q, _ = np.linalg.qr(X)
    return Q @ Q.T


@mistake(
    "gives-coefficients",
    pt="Esta matriz leva y aos coeficientes. Falta o passo que leva os coeficientes a ŷ.",
    en="This matrix takes y to the coefficients. The step from the coefficients to ŷ is missing.",
)
def half_way(X: np.ndarray) -> np.ndarray:
    return np.linalg.pinv(X)


@mistake(
    "gives-residuals",
    pt="Esta matriz leva y aos resíduos: ela projeta no complemento ortogonal das colunas.",
    en="This matrix takes y to the residuals: it projects on what is orthogonal to the columns.",
)
def complement(X: np.ndarray) -> np.ndarray:
    return np.eye(len(X)) - hat_matrix(X)


@mistake(
    "assumes-orthonormal",
    pt="XXᵀ só é uma projeção quando as colunas de X são ortonormais.",
    en="XXᵀ is a projection only when the columns of X are orthonormal.",
)
def outer_product(X: np.ndarray) -> np.ndarray:
    return X @ X.T


@mistake(
    "elementwise-inverse",
    pt="`1 / A` e `A ** -1` invertem cada elemento, o que não dá a matriz inversa.",
    en="`1 / A` and `A ** -1` invert each element, which does not give the inverse matrix.",
)
def reciprocals(X: np.ndarray) -> np.ndarray:
    return X @ (1 / (X.T @ X)) @ X.T


@mistake(
    "diagonal-only",
    pt="Estas são só as alavancagens, a diagonal de H. Devolva a matriz inteira.",
    en="These are only the leverages, the diagonal of H. Return the whole matrix.",
    credit=0.5,
)
def leverages(X: np.ndarray) -> np.ndarray:
    return np.diag(hat_matrix(X))
