import numpy as np

from gabarito.authoring import mistake, right

Sums = tuple[float, float, float]


def sums_of_squares(y: np.ndarray, y_hat: np.ndarray) -> tuple[float, float, float]:
    tss = np.sum((y - y.mean()) ** 2)
    ess = np.sum((y_hat - y.mean()) ** 2)
    rss = np.sum((y - y_hat) ** 2)
    return tss, ess, rss


@right
def by_norms(y: np.ndarray, y_hat: np.ndarray) -> list[float]:
    sides = [y - y.mean(), y_hat - y.mean(), y - y_hat]
    return [float(np.linalg.norm(side) ** 2) for side in sides]


@right
def by_variance(y: np.ndarray, y_hat: np.ndarray) -> Sums:
    return len(y) * y.var(), sum((y_hat - y.mean()) ** 2), (y - y_hat) @ (y - y_hat)


@mistake(
    "assumes-pythagoras",
    pt="O ESS saiu de TSS − RSS, o que só vale se o triângulo for retângulo. Aqui `y_hat` é "
    "qualquer predição.",
    en="ESS comes from TSS − RSS, which holds only if the triangle has a right angle. Here "
    "`y_hat` is any prediction.",
)
def by_difference(y: np.ndarray, y_hat: np.ndarray) -> Sums:
    tss, _, rss = sums_of_squares(y, y_hat)
    return tss, tss - rss, rss


@mistake(
    "own-mean",
    pt="O ESS foi medido em torno da média das predições, que nem sempre é a média de y.",
    en="ESS is measured about the mean of the predictions, which is not always the mean of y.",
    credit=0.5,
)
def centres_the_predictions(y: np.ndarray, y_hat: np.ndarray) -> Sums:
    tss, _, rss = sums_of_squares(y, y_hat)
    return tss, len(y) * y_hat.var(), rss


@mistake(
    "swapped",
    pt="Os três valores estão certos, mas a ordem pedida é TSS, ESS, RSS.",
    en="The three values are right, but the order asked for is TSS, ESS, RSS.",
    credit=0.5,
)
def residuals_second(y: np.ndarray, y_hat: np.ndarray) -> Sums:
    tss, ess, rss = sums_of_squares(y, y_hat)
    return tss, rss, ess


@mistake(
    "square-root",
    pt="Estes são os comprimentos dos lados. O que se pede são os quadrados deles.",
    en="These are the lengths of the sides. What is asked for is their squares.",
    credit=0.5,
)
def lengths(y: np.ndarray, y_hat: np.ndarray) -> np.ndarray:
    return np.sqrt(sums_of_squares(y, y_hat))


@mistake(
    "mean-for-sum",
    pt="Estas são médias de quadrados. O que se pede são as somas.",
    en="These are means of squares. What is asked for is the sums.",
    credit=0.5,
)
def means(y: np.ndarray, y_hat: np.ndarray) -> np.ndarray:
    return np.array(sums_of_squares(y, y_hat)) / len(y)
