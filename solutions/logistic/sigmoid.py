import numpy as np
from scipy import special

from gabarito.authoring import mistake, right


def sigmoid(z: np.ndarray) -> np.ndarray:
    small = np.exp(-np.abs(z))
    return np.where(z >= 0, 1, small) / (1 + small)


@right
def with_a_warning(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-z))


@right
def by_tanh(z: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(z / 2)) / 2


@right
def by_clipping(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(z, -20, 20)))


@right
def by_scipy(z: np.ndarray) -> np.ndarray:
    return special.expit(z)


@mistake(
    "overflow",
    pt="A fórmula está certa, mas para z muito grande ela vira `inf / inf`, que é `nan`. Reescreva "
    "a fração de modo que numerador e denominador não estourem juntos.",
    en="The formula is right, but for very large z it becomes `inf / inf`, which is `nan`. Rewrite "
    "the fraction so that its top and bottom do not overflow together.",
    credit=0.5,
)
def as_printed(z: np.ndarray) -> np.ndarray:
    return np.exp(z) / (1 + np.exp(z))


@mistake(
    "other-class",
    pt="Esta curva desce: ela dá 1 − s(z). Confira o sinal do expoente.",
    en="This curve falls: it gives 1 − s(z). Check the sign of the exponent.",
)
def falling(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(z))


@mistake(
    "missing-brackets",
    pt="Todos os valores são pelo menos 1. A divisão é feita antes da soma: faltam parênteses no "
    "denominador.",
    en="Every value is at least 1. Division comes before addition: the denominator needs brackets.",
)
def unbracketed(z: np.ndarray) -> np.ndarray:
    return 1 / 1 + np.exp(-z)


@mistake(
    "minus-in-denominator",
    pt="Os valores saem do intervalo de 0 a 1, porque há uma subtração no denominador.",
    en="The values leave the interval from 0 to 1, because the denominator has a subtraction.",
)
def subtracts(z: np.ndarray) -> np.ndarray:
    return 1 / (1 - np.exp(-z))
