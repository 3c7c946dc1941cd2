type: numeric
title: {pt: Resolvendo as equações normais, en: Solving the normal equations}
topics: [normal-equations, design-matrix, exam-line]
reserved: true
gives_away: [design-shape]
values:
  n: rng.integers(6, 12)
  x: rng.integers(1, 8, n)
  y: np.rint(rng.uniform(3, 9) + rng.uniform(1, 3) * x + rng.normal(0, 1.5, n)).astype(int)
  sx: x.sum()
  sxx: x @ x
  sy: y.sum()
  sxy: x @ y
  det: n * sxx - sx**2
require: ['x.std() > 1.2']
prompt:
  pt: |
    No ajuste de $\hat y = \hat\beta_0 + \hat\beta_1 x$ por mínimos quadrados, a primeira coluna de $X$ é a de uns, e

    $$X^\top X = \begin{pmatrix} <<n>> & <<sx>> \\ <<sx>> & <<sxx>> \end{pmatrix}, \qquad X^\top y = \begin{pmatrix} <<sy>> \\ <<sxy>> \end{pmatrix}.$$

    Quanto vale o intercepto $\hat\beta_0$?
  en: |
    In the least-squares fit of $\hat y = \hat\beta_0 + \hat\beta_1 x$, the first column of $X$ is the column of ones, and

    $$X^\top X = \begin{pmatrix} <<n>> & <<sx>> \\ <<sx>> & <<sxx>> \end{pmatrix}, \qquad X^\top y = \begin{pmatrix} <<sy>> \\ <<sxy>> \end{pmatrix}.$$

    What is the intercept $\hat\beta_0$?
key: ref.ols.coefficients(ref.ols.design_matrix(x), y)[0]
decimals: 2
tolerance: 0.03
mistakes:
  - id: slope-for-intercept
    value: (n * sxy - sx * sy) / det
    hint:
      pt: Esta é a inclinação. O intercepto é o coeficiente da coluna de uns.
      en: This is the slope. The intercept is the coefficient of the column of ones.
  - id: diagonal-only
    value: sy / n
    hint:
      pt: Esta é a média de y, que só seria o intercepto com x centrado. Os termos fora da diagonal também contam.
      en: This is the mean of y, which would be the intercept only with x centred. The terms off the diagonal count too.
  - id: inverse-signs
    value: (sxx * sy + sx * sxy) / det
    hint:
      pt: Na inversa de uma matriz 2 × 2, os termos fora da diagonal trocam de sinal.
      en: In the inverse of a 2 × 2 matrix, the terms off the diagonal change sign.
explanation:
  pt: |
    O sistema $X^\top X\hat\beta = X^\top y$ tem determinante $<<n>> \cdot <<sxx>> - <<sx>>^2 = <<det>>$. Pela regra de Cramer,

    $$\hat\beta_0 = \frac{<<sxx>> \cdot <<sy>> - <<sx>> \cdot <<sxy>>}{<<det>>} \approx <<(sxx * sy - sx * sxy) / det:2>>.$$
  en: |
    The system $X^\top X\hat\beta = X^\top y$ has determinant $<<n>> \cdot <<sxx>> - <<sx>>^2 = <<det>>$. By Cramer's rule,

    $$\hat\beta_0 = \frac{<<sxx>> \cdot <<sy>> - <<sx>> \cdot <<sxy>>}{<<det>>} \approx <<(sxx * sy - sx * sxy) / det:2>>.$$
