import numpy as np

from gabarito.authoring import mistake, right


def simulate_targets(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    return X @ beta + rng.normal(0, np.sqrt(sigma2), len(X))


@right
def by_scaling(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return X @ beta - sigma2**0.5 * np.random.default_rng(seed).standard_normal(len(X))


@right
def by_legacy_generator(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return np.random.RandomState(seed).normal(X @ beta, np.sqrt(sigma2))


@mistake(
    "variance-as-sigma",
    pt="`sigma2` foi usado como desvio-padrão. O `scale` do NumPy é σ, e não σ².",
    en="`sigma2` is used as a standard deviation. NumPy's `scale` is σ, not σ².",
    check="checks.sampling.targets_with_variance_as_sigma",
)
def squares_the_variance(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return simulate_targets(X, beta, sigma2**2, seed)


@mistake(
    "unit-variance",
    pt="O ruído tem variância 1, qualquer que seja `sigma2`.",
    en="The noise has variance 1, whatever `sigma2` is.",
    check="checks.sampling.targets_with_unit_variance",
)
def ignores_the_variance(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return simulate_targets(X, beta, 1, seed)


@mistake(
    "one-error",
    pt="O mesmo erro foi somado a todas as observações. A independência pede um sorteio para "
    "cada uma.",
    en="The same error is added to every observation. Independence needs a draw for each.",
    check="checks.sampling.targets_with_one_error",
)
def draws_once(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return X @ beta + np.random.default_rng(seed).normal(0, np.sqrt(sigma2))


@mistake(
    "uniform-noise",
    pt="`random` e `rand` sorteiam uniformemente entre 0 e 1: esse ruído não é gaussiano nem "
    "tem média zero.",
    en="`random` and `rand` draw uniformly between 0 and 1: that noise is neither Gaussian nor "
    "of mean zero.",
    check="checks.sampling.targets_with_uniform_noise",
)
def uniform(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return X @ beta + np.sqrt(sigma2) * np.random.default_rng(seed).random(len(X))


@mistake(
    "noise-only",
    pt="Estes são só os erros. Cada y fica em torno da sua média, que depende de x.",
    en="These are only the errors. Each y lies around its mean, which depends on x.",
    check="checks.sampling.targets_around_zero",
)
def leaves_out_the_line(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return simulate_targets(X, 0 * beta, sigma2, seed)


@mistake(
    "no-noise",
    pt="Estas são só as médias: todos os pontos caem exatamente sobre a reta.",
    en="These are only the means: every point falls exactly on the line.",
)
def leaves_out_the_noise(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return X @ beta


@mistake(
    "adjusted-noise",
    pt="O ruído foi centralizado ou reescalado depois do sorteio, e a média ou a variância dele "
    "saiu exata. Isso torna os erros dependentes. Média zero e variância `sigma2` são "
    "propriedades da distribuição: numa amostra, elas oscilam.",
    en="The noise is centred or rescaled after the draw, so that its mean or its variance comes "
    "out exact. That makes the errors dependent. Mean zero and variance `sigma2` belong to the "
    "distribution: in a sample, they vary.",
    credit=0.5,
    check="checks.sampling.targets_with_adjusted_noise",
)
def standardises(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    z = np.random.default_rng(seed).standard_normal(len(X))
    return X @ beta + np.sqrt(sigma2) * (z - z.mean()) / z.std()


@mistake(
    "ignores-seed",
    pt="A distribuição está certa, mas `seed` não determina o sorteio. A mesma semente deve "
    "repetir os valores, e outra semente deve dar outros.",
    en="The distribution is right, but `seed` does not decide the draw. The same seed must "
    "repeat the values, and another seed must give others.",
    credit=0.5,
)
def fixes_the_seed(X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> np.ndarray:
    return simulate_targets(X, beta, sigma2, 42)
