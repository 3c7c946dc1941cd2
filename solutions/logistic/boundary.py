import numpy as np

from gabarito.authoring import mistake, right

from .logit import logit


def boundary(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return (logit(cutoff) - beta[0]) / beta[2], -beta[1] / beta[2]


@right
def as_a_vector(beta: np.ndarray, cutoff: float) -> np.ndarray:
    return -np.array([beta[0] + np.log(1 / cutoff - 1), beta[1]]) / beta[2]


@right
def through_two_points(beta: np.ndarray, cutoff: float) -> list[float]:
    level = np.log(cutoff) - np.log(1 - cutoff)
    at_zero, at_one = ((level - beta[0] - beta[1] * x1) / beta[2] for x1 in (0, 1))
    return [at_zero, at_one - at_zero]


@mistake(
    "cutoff-on-logit",
    pt="O logit foi igualado ao ponto de corte, que é uma probabilidade. Qual é o logit de um "
    "ponto em que η vale c?",
    en="The logit is set equal to the cutoff, which is a probability. What is the logit of a point "
    "at which η is c?",
)
def mixed_scales(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return (cutoff - beta[0]) / beta[2], -beta[1] / beta[2]


@mistake(
    "cutoff-ignored",
    pt="Esta é a fronteira do corte 0,5, em que o logit é zero. Com outro corte, ela se desloca.",
    en="This is the boundary for a cutoff of 0.5, where the logit is zero. With another cutoff, it "
    "moves.",
)
def always_a_half(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return -beta[0] / beta[2], -beta[1] / beta[2]


@mistake(
    "shifted-the-wrong-way",
    pt="A reta se desloca para o lado errado: esta é a fronteira do corte 1 − c.",
    en="The line moves the wrong way: this is the boundary for the cutoff 1 − c.",
)
def complement(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return boundary(beta, 1 - cutoff)


@mistake(
    "slope-sign",
    pt="A inclinação está com o sinal trocado. Ao longo da fronteira, o que um atributo soma ao "
    "logit o outro precisa tirar.",
    en="The slope has the wrong sign. Along the boundary, what one attribute adds to the logit the "
    "other must take away.",
    credit=0.5,
)
def unmoved_term(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return boundary(beta * [1, -1, 1], cutoff)


@mistake(
    "swapped-axes",
    pt="Esta reta dá x₁ em função de x₂. Pede-se x₂ em função de x₁.",
    en="This line gives x₁ in terms of x₂. What is asked for is x₂ in terms of x₁.",
    credit=0.5,
)
def solves_for_the_first(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    return boundary(beta[[0, 2, 1]], cutoff)


@mistake(
    "intercept-last",
    pt="A reta está certa, mas o par está invertido: o intercepto vem antes da inclinação.",
    en="The line is right, but the pair is reversed: the intercept comes before the slope.",
    credit=0.5,
)
def slope_first(beta: np.ndarray, cutoff: float) -> tuple[float, float]:
    intercept, slope = boundary(beta, cutoff)
    return slope, intercept
