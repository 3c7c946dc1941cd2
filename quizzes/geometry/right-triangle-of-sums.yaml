type: parts
title: {pt: O triângulo das somas de quadrados, en: The triangle of sums of squares}
topics: [orthogonal-residuals, r-squared]
gives_away: [orthogonality, r-squared-meaning]
values:
  n: rng.integers(10, 25)
  mean: rng.integers(3, 8)
  ff: n * mean**2 + rng.integers(70, 200)
  yy: ff + rng.integers(20, 60)
prompt:
  pt: Um ajuste de mínimos quadrados com intercepto, em $N = <<n>>$ observações, tem $\lVert y\rVert^2 = <<yy>>$, $\lVert\hat y\rVert^2 = <<ff>>$ e $\bar y = <<mean>>$.
  en: A least-squares fit with an intercept, on $N = <<n>>$ observations, has $\lVert y\rVert^2 = <<yy>>$, $\lVert\hat y\rVert^2 = <<ff>>$ and $\bar y = <<mean>>$.
parts:
  - type: numeric
    name: rss
    prompt: {pt: 'Quanto vale RSS?', en: 'What is RSS?'}
    key: yy - ff
    decimals: 0
    mistakes:
      - id: lengths-subtracted
        value: (np.sqrt(yy) - np.sqrt(ff))**2
        hint:
          pt: 'Os dois vetores não são paralelos: desenhe o triângulo.'
          en: 'The two vectors are not parallel: draw the triangle.'
    explanation:
      pt: O resíduo é ortogonal a $\hat y$, logo $\lVert y\rVert^2 = \lVert\hat y\rVert^2 + \mathrm{RSS}$.
      en: The residual is orthogonal to $\hat y$, so $\lVert y\rVert^2 = \lVert\hat y\rVert^2 + \mathrm{RSS}$.
  - type: numeric
    name: tss
    prompt:
      pt: Qual seria a RSS do melhor modelo constante?
      en: What would the RSS of the best constant model be?
    key: yy - n * mean**2
    decimals: 0
    mistakes:
      - id: mean-once
        value: yy - mean**2
        hint:
          pt: O vetor de previsões repete a média N vezes.
          en: The vector of predictions repeats the mean N times.
    explanation:
      pt: Ele projeta $y$ sobre a coluna de uns, e essa projeção tem norma ao quadrado $N\bar y^2$. Sobra $<<yy>> - <<n * mean**2:0>>$.
      en: It projects $y$ onto the column of ones, and that projection has squared norm $N\bar y^2$. What is left is $<<yy>> - <<n * mean**2:0>>$.
  - type: numeric
    name: share
    prompt:
      pt: Qual é o $R^2$ do ajuste original, de 0 a 1?
      en: What is the $R^2$ of the original fit, from 0 to 1?
    key: 1 - rss / tss
    decimals: 2
    mistakes:
      - id: not-centred
        value: ff / yy
        hint:
          pt: R² compara o ajuste com a média, e não com zero.
          en: R² compares the fit with the mean, not with zero.
      - id: unexplained-share
        value: rss / tss
        hint: {pt: Essa é a fração não explicada., en: That is the unexplained share.}
    explanation: $1 - <<rss:0>>/<<tss:0>> \approx <<share:3>>$
