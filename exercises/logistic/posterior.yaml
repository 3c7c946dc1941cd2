title: {pt: A probabilidade posterior, en: The posterior probability}
statement:
  pt: |
    Escreva `posterior(X, beta)`, que devolve $\eta(x_i) = P(Y = 1 \mid x_i)$ segundo o modelo logístico,
    para cada linha de `X`, num vetor de forma `(N,)`. Lembre que `X` já tem a coluna de uns e que `beta`,
    de forma `(p + 1,)`, começa pelo intercepto.
  en: |
    Write `posterior(X, beta)`, which returns $\eta(x_i) = P(Y = 1 \mid x_i)$ under the logistic model,
    for each row of `X`, as a vector of shape `(N,)`. Remember that `X` already has its column of ones, and
    that `beta`, of shape `(p + 1,)`, starts with the intercept.
signature: posterior(X, beta)
topics: [posterior]
requires: [sigmoid]
reference: logistic.posterior
cases:
  generator: cases.classification.model
  public: [{n: 4, p: 1}, {n: 5, p: 2}, {n: 1, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 4, p: 3}, {n: 1, p: 2}]
