import numpy as np

from gabarito.authoring import mistake, right


def logit(eta: float | np.ndarray) -> np.ndarray:
    return np.log(eta / (1 - eta))


@right
def by_difference(eta: np.ndarray) -> np.ndarray:
    return np.log(eta) - np.log1p(-eta)


@right
def by_reciprocal(eta: np.ndarray) -> np.ndarray:
    return -np.log(1 / eta - 1)


@mistake(
    "odds-for-logit",
    pt="Esta é a chance (odds), que vale e elevado a z. Falta um passo para chegar a z.",
    en="These are the odds, which equal e to the power z. One more step leads to z.",
)
def odds(eta: np.ndarray) -> np.ndarray:
    return eta / (1 - eta)


@mistake(
    "other-class",
    pt="O sinal está trocado: probabilidades acima de 0,5 têm logit positivo.",
    en="The sign is reversed: probabilities above 0.5 have a positive logit.",
)
def upside_down(eta: np.ndarray) -> np.ndarray:
    return np.log((1 - eta) / eta)


@mistake(
    "log10",
    pt="O logaritmo está na base 10, e só o natural desfaz a exponencial da sigmoide.",
    en="The logarithm is to base 10, and only the natural one undoes the sigmoid's exponential.",
    credit=0.5,
)
def base_ten(eta: np.ndarray) -> np.ndarray:
    return np.log10(eta / (1 - eta))


@mistake(
    "log-probability",
    pt="Este é o logaritmo da probabilidade, que nunca é positivo. O logit compara as "
    "probabilidades das duas classes, e vale 0 quando são iguais.",
    en="This is the logarithm of the probability, which is never positive. The logit compares the "
    "probabilities of the two classes, and is 0 when they are equal.",
)
def just_the_log(eta: np.ndarray) -> np.ndarray:
    return np.log(eta)


@mistake(
    "ratio-of-logs",
    pt="Esta é uma razão entre logaritmos, que não é o logaritmo da razão.",
    en="This is a ratio of logarithms, which is not the logarithm of the ratio.",
)
def divides_logs(eta: np.ndarray) -> np.ndarray:
    return np.log(eta) / np.log(1 - eta)
