type: parts
title: {pt: O gradiente numa reta candidata, en: The gradient at a candidate line}
topics: [rss-gradient, signed-residuals, exam-matrices]
difficulty: medium
reserved: true
values:
  x: np.sort(rng.choice(np.arange(1, 8), 4, replace=False))
  b: rng.integers(2, 7, 2)
  design: ref.ols.design_matrix(x)
  errors: rng.choice([-3, -2, -1, 1, 2, 4], 4)
  y: b[0] + b[1] * x + errors
  slopes: ref.geometry.rss_gradient(design, y, b)
require:
  - np.abs(slopes).min() > 1
  - errors.std() > 1
prompt:
  pt: Para os dados da tabela, considere a reta $\beta_0 + \beta_1 x$ com $\beta_0 = <<b[0]>>$ e $\beta_1 = <<b[1]>>$.
  en: For the data in the table, consider the line $\beta_0 + \beta_1 x$ with $\beta_0 = <<b[0]>>$ and $\beta_1 = <<b[1]>>$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: residuals
    prompt: {pt: 'Calcule os resíduos, na ordem da tabela.', en: 'Compute the residuals, in the order of the table.'}
    columns: [$e_1$, $e_2$, $e_3$, $e_4$]
    key: errors
    decimals: 0
    mistakes:
      - id: opposite-sign
        value: -errors
        hint:
          pt: O resíduo é o observado menos o previsto.
          en: A residual is the observed value minus the prediction.
    explanation: $y - X\beta = (<<errors>>)^\top$.
  - type: numbers
    name: gradient
    prompt: {pt: Calcule o gradiente do RSS nesses coeficientes., en: Compute the gradient of RSS at those coefficients.}
    columns: [$\partial/\partial\beta_0$, $\partial/\partial\beta_1$]
    key: -2 * design.T @ residuals
    decimals: 0
    mistakes:
      - id: opposite-sign
        value: -slopes
        hint:
          pt: Pela regra da cadeia, a derivada do resíduo traz um sinal de menos.
          en: By the chain rule, the derivative of the residual brings a minus sign.
      - id: no-factor-two
        value: slopes / 2
        hint: {pt: A derivada de um quadrado traz um fator 2., en: The derivative of a square brings a factor of 2.}
    explanation:
      pt: O gradiente é $-2X^\top e = (<<slopes:0>>)^\top$.
      en: The gradient is $-2X^\top e = (<<slopes:0>>)^\top$.
  - type: numeric
    prompt:
      pt: Mantido $\beta_0$, que valor de $\beta_1$ minimiza o RSS?
      en: With $\beta_0$ unchanged, which value of $\beta_1$ minimises RSS?
    key: b[1] - gradient[1] / (2 * x @ x)
    decimals: 3
    tolerance: 0.001
    mistakes:
      - id: intercept-refitted
        value: ref.ols.coefficients(design, y)[1]
        hint:
          pt: Essa é a inclinação quando o intercepto também muda.
          en: That is the slope when the intercept changes too.
    explanation:
      pt: Somar $t$ a $\beta_1$ soma $2t\sum_i x_i^2 = <<2 * x @ x>>t$ à derivada em $\beta_1$, que se anula em $\beta_1 \approx <<x @ (y - b[0]) / (x @ x):3>>$.
      en: Adding $t$ to $\beta_1$ adds $2t\sum_i x_i^2 = <<2 * x @ x>>t$ to the derivative in $\beta_1$, which is zero at $\beta_1 \approx <<x @ (y - b[0]) / (x @ x):3>>$.
