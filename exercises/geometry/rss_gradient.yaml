title: {pt: O gradiente do RSS, en: The gradient of RSS}
statement:
  pt: |
    Escreva `rss_gradient(X, y, beta)`, que devolve o vetor de forma `(p + 1,)` com as derivadas
    parciais de $\mathrm{RSS}(\beta) = \sum_i (y_i - x_i^\top\beta)^2$ em relação a
    $\beta_0, \dots, \beta_p$, calculadas em `beta`. Sugerimos derivar no papel e programar a fórmula
    exata: a correção pede seis algarismos certos.
  en: |
    Write `rss_gradient(X, y, beta)`, which returns the vector of shape `(p + 1,)` of the partial
    derivatives of $\mathrm{RSS}(\beta) = \sum_i (y_i - x_i^\top\beta)^2$ with respect to
    $\beta_0, \dots, \beta_p$, evaluated at `beta`. We suggest differentiating on paper and coding the
    exact formula: grading asks for six right digits.
signature: rss_gradient(X, y, beta)
topics: [rss-gradient]
reference: geometry.rss_gradient
cases:
  generator: cases.regression.problem
  public: [{n: 4, p: 1}, {n: 6, p: 2}]
  hidden: [{n: 5, p: 1}, {n: 9, p: 2}, {n: 14, p: 4}]
