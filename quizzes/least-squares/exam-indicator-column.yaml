type: parts
title: {pt: Um atributo que vale 0 ou 1, en: An attribute that is 0 or 1}
topics: [normal-equations, design-matrix, exam-matrices]
difficulty: medium
reserved: true
values:
  x: rng.permutation([0, 0, 1, 1, rng.integers(2)])
  y: rng.integers(4, 12, 5) + x * rng.integers(4, 9)
  design: ref.ols.design_matrix(x)
  best: ref.ols.coefficients(design, y)
require:
  - best[1] > 2
  - ref.ols.rss(design, y, best) > 2
prompt:
  pt: A tabela dá as vendas de uma loja, $y$, em cinco dias, com promoção ($x = 1$) ou sem ($x = 0$). Ajusta-se $\beta_0 + \beta_1 x$ por mínimos quadrados, com a coluna de uns em primeiro lugar em $X$.
  en: The table gives the sales of a shop, $y$, on five days, with a promotion ($x = 1$) or without ($x = 0$). The model $\beta_0 + \beta_1 x$ is fitted by least squares, with the column of ones first in $X$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: gram
    prompt: {pt: Calcule $X^\top X$., en: Compute $X^\top X$.}
    key: design.T @ design
    decimals: 0
    mistakes:
      - id: square-of-sum
        value: '[[5, x.sum()], [x.sum(), x.sum() ** 2]]'
        hint:
          pt: A última entrada é a soma dos quadrados, e não o quadrado da soma.
          en: The last entry is the sum of the squares, and not the square of the sum.
    explanation:
      pt: As entradas são $N = 5$, $\sum_i x_i = <<x.sum()>>$, fora da diagonal, e $\sum_i x_i^2 = <<x.sum()>>$.
      en: The entries are $N = 5$, $\sum_i x_i = <<x.sum()>>$, off the diagonal, and $\sum_i x_i^2 = <<x.sum()>>$.
  - type: numbers
    name: beta
    prompt: {pt: Resolva as equações normais., en: Solve the normal equations.}
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.linalg.solve(gram, design.T @ y)
    decimals: 2
    tolerance: 0.01
    mistakes:
      - id: two-means
        value: '[best[0], best.sum()]'
        hint:
          pt: A inclinação é a diferença entre as médias, e não a média com promoção.
          en: The slope is the difference between the means, and not the mean with a promotion.
    explanation:
      pt: 'Com $X^\top y = (<<design.T @ y:0>>)^\top$, vem $\hat\beta \approx (<<best:2>>)^\top$: a média sem promoção e a diferença entre as duas médias.'
      en: 'With $X^\top y = (<<design.T @ y:0>>)^\top$, $\hat\beta \approx (<<best:2>>)^\top$: the mean with no promotion, and the difference between the two means.'
  - type: numeric
    prompt: {pt: Calcule o RSS desse ajuste., en: Compute the RSS of that fit.}
    key: ref.ols.rss(design, y, beta)
    decimals: 2
    tolerance: 0.05
    mistakes:
      - id: total-sum
        value: 5 * y.var()
        hint:
          pt: Os desvios foram medidos a partir da média geral, e não dos valores ajustados.
          en: The deviations are measured from the overall mean, and not from the fitted values.
    explanation:
      pt: Os resíduos são $(<<y - design @ best:2>>)$, e os seus quadrados somam <<ref.ols.rss(design, y, best):2>>.
      en: The residuals are $(<<y - design @ best:2>>)$, and their squares add up to <<ref.ols.rss(design, y, best):2>>.
