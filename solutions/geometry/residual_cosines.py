import numpy as np

from gabarito.authoring import mistake, right


def residual_cosines(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    residuals = y - X @ beta
    return X.T @ residuals / (np.linalg.norm(X, axis=0) * np.linalg.norm(residuals))


@right
def column_by_column(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> list[float]:
    r = y - X @ beta
    return [column @ r / np.sqrt((column @ column) * (r @ r)) for column in X.T]


@right
def by_unit_vectors(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    r = y - X @ beta
    return (r / np.sqrt(np.sum(r**2))) @ (X / np.sqrt(np.sum(X**2, axis=0)))


@mistake(
    "not-normalised",
    pt="Estes são os produtos internos. Um cosseno não depende do comprimento dos vetores.",
    en="These are the inner products. A cosine does not depend on the lengths of the vectors.",
)
def inner_products(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return X.T @ (y - X @ beta)


@mistake(
    "norm-of-matrix",
    pt="Todas as colunas foram divididas pelo mesmo número, a norma da matriz inteira. Cada "
    "coluna tem o seu comprimento.",
    en="Every column is divided by one number, the norm of the whole matrix. Each column has "
    "a length of its own.",
)
def one_norm(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    r = y - X @ beta
    return X.T @ r / (np.linalg.norm(X) * np.linalg.norm(r))


@mistake(
    "squared-lengths",
    pt="O denominador tem os comprimentos ao quadrado. Faltam as raízes.",
    en="The denominator has the squared lengths. The square roots are missing.",
)
def no_roots(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    r = y - X @ beta
    return X.T @ r / (np.sum(X**2, axis=0) * (r @ r))


@mistake(
    "negated",
    pt="Os sinais estão trocados. O resíduo vai da predição até y.",
    en="The signs are reversed. The residual goes from the prediction to y.",
    credit=0.5,
)
def opposite(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return -residual_cosines(X, y, beta)


@mistake(
    "skips-intercept",
    pt="Falta o primeiro cosseno. A coluna de uns é um vetor como os outros.",
    en="The first cosine is missing. The column of ones is a vector like the others.",
    credit=0.5,
)
def attributes_only(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return residual_cosines(X, y, beta)[1:]
