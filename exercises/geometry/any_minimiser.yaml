title: {pt: Mínimos quadrados sem inversa, en: Least squares with no inverse}
statement:
  pt: |
    Escreva `any_minimiser(X, y)`, que devolve **qualquer** vetor $\beta$, de forma `(p + 1,)`, que
    minimize o RSS. Agora as colunas de `X` podem ser linearmente dependentes, em qualquer posição, e
    pode até haver uma coluna de zeros; também podem ser independentes. Pode haver mais colunas do que
    linhas, mas o ajuste nunca será exato. Vale usar tudo o que há em `np.linalg`:
    procure na documentação o que funciona com colunas dependentes.

    Todo minimizador leva à mesma projeção $\hat y$, e basta chegar a
    $\lVert X\beta - \hat y\rVert \le 10^{-4}\,\lVert y - \hat y\rVert$. Para um teste à mão, experimente
    `X = np.array([[1.0, 1, 2], [1, 2, 4], [1, 3, 6], [1, 4, 8]])` e `y = np.array([2.0, 4, 3, 6])`: $X\beta$
    deve dar $(2{,}1;\ 3{,}2;\ 4{,}3;\ 5{,}4)$, e o seu `rss_gradient` deve se anular.
  en: |
    Write `any_minimiser(X, y)`, which returns **any** vector $\beta$, of shape `(p + 1,)`, that minimises
    RSS. Now the columns of `X` may be linearly dependent, in any position, and there may even be a column
    of zeros; they may also be independent. There may be more columns than rows, but the fit is never
    exact. All of `np.linalg` is allowed: search its documentation for
    what works without full column rank.

    Every minimiser gives the same projection $\hat y$, and it is enough to reach
    $\lVert X\beta - \hat y\rVert \le 10^{-4}\,\lVert y - \hat y\rVert$. For a test by hand, try
    `X = np.array([[1.0, 1, 2], [1, 2, 4], [1, 3, 6], [1, 4, 8]])` and `y = np.array([2.0, 4, 3, 6])`: $X\beta$
    should be $(2.1,\ 3.2,\ 4.3,\ 5.4)$, and your `rss_gradient` should vanish.
signature: any_minimiser(X, y)
topics: [dependent-columns]
points: 2
reference: geometry.any_minimiser
check: checks.minimiser.of_rss
public_check: checks.public.minimiser.of_rss
check_hint:
  pt: >-
    O erro é ‖Xβ − ŷ‖ / ‖y − ŷ‖. Qualquer coluna pode depender das outras. Se você inverte XᵀX, lembre que
    nesse caso ela não tem inversa, mesmo que o NumPy devolva uma.
  en: >-
    The error is ‖Xβ − ŷ‖ / ‖y − ŷ‖. Any column may depend on the others. If you invert XᵀX, remember that it
    then has no inverse, even if NumPy returns one.
cases:
  generator: cases.geometry.dependent
  public: [{n: 7, kind: sum}, {n: 7, kind: categories}, {n: 6, kind: none}, {n: 4, kind: wide}]
  hidden:
    - {n: 9, kind: multiple}
    - {n: 12, kind: sum}
    - {n: 10, kind: categories}
    - {n: 8, kind: none}
    - {n: 5, kind: wide}
tolerance: {absolute: 1e-4, near: 0.01}
