type: parts
title: {pt: 'As equações normais, à mão', en: 'The normal equations, by hand'}
topics: [normal-equations, design-matrix]
gives_away: [closed-form, intercept-from-system]
values:
  x: np.sort(rng.choice(7, 4, replace=False))
  y: rng.integers(3, 7) + 2 * x + rng.integers(-2, 3, 4)
  new: rng.integers(7, 10)
require:
  - abs(np.corrcoef(x, y)[0, 1]) < 0.999
prompt:
  pt: Queremos ajustar $\hat y = \beta_0 + \beta_1 x$ aos quatro pontos da tabela, por mínimos quadrados (MQO). A primeira coluna da matriz de projeto $X$ corresponde a $\beta_0$.
  en: We want to fit $\hat y = \beta_0 + \beta_1 x$ to the four points in the table by least squares (OLS). The first column of the design matrix $X$ goes with $\beta_0$.
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
parts:
  - type: numbers
    name: gram
    prompt: {pt: Calcule $X^\top X$., en: Find $X^\top X$.}
    key: '[[4, x.sum()], [x.sum(), x @ x]]'
    decimals: 0
    mistakes:
      - id: one-for-n
        value: '[[1, x.sum()], [x.sum(), x @ x]]'
        hint:
          pt: A coluna de uns vezes ela mesma soma um 1 por observação.
          en: The column of ones times itself adds a 1 for each observation.
      - id: square-of-sum
        value: '[[4, x.sum()], [x.sum(), x.sum()**2]]'
        hint: {pt: Eleve ao quadrado antes de somar., en: Square before you add.}
    explanation:
      pt: 'As entradas são os produtos internos das colunas: $N$, $\sum_i x_i$ (duas vezes) e $\sum_i x_i^2$.'
      en: 'The entries are the inner products of the columns: $N$, $\sum_i x_i$ (twice) and $\sum_i x_i^2$.'
  - type: numbers
    name: moments
    prompt: {pt: Calcule $X^\top y$., en: Find $X^\top y$.}
    columns: [{pt: 1ª entrada, en: First entry}, {pt: 2ª entrada, en: Second entry}]
    key: '[y.sum(), x @ y]'
    decimals: 0
    mistakes:
      - id: swapped
        value: '[x @ y, y.sum()]'
        hint:
          pt: A primeira entrada vem da coluna de uns.
          en: The first entry comes from the column of ones.
    explanation: $(\sum_i y_i,\ \sum_i x_i y_i)$
  - type: numbers
    name: fit
    prompt: {pt: Obtenha $\hat\beta$., en: Find $\hat\beta$.}
    columns: [$\hat\beta_0$, $\hat\beta_1$]
    key: np.linalg.solve(gram, np.ravel(moments))
    decimals: 2
    tolerance: 0.03
    mistakes:
      - id: diagonal-only
        value: '[y.mean(), x @ y / (x @ x)]'
        hint:
          pt: As entradas fora da diagonal também contam.
          en: The entries off the diagonal count too.
    explanation:
      pt: Resolva $X^\top X\hat\beta = X^\top y$. O determinante é <<np.linalg.det(gram):0>>.
      en: Solve $X^\top X\hat\beta = X^\top y$. The determinant is <<np.linalg.det(gram):0>>.
  - type: numeric
    prompt:
      pt: Qual é a previsão $\hat g(<<new>>)$ da reta para $x = <<new>>$?
      en: What is the line’s prediction $\hat g(<<new>>)$ at $x = <<new>>$?
    key: fit[0] + fit[1] * new
    decimals: 2
    mistakes:
      - id: no-intercept
        value: fit[1] * new
        hint: {pt: Falta o intercepto., en: The intercept is missing.}
    explanation: $\hat\beta_0 + <<new>>\,\hat\beta_1 \approx <<fit[0] + fit[1] * new:2>>$
