import numpy as np

from gabarito.authoring import mistake, right

Vector = np.ndarray


def residual_means(
    x: np.ndarray, y: np.ndarray, y_hat: np.ndarray, edges: np.ndarray
) -> np.ndarray:
    residuals = y - y_hat
    means = []
    for k in range(len(edges) - 1):
        inside = (edges[k] <= x) & (x < edges[k + 1])
        means.append(residuals[inside].mean())
    return np.array(means)


@right
def by_digitize(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> list[float]:
    bins = np.digitize(x, edges)
    return [np.mean(y[bins == k]) - np.mean(y_hat[bins == k]) for k in range(1, len(edges))]


@right
def by_bincount(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> Vector:
    bins = np.searchsorted(edges, x, side="right")
    inner = slice(1, len(edges))
    return np.bincount(bins, y - y_hat)[inner] / np.bincount(bins)[inner]


@mistake(
    "residual-sign",
    pt="O sinal está trocado. O resíduo é positivo quando o valor observado fica acima do "
    "previsto.",
    en="The sign is reversed. A residual is positive when the observed value is above the "
    "prediction.",
    credit=0.5,
)
def reversed_sign(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> Vector:
    return -residual_means(x, y, y_hat, edges)


@mistake(
    "absolute-residuals",
    pt="Sem o sinal, não dá para saber se o modelo erra para cima ou para baixo em cada faixa, e é "
    "isso que queremos ver.",
    en="Without the sign, one cannot tell whether the model is too high or too low in each bin, "
    "which is what we want to see.",
)
def absolute(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> Vector:
    return residual_means(x, np.abs(y - y_hat), np.zeros(len(y)), edges)


@mistake(
    "closed-on-the-right",
    pt="Um ponto exatamente sobre um limite foi para a faixa de baixo, como no padrão de `pd.cut`. "
    "Aqui ele pertence à faixa que começa nesse limite.",
    en="A point exactly on an edge goes to the bin below, as in `pd.cut` by default. Here it "
    "belongs to the bin that starts at that edge.",
    credit=0.5,
)
def right_closed(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> Vector:
    return residual_means(x, y, y_hat, np.nextafter(edges, np.inf))


@mistake(
    "last-bin-closed",
    pt="A última faixa incluiu o seu limite superior, como em `np.histogram`. Aqui ela também é "
    "aberta à direita.",
    en="The last bin takes in its upper edge, as in `np.histogram`. Here it too is open on the "
    "right.",
    credit=0.5,
)
def as_a_histogram(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> Vector:
    return np.histogram(x, edges, weights=y - y_hat)[0] / np.histogram(x, edges)[0]


@mistake(
    "divided-by-all",
    pt="A soma de cada faixa foi dividida por N. A média de uma faixa só conta os pontos dela.",
    en="Each bin's sum is divided by N. The mean of a bin counts only the points in it.",
)
def masked_mean(x: Vector, y: Vector, y_hat: Vector, edges: Vector) -> list[float]:
    return [np.mean((y - y_hat) * (np.digitize(x, edges) == k)) for k in range(1, len(edges))]
