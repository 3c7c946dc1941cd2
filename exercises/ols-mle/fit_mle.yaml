title: {pt: Máxima verossimilhança por busca numérica, en: Maximum likelihood by numerical search}
statement:
  pt: |
    Escreva `fit_mle(X, y)`, que maximiza $\ell(\beta, \sigma^2)$ por busca numérica, com uma rotina
    de `scipy.optimize`, e devolve o par `(beta, sigma2)`: um vetor de forma `(p + 1,)` e a
    variância.

    Sugerimos buscar em $(\beta, \ln\sigma)$, para que $\sigma$ seja sempre positivo, partindo de zeros. Lembre
    que as rotinas do SciPy minimizam. Em cada valor, o erro pode chegar a 0,005 mais 0,5% dele. Em problemas
    pequenos, com $p \le 2$, servem BFGS, L-BFGS-B, Powell e Nelder-Mead; nos maiores, os dois primeiros são
    mais confiáveis.
  en: |
    Write `fit_mle(X, y)`, which maximises $\ell(\beta, \sigma^2)$ by numerical search, with a
    routine from `scipy.optimize`, and returns the pair `(beta, sigma2)`: a vector of shape
    `(p + 1,)` and the variance.

    We suggest searching over $(\beta, \ln\sigma)$, so that $\sigma$ is always positive, starting from zeros.
    Remember that SciPy's routines minimise. It is enough to get each value to within 0.005 plus 0.5% of it. On
    small problems, with $p \le 2$, BFGS, L-BFGS-B, Powell and Nelder-Mead will all do; on larger ones, the
    first two are more reliable.
signature: fit_mle(X, y)
topics: [numerical-mle]
points: 3
requires: [log_likelihood, rss]
reference: gaussian.fit
cases:
  generator: cases.search.gaussian_problem
  public: [{n: 8, p: 1, quiet: true}, {n: 9, p: 2, sign: -1}]
  hidden: [{n: 10, p: 1, quiet: true, sign: 1}, {n: 14, p: 2, sign: -1}]
tolerance: {relative: 5e-3, absolute: 5e-3, near: 0.05}
calls:
  - {require: scipy.optimize, mistake: no-optimiser}
  - {search: scipy.optimize, mistake: search-unused}
