type: numeric
title: {pt: O RSS sem os resíduos, en: RSS without the residuals}
topics: [projection, orthogonal-residuals, exam-geometry]
difficulty: hard
reserved: true
values:
  design: ref.ols.design_matrix(rng.integers(1, 4) + np.arange(5))
  b: rng.integers(2, 6, 2)
  errors: np.convolve(rng.choice([-2, -1, 1, 2], 3), [1, -2, 1])
  y: (design @ b + errors).astype(int)
  yy: y @ y
  xy: (design.T @ y).astype(int)
prompt:
  pt: |
    De um ajuste de mínimos quadrados, restaram apenas

    $$y^\top y = <<yy>>, \qquad X^\top y = \begin{pmatrix} <<xy[0]>> \\ <<xy[1]>> \end{pmatrix}, \qquad \hat\beta = \begin{pmatrix} <<b[0]>> \\ <<b[1]>> \end{pmatrix}.$$

    Quanto vale o RSS desse ajuste?
  en: |
    All that is left of a least-squares fit is

    $$y^\top y = <<yy>>, \qquad X^\top y = \begin{pmatrix} <<xy[0]>> \\ <<xy[1]>> \end{pmatrix}, \qquad \hat\beta = \begin{pmatrix} <<b[0]>> \\ <<b[1]>> \end{pmatrix}.$$

    What is the RSS of that fit?
key: round(ref.ols.rss(design, y, ref.ols.coefficients(design, y)))
decimals: 0
mistakes:
  - id: fitted-length
    value: b @ xy
    hint:
      pt: Esse é o comprimento ao quadrado do vetor ajustado.
      en: That is the squared length of the fitted vector.
  - id: lost-term
    value: yy - 2 * b @ xy
    hint:
      pt: Ao expandir o quadrado, faltou o termo quadrático nos coeficientes.
      en: In expanding the square, the term that is quadratic in the coefficients was lost.
  - id: intercept-left-out
    value: yy - b[1] * xy[1]
    hint:
      pt: A coluna de uns também contribui para o ajuste.
      en: The column of ones contributes to the fit too.
explanation:
  pt: O resíduo $e$ é ortogonal a $\hat y$, de modo que $\mathrm{RSS} = e^\top y = y^\top y - \hat\beta^\top X^\top y = <<yy>> - <<b @ xy>> = <<yy - b @ xy>>$.
  en: The residual $e$ is orthogonal to $\hat y$, so $\mathrm{RSS} = e^\top y = y^\top y - \hat\beta^\top X^\top y = <<yy>> - <<b @ xy>> = <<yy - b @ xy>>$.
