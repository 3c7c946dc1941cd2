import numpy as np

from gabarito.authoring import mistake, right

from .fit_polynomial import fit_polynomial
from .predict import predict
from .rmse import rmse

Vector = np.ndarray
Errors = tuple[np.ndarray, np.ndarray]


def errors_by_degree(
    x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, max_degree: int
) -> tuple[np.ndarray, np.ndarray]:
    train, validation = [], []
    for degree in range(1, max_degree + 1):
        beta = fit_polynomial(x_train, y_train, degree)
        exponents = np.arange(1, degree + 1)
        train.append(rmse(y_train, predict(x_train[:, None] ** exponents, beta)))
        validation.append(rmse(y_val, predict(x_val[:, None] ** exponents, beta)))
    return np.array(train), np.array(validation)


def errors_of(curves: list[Vector], x: Vector, y: Vector) -> Vector:
    return np.array([rmse(y, np.polyval(curve, x)) for curve in curves])


@right
def by_polyfit(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    curves = [np.polyfit(x, y, degree + 1) for degree in range(top)]
    return errors_of(curves, x, y), errors_of(curves, x_val, y_val)


@right
def as_two_rows(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> np.ndarray:
    errors = np.zeros((2, top))
    for index in range(top):
        curve = np.polynomial.Polynomial.fit(x, y, index + 1)
        errors[:, index] = rmse(y, curve(x)), rmse(y_val, curve(x_val))
    return errors


@mistake(
    "refitted-on-validation",
    pt="O polinômio foi reajustado na validação, e o segundo vetor virou outro erro de treino. A "
    "validação só serve se o modelo nunca a viu.",
    en="The polynomial is fitted again on the validation set, which makes the second vector "
    "another training error. Validation works only if the model has never seen it.",
)
def refitted(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    return errors_by_degree(x, y, x, y, top)[0], errors_by_degree(x_val, y_val, x, y, top)[0]


@mistake(
    "fitted-on-both",
    pt="O ajuste usou os dois conjuntos juntos. Assim a validação vaza para o treino, e o erro "
    "dela sai otimista.",
    en="The fit uses both sets together. The validation data then leak into training, and their "
    "error comes out optimistic.",
)
def pooled(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    curves = [np.polyfit(np.r_[x, x_val], np.r_[y, y_val], degree + 1) for degree in range(top)]
    return errors_of(curves, x, y), errors_of(curves, x_val, y_val)


@mistake(
    "starts-at-zero",
    pt="Os graus começam em 0 e param um antes do fim. Devem ir de 1 a `max_degree`.",
    en="The degrees start at 0 and stop one short. They must run from 1 to `max_degree`.",
    credit=0.5,
)
def off_by_one(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    curves = [np.polyfit(x, y, degree) for degree in range(top)]
    return errors_of(curves, x, y), errors_of(curves, x_val, y_val)


@mistake(
    "stops-short",
    pt="Os valores conferem, mas falta o último grau: `max_degree` também conta.",
    en="The values are right, but the last degree is missing: `max_degree` counts too.",
    credit=0.5,
)
def without_the_last(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    return errors_by_degree(x, y, x_val, y_val, top - 1)


@mistake(
    "powers-reversed",
    pt="Os coeficientes foram aplicados às potências na ordem contrária. `np.polyval` espera a "
    "maior potência primeiro, e `fit_polynomial` começa pelo intercepto.",
    en="The coefficients are applied to the powers in reverse. `np.polyval` expects the highest "
    "power first, and `fit_polynomial` starts with the intercept.",
)
def wrong_order(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    curves = [fit_polynomial(x, y, degree + 1) for degree in range(top)]
    return errors_of(curves, x, y), errors_of(curves, x_val, y_val)


@mistake(
    "no-root",
    pt="Estes são os MSE. Pedem-se os RMSE, que estão na unidade de `y`.",
    en="These are the MSEs. The RMSEs, in the units of `y`, are asked for.",
    credit=0.5,
)
def mean_squares(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    train, validation = errors_by_degree(x, y, x_val, y_val, top)
    return train**2, validation**2


@mistake(
    "swapped-results",
    pt="Os dois vetores estão trocados: o do treino vem primeiro.",
    en="The two vectors are swapped: that of the training set comes first.",
    credit=0.5,
)
def validation_first(x: Vector, y: Vector, x_val: Vector, y_val: Vector, top: int) -> Errors:
    train, validation = errors_by_degree(x, y, x_val, y_val, top)
    return validation, train
