type: numeric
title: {pt: Uma derivada do RSS, en: A derivative of RSS}
topics: [rss-gradient]
values:
  x: np.sort(rng.choice(np.arange(1, 8), 4, replace=False))
  a: rng.integers(1, 5)
  b: rng.integers(2, 5)
  e: rng.choice([-3, -2, -1, 1, 2, 3], 4)
  y: a + b * x + e
require: ['x @ e != 0', 'x @ e != e.sum()', 'abs(x @ e) != 2 * abs(e.sum())']
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
prompt:
  pt: Para os pontos da tabela, seja $\mathrm{RSS}(\beta_0, \beta_1) = \sum_i (y_i - \beta_0 - \beta_1 x_i)^2$. Quanto vale $\partial\,\mathrm{RSS}/\partial\beta_1$ em $\beta_0 = <<a>>$ e $\beta_1 = <<b>>$?
  en: For the points in the table, let $\mathrm{RSS}(\beta_0, \beta_1) = \sum_i (y_i - \beta_0 - \beta_1 x_i)^2$. What is $\partial\,\mathrm{RSS}/\partial\beta_1$ at $\beta_0 = <<a>>$ and $\beta_1 = <<b>>$?
key: ref.geometry.rss_gradient(ref.ols.design_matrix(x), y, [a, b])[1]
decimals: 0
mistakes:
  - id: negated
    value: 2 * x @ e
    hint:
      pt: Aumentar β1 diminui o resíduo de cada ponto com x positivo. Reveja o sinal na regra da cadeia.
      en: Raising β1 lowers the residual of each point with positive x. Look again at the sign in the chain rule.
  - id: halved
    value: -x @ e
    hint:
      pt: Falta o fator 2 da derivada do quadrado.
      en: The factor 2 from differentiating the square is missing.
  - id: intercept-for-slope
    value: -2 * e.sum()
    hint:
      pt: Esta é a derivada em relação a β0. Na de β1, cada resíduo é multiplicado pelo seu x.
      en: This is the derivative with respect to β0. In that for β1, each residual is multiplied by its x.
explanation:
  pt: Os resíduos são $e = (<<e>>)$, e a derivada é $-2\sum_i x_i e_i = -2 \times (<<x @ e>>) = <<-2 * x @ e>>$. Como ela não é zero, essa não é a reta de mínimos quadrados.
  en: The residuals are $e = (<<e>>)$, and the derivative is $-2\sum_i x_i e_i = -2 \times (<<x @ e>>) = <<-2 * x @ e>>$. Since it is not zero, this is not the least-squares line.
