title: {pt: Treinar o modelo, en: Training the model}
statement:
  pt: |
    Escreva `fit_linear(x, y)`, que ajusta $g(x) = \beta_0 + \beta_1 x_1 + \dots + \beta_p x_p$ por
    mínimos quadrados e devolve $\hat\beta$, de forma `(p + 1,)`, com o intercepto na primeira posição.
    `x` **não traz a coluna de uns** e tem forma `(N, p)`, ou `(N,)` quando há um só atributo. Suponha
    que a solução é única. Você pode usar as rotinas de `np.linalg`.
  en: |
    Write `fit_linear(x, y)`, which fits $g(x) = \beta_0 + \beta_1 x_1 + \dots + \beta_p x_p$ by least
    squares and returns $\hat\beta$, of shape `(p + 1,)`, with the intercept first. `x` **has no column
    of ones**, and its shape is `(N, p)`, or `(N,)` for a single attribute. Assume that the solution is
    unique. You may use the routines of `np.linalg`.
signature: fit_linear(x, y)
topics: [coefficients]
reference: prediction.fit
cases:
  generator: cases.generalization.linear
  public: [{n: 5}, {n: 6, p: 2}]
  hidden: [{n: 8}, {n: 7, p: 1}, {n: 10, p: 2}, {n: 20, p: 4}]
