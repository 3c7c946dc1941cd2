import numpy as np

from gabarito.authoring import mistake, right


def any_minimiser(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.pinv(X) @ y


@right
def by_lstsq(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(X, y, rcond=None)[0]


@right
def by_pseudo_inverse_of_gram(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.pinv(X.T @ X) @ X.T @ y


@right
def by_dropping_redundant_columns(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    kept: list[int] = []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    beta = np.zeros(X.shape[1])
    beta[kept] = np.linalg.solve(X[:, kept].T @ X[:, kept], X[:, kept].T @ y)
    return beta


@right
def far_along_the_valley(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    null_projection = np.eye(X.shape[1]) - np.linalg.pinv(X) @ X
    return any_minimiser(X, y) + 1000 * null_projection.sum(axis=1)


@mistake(
    "drops-last-column",
    pt="A última coluna foi descartada, mas nem sempre é ela a redundante. Sem ela, o espaço "
    "gerado pode encolher.",
    en="The last column is dropped, but it is not always the redundant one. Without it, the "
    "span may shrink.",
    check="checks.minimiser.without_last_column",
)
def drops_the_last(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.append(any_minimiser(X[:, :-1], y), 0)


@mistake(
    "drops-intercept",
    pt="A coluna de uns foi descartada. Isso só é inofensivo quando as outras colunas a geram.",
    en="The column of ones is dropped. That is harmless only when the other columns span it.",
    check="checks.minimiser.without_intercept",
)
def drops_the_first(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.append(0, any_minimiser(X[:, 1:], y))


@mistake(
    "penalised",
    pt="Somar a identidade a XᵀX a torna invertível, mas muda o problema: o resultado já não "
    "minimiza o RSS.",
    en="Adding the identity to XᵀX makes it invertible, but changes the problem: the result no "
    "longer minimises RSS.",
)
def adds_the_identity(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ y)


@mistake(
    "fitted-values",
    pt="Este é ŷ, que é único. O que se pede são coeficientes que o produzam, um por coluna.",
    en="This is ŷ, which is unique. What is asked for is coefficients that give it, one for "
    "each column.",
)
def projection(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X @ any_minimiser(X, y)
