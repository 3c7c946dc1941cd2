import numpy as np

from gabarito.authoring import mistake, right

Effect = tuple[float, float]


def censoring_effect(x: np.ndarray, y: np.ndarray, cap: float) -> tuple[float, float]:
    recorded = np.minimum(y, cap)
    centred = x - x.mean()
    return float(np.mean(y >= cap)), centred @ recorded / (centred @ centred)


@right
def by_polyfit(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    recorded = np.clip(y, None, cap)
    return np.sum(recorded == cap) / len(y), np.polyfit(x, recorded, 1)[0]


@right
def by_covariance(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    covariance = np.cov(x, np.where(y < cap, y, cap))
    return 1 - np.mean(y < cap), covariance[0, 1] / covariance[0, 0]


@mistake(
    "truncates",
    pt="As observações no teto foram descartadas, o que é truncamento. Na censura elas ficam, "
    "com o valor do teto.",
    en="The observations at the cap are thrown away, which is truncation. Under censoring they "
    "stay, with the cap's value.",
)
def drops_rows(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return float(np.mean(y >= cap)), np.polyfit(x[y < cap], y[y < cap], 1)[0]


@mistake(
    "strictly-above",
    pt="A inclinação está certa, mas a fração deixou de fora quem está exatamente no teto.",
    en="The slope is right, but the share leaves out those that lie exactly on the cap.",
    credit=0.5,
)
def leaves_out_ties(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return float(np.mean(y > cap)), censoring_effect(x, y, cap)[1]


@mistake(
    "count-for-share",
    pt="A inclinação está certa, mas o primeiro valor é uma contagem, e não uma fração.",
    en="The slope is right, but the first value is a count, not a share.",
    credit=0.5,
)
def counts(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return int(np.sum(y >= cap)), censoring_effect(x, y, cap)[1]


@mistake(
    "floor-for-cap",
    pt="`cap` virou um piso: foram os valores baixos que mudaram, e não os altos.",
    en="`cap` has become a floor: it is the low values that changed, not the high ones.",
)
def raises_the_low(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return float(np.mean(y >= cap)), np.polyfit(x, np.maximum(y, cap), 1)[0]


@mistake(
    "not-censored",
    pt="A reta foi ajustada ao y original, e não ao que ficaria registrado com o teto.",
    en="The line is fitted to the original y, not to what would be recorded under the cap.",
)
def ignores_the_cap(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return float(np.mean(y >= cap)), np.polyfit(x, y, 1)[0]


@mistake(
    "intercept-for-slope",
    pt="O segundo valor é o intercepto. `np.polyfit` começa pelo coeficiente de maior grau.",
    en="The second value is the intercept. `np.polyfit` starts from the highest power.",
    credit=0.5,
)
def wrong_coefficient(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    return float(np.mean(y >= cap)), np.polyfit(x, np.minimum(y, cap), 1)[1]


@mistake(
    "changes-y",
    pt="Os valores conferem, mas o vetor `y` de quem chamou a função foi alterado. Aplique o "
    "teto a uma cópia.",
    en="The values are right, but the caller's vector `y` has been changed. Apply the cap to a "
    "copy.",
    credit=0.5,
)
def caps_in_place(x: np.ndarray, y: np.ndarray, cap: float) -> Effect:
    y[y > cap] = cap
    return censoring_effect(x, y, cap)
