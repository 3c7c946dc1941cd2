title: {pt: A log-verossimilhança gaussiana, en: The Gaussian log-likelihood}
statement:
  pt: |
    Escreva `log_likelihood(X, y, beta, sigma2)`, que devolve
    $\ell(\beta, \sigma^2) = \ln L(\beta, \sigma^2)$, com logaritmo natural e todas as constantes.
    O argumento `sigma2` é a variância $\sigma^2 > 0$, e `beta` é qualquer vetor de forma `(p + 1,)`.
    Cada densidade cabe em um `float`, mas o produto delas pode não caber, e o resultado deve continuar finito.
  en: |
    Write `log_likelihood(X, y, beta, sigma2)`, which returns
    $\ell(\beta, \sigma^2) = \ln L(\beta, \sigma^2)$, with the natural logarithm and every constant.
    The argument `sigma2` is the variance $\sigma^2 > 0$, and `beta` is any vector of shape `(p + 1,)`.
    Each density fits in a `float`, but their product may not, and the result must stay finite.
signature: log_likelihood(X, y, beta, sigma2)
topics: [log-likelihood]
points: 2
requires: [rss]
reference: gaussian.log_likelihood
cases:
  generator: cases.regression.parameters
  public: [{n: 4, p: 1}, {n: 6, p: 2, tight: true}, {n: 5, p: 1, extreme: true}]
  hidden: [{n: 5, p: 1}, {n: 9, p: 2, tight: true}, {n: 14, p: 4}, {n: 70, p: 3, sigma: 1e5, extreme: true}]
