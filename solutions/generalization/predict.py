import numpy as np

from gabarito.authoring import mistake, right


def predict(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(x)), x]) @ beta


@right
def intercept_apart(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return beta[0] + x.reshape(len(x), -1) @ beta[1:]


@right
def row_by_row(x: np.ndarray, beta: np.ndarray) -> list[float]:
    return [beta[0] + np.sum(beta[1:] * row) for row in x]


@mistake(
    "no-intercept",
    pt="Todas as predições estão deslocadas pelo mesmo valor: o intercepto ficou de fora.",
    en="Every prediction is off by the same amount: the intercept is left out.",
)
def slopes_only(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return predict(x, beta) - beta[0]


@mistake(
    "intercept-last",
    pt="O último coeficiente foi tratado como intercepto, mas o intercepto é o primeiro.",
    en="The last coefficient is treated as the intercept, but the intercept is the first.",
)
def intercept_last(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return predict(x, np.roll(beta, 1))


@mistake(
    "terms-not-added",
    pt="Com vários atributos, saiu um número por atributo. Cada observação tem uma só predição, "
    "que reúne as contribuições de todos eles.",
    en="With several attributes, there is a number for each attribute. An observation has one "
    "prediction, which gathers the contributions of them all.",
)
def elementwise(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return beta[0] + x * beta[1:]


@mistake(
    "one-slope",
    pt="Só a primeira inclinação foi usada. Com p atributos, cada um tem o seu coeficiente.",
    en="Only the first slope is used. With p attributes, each has a coefficient of its own.",
)
def simple_line(x: np.ndarray, beta: np.ndarray) -> np.ndarray:
    return beta[0] + beta[1] * x
