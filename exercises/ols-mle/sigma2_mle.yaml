title: {pt: A variância por máxima verossimilhança, en: The variance by maximum likelihood}
statement:
  pt: |
    Escreva `sigma2_mle(X, y)`, que ajusta o modelo e devolve o número
    $\hat\sigma^2_{\mathrm{MLE}} = \mathrm{RSS}(\hat\beta)/N$.
  en: |
    Write `sigma2_mle(X, y)`, which fits the model and returns the number
    $\hat\sigma^2_{\mathrm{MLE}} = \mathrm{RSS}(\hat\beta)/N$.
signature: sigma2_mle(X, y)
topics: [variance-estimates]
requires: [normal_equations, rss]
reference: gaussian.sigma2_mle
cases:
  generator: cases.regression.problem
  public: [{n: 5, p: 1}, {n: 7, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 9, p: 2}, {n: 13, p: 4}, {n: 30, p: 3}]
