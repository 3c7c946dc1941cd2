import numpy as np

from gabarito.authoring import mistake, right

from .posterior import posterior


def cross_entropy(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    z = X @ beta
    return np.mean(np.logaddexp(0, z) - y * z)


@right
def with_a_plain_logarithm(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    z = X @ beta
    return np.sum(y * np.log(1 + np.exp(-z)) + (1 - y) * np.log(1 + np.exp(z))) / len(y)


@right
def by_symmetry(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return -np.log(np.where(y == 1, posterior(X, beta), posterior(X, -beta))).mean()


def from_probabilities(y: np.ndarray, eta: np.ndarray) -> float:
    return -np.mean(y * np.log(eta) + (1 - y) * np.log(1 - eta))


@mistake(
    "zero-times-infinity",
    pt="A fórmula está certa, mas com um logit extremo η vira exatamente 1, e 0 × ln 0 dá `nan`. "
    "Trabalhe com os logits, sem passar pelas probabilidades.",
    en="The formula is right, but with an extreme logit η becomes exactly 1, and 0 × ln 0 gives "
    "`nan`. Work with the logits, without going through the probabilities.",
    credit=0.5,
)
def as_printed(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return from_probabilities(y, posterior(X, beta))


@mistake(
    "rounded-probability",
    pt="A fórmula está certa, mas com um logit extremo 1 − η vira 0, e uma perda grande, porém "
    "finita, sai como `inf`. Trabalhe com os logits, sem passar pelas probabilidades.",
    en="The formula is right, but with an extreme logit 1 − η becomes 0, and a loss that is large "
    "but finite comes out as `inf`. Work with the logits, without going through the probabilities.",
    credit=0.5,
)
def chosen_probability(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    eta = posterior(X, beta)
    return -np.log(np.where(y == 1, eta, 1 - eta)).mean()


@mistake(
    "clipped-probability",
    pt="Proteger η com um ε põe um teto na perda, e os erros cometidos com muita confiança são "
    "penalizados de menos. Partindo dos logits, não é preciso ε nenhum.",
    en="Guarding η with an ε puts a cap on the loss, and errors made with great confidence are "
    "penalised too little. Starting from the logits, no ε is needed.",
    credit=0.5,
    check="checks.logistic.clipped",
)
def clipped(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return from_probabilities(y, np.clip(posterior(X, beta), 1e-15, 1 - 1e-15))


@mistake(
    "sum-for-mean",
    pt="Este é −ℓ, a perda somada. A entropia cruzada é a perda média por observação.",
    en="This is −ℓ, the total loss. The cross-entropy is the mean loss for an observation.",
    credit=0.5,
)
def total(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return len(y) * cross_entropy(X, y, beta)


@mistake(
    "likelihood-for-loss",
    pt="O sinal está trocado. A entropia cruzada é uma perda: é positiva, e menor quando o modelo "
    "é melhor.",
    en="The sign is reversed. The cross-entropy is a loss: it is positive, and smaller for a "
    "better model.",
    credit=0.5,
)
def mean_log_likelihood(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return -cross_entropy(X, y, beta)


@mistake(
    "positives-only",
    pt="Só as observações com y = 1 contaram. As de y = 0 também têm perda, tanto maior quanto "
    "maior for η.",
    en="Only the observations with y = 1 count. Those with y = 0 have a loss too, which grows "
    "with η.",
)
def one_term(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return -np.mean(y * np.log(posterior(X, beta)))


@mistake(
    "other-class",
    pt="As classes trocaram de papel: a perda deve ser pequena quando y = 1 e o logit é alto.",
    en="The classes have swapped roles: the loss should be small when y = 1 and the logit is high.",
)
def swapped(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return cross_entropy(X, 1 - y, beta)


@mistake(
    "log2",
    pt="Este valor está em bits. Aqui os logaritmos são naturais.",
    en="This value is in bits. Here the logarithms are natural.",
    credit=0.5,
)
def in_bits(X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    return cross_entropy(X, y, beta) / np.log(2)
