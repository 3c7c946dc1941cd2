import numpy as np

from gabarito.authoring import mistake, right


def design_matrix(x: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(x)), x])


@right
def by_insertion(x: np.ndarray) -> np.ndarray:
    return np.insert(x.reshape(len(x), -1), 0, 1.0, axis=1)


@right
def row_by_row(x: np.ndarray) -> np.ndarray:
    return np.array([[1.0, *np.atleast_1d(row)] for row in x])


@mistake(
    "no-intercept",
    pt="Falta a coluna de uns. Sem ela, a reta é obrigada a passar pela origem.",
    en="The column of ones is missing. Without it, the line is forced through the origin.",
)
def attributes_only(x: np.ndarray) -> np.ndarray:
    return x.reshape(len(x), -1)


@mistake(
    "intercept-last",
    pt="A coluna de uns ficou no fim. Ela vem primeiro, para que `beta[0]` seja o intercepto.",
    en="The column of ones is at the end. It comes first, so that `beta[0]` is the intercept.",
    credit=0.5,
)
def ones_last(x: np.ndarray) -> np.ndarray:
    return np.column_stack([x, np.ones(len(x))])


@mistake(
    "two-intercepts",
    pt="Há duas colunas de uns. Com colunas repetidas, XᵀX não tem inversa.",
    en="There are two columns of ones. With a repeated column, XᵀX has no inverse.",
)
def ones_twice(x: np.ndarray) -> np.ndarray:
    return design_matrix(design_matrix(x))


@mistake(
    "zeros-for-ones",
    pt="A primeira coluna é de zeros, o que anula o intercepto em vez de somá-lo a cada linha.",
    en="The first column is zeros, which cancels the intercept instead of adding it to each row.",
)
def zeros_first(x: np.ndarray) -> np.ndarray:
    return np.column_stack([np.zeros(len(x)), x])


@mistake(
    "transposed",
    pt="A matriz está transposta. Cada observação é uma linha, e cada atributo, uma coluna.",
    en="The matrix is transposed. Each observation is a row, and each attribute a column.",
    credit=0.5,
)
def observations_in_columns(x: np.ndarray) -> np.ndarray:
    return design_matrix(x).T


@mistake(
    "flattened-attributes",
    pt="Com vários atributos, todos foram parar em uma só coluna. Cada um tem a sua.",
    en="With several attributes, they all end up in one column. Each has its own.",
)
def one_long_column(x: np.ndarray) -> np.ndarray:
    return design_matrix(x.ravel())
