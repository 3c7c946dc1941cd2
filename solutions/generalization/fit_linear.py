import numpy as np

from gabarito.authoring import mistake, right


def fit_linear(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    X = np.column_stack([np.ones(len(x)), x])
    return np.linalg.solve(X.T @ X, X.T @ y)


@right
def by_lstsq(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(np.c_[np.ones(len(x)), x], y, rcond=None)[0]


@right
def by_centring(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    x = x.reshape(len(y), -1)
    slopes = np.linalg.pinv(x - x.mean(axis=0)) @ (y - y.mean())
    return np.append(y.mean() - x.mean(axis=0) @ slopes, slopes)


@mistake(
    "no-intercept",
    pt="Falta o intercepto: este ajuste é obrigado a passar pela origem. Aqui `x` chega sem a "
    "coluna de uns.",
    en="The intercept is missing: this fit is forced through the origin. Here `x` comes without "
    "its column of ones.",
)
def through_origin(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(x.reshape(len(y), -1), y, rcond=None)[0]


@mistake(
    "intercept-last",
    pt="O ajuste está certo, mas o intercepto ficou no fim. Ele deve ser o primeiro coeficiente.",
    en="The fit is right, but the intercept is at the end. It must be the first coefficient.",
    credit=0.5,
)
def intercept_last(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.roll(fit_linear(x, y), -1)


@mistake(
    "mean-for-intercept",
    pt="As inclinações estão certas, mas a média de `y` é a predição no ponto médio dos atributos. "
    "O intercepto é a predição quando todos valem zero.",
    en="The slopes are right, but the mean of `y` is the prediction at the attributes' means. The "
    "intercept is the prediction where they are all zero.",
)
def left_centred(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return fit_linear(x - x.mean(axis=0), y)


@mistake(
    "separate-slopes",
    pt="Cada inclinação foi ajustada como se o atributo estivesse sozinho. Com atributos "
    "correlacionados, os coeficientes precisam ser ajustados juntos.",
    en="Each slope is fitted as if its attribute stood alone. With correlated attributes, the "
    "coefficients must be fitted together.",
)
def one_at_a_time(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    x = x.reshape(len(y), -1)
    slopes = np.array([fit_linear(column, y)[1] for column in x.T])
    return np.append(y.mean() - x.mean(axis=0) @ slopes, slopes)
