type: true-false
title: {pt: O alvo em outra unidade, en: The target in another unit}
topics: [variance-estimates, exam-variance]
difficulty: medium
reserved: true
values:
  n: rng.integers(12, 30)
  p: rng.integers(2, 6)
  X: ref.ols.design_matrix(rng.normal(size=(n, p)))
  y: rng.normal(size=n)
  k: rng.choice([3, 4, 5, 10, 12])
  measured: |
    def measure(X, y):
        beta, variance = ref.gaussian.fit(X, y)
        return {
            "mle": variance,
            "unbiased": ref.gaussian.sigma2_unbiased(X, y),
            "peak": ref.gaussian.log_likelihood(X, y, beta, variance),
        }
    measure(X, y), measure(X, k * y)
  old: measured[0]
  new: measured[1]
  free: n - p - 1
  naive: n - p
  square: k**2
prompt:
  pt: Um modelo linear gaussiano, com intercepto, $p = <<p>>$ atributos e posto completo, é ajustado a $N = <<n>>$ observações, com $\mathrm{RSS} > 0$. Sejam $\hat\sigma^2$ a estimativa de máxima verossimilhança da variância e $s^2$ a não viesada. Depois, uma mudança de unidade multiplica cada $y_i$ por <<k>>, e o ajuste é refeito.
  en: A Gaussian linear model with an intercept, $p = <<p>>$ attributes and full column rank is fitted to $N = <<n>>$ observations, with $\mathrm{RSS} > 0$. Let $\hat\sigma^2$ be the maximum-likelihood estimate of the variance, and $s^2$ the unbiased one. A change of unit then multiplies each $y_i$ by <<k>>, and the fit is done again.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: O valor de $\hat\sigma^2$ fica multiplicado por <<square>>.
      en: The value of $\hat\sigma^2$ is multiplied by <<square>>.
    truth: true
    group: mle
    explanation:
      pt: Cada resíduo é multiplicado por <<k>>, e o RSS, pelo quadrado disso.
      en: Each residual is multiplied by <<k>>, and RSS by the square of that.
    evidence: np.isclose(new["mle"] / old["mle"], square)
  - text:
      pt: O valor de $\hat\sigma^2$ fica multiplicado por <<k>>.
      en: The value of $\hat\sigma^2$ is multiplied by <<k>>.
    truth: false
    group: mle
    mistake: sigma-for-variance
    explanation:
      pt: Cada resíduo é multiplicado por <<k>>, e o RSS, pelo quadrado disso.
      en: Each residual is multiplied by <<k>>, and RSS by the square of that.
    evidence: np.isclose(new["mle"] / old["mle"], k)
  - text:
      pt: A diferença $s^2 - \hat\sigma^2$ muda com a unidade.
      en: The difference $s^2 - \hat\sigma^2$ changes with the unit.
    truth: true
    group: gap
    explanation:
      pt: As duas estimativas são multiplicadas por <<square>>, e a diferença também. É a razão que não muda.
      en: Both estimates are multiplied by <<square>>, and so is their difference. It is their ratio that does not change.
    evidence: np.isclose((new["unbiased"] - new["mle"]) / (old["unbiased"] - old["mle"]), square)
  - text:
      pt: A diferença $s^2 - \hat\sigma^2$ fica como estava.
      en: The difference $s^2 - \hat\sigma^2$ stays as it was.
    truth: false
    group: gap
    mistake: difference-for-ratio
    explanation:
      pt: As duas estimativas são multiplicadas por <<square>>, e a diferença também. É a razão que não muda.
      en: Both estimates are multiplied by <<square>>, and so is their difference. It is their ratio that does not change.
    evidence: np.isclose((new["unbiased"] - new["mle"]) / (old["unbiased"] - old["mle"]), 1)
  - text:
      pt: A log-verossimilhança máxima diminui em $<<n>>\ln <<k>>$.
      en: The maximum log-likelihood goes down by $<<n>>\ln <<k>>$.
    truth: true
    group: peak
    explanation:
      pt: O termo dos resíduos não muda, e $-N\ln\hat\sigma$ cai $N\ln <<k>>$.
      en: The term of the residuals does not change, and $-N\ln\hat\sigma$ falls by $N\ln <<k>>$.
    evidence: np.isclose(old["peak"] - new["peak"], n * np.log(k))
  - text:
      pt: A log-verossimilhança máxima diminui em $<<n>>\ln <<square>>$.
      en: The maximum log-likelihood goes down by $<<n>>\ln <<square>>$.
    truth: false
    group: peak
    mistake: no-half
    explanation:
      pt: O termo dos resíduos não muda, e $-N\ln\hat\sigma$ cai $N\ln <<k>>$.
      en: The term of the residuals does not change, and $-N\ln\hat\sigma$ falls by $N\ln <<k>>$.
    evidence: np.isclose(old["peak"] - new["peak"], n * np.log(square))
  - text:
      pt: Nos dois ajustes, $\hat\sigma^2/s^2 = <<free>>/<<n>>$.
      en: In both fits, $\hat\sigma^2/s^2 = <<free>>/<<n>>$.
    truth: true
    group: divisor
    explanation:
      pt: A razão é $(N - p - 1)/N$, pois o intercepto também é estimado.
      en: The ratio is $(N - p - 1)/N$, since the intercept is estimated too.
    evidence: np.isclose(new["mle"] / new["unbiased"], free / n)
  - text:
      pt: Nos dois ajustes, $\hat\sigma^2/s^2 = <<naive>>/<<n>>$.
      en: In both fits, $\hat\sigma^2/s^2 = <<naive>>/<<n>>$.
    truth: false
    group: divisor
    mistake: forgot-intercept
    explanation:
      pt: A razão é $(N - p - 1)/N$, pois o intercepto também é estimado.
      en: The ratio is $(N - p - 1)/N$, since the intercept is estimated too.
    evidence: np.isclose(new["mle"] / new["unbiased"], naive / n)
