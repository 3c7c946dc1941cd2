title: {pt: Máxima verossimilhança por busca numérica, en: Maximum likelihood by numerical search}
statement:
  pt: |
    Escreva `fit_mle(X, y)`, que maximiza $\ell(\beta, \sigma^2)$ com uma rotina de `scipy.optimize`,
    sem usar a fórmula fechada, e devolve o par `(beta, sigma2)`: um vetor de forma `(p + 1,)` e a
    variância.

    Faça a busca em $(\beta, \ln\sigma)$, para que $\sigma$ seja sempre positivo, partindo de zeros.
    A correção usa problemas pequenos, com $p \le 2$, e aceita um erro de 0,5%: os métodos BFGS,
    L-BFGS-B, Powell e Nelder-Mead servem.
  en: |
    Write `fit_mle(X, y)`, which maximises $\ell(\beta, \sigma^2)$ with a routine from
    `scipy.optimize`, without the closed form, and returns the pair `(beta, sigma2)`: a vector of shape
    `(p + 1,)` and the variance.

    Search over $(\beta, \ln\sigma)$, so that $\sigma$ is always positive, starting from zeros.
    Grading uses small problems, with $p \le 2$, and accepts an error of 0.5%: the methods BFGS,
    L-BFGS-B, Powell and Nelder-Mead all do.
signature: fit_mle(X, y)
topics: [numerical-mle]
points: 3
requires: [log_likelihood, rss]
reference: gaussian.fit
cases:
  generator: cases.search.gaussian_problem
  public: [{n: 8, p: 1}, {n: 9, p: 2}]
  hidden: [{n: 10, p: 1}, {n: 14, p: 2}]
tolerance: {relative: 5e-3, absolute: 5e-3}
calls:
  - {require: scipy.optimize, mistake: no-optimiser}
