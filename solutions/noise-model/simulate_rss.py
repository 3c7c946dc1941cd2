import numpy as np

from gabarito.authoring import mistake, right

from .simulate_targets import simulate_targets


def simulate_rss(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    rng = np.random.default_rng(seed)
    sums = np.zeros(repeats)
    for k in range(repeats):
        y = X @ beta + rng.normal(0, np.sqrt(sigma2), len(X))
        beta_hat = np.linalg.solve(X.T @ X, X.T @ y)
        sums[k] = np.sum((y - X @ beta_hat) ** 2)
    return sums


@right
def all_at_once(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    noise = np.random.default_rng(seed).normal(0, np.sqrt(sigma2), (len(X), repeats))
    return np.linalg.lstsq(X, (X @ beta)[:, None] + noise, rcond=None)[1]


@right
def a_seed_for_each(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> list[float]:
    samples = [simulate_targets(X, beta, sigma2, seed + k) for k in range(repeats)]
    hat = X @ np.linalg.pinv(X)
    return [np.sum((y - hat @ y) ** 2) for y in samples]


@mistake(
    "no-refit",
    pt="Os resíduos foram medidos em relação ao `beta` verdadeiro. O viés nasce de ajustar β̂ "
    "de novo em cada amostra.",
    en="The residuals are measured from the true `beta`. The bias comes from fitting β̂ afresh "
    "to each sample.",
    check="checks.sampling.rss_without_fitting",
)
def true_errors(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    errors = np.random.default_rng(seed).normal(0, np.sqrt(sigma2), (repeats, len(X)))
    return np.sum(errors**2, axis=1)


@mistake(
    "same-sample",
    pt="Todas as repetições deram o mesmo valor. Recomeçar o gerador com a mesma semente "
    "repete a mesma amostra.",
    en="Every repeat gives the same value. Restarting the generator with the same seed repeats "
    "the same sample.",
    check="checks.sampling.all_equal",
)
def reseeds(X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int) -> np.ndarray:
    return np.repeat(simulate_rss(X, beta, sigma2, 1, seed), repeats)


@mistake(
    "mean-for-sum",
    pt="Estes são os valores de RSS/N. Devolva as somas, sem dividir.",
    en="These are the values of RSS/N. Return the sums, undivided.",
    credit=0.5,
    check="checks.sampling.rss_over_n",
)
def variances(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    return all_at_once(X, beta, sigma2, repeats, seed) / len(X)


@mistake(
    "variance-as-sigma",
    pt="`sigma2` foi usado como desvio-padrão. O `scale` do NumPy é σ, e não σ².",
    en="`sigma2` is used as a standard deviation. NumPy's `scale` is σ, not σ².",
    check="checks.sampling.rss_with_variance_as_sigma",
)
def squares_the_variance(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    return all_at_once(X, beta, sigma2**2, repeats, seed)


@mistake(
    "ignores-seed",
    pt="A distribuição está certa, mas `seed` não determina o sorteio. A mesma semente deve "
    "repetir os valores, e outra semente deve dar outros.",
    en="The distribution is right, but `seed` does not decide the draw. The same seed must "
    "repeat the values, and another seed must give others.",
    credit=0.5,
)
def fixes_the_seed(
    X: np.ndarray, beta: np.ndarray, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    return all_at_once(X, beta, sigma2, repeats, 42)
