import numpy as np

from gabarito.authoring import mistake, right


def residuals_through_means(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    intercept = y.mean() - slope * x.mean()
    return y - (intercept + slope * x)


@right
def by_centring(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return (y - np.mean(y)) - slope * (x - np.mean(x))


@right
def by_loop(x: np.ndarray, y: np.ndarray, slope: float) -> list[float]:
    intercept = (sum(y) - slope * sum(x)) / len(x)
    return [y[i] - intercept - slope * x[i] for i in range(len(x))]


@mistake(
    "negated",
    pt="Os sinais estão trocados. O resíduo é positivo quando o ponto fica acima da reta.",
    en="The signs are reversed. A residual is positive when the point lies above the line.",
    credit=0.5,
)
def fitted_minus_observed(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return -residuals_through_means(x, y, slope)


@mistake(
    "no-intercept",
    pt="Esta reta passa pela origem, e não pelo ponto das médias. Falta o intercepto.",
    en="This line goes through the origin, not the point of means. The intercept is missing.",
)
def through_the_origin(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return y - slope * x


@mistake(
    "mean-as-intercept",
    pt="Esta reta vale ȳ em x = 0. Ela deveria valer ȳ em x = x̄.",
    en="This line has height ȳ at x = 0. It should have height ȳ at x = x̄.",
)
def centres_only_y(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return y - y.mean() - slope * x


@mistake(
    "fitted-values",
    pt="Estas são as alturas da reta. O resíduo é o que falta delas até cada y.",
    en="These are the heights of the line. A residual is what is left between it and each y.",
)
def heights(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return y - residuals_through_means(x, y, slope)


@mistake(
    "ignores-slope",
    pt="Estes são os resíduos da reta de mínimos quadrados. Use a inclinação recebida.",
    en="These are the residuals of the least-squares line. Use the slope that is given.",
)
def refits(x: np.ndarray, y: np.ndarray, slope: float) -> np.ndarray:
    return residuals_through_means(x, y, np.polyfit(x, y, 1)[0])
