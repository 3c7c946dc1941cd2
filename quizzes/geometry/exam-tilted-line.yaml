type: numeric
title: {pt: Girando a reta, en: Tilting the line}
topics: [orthogonal-residuals, signed-residuals, exam-geometry]
difficulty: hard
reserved: true
values:
  least: {value: 'rng.uniform(20, 90)', decimals: 1}
  sxx: rng.integers(20, 70)
  slope: {value: 'rng.uniform(1.2, 3)', decimals: 1}
  turn: {value: 'rng.choice([-0.8, -0.6, -0.4, 0.4, 0.5, 0.7])', decimals: 1}
  other: {value: slope + turn, decimals: 1}
prompt:
  pt: A reta de mínimos quadrados, com intercepto, tem inclinação <<slope>> e $\mathrm{RSS} = <<least>>$, em dados com $\sum_i (x_i - \bar x)^2 = <<sxx>>$. Qual é o RSS da reta que passa por $(\bar x, \bar y)$ com inclinação <<other>>?
  en: The least-squares line, with an intercept, has slope <<slope>> and $\mathrm{RSS} = <<least>>$, on data with $\sum_i (x_i - \bar x)^2 = <<sxx>>$. What is the RSS of the line through $(\bar x, \bar y)$ with slope <<other>>?
key: |
  # Three points with these sums.
  x = np.sqrt(sxx / 2) * np.array([-1, 0, 1])
  y = slope * x + np.sqrt(least / 6) * np.array([1, -2, 1])
  (ref.geometry.residuals_through_means(x, y, other) ** 2).sum()
decimals: 2
tolerance: 0.01
mistakes:
  - id: equally-good
    value: least
    hint:
      pt: Passar pelas médias não torna duas retas igualmente boas.
      en: Going through the means does not make two lines equally good.
  - id: distance-not-squared
    value: least + abs(turn) * sxx
    hint: {pt: A mudança de inclinação entra ao quadrado., en: The change of slope enters squared.}
  - id: difference-of-squares
    value: least + abs(other**2 - slope**2) * sxx
    hint:
      pt: O que conta é o quadrado da diferença, e não a diferença dos quadrados.
      en: What counts is the square of the difference, not the difference of the squares.
explanation:
  pt: As predições mudam em $<<turn>>\,(x_i - \bar x)$, um vetor ortogonal aos resíduos. Por Pitágoras, $\mathrm{RSS} = <<least>> + <<abs(turn):1>>^2 \cdot <<sxx>> = <<least + turn**2 * sxx:2>>$.
  en: The predictions change by $<<turn>>\,(x_i - \bar x)$, a vector orthogonal to the residuals. By Pythagoras, $\mathrm{RSS} = <<least>> + <<abs(turn):1>>^2 \cdot <<sxx>> = <<least + turn**2 * sxx:2>>$.
