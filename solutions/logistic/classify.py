import numpy as np

from gabarito.authoring import mistake, right

from .logit import logit
from .posterior import posterior


def classify(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return (posterior(X, beta) > cutoff).astype(int)


@right
def on_the_logit_scale(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return X @ beta > logit(cutoff)


@right
def row_by_row(X: np.ndarray, beta: np.ndarray, cutoff: float) -> list[int]:
    return [0 if eta <= cutoff else 1 for eta in posterior(X, beta)]


@mistake(
    "cutoff-on-logit",
    pt="O ponto de corte foi comparado com o logit, mas ele é uma probabilidade. Os dois lados da "
    "comparação precisam estar na mesma escala: a probabilidade 0,5, por exemplo, é o logit 0.",
    en="The cutoff is compared with the logit, but it is a probability. Both sides of the "
    "comparison must be on one scale: a probability of 0.5, for example, is a logit of 0.",
)
def mixed_scales(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return X @ beta > cutoff


@mistake(
    "cutoff-ignored",
    pt="Esta regra escolhe a classe mais provável, qualquer que seja `cutoff`. Isso só está certo "
    "para o corte 0,5.",
    en="This rule picks the likelier class, whatever `cutoff` is. That is right only for a cutoff "
    "of 0.5.",
)
def always_a_half(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return X @ beta > 0


@mistake(
    "tie-to-one",
    pt="Só o empate está errado: quando η é igual ao corte, a classe é 0.",
    en="Only the tie is wrong: when η equals the cutoff, the class is 0.",
    credit=0.5,
)
def at_least(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return posterior(X, beta) >= cutoff


@mistake(
    "other-class",
    pt="As classes estão trocadas: a classe 1 é a das probabilidades acima do corte.",
    en="The classes are swapped: class 1 is for probabilities above the cutoff.",
)
def below(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return posterior(X, beta) < cutoff


@mistake(
    "probability-against-logit",
    pt="O corte foi convertido em logit, mas comparado com probabilidades. Os dois lados precisam "
    "estar na mesma escala.",
    en="The cutoff is turned into a logit, but compared with probabilities. Both sides must be on "
    "one scale.",
)
def converted_once_too_often(X: np.ndarray, beta: np.ndarray, cutoff: float) -> np.ndarray:
    return posterior(X, beta) > logit(cutoff)
