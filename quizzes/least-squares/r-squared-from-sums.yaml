type: single
title: {pt: R² a partir das somas, en: R² from the sums}
topics: [r-squared]
difficulty: easy
values:
  n: rng.integers(8, 15)
  tss: rng.integers(200, 900)
  rss: int(tss * rng.uniform(0.2, 0.75))
  r2: {value: 1 - rss / tss, decimals: 2}
  unexplained: {value: rss / tss, decimals: 2}
  root: {value: np.sqrt(1 - rss / tss), decimals: 2}
  of_roots: {value: 1 - np.sqrt(rss / tss), decimals: 2}
  squared: {value: (1 - rss / tss) ** 2, decimals: 2}
  of_mean: {value: 1 - rss / n / tss, decimals: 2}
require: ['len({r2, unexplained, root, of_roots, squared, of_mean}) == 6']
prompt:
  pt: Uma reta ajustada ao consumo de energia de <<n>> casas tem $\sum_i (y_i - \hat y_i)^2 = <<rss>>$ e $\sum_i (y_i - \bar y)^2 = <<tss>>$. Quanto vale o $R^2$, com duas casas decimais?
  en: A line fitted to the energy use of <<n>> houses has $\sum_i (y_i - \hat y_i)^2 = <<rss>>$ and $\sum_i (y_i - \bar y)^2 = <<tss>>$. What is $R^2$, to two decimal places?
pick: {count: 4}
options:
  - text: <<r2>>
    truth: true
    evidence: abs(ref.ols.r_squared(np.array([-1, 1]) * np.sqrt(tss / 2), np.array([-1, 1]) * np.sqrt(tss / 2) + np.sqrt(rss / 2)) - r2) < 0.0051
    explanation: $1 - <<rss>>/<<tss>> \approx <<r2>>$.
  - text: <<unexplained>>
    truth: false
    mistake: unexplained-share
    explanation:
      pt: É $<<rss>>/<<tss>>$, a fração que a reta deixa sem explicar.
      en: That is $<<rss>>/<<tss>>$, the share that the line leaves unexplained.
  - text: <<root>>
    truth: false
    mistake: correlation-for-r-squared
    explanation:
      pt: É $\sqrt{R^2}$, o módulo da correlação.
      en: That is $\sqrt{R^2}$, the absolute value of the correlation.
  - text: <<of_roots>>
    truth: false
    mistake: ratio-of-norms
    explanation:
      pt: Compara as raízes das somas. O $R^2$ compara as próprias somas de quadrados.
      en: That compares the roots of the sums. $R^2$ compares the sums of squares themselves.
  - text: <<squared>>
    truth: false
    mistake: squared-twice
    explanation:
      pt: $1 - <<rss>>/<<tss>>$ já é o $R^2$, e não precisa ser elevado ao quadrado.
      en: $1 - <<rss>>/<<tss>>$ is already $R^2$, and needs no squaring.
  - text: <<of_mean>>
    truth: false
    mistake: mean-for-sum
    explanation:
      pt: Divide só a primeira soma por $N = <<n>>$, e assim compara uma média com uma soma.
      en: That divides just the first sum by $N = <<n>>$, and so compares a mean with a sum.
