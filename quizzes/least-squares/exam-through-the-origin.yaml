type: numeric
title: {pt: Uma reta sem intercepto, en: A line with no intercept}
topics: [normal-equations, exam-line]
difficulty: medium
reserved: true
values:
  x: np.sort(rng.choice(np.arange(1, 10), 4, replace=False))
  y: np.rint(rng.uniform(2, 5) * x + rng.uniform(2, 6) + rng.normal(0, 1.5, 4)).astype(int)
  new: rng.integers(10, 15)
prompt:
  pt: A tabela dá o alongamento $y$ de uma mola sob a carga $x$. Ajusta-se $g(x) = \beta_1 x$, sem intercepto, por mínimos quadrados. Qual é a predição para $x = <<new>>$?
  en: The table gives the stretch $y$ of a spring under a load $x$. The model $g(x) = \beta_1 x$, with no intercept, is fitted by least squares. What does it predict for $x = <<new>>$?
table:
  - {header: $x$, values: x}
  - {header: $y$, values: y}
key: new * ref.ols.coefficients(x[:, None], y)[0]
decimals: 1
tolerance: 0.1
mistakes:
  - id: through-the-means
    value: new * y.sum() / x.sum()
    hint:
      pt: Sem intercepto, a reta não precisa passar pelas médias.
      en: With no intercept, the line need not go through the means.
  - id: centred-slope
    value: new * np.polyfit(x, y, 1)[0]
    hint:
      pt: Essa inclinação é a do modelo com intercepto.
      en: That slope belongs to the model with an intercept.
explanation:
  pt: Com uma só coluna, a equação normal dá $\hat\beta_1 = \sum_i x_i y_i / \sum_i x_i^2 = <<x @ y>>/<<x @ x>>$, e a predição é <<new * (x @ y) / (x @ x):2>>.
  en: With a single column, the normal equation gives $\hat\beta_1 = \sum_i x_i y_i / \sum_i x_i^2 = <<x @ y>>/<<x @ x>>$, and the prediction is <<new * (x @ y) / (x @ x):2>>.
