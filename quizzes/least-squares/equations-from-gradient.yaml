type: parts
title: {pt: Do gradiente às equações normais, en: From the gradient to the normal equations}
topics: [normal-equations, rss-gradient]
difficulty: hard
gives_away: [balanced-residuals, closed-form, gradient-by-hand, intercept-from-system]
values:
  x: rng.choice(7, 5, replace=False)
  y: rng.integers(2, 6) + 2 * x + rng.integers(-2, 3, 5)
  sx: x.sum()
  sy: y.sum()
  sxx: x @ x
  sxy: x @ y
prompt:
  pt: 'Seja $\mathrm{RSS} = \sum_{i=1}^N (y_i - \beta_0 - \beta_1 x_i)^2$. Abrevie as somas: $A = \sum_i x_i$, $B = \sum_i y_i$, $C = \sum_i x_i^2$ e $D = \sum_i x_i y_i$.'
  en: 'Let $\mathrm{RSS} = \sum_{i=1}^N (y_i - \beta_0 - \beta_1 x_i)^2$. Abbreviate the sums: $A = \sum_i x_i$, $B = \sum_i y_i$, $C = \sum_i x_i^2$ and $D = \sum_i x_i y_i$.'
parts:
  - type: formula
    name: first
    prompt:
      pt: Escreva $\partial\,\mathrm{RSS}/\partial\beta_0$, sem descartar fatores constantes, em função de $N$, $A$, $B$, $\beta_0$ e $\beta_1$.
      en: Write $\partial\,\mathrm{RSS}/\partial\beta_0$, dropping no constant factor, in terms of $N$, $A$, $B$, $\beta_0$ and $\beta_1$.
    variables: {N: [3, 12], A: [5, 20], B: [5, 40], beta0: [-3, 3], beta1: [-3, 3]}
    key: -2*(B - N*beta0 - A*beta1)
    mistakes:
      - id: intercept-once
        value: -2*(B - beta0 - A*beta1)
        hint:
          pt: O intercepto aparece em cada uma das N parcelas.
          en: The intercept appears in each of the N terms.
      - id: opposite-sign
        value: 2*(B - N*beta0 - A*beta1)
        hint:
          pt: A derivada do resíduo em relação ao intercepto é −1.
          en: The derivative of the residual with respect to the intercept is −1.
    explanation: $-2\sum_i (y_i - \beta_0 - \beta_1 x_i) = -2(B - N\beta_0 - A\beta_1)$
  - type: formula
    name: second
    prompt:
      pt: Faça o mesmo para $\partial\,\mathrm{RSS}/\partial\beta_1$, em função de $A$, $C$, $D$, $\beta_0$ e $\beta_1$.
      en: Do the same for $\partial\,\mathrm{RSS}/\partial\beta_1$, in terms of $A$, $C$, $D$, $\beta_0$ and $\beta_1$.
    variables: {A: [5, 20], C: [30, 90], D: [10, 90], beta0: [-3, 3], beta1: [-3, 3]}
    key: -2*(D - A*beta0 - C*beta1)
    mistakes:
      - id: square-of-sum
        value: -2*(D - A*beta0 - A^2*beta1)
        hint:
          pt: A soma dos quadrados não é o quadrado da soma.
          en: The sum of the squares is not the square of the sum.
      - id: opposite-sign
        value: 2*(D - A*beta0 - C*beta1)
        hint:
          pt: A derivada do resíduo em relação à inclinação é −x.
          en: The derivative of the residual with respect to the slope is −x.
    explanation: $-2\sum_i x_i(y_i - \beta_0 - \beta_1 x_i) = -2(D - A\beta_0 - C\beta_1)$
  - type: numbers
    name: fit
    prompt:
      pt: Anule as duas derivadas e resolva o sistema para $N = 5$, $A = <<sx>>$, $B = <<sy>>$, $C = <<sxx>>$ e $D = <<sxy>>$.
      en: Set both derivatives to zero and solve the system for $N = 5$, $A = <<sx>>$, $B = <<sy>>$, $C = <<sxx>>$ and $D = <<sxy>>$.
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: |
      origin, *units = np.array([
          [first(N=5, A=sx, B=sy, beta0=a, beta1=b), second(A=sx, C=sxx, D=sxy, beta0=a, beta1=b)]
          for a, b in [(0, 0), (1, 0), (0, 1)]
      ])
      np.linalg.solve((units - origin).T, -origin)
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: solved-apart
        value: '[sy / 5, sxy / sxx]'
        hint:
          pt: 'Cada equação tem as duas incógnitas: resolva-as juntas.'
          en: 'Each equation has both unknowns: solve them together.'
    explanation:
      pt: O sistema é $5\beta_0 + <<sx>>\beta_1 = <<sy>>$ e $<<sx>>\beta_0 + <<sxx>>\beta_1 = <<sxy>>$, isto é, $X^\top X\beta = X^\top y$.
      en: The system is $5\beta_0 + <<sx>>\beta_1 = <<sy>>$ and $<<sx>>\beta_0 + <<sxx>>\beta_1 = <<sxy>>$, that is, $X^\top X\beta = X^\top y$.
  - type: single
    prompt:
      pt: Qual ponto pertence à reta ajustada, quaisquer que sejam os dados?
      en: Which point lies on the fitted line, whatever the data?
    options:
      - text: $(A/N,\ B/N)$
        truth: true
        evidence: np.allclose(fit, np.polyfit(x, y, 1)[::-1]) and np.isclose(fit @ [1, sx / 5], sy / 5)
        explanation:
          pt: 'Divida a primeira equação por $N$: a reta passa pelas médias.'
          en: 'Divide the first equation by $N$: the line passes through the means.'
      - text: $(A,\ B)$
        truth: false
        mistake: intercept-once
        explanation:
          pt: A soma das previsões tem $N$ interceptos, e não um.
          en: The sum of the predictions has $N$ intercepts, not one.
      - text: $(C/N,\ D/N)$
        truth: false
        explanation:
          pt: Na segunda equação, o intercepto multiplica $A$, e não $N$.
          en: In the second equation, the intercept multiplies $A$, not $N$.
