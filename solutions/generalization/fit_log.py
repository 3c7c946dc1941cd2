import numpy as np

from gabarito.authoring import mistake, right

from .fit_linear import fit_linear


def fit_log(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(np.log(x), y)


@right
def by_polyfit(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.polyfit(np.log(x), y, 1)[::-1]


@right
def by_covariance(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    slope = np.cov(np.log(x), y)[0, 1] / np.var(np.log(x), ddof=1)
    return y.mean() - slope * np.log(x).mean(), slope


@mistake(
    "log10",
    pt="A curva é a mesma, mas a inclinação é a do logaritmo na base 10. Pede-se o natural.",
    en="The curve is the same, but the slope is that of the logarithm to base 10. The natural one "
    "is asked for.",
    credit=0.5,
)
def base_ten(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(np.log10(x), y)


@mistake(
    "log-of-response",
    pt="O logaritmo foi aplicado à resposta, o que ajusta um crescimento exponencial. Neste "
    "modelo, quem muda de escala é o atributo.",
    en="The logarithm is applied to the response, which fits exponential growth. In this model it "
    "is the attribute that changes scale.",
)
def exponential(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(x, np.log(y))


@mistake(
    "log-of-both",
    pt="Com o logaritmo dos dois lados, o modelo vira uma lei de potência. A resposta deve ficar "
    "na escala original.",
    en="With logarithms on both sides, the model becomes a power law. The response must stay on "
    "its original scale.",
)
def power_law(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_log(x, np.log(y))


@mistake(
    "log-of-one-plus",
    pt="Este é o ajuste em ln(1 + x), que é outro modelo. Como `x` é positivo, não é preciso "
    "protegê-lo do zero.",
    en="This is the fit on ln(1 + x), which is another model. Since `x` is positive, it needs no "
    "guard against zero.",
)
def shifted(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(np.log1p(x), y)


@mistake(
    "not-transformed",
    pt="Esta é a reta em `x`. O atributo chega na escala original, e transformá-lo cabe à função.",
    en="This is the line in `x`. The attribute comes on its original scale, and it is for the "
    "function to transform it.",
)
def straight(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(x, y)


@mistake(
    "intercept-last",
    pt="Os coeficientes estão na ordem de `np.polyfit`. Aqui o intercepto vem primeiro.",
    en="The coefficients are in the order of `np.polyfit`. Here the intercept comes first.",
    credit=0.5,
)
def slope_first(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.polyfit(np.log(x), y, 1)
