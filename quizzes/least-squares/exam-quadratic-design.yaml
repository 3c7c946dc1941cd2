type: parts
title: {pt: Uma parábola em forma matricial, en: A parabola in matrix form}
topics: [design-matrix, rss, exam-matrices]
difficulty: medium
reserved: true
values:
  x: np.sort(rng.choice([-3, -2, -1, 2, 3, 4], 4, replace=False))
  b: rng.choice([-3, -2, 2, 3, 4], 3, replace=False)
  design: np.vander(x, 3, increasing=True)
  errors: rng.choice([-3, -2, -1, 1, 2, 4], 4)
  y: design @ b + errors
require:
  - errors.sum() != 0
  - errors.std() > 1
prompt:
  pt: O modelo $g(x) = \beta_0 + \beta_1 x + \beta_2 x^2$ é escrito como $X\beta$ para os dados da tabela, com $\beta = (\beta_0, \beta_1, \beta_2)^\top$.
  en: The model $g(x) = \beta_0 + \beta_1 x + \beta_2 x^2$ is written as $X\beta$ for the data in the table, with $\beta = (\beta_0, \beta_1, \beta_2)^\top$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: X
    prompt:
      pt: Escreva a matriz de projeto $X$, com as linhas na ordem da tabela.
      en: Write the design matrix $X$, with its rows in the order of the table.
    key: design
    decimals: 0
    mistakes:
      - id: columns-reversed
        value: design[:, ::-1]
        hint:
          pt: As colunas seguem a ordem dos coeficientes, a começar pelo intercepto.
          en: The columns follow the order of the coefficients, starting with the intercept.
    explanation:
      pt: Cada linha é $(1, x_i, x_i^2)$. O modelo é curvo em $x$, mas linear em $\beta$.
      en: Each row is $(1, x_i, x_i^2)$. The model is curved in $x$, but linear in $\beta$.
  - type: numbers
    name: residuals
    prompt:
      pt: Calcule o vetor de resíduos para $\beta = (<<b>>)^\top$.
      en: Compute the vector of residuals for $\beta = (<<b>>)^\top$.
    columns: [$e_1$, $e_2$, $e_3$, $e_4$]
    key: y - X @ b
    decimals: 0
    mistakes:
      - id: opposite-sign
        value: -errors
        hint:
          pt: O resíduo é o observado menos o previsto.
          en: A residual is the observed value minus the prediction.
    explanation:
      pt: $X\beta = (<<design @ b>>)^\top$, e $y - X\beta = (<<errors>>)^\top$.
      en: $X\beta = (<<design @ b>>)^\top$, and $y - X\beta = (<<errors>>)^\top$.
  - type: numeric
    prompt:
      pt: Mantidos $\beta_1$ e $\beta_2$, qual é o menor RSS que se obtém mudando só $\beta_0$?
      en: With $\beta_1$ and $\beta_2$ unchanged, what is the smallest RSS that can be reached by changing only $\beta_0$?
    key: ((residuals - residuals.mean()) ** 2).sum()
    decimals: 2
    mistakes:
      - id: intercept-unchanged
        value: errors @ errors
        hint: {pt: Esse é o RSS antes de mudar o intercepto., en: That is the RSS before the intercept is changed.}
    explanation:
      pt: O melhor $\beta_0$ zera a soma dos resíduos, tirando de cada um a média, $<<errors.mean():2>>$. Sobra $\mathrm{RSS} = <<4 * errors.var():2>>$.
      en: The best $\beta_0$ makes the residuals sum to zero, by taking their mean, $<<errors.mean():2>>$, from each. That leaves $\mathrm{RSS} = <<4 * errors.var():2>>$.
