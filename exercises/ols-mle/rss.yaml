title: {pt: A soma dos quadrados dos resíduos, en: The residual sum of squares}
statement:
  pt: |
    Escreva `rss(X, y, beta)`, que devolve o número
    $\mathrm{RSS}(\beta) = \sum_{i=1}^N (y_i - x_i^\top\beta)^2$, em que $x_i^\top$ é a linha $i$ de $X$. O
    argumento `beta`, de forma `(p + 1,)`, pode ser qualquer vetor de coeficientes, e não só $\hat\beta$.
  en: |
    Write `rss(X, y, beta)`, which returns the number
    $\mathrm{RSS}(\beta) = \sum_{i=1}^N (y_i - x_i^\top\beta)^2$, where $x_i^\top$ is row $i$ of $X$. The
    argument `beta`, of shape `(p + 1,)`, can be any vector of coefficients, not just $\hat\beta$.
signature: rss(X, y, beta)
topics: [rss]
reference: ols.rss
cases:
  generator: cases.regression.any_shape
  public: [{n: 4, p: 1}, {n: 3, p: 2}, {n: 3, p: 1, zeros: true}]
  hidden: [{n: 5, p: 1}, {n: 3, p: 2}, {n: 14, p: 4}, {n: 31, p: 3, zeros: true}]
