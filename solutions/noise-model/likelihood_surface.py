import numpy as np
from scipy import stats

from gabarito.authoring import mistake, right


def likelihood_surface(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    surface = np.zeros((len(intercepts), len(slopes)))
    for i, intercept in enumerate(intercepts):
        for j, slope in enumerate(slopes):
            rss = np.sum((y - intercept - slope * x) ** 2)
            surface[i, j] = -len(y) / 2 * np.log(2 * np.pi * sigma2) - rss / (2 * sigma2)
    return surface


@right
def by_broadcasting(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    means = intercepts[:, None, None] + slopes[:, None] * x
    return stats.norm.logpdf(y, means, np.sqrt(sigma2)).sum(axis=2)


@right
def by_lists(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> list[list[float]]:
    constant = np.log(2 * np.pi * sigma2)
    return [
        [-sum(constant + (y - a - b * x) ** 2 / sigma2) / 2 for b in slopes] for a in intercepts
    ]


@mistake(
    "transposed",
    pt="A matriz está transposta: as linhas devem percorrer os interceptos. Por padrão, "
    "`np.meshgrid` faz o contrário.",
    en="The matrix is transposed: the rows should run over the intercepts. By default, "
    "`np.meshgrid` does the opposite.",
    credit=0.5,
)
def slopes_in_rows(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    return likelihood_surface(x, y, intercepts, slopes, sigma2).T


@mistake(
    "negated",
    pt="Esta é a log-verossimilhança negativa, que tem um vale onde ℓ tem um pico.",
    en="This is the negative log-likelihood, which has a valley where ℓ has a peak.",
    credit=0.5,
)
def negative(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    return -likelihood_surface(x, y, intercepts, slopes, sigma2)


@mistake(
    "no-2pi",
    pt="Falta o termo com 2π. Ele não muda a forma da superfície, mas muda a altura.",
    en="The term with 2π is missing. It leaves the surface's shape alone, but not its height.",
    credit=0.5,
)
def drops_the_constant(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    return likelihood_surface(x, y, intercepts, slopes, sigma2) + len(y) / 2 * np.log(2 * np.pi)


@mistake(
    "variance-as-sigma",
    pt="`sigma2` foi usado como desvio-padrão, mas já é a variância. O `scale` do SciPy é σ.",
    en="`sigma2` is used as a standard deviation, but it is the variance. SciPy's `scale` is σ.",
)
def squares_the_variance(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    return likelihood_surface(x, y, intercepts, slopes, sigma2**2)


@mistake(
    "roles-swapped",
    pt="O intercepto está multiplicando x, e a inclinação está sendo somada.",
    en="The intercept is multiplying x, and the slope is being added.",
)
def swaps_the_roles(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    return likelihood_surface(x, y, slopes, intercepts, sigma2).T


@mistake(
    "underflow",
    pt="O produto de muitas densidades vira zero no computador, e o log dá −∞. "
    "Tome o logaritmo antes de juntar as observações.",
    en="A product of many densities becomes zero in the computer, and its log is −∞. "
    "Take the logarithm before combining the observations.",
    credit=0.5,
)
def log_of_product(
    x: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray, sigma2: float
) -> np.ndarray:
    means = intercepts[:, None, None] + slopes[:, None] * x
    return np.log(stats.norm.pdf(y, means, np.sqrt(sigma2)).prod(axis=2))
