type: parts
title: {pt: Uma reta pela origem, en: A line through the origin}
topics: [normal-equations, signed-residuals]
gives_away: [column-of-ones]
values:
  x: np.sort(rng.choice(np.arange(1, 7), 3, replace=False))
  y: rng.integers(3, 8) + x + rng.integers(-1, 2, 3)
prompt:
  pt: A classe de modelos $g(x) = \beta x$ não tem intercepto. Sejam $A = \sum_i x_i^2 > 0$, $B = \sum_i x_i y_i$ e $C = \sum_i y_i^2$.
  en: The class of models $g(x) = \beta x$ has no intercept. Let $A = \sum_i x_i^2 > 0$, $B = \sum_i x_i y_i$ and $C = \sum_i y_i^2$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: formula
    name: loss
    prompt:
      pt: Escreva $\mathrm{RSS}(\beta)$ em função de $A$, $B$, $C$ e $\beta$.
      en: Write $\mathrm{RSS}(\beta)$ in terms of $A$, $B$, $C$ and $\beta$.
    variables: {A: [10, 30], B: [-15, 15], C: [30, 90], beta: [-3, 3]}
    key: C - 2*beta*B + beta^2*A
    mistakes:
      - id: lost-two
        value: C - beta*B + beta^2*A
        hint:
          pt: O termo cruzado de um quadrado aparece duas vezes.
          en: The cross term of a square appears twice.
    explanation:
      pt: Some $(y_i - \beta x_i)^2 = y_i^2 - 2\beta x_i y_i + \beta^2 x_i^2$.
      en: Add up $(y_i - \beta x_i)^2 = y_i^2 - 2\beta x_i y_i + \beta^2 x_i^2$.
  - type: numeric
    name: slope
    prompt:
      pt: Qual $\beta$ minimiza RSS nos dados da tabela?
      en: Which $\beta$ minimises RSS on the data in the table?
    key: |
      left, middle, right = (loss(A=x @ x, B=x @ y, C=y @ y, beta=b) for b in (-1, 0, 1))
      (left - right) / (2 * (left - 2 * middle + right))
    decimals: 3
    mistakes:
      - id: with-intercept
        value: np.polyfit(x, y, 1)[0]
        hint:
          pt: Essa é a inclinação da reta com intercepto.
          en: That is the slope of the line with an intercept.
      - id: through-the-means
        value: y.sum() / x.sum()
        hint:
          pt: Sem intercepto, a melhor reta não precisa passar pelas médias.
          en: With no intercept, the best line need not pass through the means.
    explanation:
      pt: A derivada $2\beta A - 2B$ se anula em $B/A = <<x @ y:0>>/<<x @ x:0>>$.
      en: The derivative $2\beta A - 2B$ vanishes at $B/A = <<x @ y:0>>/<<x @ x:0>>$.
  - type: numeric
    name: left_over
    prompt:
      pt: Quanto vale a soma dos resíduos $y_i - \hat y_i$ desse ajuste?
      en: What is the sum of the residuals $y_i - \hat y_i$ of that fit?
    key: y.sum() - slope * x.sum()
    decimals: 2
    mistakes:
      - id: always-zero
        value: '0'
        hint:
          pt: A soma nula vem da derivada no intercepto, que aqui não existe.
          en: A zero sum comes from the derivative in the intercept, and here there is none.
    explanation:
      pt: É $\sum_i y_i - \hat\beta\sum_i x_i \approx <<left_over:2>>$. Sem a coluna de uns, nenhuma equação normal a obriga a ser zero.
      en: It is $\sum_i y_i - \hat\beta\sum_i x_i \approx <<left_over:2>>$. Without the column of ones, no normal equation forces it to be zero.
