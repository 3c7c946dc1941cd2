import numpy as np

from gabarito.authoring import mistake, right


def spread(x: np.ndarray) -> float:
    return x.max() - x.min()


@right
def by_sorting(x: np.ndarray) -> float:
    return sorted(x)[-1] - sorted(x)[0]


@mistake(
    "only-the-largest",
    pt="Este é o maior valor. A amplitude também depende do menor.",
    en="This is the largest value. The range also depends on the smallest.",
)
def largest(x: np.ndarray) -> float:
    return x.max()
