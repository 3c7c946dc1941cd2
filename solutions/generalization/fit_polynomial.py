import numpy as np

from gabarito.authoring import mistake, right

from .fit_linear import fit_linear


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    powers = np.column_stack([x**j for j in range(1, degree + 1)])
    return fit_linear(powers, y)


@right
def by_polyfit(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return np.polyfit(x, y, degree)[::-1]


@right
def by_pseudoinverse(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    X = np.vander(x, degree + 1, increasing=True)
    return np.linalg.pinv(X.T @ X) @ X.T @ y


@mistake(
    "decreasing-powers",
    pt="O polinômio está certo, mas na ordem de `np.polyfit` e `np.vander`, da maior potência para "
    "a menor. Aqui o intercepto vem primeiro.",
    en="The polynomial is right, but in the order of `np.polyfit` and `np.vander`, from the "
    "highest power down. Here the intercept comes first.",
    credit=0.5,
)
def highest_first(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return np.polyfit(x, y, degree)


@mistake(
    "degree-one-short",
    pt="Falta a maior potência. Um polinômio de grau d tem d + 1 coeficientes.",
    en="The highest power is missing. A polynomial of degree d has d + 1 coefficients.",
)
def one_short(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return np.linalg.lstsq(np.vander(x, degree, increasing=True), y, rcond=None)[0]


@mistake(
    "top-power-only",
    pt="Só a maior potência entrou no modelo. O polinômio inclui também todas as menores.",
    en="Only the highest power is in the model. The polynomial has all the lower ones too.",
)
def one_power(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return fit_linear(x**degree, y)


@mistake(
    "second-intercept",
    pt="Há duas colunas de uns, que repartem o intercepto entre si: a potência zero já é uma, e "
    "`fit_linear` acrescenta outra.",
    en="There are two columns of ones, which share the intercept: the power zero is one already, "
    "and `fit_linear` adds another.",
)
def ones_twice(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    X = np.column_stack([np.ones(len(x)), np.vander(x, degree + 1, increasing=True)])
    return np.linalg.lstsq(X, y, rcond=None)[0]


@mistake(
    "rescaled-coefficients",
    pt="Estes coeficientes são os de `x` levado ao intervalo [−1, 1], como `Polynomial.fit` os "
    "guarda. Pedem-se os das potências do `x` original.",
    en="These coefficients are for `x` mapped to [−1, 1], as `Polynomial.fit` keeps them. Those of "
    "the powers of the original `x` are asked for.",
    credit=0.5,
)
def mapped(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return np.polynomial.Polynomial.fit(x, y, degree).coef
