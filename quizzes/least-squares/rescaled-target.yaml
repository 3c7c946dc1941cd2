type: multiple
title: {pt: A mesma reta em outra unidade, en: The same line in another unit}
topics: [rss, r-squared, normal-equations]
difficulty: hard
values:
  k: rng.choice([3, 4, 5, 6, 8])
  # The evidence compares a fit before and after the change of unit.
  ratio: |
    X = ref.ols.design_matrix(np.arange(6))
    y = np.array([3, 5, 4, 8, 7, 11])
    def summary(y):
        beta = ref.ols.coefficients(X, y)
        return np.array([*beta, ref.ols.rss(X, y, beta), ref.ols.r_squared(y, X @ beta)])
    dict(zip(["intercept", "slope", "rss", "r2"], summary(k * y) / summary(y)))
prompt:
  pt: Uma reta de mínimos quadrados prevê o preço $y$ de um produto a partir do seu peso $x$, com intercepto e inclinação não nulos e $0 < R^2 < 1$. Os preços são convertidos para outra moeda, o que multiplica cada $y_i$ por <<k>>, e a reta é ajustada de novo. O que acontece?
  en: A least-squares line predicts a product's price $y$ from its weight $x$, with non-zero intercept and slope, and $0 < R^2 < 1$. The prices are converted to another currency, which multiplies each $y_i$ by <<k>>, and the line is fitted again. What happens?
pick: {count: 4, true: [1, 3]}
scoring: {rule: half-for-one-error}
options:
  - text: {pt: A inclinação é multiplicada por <<k>>., en: The slope is multiplied by <<k>>.}
    truth: true
    group: slope
    evidence: np.isclose(ratio["slope"], k)
    explanation: &linear
      pt: $\hat\beta = (X^\top X)^{-1} X^\top y$ é linear em $y$, de modo que os dois coeficientes são multiplicados por <<k>>.
      en: $\hat\beta = (X^\top X)^{-1} X^\top y$ is linear in $y$, so both coefficients are multiplied by <<k>>.
  - text: {pt: A inclinação é dividida por <<k>>., en: The slope is divided by <<k>>.}
    truth: false
    group: slope
    mistake: rescaled-attribute
    evidence: np.isclose(ratio["slope"], 1 / k)
    explanation:
      pt: Isso ocorreria se $x$, e não $y$, fosse multiplicado por <<k>>.
      en: That would happen if $x$, not $y$, were multiplied by <<k>>.
  - text: {pt: O intercepto é multiplicado por <<k>>., en: The intercept is multiplied by <<k>>.}
    truth: true
    group: intercept
    evidence: np.isclose(ratio["intercept"], k)
    explanation: *linear
  - text: {pt: O intercepto não se altera., en: The intercept is unchanged.}
    truth: false
    group: intercept
    mistake: intercept-has-no-unit
    evidence: np.isclose(ratio["intercept"], 1)
    explanation:
      pt: O intercepto é um preço previsto, e muda de moeda junto com $y$.
      en: The intercept is a predicted price, and changes currency along with $y$.
  - text: {pt: O RSS é multiplicado por <<k * k>>., en: The RSS is multiplied by <<k * k>>.}
    truth: true
    group: rss
    evidence: np.isclose(ratio["rss"], k**2)
    explanation: &squares
      pt: Cada resíduo é multiplicado por <<k>>, e o seu quadrado, por <<k * k>>.
      en: Each residual is multiplied by <<k>>, and its square by <<k * k>>.
  - text: {pt: O RSS é multiplicado por <<k>>., en: The RSS is multiplied by <<k>>.}
    truth: false
    group: rss
    mistake: not-squared
    evidence: np.isclose(ratio["rss"], k)
    explanation: *squares
  - text: {pt: O $R^2$ não se altera., en: $R^2$ is unchanged.}
    truth: true
    group: r2
    evidence: np.isclose(ratio["r2"], 1)
    explanation: &unitless
      pt: As duas somas de quadrados são multiplicadas por <<k * k>>, e a razão entre elas não muda.
      en: Both sums of squares are multiplied by <<k * k>>, and their ratio does not change.
  - text: {pt: O $R^2$ diminui., en: $R^2$ decreases.}
    truth: false
    group: r2
    mistake: r-squared-has-a-unit
    evidence: ratio["r2"] < 1 - 1e-9
    explanation: *unitless
