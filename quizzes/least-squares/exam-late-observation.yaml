type: numeric
title: {pt: Uma observação que chegou depois, en: An observation that came late}
topics: [normal-equations, exam-line]
difficulty: medium
reserved: true
values:
  n: rng.integers(5, 9)
  x: rng.integers(1, 8, n)
  y: np.rint(rng.uniform(3, 9) + rng.uniform(1, 3) * x + rng.normal(0, 1.5, n)).astype(int)
  sx: x.sum()
  sxx: x @ x
  sy: y.sum()
  sxy: x @ y
  u: rng.integers(8, 12)
  v: rng.integers(6, 14)
  top: (n + 1) * (sxy + u * v) - (sx + u) * (sy + v)
  bottom: (n + 1) * (sxx + u**2) - (sx + u) ** 2
require:
  - x.std() > 1.2
  - abs(top / bottom) > 0.15
  - bottom > sxx + u**2
prompt:
  pt: |
    De <<n>> observações, guardaram-se apenas as somas

    $$\sum_i x_i = <<sx>>, \quad \sum_i x_i^2 = <<sxx>>, \quad \sum_i y_i = <<sy>>, \quad \sum_i x_i y_i = <<sxy>>.$$

    Chega mais uma, com $x = <<u>>$ e $y = <<v>>$. Qual é a inclinação da reta de mínimos quadrados, com intercepto, ajustada a todas elas?
  en: |
    Of <<n>> observations, only these sums were kept:

    $$\sum_i x_i = <<sx>>, \quad \sum_i x_i^2 = <<sxx>>, \quad \sum_i y_i = <<sy>>, \quad \sum_i x_i y_i = <<sxy>>.$$

    One more arrives, with $x = <<u>>$ and $y = <<v>>$. What is the slope of the least-squares line, with an intercept, fitted to them all?
key: ref.ols.coefficients(ref.ols.design_matrix(np.append(x, u)), np.append(y, v))[1]
decimals: 2
tolerance: 0.02
mistakes:
  - id: no-intercept
    value: (sxy + u * v) / (sxx + u**2)
    hint:
      pt: Essa é a inclinação de uma reta que passa pela origem.
      en: That is the slope of a line through the origin.
  - id: count-not-updated
    value: (top - sxy - u * v) / (bottom - sxx - u**2)
    hint: {pt: O número de observações também aumenta., en: The number of observations goes up too.}
explanation:
  pt: Com as somas atualizadas e $N = <<n + 1>>$, $\hat\beta_1 = \frac{N\sum x_i y_i - \sum x_i \sum y_i}{N\sum x_i^2 - (\sum x_i)^2} = \frac{<<top>>}{<<bottom>>} \approx <<top / bottom:2>>$.
  en: With the sums updated and $N = <<n + 1>>$, $\hat\beta_1 = \frac{N\sum x_i y_i - \sum x_i \sum y_i}{N\sum x_i^2 - (\sum x_i)^2} = \frac{<<top>>}{<<bottom>>} \approx <<top / bottom:2>>$.
