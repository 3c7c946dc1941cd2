type: true-false
title: {pt: Linhas repetidas por engano, en: Rows repeated by mistake}
topics: [variance-estimates, exam-variance]
difficulty: medium
reserved: true
values:
  n: rng.integers(12, 30)
  p: rng.integers(2, 6)
  X: ref.ols.design_matrix(rng.normal(size=(n, p)))
  y: rng.normal(size=n)
  k: rng.integers(2, 5)
  measured: |
    def measure(X, y):
        beta, variance = ref.gaussian.fit(X, y)
        return {
            "mle": variance,
            "unbiased": ref.gaussian.sigma2_unbiased(X, y),
            "peak": ref.gaussian.log_likelihood(X, y, beta, variance),
        }
    measure(X, y), measure(np.tile(X, (k, 1)), np.tile(y, k))
  old: measured[0]
  new: measured[1]
  free: n - p - 1
  more: k * n - p - 1
  naive: k * free
prompt:
  pt: Um modelo linear gaussiano, com intercepto, $p = <<p>>$ atributos e posto completo, é ajustado a $N = <<n>>$ observações, com $\mathrm{RSS} > 0$. Sejam $\hat\sigma^2$ a estimativa de máxima verossimilhança da variância e $s^2$ a não viesada. Por engano, o ajuste é refeito com cada linha aparecendo <<k>> vezes, como se fossem observações independentes.
  en: A Gaussian linear model with an intercept, $p = <<p>>$ attributes and full column rank is fitted to $N = <<n>>$ observations, with $\mathrm{RSS} > 0$. Let $\hat\sigma^2$ be the maximum-likelihood estimate of the variance, and $s^2$ the unbiased one. By mistake, the fit is done again with each row included <<k>> times, as if they were independent observations.
pick: {count: 4, true: [1, 3]}
statements:
  - text: {pt: O valor de $\hat\sigma^2$ fica como estava., en: The value of $\hat\sigma^2$ stays as it was.}
    truth: true
    group: mle
    explanation:
      pt: O RSS e o número de linhas são multiplicados pelo mesmo fator.
      en: RSS and the number of rows are multiplied by the same factor.
    evidence: np.isclose(new["mle"] / old["mle"], 1)
  - text:
      pt: O valor de $\hat\sigma^2$ fica dividido por <<k>>.
      en: The value of $\hat\sigma^2$ is divided by <<k>>.
    truth: false
    group: mle
    mistake: more-rows-less-noise
    explanation:
      pt: O RSS e o número de linhas são multiplicados pelo mesmo fator.
      en: RSS and the number of rows are multiplied by the same factor.
    evidence: np.isclose(new["mle"] / old["mle"], 1 / k)
  - text: {pt: O valor de $s^2$ diminui., en: The value of $s^2$ goes down.}
    truth: true
    group: unbiased
    explanation:
      pt: 'O RSS é multiplicado por <<k>>, e o divisor cresce mais do que isso: de <<free>> para <<more>>.'
      en: 'RSS is multiplied by <<k>>, and the divisor grows by more than that: from <<free>> to <<more>>.'
    evidence: new["unbiased"] / old["unbiased"] < 1
  - text: {pt: O valor de $s^2$ fica como estava., en: The value of $s^2$ stays as it was.}
    truth: false
    group: unbiased
    mistake: same-divisor
    explanation:
      pt: 'O RSS é multiplicado por <<k>>, e o divisor cresce mais do que isso: de <<free>> para <<more>>.'
      en: 'RSS is multiplied by <<k>>, and the divisor grows by more than that: from <<free>> to <<more>>.'
    evidence: np.isclose(new["unbiased"] / old["unbiased"], 1)
  - text:
      pt: A log-verossimilhança máxima fica multiplicada por <<k>>.
      en: The maximum log-likelihood is multiplied by <<k>>.
    truth: true
    group: peak
    explanation:
      pt: Cada termo da soma passa a aparecer <<k>> vezes, e as estimativas de máxima verossimilhança não mudam.
      en: Each term of the sum now appears <<k>> times, and the maximum-likelihood estimates do not change.
    evidence: np.isclose(new["peak"], k * old["peak"])
  - text:
      pt: A log-verossimilhança máxima aumenta em $\ln <<k>>$.
      en: The maximum log-likelihood goes up by $\ln <<k>>$.
    truth: false
    group: peak
    mistake: densities-added
    explanation:
      pt: Cada termo da soma passa a aparecer <<k>> vezes, e as estimativas de máxima verossimilhança não mudam.
      en: Each term of the sum now appears <<k>> times, and the maximum-likelihood estimates do not change.
    evidence: np.isclose(new["peak"], old["peak"] + np.log(k))
  - text:
      pt: No novo ajuste, o programa calcula $s^2$ dividindo o novo RSS por <<more>>.
      en: In the new fit, the program computes $s^2$ by dividing the new RSS by <<more>>.
    truth: true
    group: divisor
    explanation:
      pt: São <<k * n>> linhas, e ainda <<p + 1>> coeficientes.
      en: There are <<k * n>> rows, and still <<p + 1>> coefficients.
    evidence: np.isclose(k * n * new["mle"] / more, new["unbiased"])
  - text:
      pt: No novo ajuste, o programa calcula $s^2$ dividindo o novo RSS por <<naive>>.
      en: In the new fit, the program computes $s^2$ by dividing the new RSS by <<naive>>.
    truth: false
    group: divisor
    mistake: coefficients-repeated
    explanation:
      pt: São <<k * n>> linhas, e ainda <<p + 1>> coeficientes.
      en: There are <<k * n>> rows, and still <<p + 1>> coefficients.
    evidence: np.isclose(k * n * new["mle"] / naive, new["unbiased"])
