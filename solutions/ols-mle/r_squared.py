import numpy as np

from gabarito.authoring import mistake, right


def r_squared(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2)


@right
def by_means(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.mean((y - y_hat) ** 2) / np.var(y)


@mistake(
    "squared-correlation",
    pt="Este é o quadrado da correlação. Ele coincide com R² no ajuste de mínimos quadrados, mas "
    "não percebe predições deslocadas ou fora de escala.",
    en="This is the squared correlation. It equals R² for a least-squares fit, but does not "
    "notice predictions that are shifted or out of scale.",
)
def correlation(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.corrcoef(y, y_hat)[0, 1] ** 2


@mistake(
    "explained-over-total",
    pt="A variação das predições sobre a total só é R² quando os resíduos são ortogonais às "
    "predições. Para predições quaisquer, parta dos resíduos.",
    en="The predictions' variation over the total is R² only when the residuals are orthogonal to "
    "the predictions. For any predictions, start from the residuals.",
)
def explained(y: np.ndarray, y_hat: np.ndarray) -> float:
    return np.sum((y_hat - y.mean()) ** 2) / np.sum((y - y.mean()) ** 2)


@mistake(
    "unexplained-share",
    pt="Esta é a fração da variação que o modelo não explica. R² é a que ele explica.",
    en="This is the share of the variation that the model leaves unexplained. R² is the rest.",
)
def unexplained(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - r_squared(y, y_hat)


@mistake(
    "uncentred-total",
    pt="A soma total foi medida em torno de zero. Ela mede a dispersão em torno da média de `y`.",
    en="The total sum is taken around zero. It measures the spread around the mean of `y`.",
)
def uncentred(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.sum((y - y_hat) ** 2) / np.sum(y**2)


@mistake(
    "swapped-arguments",
    pt="`y` e `y_hat` trocaram de papel: a soma total é a dos valores observados.",
    en="`y` and `y_hat` have swapped roles: the total sum is that of the observed values.",
)
def swapped(y: np.ndarray, y_hat: np.ndarray) -> float:
    return r_squared(y_hat, y)


@mistake(
    "centred-residuals",
    pt="A variância dos resíduos desconta a média deles, e assim perdoa um erro sistemático.",
    en="The variance of the residuals removes their mean, and so forgives a systematic error.",
)
def variance_ratio(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.var(y - y_hat) / np.var(y)


@mistake(
    "variance-for-total",
    pt="Uma soma foi dividida por uma média. RSS e TSS precisam estar na mesma escala.",
    en="A sum is divided by a mean. RSS and TSS must be on the same scale.",
)
def sum_over_mean(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.sum((y - y_hat) ** 2) / np.var(y)


@mistake(
    "mixed-divisors",
    pt="Uma das somas foi dividida por N, e a outra por N − 1. Os divisores precisam se cancelar.",
    en="One sum is divided by N, and the other by N − 1. The divisors have to cancel.",
)
def sample_variance(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.mean((y - y_hat) ** 2) / np.var(y, ddof=1)


@mistake(
    "mean-of-predictions",
    pt="A soma total foi centrada na média das predições. Ela não depende do modelo.",
    en="The total sum is centred on the mean of the predictions. It does not depend on the model.",
)
def around_the_predictions(y: np.ndarray, y_hat: np.ndarray) -> float:
    return 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y_hat.mean()) ** 2)
