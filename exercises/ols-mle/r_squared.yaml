title: {pt: O coeficiente de determinação, en: The coefficient of determination}
statement:
  pt: |
    Escreva `r_squared(y, y_hat)`, que recebe dois vetores de forma `(N,)` e devolve
    $R^2 = 1 - \mathrm{RSS}/\mathrm{TSS}$, com $\mathrm{RSS} = \sum_i (y_i - \hat y_i)^2$ e
    $\mathrm{TSS} = \sum_i (y_i - \bar y)^2$. As predições podem vir de qualquer modelo, inclusive de
    um pior do que a média, e nesse caso $R^2$ é negativo. Suponha que `y` não seja constante.
  en: |
    Write `r_squared(y, y_hat)`, which takes two vectors of shape `(N,)` and returns
    $R^2 = 1 - \mathrm{RSS}/\mathrm{TSS}$, with $\mathrm{RSS} = \sum_i (y_i - \hat y_i)^2$ and
    $\mathrm{TSS} = \sum_i (y_i - \bar y)^2$. The predictions can come from any model, even one that
    is worse than the mean, in which case $R^2$ is negative. Assume that `y` is not constant.
signature: r_squared(y, y_hat)
topics: [r-squared]
reference: ols.r_squared
cases:
  generator: cases.regression.predictions
  public: [{n: 5}, {n: 6, poor: true, below: -1.2}, {n: 4, exact: true}]
  hidden: [{n: 7}, {n: 9, poor: true, below: -1.2}, {n: 4, exact: true}, {n: 30}]
