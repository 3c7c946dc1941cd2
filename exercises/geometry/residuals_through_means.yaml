title: {pt: Retas que passam pelas médias, en: Lines through the means}
statement:
  pt: |
    Escreva `residuals_through_means(x, y, slope)`, que devolve os resíduos $e_i = y_i - \hat y_i$ da
    reta que tem inclinação `slope` e passa pelo ponto $(\bar x, \bar y)$. Os vetores `x` e `y` e o
    resultado têm forma `(N,)`. A inclinação é qualquer número, e não necessariamente a melhor.
  en: |
    Write `residuals_through_means(x, y, slope)`, which returns the residuals $e_i = y_i - \hat y_i$ of
    the line that has slope `slope` and goes through the point $(\bar x, \bar y)$. The vectors `x` and
    `y` and the result have shape `(N,)`. The slope is any number, and need not be the best.
signature: residuals_through_means(x, y, slope)
topics: [signed-residuals]
reference: geometry.residuals_through_means
cases:
  generator: cases.geometry.line
  public: [{n: 4, sign: -1}, {n: 5, sign: 0}]
  hidden: [{n: 5, sign: 1}, {n: 9, sign: 0}, {n: 16, sign: -1}]
