import numpy as np

from gabarito.authoring import mistake, right


def weighted_fit(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    weighted = X.T / variances
    return np.linalg.solve(weighted @ X, weighted @ y)


@right
def by_rescaling_rows(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    sigmas = np.sqrt(variances)
    return np.linalg.lstsq(X / sigmas[:, None], y / sigmas, rcond=None)[0]


@right
def by_weight_matrix(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    XtW = X.T / variances
    return np.linalg.inv(XtW @ X) @ XtW @ y


@mistake(
    "unweighted",
    pt="Este é o ajuste comum, que confia igualmente em todas as observações.",
    en="This is the ordinary fit, which trusts every observation equally.",
)
def ordinary(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    return weighted_fit(X, y, np.ones(len(y)))


@mistake(
    "weights-inverted",
    pt="As observações mais ruidosas estão pesando mais, e deveriam pesar menos.",
    en="The noisiest observations weigh most, and they should weigh least.",
)
def trusts_the_noisy(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    return weighted_fit(X, y, 1 / variances)


@mistake(
    "weights-squared",
    pt="Os pesos saíram ao quadrado. O fator que multiplica uma linha de X e de y é elevado ao "
    "quadrado junto com o resíduo.",
    en="The weights come out squared. A factor that multiplies a row of X and y is squared "
    "along with the residual.",
)
def rows_over_variances(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    return weighted_fit(X, y, variances**2)


@mistake(
    "weights-by-sigma",
    pt="Cada resíduo ao quadrado está sendo dividido pelo desvio-padrão. Veja o que o divide em ℓ.",
    en="Each squared residual is divided by the standard deviation. See what divides it in ℓ.",
)
def over_sigmas(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    return weighted_fit(X, y, np.sqrt(variances))


@mistake(
    "only-y-scaled",
    pt="Só y foi reescalado. Para a equação continuar a mesma, a linha de X precisa acompanhar.",
    en="Only y is rescaled. For the equation to stay the same, the row of X has to follow.",
)
def scales_one_side(X: np.ndarray, y: np.ndarray, variances: np.ndarray) -> np.ndarray:
    return ordinary(X, y / np.sqrt(variances), variances)
