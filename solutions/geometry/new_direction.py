import numpy as np

from gabarito.authoring import mistake, right

from .any_minimiser import any_minimiser
from .hat_matrix import hat_matrix


def new_direction(X: np.ndarray, j: int) -> np.ndarray:
    others = np.delete(X, j, axis=1)
    return X[:, j] - others @ any_minimiser(others, X[:, j])


@right
def by_hat_matrix(X: np.ndarray, j: int) -> np.ndarray:
    others = X[:, np.arange(X.shape[1]) != j]
    return (np.eye(len(X)) - hat_matrix(others)) @ X[:, j]


@right
def by_qr(X: np.ndarray, j: int) -> np.ndarray:
    Q, R = np.linalg.qr(np.column_stack([np.delete(X, j, axis=1), X[:, j]]))
    return Q[:, -1] * R[-1, -1]


@mistake(
    "gives-projection",
    pt="Esta é a parte da coluna que as outras reproduzem. O que se pede é a que sobra.",
    en="This is the part of the column that the others reproduce. What is asked for is the rest.",
)
def shadow(X: np.ndarray, j: int) -> np.ndarray:
    return X[:, j] - new_direction(X, j)


@mistake(
    "keeps-own-column",
    pt="O resultado é zero, como acontece quando a própria coluna `j` fica entre aquelas sobre "
    "as quais se projeta.",
    en="The result is zero, as happens when column `j` itself stays among those on which it is "
    "projected.",
)
def on_all_columns(X: np.ndarray, j: int) -> np.ndarray:
    return X[:, j] - X @ any_minimiser(X, X[:, j])


@mistake(
    "earlier-columns-only",
    pt="Só as colunas anteriores a `j` foram descontadas. As posteriores também contam.",
    en="Only the columns before `j` are allowed for. Those after it count too.",
)
def gram_schmidt_step(X: np.ndarray, j: int) -> np.ndarray:
    return new_direction(X[:, : j + 1], j)


@mistake(
    "no-intercept",
    pt="A coluna de uns ficou de fora. O resultado deve ser ortogonal a ela também.",
    en="The column of ones is left out. The result must be orthogonal to it as well.",
)
def without_ones(X: np.ndarray, j: int) -> np.ndarray:
    return new_direction(X[:, 1:], j - 1)


@mistake(
    "one-at-a-time",
    pt="As projeções sobre cada coluna foram somadas. Isso só dá a projeção sobre o espaço "
    "gerado quando as colunas são ortogonais entre si.",
    en="The projections on each column are added up. That gives the projection on their span "
    "only when the columns are orthogonal to one another.",
)
def separate_projections(X: np.ndarray, j: int) -> np.ndarray:
    others = np.delete(X, j, axis=1)
    return X[:, j] - others @ (X[:, j] @ others / np.sum(others**2, axis=0))
