title: {pt: O gradiente do RSS, en: The gradient of RSS}
statement:
  pt: |
    Escreva `rss_gradient(X, y, beta)`, que devolve o vetor de forma `(p + 1,)` com as derivadas parciais de
    $\mathrm{RSS}(\beta) = \sum_i (y_i - x_i^\top\beta)^2$ em relação a $\beta_0, \dots, \beta_p$, calculadas em
    `beta`. Derive no papel e programe a fórmula exata, pois o resultado deve ter seis algarismos corretos.
  en: |
    Write `rss_gradient(X, y, beta)`, which returns the vector of shape `(p + 1,)` of the partial derivatives of
    $\mathrm{RSS}(\beta) = \sum_i (y_i - x_i^\top\beta)^2$ with respect to $\beta_0, \dots, \beta_p$, evaluated
    at `beta`. Differentiate on paper and code the exact formula, since the result should be accurate to six
    digits.
signature: rss_gradient(X, y, beta)
topics: [rss-gradient]
reference: geometry.rss_gradient
cases:
  generator: cases.regression.any_shape
  public: [{n: 4, p: 1}, {n: 3, p: 2}, {n: 2, p: 2, zeros: true}]
  hidden: [{n: 5, p: 1}, {n: 3, p: 2}, {n: 14, p: 4}, {n: 2, p: 3, zeros: true}]
