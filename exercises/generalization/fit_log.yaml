title: {pt: Linear no logaritmo, en: Linear in the logarithm}
statement:
  pt: |
    Escreva `fit_log(x, y)`, que ajusta $g(x) = \beta_0 + \beta_1 \ln x$ por mínimos quadrados e devolve
    $(\hat\beta_0, \hat\beta_1)$ num vetor de forma `(2,)`. `x` tem forma `(N,)`, é positivo e chega na
    escala original. O logaritmo é o natural.
  en: |
    Write `fit_log(x, y)`, which fits $g(x) = \beta_0 + \beta_1 \ln x$ by least squares and returns
    $(\hat\beta_0, \hat\beta_1)$ as a vector of shape `(2,)`. `x` has shape `(N,)`, is positive and comes
    on its original scale. The logarithm is the natural one.
signature: fit_log(x, y)
topics: [log-transform]
requires: [fit_linear]
reference: prediction.fit_log
cases:
  generator: cases.generalization.logarithmic
  public: [{n: 5}, {n: 6, falling: true}]
  hidden: [{n: 6}, {n: 10, falling: true}, {n: 25}]
