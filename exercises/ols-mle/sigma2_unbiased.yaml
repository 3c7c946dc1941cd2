title: {pt: A variância sem viés, en: The unbiased variance}
statement:
  pt: |
    Escreva `sigma2_unbiased(X, y)`, que ajusta o modelo e devolve o número
    $s^2 = \mathrm{RSS}(\hat\beta)/(N - p - 1)$. Lembre que $p$ conta só os atributos, sem a coluna
    de uns.
  en: |
    Write `sigma2_unbiased(X, y)`, which fits the model and returns the number
    $s^2 = \mathrm{RSS}(\hat\beta)/(N - p - 1)$. Remember that $p$ counts only the attributes, not
    the column of ones.
signature: sigma2_unbiased(X, y)
topics: [variance-estimates]
requires: [normal_equations, rss, sigma2_mle]
reference: gaussian.sigma2_unbiased
cases:
  generator: cases.regression.problem
  public: [{n: 5, p: 1}, {n: 7, p: 2}]
  hidden: [{n: 6, p: 1}, {n: 9, p: 2}, {n: 13, p: 4}, {n: 30, p: 3}]
tolerance: {relative: 1e-6, absolute: 1e-9}
