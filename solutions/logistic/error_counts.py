import numpy as np

from gabarito.authoring import mistake, right


def error_counts(y: np.ndarray, y_hat: np.ndarray) -> tuple[int, int]:
    false_positives = np.sum((y == 0) & (y_hat == 1))
    false_negatives = np.sum((y == 1) & (y_hat == 0))
    return int(false_positives), int(false_negatives)


@right
def by_products(y: np.ndarray, y_hat: np.ndarray) -> np.ndarray:
    return np.array([(1 - y) @ y_hat, y @ (1 - y_hat)])


@right
def by_pairs(y: np.ndarray, y_hat: np.ndarray) -> list[int]:
    pairs = list(zip(y, y_hat, strict=True))
    return [pairs.count((0, 1)), pairs.count((1, 0))]


@mistake(
    "swapped-errors",
    pt="As contagens estão trocadas. “Positivo” e “negativo” dizem o que foi previsto: um falso "
    "positivo é um alarme falso.",
    en="The counts are swapped. “Positive” and “negative” say what was predicted: a false positive "
    "is a false alarm.",
    credit=0.5,
)
def swapped(y: np.ndarray, y_hat: np.ndarray) -> tuple[int, int]:
    return error_counts(y_hat, y)


@mistake(
    "rates-for-counts",
    pt="Estas são frações do total. Pedem-se as contagens.",
    en="These are fractions of the total. The counts are asked for.",
    credit=0.5,
)
def shares(y: np.ndarray, y_hat: np.ndarray) -> tuple[float, float]:
    return np.sum(y_hat > y) / len(y), np.sum(y_hat < y) / len(y)


@mistake(
    "right-for-wrong",
    pt="Estes são os acertos de cada classe. Num erro, a classe prevista difere da verdadeira.",
    en="These are the right calls in each class. In an error, the predicted class differs from the "
    "true one.",
)
def hits(y: np.ndarray, y_hat: np.ndarray) -> tuple[int, int]:
    return error_counts(1 - y, y_hat)


@mistake(
    "all-predictions",
    pt="Todas as predições de cada classe foram contadas, inclusive as certas.",
    en="Every prediction of each class is counted, the right ones too.",
)
def totals(y: np.ndarray, y_hat: np.ndarray) -> tuple[int, int]:
    return np.sum(y_hat == 1), np.sum(y_hat == 0)
