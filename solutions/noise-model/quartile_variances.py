import numpy as np
import pandas as pd

from gabarito.authoring import mistake, right


def quartile_variances(x: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    group = np.digitize(x, np.quantile(x, [0.25, 0.5, 0.75]))
    return np.array([residuals[group == k].var() for k in range(4)])


@right
def by_masks(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    q1, q2, q3 = np.percentile(x, [25, 50, 75])
    masks = [x < q1, (q1 <= x) & (x < q2), (q2 <= x) & (x < q3), q3 <= x]
    return [np.var(residuals[mask]) for mask in masks]


@right
def by_pandas(x: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    cuts = [-np.inf, *pd.Series(x).quantile([0.25, 0.5, 0.75]), np.inf]
    return pd.Series(residuals).groupby(pd.cut(x, cuts, right=False), observed=True).var(ddof=0)


def groups(x: np.ndarray, residuals: np.ndarray, ties_go_down: bool = False) -> list[np.ndarray]:
    group = np.digitize(x, np.quantile(x, [0.25, 0.5, 0.75]), right=ties_go_down)
    return [residuals[group == k] for k in range(4)]


@mistake(
    "ties-go-down",
    pt="Os valores iguais a um corte foram para o grupo de baixo, como faz `pd.qcut`. Aqui eles "
    "vão para o de cima.",
    en="Values equal to a cut went to the group below, as `pd.qcut` does. Here they go above.",
    credit=0.5,
)
def closed_on_the_right(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    return [part.var() for part in groups(x, residuals, ties_go_down=True)]


@mistake(
    "divisor-n-1",
    pt="O divisor é n − 1, o padrão do pandas. Aqui ele é o tamanho do grupo.",
    en="The divisor is n − 1, which is pandas' default. Here it is the size of the group.",
    credit=0.5,
)
def sample_variances(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    return [part.var(ddof=1) for part in groups(x, residuals)]


@mistake(
    "pandas-defaults",
    pt="Os padrões do pandas diferem do enunciado em dois pontos: o lado para onde vão os "
    "empates e o divisor da variância.",
    en="The defaults of pandas differ from the statement in two ways: the side to which ties "
    "go, and the divisor of the variance.",
    credit=0.25,
)
def as_qcut_and_var(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    return [part.var(ddof=1) for part in groups(x, residuals, ties_go_down=True)]


@mistake(
    "not-centred",
    pt="Esta é a média dos quadrados. Dentro de um grupo, os resíduos não precisam ter média zero.",
    en="This is the mean of the squares. Within a group, the residuals need not have mean zero.",
)
def mean_squares(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    return [np.mean(part**2) for part in groups(x, residuals)]


@mistake(
    "sigma-for-variance",
    pt="Estes são os desvios-padrão, e o que se pede são as variâncias.",
    en="These are the standard deviations, and what is asked for is the variances.",
    credit=0.5,
)
def deviations(x: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    return np.sqrt(quartile_variances(x, residuals))


@mistake(
    "quartiles-of-residuals",
    pt="Os grupos foram formados pelos quartis dos resíduos. Quem define os grupos é x.",
    en="The groups are formed from the quartiles of the residuals. It is x that defines them.",
)
def groups_by_residual(x: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    return quartile_variances(residuals, residuals)


@mistake(
    "equal-counts",
    pt="Os dados ordenados foram partidos em quatro blocos de tamanho parecido. Isso separa "
    "valores empatados, que devem ficar no mesmo grupo.",
    en="The sorted data are split into four blocks of like size. That parts tied values, which "
    "must stay in one group.",
)
def splits_the_sorted(x: np.ndarray, residuals: np.ndarray) -> list[float]:
    return [part.var() for part in np.array_split(residuals[np.argsort(x, kind="stable")], 4)]
